"""What `encode` returns: a `sat.Formula` that begins with a puzzle's rules."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, islice
from operator import index
from typing import TYPE_CHECKING, Generic, TypeVar

from encoders.base import Encoding
from hashi_hidato.budget import Budget
from hashi_hidato.formula.choice import chosen
from hashi_hidato.formula.complete import Complete, Lazy
from hashi_hidato.options.common import Encodings, checked
from hashi_hidato.pipeline import Pipeline
from puzzle_model.base import Answer, Cell, P, Puzzle
from puzzle_model.errors import PuzzleError
from sat.at_most_one import product
from sat.constants import FAILS, HOLDS, OPEN, TRUE
from sat.dimacs import ClauseList, Glossary, Totals
from sat.engine import Engine
from sat.formula import Formula
from sat.options import TimeLimit
from sat.sink import Sink

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

A = TypeVar("A", bound=Answer[Puzzle])
NO_LIMIT = 1 << 62


class PuzzleFormula(Formula, ABC, Generic[P, A]):
    """It keeps only what is added. The encoder writes the puzzle's clauses anew for each sink.

    After the encoder's variables comes one that is always true, which stands for every value that
    the encoder knows. It is there from the start, since a solver that has taken the clauses would
    never hear of a later one.
    """

    def __init__(self, encoding: Encoding[P], options: Encodings) -> None:
        super().__init__(**options)
        self.puzzle = encoding.puzzle
        self._rules = chosen(encoding, options)
        totals = Totals()
        self._rules.write_in_full(totals)
        self._true, self._is_true_in_use = totals.variable_count + 1, False
        self._sink = ClauseList(after=self._true)

    @property
    def _complete(self) -> Complete[P]:
        return Complete(self._rules, self._write_more)

    def copy(self) -> Self:
        twin = super().copy()
        vars(twin).pop("_glossary", None)
        return twin

    @abstractmethod
    def _answer(self, values: list[int]) -> A: ...

    def __repr__(self) -> str:
        return f"<formula of {self.puzzle!r}, with {self.variable_count} variables>"

    # Literals.

    def _literal(self, literal: int) -> int:
        """For one of the encoder's, which may be TRUE or -TRUE."""
        if abs(literal) != TRUE:
            return literal
        self._is_true_in_use = True
        return self._true if literal == TRUE else -self._true

    def meaning(self, literal: int) -> str:
        """What a literal says, in words."""
        (literal,) = self._checked([literal])
        variable, value = abs(literal), "true" if literal > 0 else "false"
        if variable <= self._rules.size:
            return self._rules.words(literal)
        if variable == self._true:
            return f"{value} in every solution, as the clues alone show"
        if self._glossary.variable_count != self.variable_count:
            del self._glossary
        words = self._glossary.meaning(variable) or "made by new_variable()"
        return f"variable {variable} is {value} ({words})"

    @cached_property
    def _glossary(self) -> Glossary:
        glossary = Glossary()
        self._complete.write(glossary)
        return glossary

    # For other solvers.

    def _write_more(self, sink: Sink) -> None:
        sink.rule("a value that the clues alone settle is this variable, or its negation")
        sink.clause([sink.new_variables(1, lambda _: "auxiliary: always true")])
        sink.rule("the added clauses hold")
        self._sink.replay(sink)

    def __iter__(self) -> Iterator[list[int]]:
        written = ClauseList()
        self._complete.write(written)
        return iter(written.clauses)

    def dimacs(self) -> str:
        """The text of `--emit-cnf`, and then whatever has been added."""
        has_more = self._is_true_in_use or self._sink.clauses or self.variable_count > self._true
        formula = self._complete if has_more else Complete(self._rules, lambda sink: None)
        lines: list[str] = []
        formula.dump(lines.append)
        return "".join(lines)

    def decode(self, model: Iterable[int]) -> A:
        """The solution in another solver's model, which is tested against every clause.

        A variable that the model leaves out is false, and one that the formula lacks is ignored.
        """
        if model is None:
            raise PuzzleError("there is no model to decode; a solver has one only if it said True")
        literals = [each for each in model if abs(index(each)) <= self.variable_count]
        states = bytearray(self.variable_count + 1)
        for literal in self._checked(literals):
            state = HOLDS if literal > 0 else FAILS
            if states[abs(literal)] not in (OPEN, state):
                raise PuzzleError(f"the model has variable {abs(literal)} both true and false")
            states[abs(literal)] = state
        if states[self._true] == OPEN:  # as in a model of `--emit-cnf`
            states[self._true] = HOLDS
        if (rule := self._complete.test(bytes(states)).broken_rule) is not None:
            raise PuzzleError(f"the model does not fit: it breaks the rule '{rule}'")
        return self._answer(self._rules.decode(bytes(states)).checked().values)

    # By our engine.

    def solve(self, assumptions: Iterable[int] = (), **options: Unpack[TimeLimit]) -> A | None:
        """A solution in which these literals are true, or None if there is none."""
        literals = self._checked(assumptions)
        pipeline = self._pipeline(options, literals)
        pipeline.engine.assume(literals)
        return next(self._solutions(pipeline), None)

    def solutions(self, **options: Unpack[TimeLimit]) -> Iterator[A]:
        """Every solution, lazily, under the clauses so far. The time limit runs from this call."""
        return self._solutions(self._pipeline(options))

    def count(self, **options: Unpack[TimeLimit]) -> int:
        """The number of solutions. Models that differ only in other variables count as one."""
        pipeline = self._pipeline(options)
        if first := pipeline.find():
            return max(pipeline.count_on(first, 1, NO_LIMIT), default=1)
        self._raise_doubt(pipeline.budget)
        return 0

    def is_unique(self, **options: Unpack[TimeLimit]) -> bool:
        """Whether there is exactly one solution."""
        return len(list(islice(self.solutions(**options), 2))) == 1

    def _pipeline(self, options: TimeLimit, assumptions: Sequence[int] = ()) -> Pipeline[P]:
        budget, engine = Budget(checked(TimeLimit, options).get("timeout")), Engine()
        mentioned = chain(assumptions, *self._sink.clauses)
        if not any(self._rules.size < abs(literal) < self._true for literal in mentioned):
            return Pipeline(Lazy(self._complete, self._true - 1), budget, engine)
        engine.at_most_one_encoding = product  # so that it numbers the variables as a dump does
        return Pipeline(self._complete, budget, engine)

    def _solutions(self, pipeline: Pipeline[P]) -> Iterator[A]:
        solution = None
        for solution in pipeline.solutions():
            yield self._answer(solution.values)
        if solution is None:
            self._raise_doubt(pipeline.budget)

    def _raise_doubt(self, budget: Budget) -> None:
        """Unless the puzzle has a solution, and only what was added rules it out."""
        if self.puzzle.notes.doubt and not Pipeline(self._rules, budget).find():
            self.puzzle.raise_doubt()


def cell_of(place: Cell) -> Cell:
    try:
        row, column = map(index, place)
    except (TypeError, ValueError):
        raise PuzzleError(f"a place is a pair (row, column), not {place!r}") from None
    return row, column
