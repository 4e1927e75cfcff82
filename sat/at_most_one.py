"""At most one of n literals is true: four ways to say that in clauses.

A literal that is listed twice counts twice, and TRUE and -TRUE may stand for any. What is said of
unit propagation holds for literals of different variables.
"""

from collections.abc import Callable, Sequence
from itertools import combinations
from math import isqrt

from sat.sink import Sink

PAIRWISE_UP_TO = 6  # where the product encoding's recursion ends


def pairwise(sink: Sink, literals: Sequence[int]) -> None:
    """¬x ∨ ¬y, for each pair.

    n(n − 1)/2 clauses, and no new variable.
    Once a literal is true, unit propagation makes all the others false.
    """
    for first, second in combinations(literals, 2):
        sink.clause([-first, -second])


def sequential(sink: Sink, literals: Sequence[int]) -> None:
    """Sinz (2005): seen[k] is true if any literal up to the k-th is, and then the next is false.

    3n − 4 clauses, and n − 1 new variables.
    Once a literal is true, unit propagation makes all the others false, along the chain.
    """
    seen = _auxiliaries(sink, len(literals[1:]), "one of the first {} literals of a group is true")
    for k in range(len(seen)):
        sink.clause([-literals[k], seen[k]])
        sink.clause([-seen[k], -literals[k + 1]])
        if k:
            sink.clause([-seen[k - 1], seen[k]])


def product(sink: Sink, literals: Sequence[int]) -> None:
    """Chen (2010): set in a table, a literal implies its row and its column; at most one of each.

    2n + O(√n) clauses, and 2√n + O(⁴√n) new variables. Up to six literals, it is pairwise.
    Once a literal is true, unit propagation makes all the others false, by row or by column.
    """
    if len(literals) <= PAIRWISE_UP_TO:
        pairwise(sink, literals)
        return
    width = isqrt(len(literals) - 1) + 1
    height = (len(literals) + width - 1) // width
    rows = _auxiliaries(sink, height, "row {} of the next at-most-one table is in use")
    columns = _auxiliaries(sink, width, "column {} of the next at-most-one table is in use")
    for k, literal in enumerate(literals):
        sink.clause([-literal, rows[k // width]])
        sink.clause([-literal, columns[k % width]])
    product(sink, rows)
    product(sink, columns)


def binary(sink: Sink, literals: Sequence[int]) -> None:
    """Frisch and others (2005), also called bitwise: the k-th literal implies the bits of k.

    n⌈log₂ n⌉ clauses, and ⌈log₂ n⌉ new variables.
    Once a literal is true, unit propagation sets every bit, and makes all the others false.
    """
    width = len(literals[1:]).bit_length()
    bits = _auxiliaries(sink, width, "bit {} is set in the index of a group's true literal")
    for k, literal in enumerate(literals):
        for place, bit in enumerate(bits):
            sink.clause([-literal, bit if k >> place & 1 else -bit])


def _auxiliaries(sink: Sink, count: int, meaning: str) -> range:
    first = sink.new_variables(count, lambda k: f"auxiliary: {meaning.format(k + 1)}")
    return range(first, first + count)


AtMostOne = Callable[[Sink, Sequence[int]], None]
ENCODINGS: dict[str, AtMostOne] = {
    "pairwise": pairwise,
    "sequential": sequential,
    "product": product,
    "binary": binary,
}
