"""DRAT proofs: each learnt clause in turn, which a checker can confirm by unit propagation."""

from collections.abc import Callable

PREFIXES = {"learn": "", "dead end": "", "forget": "d "}


def drat_observer(write: Callable[[str], object]) -> Callable[[str, list[int], int], None]:
    """An observer for the engine. Its caller writes the empty clause that ends a proof."""

    def observe(step: str, literals: list[int], level: int) -> None:
        if step in PREFIXES and literals:
            write(f"{PREFIXES[step]}{' '.join(map(str, literals))} 0\n")

    return observe
