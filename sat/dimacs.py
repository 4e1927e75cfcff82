"""Sinks that see a formula as plain clauses: to count them, write them, or test a model."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations
from math import isqrt

from sat.constants import HOLDS
from sat.sink import Sink

PAIRWISE_UP_TO = 6


class ClauseSink(Sink):
    """Counts the clauses, with at-most-one spelled out since DIMACS has no word for it."""

    def __init__(self) -> None:
        super().__init__()
        self.plain_clause_count = 0

    def take(self, literals: list[int]) -> None:
        self.plain_clause_count += 1

    def accept_clause(self) -> None:
        self.take(self.pending_literals())

    def accept_at_most_one(self) -> None:
        self._spell_out(self.pending_literals())

    def _spell_out(self, literals: list[int]) -> None:
        """Chen's product encoding: set in a table, a literal implies its row and its column."""
        if len(literals) <= PAIRWISE_UP_TO:
            for first, second in combinations(literals, 2):
                self.take([-first, -second])
            return
        width = isqrt(len(literals) - 1) + 1
        rows = self._selectors(-(-len(literals) // width), "row")
        columns = self._selectors(width, "column")
        for k, literal in enumerate(literals):
            self.take([-literal, rows[k // width]])
            self.take([-literal, columns[k % width]])
        self._spell_out(rows)
        self._spell_out(columns)

    def _selectors(self, count: int, line: str) -> list[int]:
        first = self.new_variables(
            count, lambda k: f"auxiliary: {line} {k + 1} of the next at-most-one table is in use"
        )
        return list(range(first, first + count))


class Totals(ClauseSink):
    """Counts as its base does, but much sooner: it lists no literals."""

    def accept_clause(self) -> None:
        self.plain_clause_count += 1

    def accept_at_most_one(self) -> None:
        spelt_out = _at_most_one_of(self.pending_size)
        self.new_variables(spelt_out.variable_count, None)
        self.plain_clause_count += spelt_out.plain_clause_count


@cache
def _at_most_one_of(size: int) -> ClauseSink:
    sink = ClauseSink()
    sink.at_most_one([1] * size)
    return sink


class DimacsWriter(ClauseSink):
    def __init__(self, write: Callable[[str], object]) -> None:
        super().__init__()
        self.write = write

    def rule(self, text: str) -> None:
        self.write(f"c\nc rule: {text}\n")

    def new_variables(self, count: int, meaning: Callable[[int], str] | None) -> int:
        first = self.variable_count + 1
        if meaning:
            for k in range(count):
                self.write(f"c variable {first + k}: {meaning(k)}\n")
        return Sink.new_variables(self, count, meaning)

    def take(self, literals: list[int]) -> None:
        self.write(" ".join([*map(str, literals), "0\n"]))


def write_dimacs(
    encode: Callable[[Sink], None], remarks: Iterable[str], write: Callable[[str], object]
) -> None:
    """Encodes twice, since the header needs the totals and a formula may not fit in memory."""
    totals = Totals()
    encode(totals)
    for remark in remarks:
        write(f"c {remark}".rstrip() + "\n")
    write(f"p cnf {totals.variable_count} {totals.plain_clause_count}\n")
    encode(DimacsWriter(write))


class ModelTester(ClauseSink):
    """Notes the first rule that a model breaks. Variables past the model's end are false."""

    def __init__(self, model: bytes) -> None:
        super().__init__()
        self.model = model
        self.broken_rule: str | None = None

    def take(self, literals: list[int]) -> None:
        if self.broken_rule is None and not any(map(self._holds, literals)):
            self.broken_rule = self.current_rule

    def _holds(self, literal: int) -> bool:
        variable = abs(literal)
        return (variable < len(self.model) and self.model[variable] == HOLDS) == (literal > 0)
