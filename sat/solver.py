"""The public face of the engine. It checks every argument, because compiled code checks none."""

from _thread import RLock
from collections.abc import Callable, Iterable, Iterator
from math import inf
from operator import index
from time import monotonic, process_time
from typing import Any, TypeVar

from sat.constants import MAX_VARIABLE, SATISFIABLE, SLICE, UNKNOWN
from sat.enumeration import Enumerator, signed_literals
from sat.guard import Guard
from sat.methods import AUTO, Method
from sat.numbering import Numbering
from sat.proof import drat_observer

T = TypeVar("T")
Clauses = Iterable[Iterable[Any]]  # of literals; or PySAT's at-most constraints, [literals, k]
SHORT_SLICE = 100  # of work, under a budget


class Solver:
    """An incremental SAT solver with PySAT's method names and signed-integer literals.

    >>> solver = Solver([[1, 2], [-1, 2]])
    >>> solver.solve(), solver.solve(assumptions=[-2]), solver.get_core()
    (True, False, [-2])

    Whatever changes the engine does so under the lock, and as a step of the guard. Arguments are
    read before that, since a generator may itself call the solver.
    """

    def __init__(
        self,
        *name_and_clauses: str | Clauses | bool | None,
        bootstrap_with: Clauses | None = None,
        method: str = AUTO,
        without: str | Iterable[str] = (),
        seed: int | None = None,
        observer: Callable[[Any], object] | None = None,
        with_proof: bool = False,
        name: str | None = None,
        use_timer: bool = False,
        incr: bool = False,
        warm_start: bool = False,
        native_card: bool = False,
    ) -> None:
        """`Solver(clauses)`, or PySAT's `Solver(name, clauses)`. The last five keywords are
        PySAT's too, and change nothing. `observer` gets each event of the search as a dict.
        """
        self._lock = RLock()  # two threads at once could corrupt the engine's buffers
        self._guard = Guard()
        self._numbering = Numbering()
        self._live: Enumerator | None = Method(method, without, seed).engine()
        self._status: bool | None = None
        self._model: bytes | None = None
        self._core: list[int] | None = None
        self._last_conflict = self._last_propagation = inf
        self._is_interrupted = False
        self._time = self._total_time = 0.0
        self._proof: list[str] | None = [] if with_proof else None
        if self._proof is not None:
            self._engine.observer = drat_observer(self._proof.append)
        if observer:
            from sat.trace.recorder import Recorder

            Recorder(self._engine, observer)
        for given in (*name_and_clauses, bootstrap_with):
            if not isinstance(given, str | bool | None):
                self.append_formula(given)
            elif isinstance(given, str) and not given.replace("-", "_").isidentifier():
                raise ValueError("a solver takes a list of clauses, not DIMACS or a file's name")

    @property
    def _engine(self) -> Enumerator:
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
        return self._engine.variable_count - len(self._numbering.hidden)

    def nof_clauses(self) -> int:
        return self._engine.clause_count

    def add_clause(self, clause: Iterable[int], no_return: bool = True) -> bool | None:
        self._give(self._engine.clause, _checked(clause))
        return self._consistency(no_return)

    def append_formula(self, formula: Clauses, no_return: bool = True) -> bool | None:
        """Unless `no_return`, False if propagation now shows the clauses to be unsatisfiable."""
        engine = self._engine
        for entry in map(list, formula):
            if entry and isinstance(entry[0], (list, tuple, range)):
                self.add_atmost(*entry)
            else:
                self._give(engine.clause, _checked(entry))
        return self._consistency(no_return)

    def add_atmost(
        self, lits: Iterable[int], k: int, weights: Iterable[int] = (), no_return: bool = True
    ) -> bool | None:
        """At most k of these literals are true. One that is listed twice counts twice."""
        literals, bound = _checked(lits), index(k)
        if any(weight != 1 for weight in weights):
            raise NotImplementedError("at-most constraints with weights are not taken")
        if not self.supports_atmost():
            raise NotImplementedError("at-most constraints do not go with a proof or an observer")
        if bound == 1 and len(set(map(abs, literals))) == len(literals):
            self.add_at_most_one(literals)
        else:
            self._give(lambda admitted: self._encode_at_most(admitted, bound), literals)
        return self._consistency(no_return)

    def _encode_at_most(self, literals: list[int], bound: int) -> None:
        from sat.cardinality import at_most, totalizer

        engine = self._engine
        known = engine.variable_count
        at_most(engine, [[literal] for literal in literals], bound, totalizer)
        self._numbering.hide(range(known + 1, engine.variable_count + 1))

    def _consistency(self, no_return: bool) -> bool | None:
        return None if no_return else not self._engine.refuted

    def add_at_most_one(self, literals: Iterable[int]) -> None:
        """At most one of these literals, which must be of different variables, is true."""
        group = _checked(literals)
        if len(set(map(abs, group))) < len(group):
            raise ValueError("a variable appears twice in an at-most-one constraint")
        self._give(self._engine.at_most_one, group)

    def set_phases(self, literals: Iterable[int] = (), hard: bool = False) -> None:
        """Try these literals first."""
        self._give(self._engine.set_phases, _checked(literals))

    def propagate(
        self, assumptions: Iterable[int] = (), phase_saving: int = 0
    ) -> tuple[bool, list[int]]:
        """Whether unit propagation meets no conflict, and the literals that it assigned."""
        is_consistent, assigned = self._give(self._engine.probe, _checked(assumptions))
        return is_consistent, self._numbering.outward(assigned)

    def solve(self, assumptions: Iterable[int] = ()) -> bool:
        """Can the clauses and the assumptions all be true?"""
        self._last_conflict = self._last_propagation = inf
        return bool(self._search(_checked(assumptions), SLICE, lambda: False))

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
        deadline = inf if timeout is None else monotonic() + timeout
        last = self._last_conflict if conflicts is None else engine.conflicts + conflicts

        def is_over() -> bool:
            is_spent = engine.conflicts >= last or engine.propagations >= self._last_propagation
            return is_spent or self._is_interrupted or monotonic() >= deadline

        has_budget = min(last, self._last_propagation) < inf
        work = SHORT_SLICE if has_budget else SLICE
        return self._search(_checked(assumptions), work, is_over, limited=True)

    def _search(
        self, assumptions: list[int], work: int, is_over: Callable[[], bool], limited: bool = False
    ) -> bool | None:
        engine, run, start = self._engine, self._guard.run, process_time()
        with self._lock, self._guard:
            self._status = self._model = self._core = None
            run(engine.assume, self._admitted(assumptions))
            status = UNKNOWN if limited and self._is_interrupted else run(engine.next_model, work)
            while status == UNKNOWN and not is_over():
                status = run(engine.next_model, work)
            if status == SATISFIABLE:
                self._model, self._status = run(engine.snapshot, engine.decision_level), True
            elif status != UNKNOWN:
                self._core, self._status = run(engine.core), False
            self._time = process_time() - start
            self._total_time += self._time
            return self._status

    def conf_budget(self, budget: int = -1) -> None:
        """Let `solve_limited` have so many more conflicts. -1, 0 or `solve` lifts the limit."""
        self._last_conflict = self._engine.conflicts + budget if budget > 0 else inf

    def prop_budget(self, budget: int = -1) -> None:
        """The same for propagations."""
        self._last_propagation = self._engine.propagations + budget if budget > 0 else inf

    def interrupt(self) -> None:
        """Stop `solve_limited`, from another thread, until `clear_interrupt`."""
        self._is_interrupted = True

    def clear_interrupt(self) -> None:
        self._is_interrupted = False

    def enum_models(
        self, assumptions: Iterable[int] = (), projection: Iterable[int] = ()
    ) -> Iterator[list[int]]:
        """Each model in turn. As in PySAT, a clause blocks it for good.

        With a `projection`, models count as one if they agree on those variables.
        """
        assumed, shown = _checked(assumptions), [abs(each) for each in _checked(projection)]
        with self._lock, self._guard:
            self._admitted(shown)
        while True:
            with self._lock:  # or another thread could find this model too
                if not self.solve(assumed):
                    return
                model = self.get_model() or []
                model = [model[variable - 1] for variable in shown] or model
                self.add_clause([-literal for literal in model])
            yield model

    def supports_atmost(self) -> bool:
        """Not with a proof or an observer, which could not name the auxiliary variables."""
        return self._engine.observer is None

    def time(self) -> float:
        """The CPU seconds of the last search."""
        return self._time

    def time_accum(self) -> float:
        return self._total_time

    def get_status(self) -> bool | None:
        """What the last search said."""
        return self._status

    def get_proof(self) -> list[str] | None:
        """The DRAT lines so far, if `with_proof` asked for them."""
        if self._proof is None:
            return None
        lines = [line.rstrip() for line in self._proof]
        return [*lines, "0"] if self._engine.refuted else lines

    def get_model(self) -> list[int] | None:
        """A literal for each variable, if the last call found a model."""
        model = self._model
        return None if model is None else self._numbering.outward(signed_literals(model))

    def get_core(self) -> list[int] | None:
        """Assumptions that cannot all hold, if the last call said False and any are to blame."""
        return self._numbering.outward(list(self._core or ())) or None

    def accum_stats(self) -> dict[str, int]:
        return self._engine.counters() | {"variables": self.nof_vars()}

    def _give(self, step: Callable[[list[int]], T], literals: list[int]) -> T:
        with self._lock, self._guard:
            return self._guard.run(step, self._admitted(literals))

    def _admitted(self, literals: list[int]) -> list[int]:
        """These literals by the engine's numbers, once it has their variables."""
        engine, literals = self._engine, self._numbering.inward(literals)
        for literal in literals:
            if abs(literal) > engine.variable_count:
                self._guard.run(engine.new_variables, abs(literal) - engine.variable_count, None)
        return literals


def _checked(literals: Iterable[int]) -> list[int]:
    checked = list(map(index, literals))
    for literal in checked:
        if not 0 < abs(literal) <= MAX_VARIABLE:
            raise ValueError(f"a literal is an integer from 1 to {MAX_VARIABLE}, or its negative")
    return checked
