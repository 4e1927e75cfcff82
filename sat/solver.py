"""The public face of the engine. It checks every argument, because compiled code checks none."""

from collections.abc import Iterable
from operator import index
from time import monotonic

from sat.constants import HOLDS, MAX_VARIABLE, SATISFIABLE, SLICE, UNKNOWN
from sat.engine import Engine


class Solver:
    """An incremental SAT solver with PySAT's method names and signed-integer literals.

    >>> solver = Solver([[1, 2], [-1, 2]])
    >>> solver.solve(), solver.solve(assumptions=[-2]), solver.get_core()
    (True, False, [-2])
    """

    def __init__(self, bootstrap_with: Iterable[Iterable[int]] = ()) -> None:
        self._engine = Engine()
        self._model: bytes | None = None
        self._core: list[int] | None = None
        for clause in bootstrap_with:
            self.add_clause(clause)

    def __enter__(self) -> "Solver":
        return self

    def __exit__(self, *_: object) -> None:
        """PySAT's solvers are context managers; this one has nothing to release."""

    def nof_vars(self) -> int:
        """The highest variable so far. Using a higher one creates it."""
        return self._engine.variable_count

    def add_clause(self, clause: Iterable[int]) -> None:
        self._engine.clause(self._checked(clause))

    def add_at_most_one(self, literals: Iterable[int]) -> None:
        """At most one of these literals, which must be of different variables, is true."""
        group = self._checked(literals)
        if len(set(map(abs, group))) < len(group):
            raise ValueError("a variable appears twice in an at-most-one constraint")
        self._engine.at_most_one(group)

    def set_phases(self, literals: Iterable[int]) -> None:
        """Try these literals first."""
        self._engine.set_phases(self._checked(literals))

    def solve(self, assumptions: Iterable[int] = ()) -> bool:
        """Can the clauses and the assumptions all be true?"""
        return bool(self.solve_limited(assumptions))

    def solve_limited(
        self,
        assumptions: Iterable[int] = (),
        *,
        conflicts: int | None = None,
        timeout: float | None = None,
    ) -> bool | None:
        """As `solve`, but None after about so many conflicts or seconds without an answer."""
        engine = self._engine
        self._model = self._core = None
        engine.assume(self._checked(assumptions))
        deadline = None if timeout is None else monotonic() + timeout
        last_conflict = None if conflicts is None else engine.conflicts + conflicts
        while (status := engine.search(SLICE if conflicts is None else 100)) == UNKNOWN:
            if deadline is not None and monotonic() >= deadline:
                return None
            if last_conflict is not None and engine.conflicts >= last_conflict:
                return None
        if status == SATISFIABLE:
            self._model = engine.snapshot(engine.decision_level)
        else:
            self._core = engine.core()
        return status == SATISFIABLE

    def get_model(self) -> list[int] | None:
        """A literal for each variable, if the last call found a model."""
        return None if self._model is None else signed_literals(self._model)

    def get_core(self) -> list[int] | None:
        """Assumptions that cannot all hold, if the last call said False."""
        return None if self._core is None else self._core.copy()

    def accum_stats(self) -> dict[str, int]:
        return self._engine.counters()

    def _checked(self, literals: Iterable[int]) -> list[int]:
        checked = list(map(index, literals))
        highest = max(map(abs, checked), default=0)
        if 0 in checked or highest > MAX_VARIABLE:
            raise ValueError(f"a literal is an integer from 1 to {MAX_VARIABLE}, or its negative")
        if highest > self._engine.variable_count:
            self._engine.new_variables(highest - self._engine.variable_count, None)
        return checked


def signed_literals(model: bytes) -> list[int]:
    return [v if model[v] == HOLDS else -v for v in range(1, len(model))]
