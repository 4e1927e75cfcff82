"""Sinks that see a formula as plain clauses: to count, keep or write them, or test a model."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from operator import itemgetter

from sat.at_most_one import product
from sat.constants import HOLDS
from sat.sink import Sink


class ClauseSink(Sink):
    """Spells at-most-one out, since DIMACS has no word for it."""

    def take(self, literals: list[int]) -> None:
        """The sink counts the clause, whatever else is done with it here."""

    def accept_clause(self) -> None:
        self.take(self.pending_literals())

    def accept_at_most_one(self) -> None:
        self.spell_out(product)


class Totals(ClauseSink):
    """Counts as its base does, but much sooner: it lists no literals."""

    def __init__(self) -> None:
        super().__init__()
        self.skipped_clauses = 0

    def accept_clause(self) -> None:
        pass

    def accept_at_most_one(self) -> None:
        spelt_out = _at_most_one_of(self.pending_size)
        self.new_variables(spelt_out.variable_count, None)
        self.skipped_clauses += spelt_out.clause_count


@cache
def _at_most_one_of(size: int) -> ClauseSink:
    sink = ClauseSink()
    sink.at_most_one([1] * size)
    return sink


class ClauseList(ClauseSink):
    """Keeps what it is given, to give it to other sinks."""

    def __init__(self, after: int = 0) -> None:
        """Those sinks will have `after` variables already."""
        super().__init__()
        Sink.new_variables(self, after, None)
        self.after = after
        self.clauses: list[list[int]] = []
        # The other calls, by the number of clauses that came before them.
        self._calls: dict[int, list[Callable[[Sink], object]]] = defaultdict(list)

    def rule(self, text: str) -> None:
        super().rule(text)
        self._calls[len(self.clauses)].append(lambda sink: sink.rule(text))

    def new_variables(self, count: int, meaning: Callable[[int], str] | None) -> int:
        self._calls[len(self.clauses)].append(lambda sink: sink.new_variables(count, meaning))
        return Sink.new_variables(self, count, meaning)

    def take(self, literals: list[int]) -> None:
        self.clauses.append(literals)

    def copy(self) -> "ClauseList":
        self.replay(twin := ClauseList(self.after))
        return twin

    def replay(self, sink: Sink) -> None:
        for number in range(len(self.clauses) + 1):
            for call in self._calls.get(number, ()):
                call(sink)
            if number < len(self.clauses):
                sink.clause(self.clauses[number])


class Glossary(ClauseSink):
    """Keeps only what the variables mean."""

    def __init__(self) -> None:
        super().__init__()
        self._batches: list[tuple[int, Callable[[int], str] | None]] = []  # by first variable

    def new_variables(self, count: int, meaning: Callable[[int], str] | None) -> int:
        self._batches.append((self.variable_count + 1, meaning))
        return Sink.new_variables(self, count, meaning)

    def meaning(self, variable: int) -> str | None:
        first, meaning = self._batches[bisect_right(self._batches, variable, key=itemgetter(0)) - 1]
        return meaning(variable - first) if meaning else None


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
    encode: Callable[[Sink], None],
    remarks: Iterable[str],
    write: Callable[[str], object],
    shown: Iterable[int] | None = None,
) -> None:
    """Encodes twice, since the header needs the totals and a formula may not fit in memory.

    `shown` tells a model counter the variables that make one solution differ from another.
    """
    totals = Totals()
    encode(totals)
    for remark in remarks:
        write(f"c {remark}".rstrip() + "\n")
    write(f"p cnf {totals.variable_count} {totals.clause_count + totals.skipped_clauses}\n")
    if shown is not None:
        write(" ".join(["c p show", *map(str, shown), "0\n"]))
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
