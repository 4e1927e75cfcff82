"""How to search: what `--method`, `--without` and `--seed` say."""

from collections.abc import Iterable

from sat.engine import Engine
from sat.enumeration import Enumerator

AUTO, CDCL, CDCL_ALIAS, DPLL = METHODS = ("auto", "sat", "cdcl", "dpll")
TECHNIQUES = ("vsids", "phases", "restarts", "minimisation", "reduction", "modes")


class Method:
    """To the engine, `auto` is `sat`. A caller that has accelerators may then use them too."""

    def __init__(
        self, name: str = AUTO, without: str | Iterable[str] = (), seed: int | None = None
    ) -> None:
        names = without if isinstance(without, str) else ",".join(map(str, without))
        self.without, self.seed = names.replace(",", " ").split(), seed
        if name not in METHODS:
            raise ValueError(f"the method is one of {', '.join(METHODS)}")
        for technique in self.without:
            if technique not in TECHNIQUES:
                raise ValueError(f"{technique!r} is not one of {', '.join(TECHNIQUES)}")
            if name == DPLL:
                raise ValueError(f"DPLL has no {technique} to go without; the method sat has")
        if not isinstance(seed, int | None):
            raise ValueError("the seed is a whole number")
        self.name = CDCL if self.without or name == CDCL_ALIAS else name

    def is_default(self) -> bool:
        return self.name == AUTO and self.seed is None

    def engine(self) -> Enumerator:
        engine: Enumerator
        if self.name == DPLL:
            from sat.dpll import Dpll

            engine = Dpll()
        else:
            engine = Engine(**dict.fromkeys(self.without, False))
        if self.seed is not None:
            from random import Random

            engine.random = Random(str(self.seed)).random  # as a number, -1 would be 1
        return engine

    def __str__(self) -> str:
        words = "DPLL" if self.name == DPLL else "CDCL"
        if self.without:
            words += f" without {', '.join(self.without)}"
        if self.seed is not None:
            words += f", seed {self.seed}"
        return words


DEFAULT = Method()
