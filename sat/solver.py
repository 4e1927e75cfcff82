"""The public face of the engine. It checks every argument, because compiled code checks none."""

from _thread import RLock
from collections.abc import Callable, Iterable, Iterator
from operator import index
from time import monotonic

from sat.constants import HOLDS, MAX_VARIABLE, SATISFIABLE, SLICE, UNKNOWN
from sat.engine import Engine
from sat.proof import drat_observer


class Solver:
    """An incremental SAT solver with PySAT's method names and signed-integer literals.

    >>> solver = Solver([[1, 2], [-1, 2]])
    >>> solver.solve(), solver.solve(assumptions=[-2]), solver.get_core()
    (True, False, [-2])
    """

    def __init__(
        self,
        bootstrap_with: Iterable[Iterable[int]] | None = None,
        *,
        name: str | None = None,
        with_proof: bool = False,
    ) -> None:
        """`name` is ignored, and so is a name in place of the clauses."""
        self._lock = RLock()  # two threads at once could corrupt the engine's buffers
        self._live: Engine | None = Engine()
        self._status: bool | None = None
        self._model: bytes | None = None
        self._core: list[int] | None = None
        self._last_conflict: int | None = None
        self._is_interrupted = False
        self._proof: list[str] | None = [] if with_proof else None
        if self._proof is not None:
            self._engine.observer = drat_observer(self._proof.append)
        if bootstrap_with is not None and not isinstance(bootstrap_with, str):
            self.append_formula(bootstrap_with)

    @property
    def _engine(self) -> Engine:
        if self._live is None:
            raise ValueError("the solver has been deleted")
        return self._live

    def delete(self) -> None:
        """Free the memory now."""
        self._live = self._status = self._model = self._core = None

    def __enter__(self) -> "Solver":
        return self

    def __exit__(self, *_: object) -> None:
        """PySAT's solvers are context managers; this one stays usable."""

    def nof_vars(self) -> int:
        """The highest variable so far. Using a higher one creates it."""
        return self._engine.variable_count

    def nof_clauses(self) -> int:
        return self._engine.clause_count

    def add_clause(self, clause: Iterable[int], no_return: bool = True) -> bool | None:
        return self.append_formula([clause], no_return)

    def append_formula(
        self, formula: Iterable[Iterable[int]], no_return: bool = True
    ) -> bool | None:
        """Unless `no_return`, False if propagation now shows the clauses to be unsatisfiable."""
        engine = self._engine
        for clause in formula:
            with self._lock:
                engine.clause(self._checked(clause))
        return None if no_return else not engine.refuted

    def add_at_most_one(self, literals: Iterable[int]) -> None:
        """At most one of these literals, which must be of different variables, is true."""
        with self._lock:
            group = self._checked(literals)
            if len(set(map(abs, group))) < len(group):
                raise ValueError("a variable appears twice in an at-most-one constraint")
            self._engine.at_most_one(group)

    def set_phases(self, literals: Iterable[int]) -> None:
        """Try these literals first."""
        with self._lock:
            self._engine.set_phases(self._checked(literals))

    def propagate(
        self, assumptions: Iterable[int] = (), phase_saving: int = 0
    ) -> tuple[bool, list[int]]:
        """Whether unit propagation meets no conflict, and the literals that it assigned."""
        with self._lock:
            return self._engine.probe(self._checked(assumptions))

    def solve(self, assumptions: Iterable[int] = ()) -> bool:
        """Can the clauses and the assumptions all be true?"""
        self._last_conflict = None
        return bool(self._search(assumptions, SLICE, lambda: False))

    def solve_limited(
        self,
        assumptions: Iterable[int] = (),
        expect_interrupt: bool = False,
        *,
        conflicts: int | None = None,
        timeout: float | None = None,
    ) -> bool | None:
        """As `solve`, but None at an interrupt, or after about so many conflicts or seconds."""
        engine = self._engine
        deadline = float("inf") if timeout is None else monotonic() + timeout
        last = self._last_conflict if conflicts is None else engine.conflicts + conflicts

        def is_over() -> bool:
            is_spent = last is not None and engine.conflicts >= last
            return is_spent or self._is_interrupted or monotonic() >= deadline

        return self._search(assumptions, SLICE if last is None else 100, is_over)

    def _search(
        self, assumptions: Iterable[int], work: int, is_over: Callable[[], bool]
    ) -> bool | None:
        engine = self._engine
        with self._lock:
            self._status = self._model = self._core = None
            engine.assume(self._checked(assumptions))
            while (status := engine.search(work)) == UNKNOWN:
                if is_over():
                    return None
            if status == SATISFIABLE:
                self._model = engine.snapshot(engine.decision_level)
            else:
                self._core = engine.core()
            self._status = status == SATISFIABLE
            return self._status

    def conf_budget(self, budget: int = -1) -> None:
        """Let `solve_limited` have so many more conflicts. -1, 0 or `solve` lifts the limit."""
        self._last_conflict = self._engine.conflicts + budget if budget > 0 else None

    def interrupt(self) -> None:
        """Stop `solve_limited`, from another thread, until `clear_interrupt`."""
        self._is_interrupted = True

    def clear_interrupt(self) -> None:
        self._is_interrupted = False

    def enum_models(self, assumptions: Iterable[int] = ()) -> Iterator[list[int]]:
        """Each model in turn. As in PySAT, a clause blocks it for good."""
        assumed = list(assumptions)
        while self.solve(assumed):
            model = self.get_model() or []
            self.add_clause([-literal for literal in model])
            yield model

    def get_status(self) -> bool | None:
        """What the last search said."""
        return self._status

    def get_proof(self) -> list[str] | None:
        """The DRAT lines so far, if `with_proof` asked for them."""
        if self._proof is None:
            return None
        return [line.rstrip() for line in self._proof] + ["0"] * self._engine.refuted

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
