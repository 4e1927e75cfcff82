"""A sum is at most k: three ways to say that in clauses.

Each term of the sum is a number in unary: the literals "at least 1", "at least 2" and so on, of
which the caller's clauses make each imply the one before. A plain literal x is the term [x].

Call `at_most`, `at_least` or `exactly`, which take any bound, and TRUE and -TRUE as literals. A
literal that is listed twice counts twice. The sizes below are for n plain literals, and what is
said of unit propagation holds for literals of different variables.
"""

from collections.abc import Callable, Sequence

from sat.constants import TRUE
from sat.sink import Sink

Terms = Sequence[Sequence[int]]
Cardinality = Callable[[Sink, Terms, int], None]  # for a bound from 0 to below the largest sum
Count = dict[int, int]  # for each value that matters, a literal that holds if a sum reaches it


def at_most(sink: Sink, terms: Terms, bound: int, encoding: Cardinality) -> None:
    bound -= sum(term.count(TRUE) for term in terms)
    terms = [[literal for literal in term if abs(literal) != TRUE] for term in terms]
    terms = [term for term in terms if term]
    if bound < 0:
        sink.clause([])
    elif bound in (0, _largest(terms) - 1):  # unit clauses, or a single clause
        direct(sink, terms, bound)
    elif bound < _largest(terms):
        encoding(sink, terms, bound)


def at_least(sink: Sink, terms: Terms, bound: int, encoding: Cardinality) -> None:
    """What the terms lack of their largest values is a sum in unary too."""
    lacks = [[-literal for literal in reversed(term)] for term in terms]
    at_most(sink, lacks, _largest(terms) - bound, encoding)


def exactly(sink: Sink, terms: Terms, total: int, encoding: Cardinality) -> None:
    at_least(sink, terms, total, encoding)
    at_most(sink, terms, total, encoding)


def direct(sink: Sink, terms: Terms, bound: int) -> None:
    """Also called binomial. For each way to share out k + 1 among the terms, one has less.

    C(n, k + 1) clauses, and no new variable.
    Once the sum has reached k, unit propagation stops every term from growing.
    """
    ways: list[tuple[list[int], int, int]] = [([], bound + 1, _largest(terms))]
    for term in terms:
        longer = []
        for clause, left, room in ways:
            room -= len(term)
            for share in range(max(0, left - room), min(left, len(term)) + 1):
                literals = [*clause, -term[share - 1]] if share else clause
                if share == left:
                    sink.clause(literals)
                else:
                    longer.append((literals, left - share, room))
        ways = longer


def sequential(sink: Sink, terms: Terms, bound: int) -> None:
    """Sinz's sequential counter (2005): add the terms to a running count, one after another.

    At most 2nk + n clauses, and nk new variables.
    Once the sum has reached k, unit propagation stops every term from growing.
    """
    count, rest = {0: TRUE}, _largest(terms)
    for term in terms:
        rest -= len(term)
        count = _add(sink, count, _count_of(term), bound, rest)


def totalizer(sink: Sink, terms: Terms, bound: int) -> None:
    """Bailleux and Boufkhad (2003): add the terms in a balanced tree, counting no further than k.

    O(nk) clauses, and at most n⌈log₂ n⌉ new variables.
    Once the sum has reached k, unit propagation stops every term from growing.
    """

    def count(part: Terms, rest: int) -> Count:
        if len(part) == 1:
            return _count_of(part[0])
        left, right = part[: len(part) // 2], part[len(part) // 2 :]
        halves = count(left, rest + _largest(right)), count(right, rest + _largest(left))
        return _add(sink, *halves, bound, rest)

    if len(terms) == 1:
        direct(sink, terms, bound)
    else:
        count(terms, 0)


def _add(sink: Sink, left: Count, right: Count, bound: int, rest: int) -> Count:
    """left ≥ i ∧ right ≥ j → sum ≥ i + j, and the sum never passes the bound.

    The other terms add at most `rest`, so a sum of up to bound − rest needs no variable.
    """
    values = range(max(0, bound - rest) + 1, min(bound, max(left) + max(right)) + 1)
    first = sink.new_variables(
        len(values), lambda k: f"auxiliary: a part of the next sum is at least {values[k]}"
    )
    total = {value: variable for variable, value in enumerate(values, first)}
    for i in left:
        for j in right:
            if i + j in total:
                sink.clause([-left[i], -right[j], total[i + j]])
            elif i + j == bound + 1:
                sink.clause([-left[i], -right[j]])
    return {0: TRUE, **total}


def _count_of(term: Sequence[int]) -> Count:
    return dict(enumerate([TRUE, *term]))


def _largest(terms: Terms) -> int:
    return sum(map(len, terms))


ENCODINGS: dict[str, Cardinality] = {
    "direct": direct,
    "sequential": sequential,
    "totalizer": totalizer,
}
