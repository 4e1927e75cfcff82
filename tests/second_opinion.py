"""Counts solutions, up to two, with PySAT and encodings that share nothing with the product's."""

from itertools import combinations, product

from oracles import (
    UNNUMBERED,
    cells_of,
    is_hashi_solution,
    islands_of,
    linked_cells,
    links_of,
    neighbours_of,
    water_under,
)
from pysat.formula import IDPool
from pysat.solvers import Cadical153


def count_up_to_two(puzzle):
    pool = IDPool()
    encode = hashi_clauses if puzzle.title == "Hashi" else hidato_clauses
    found = 0
    with Cadical153(bootstrap_with=encode(puzzle, pool.id)) as solver:
        while found < 2 and solver.solve():
            chosen = [literal for literal in solver.get_model() if literal > 0]
            solver.add_clause([-literal for literal in chosen])
            # Connectivity and loops are judged on each model, not encoded.
            found += puzzle.title == "Hidato" or is_hashi_solution(
                puzzle, [(*link, count) for link, count in map(pool.obj, chosen) if count]
            )
    return found


def exactly_one(literals):
    return [literals, *([-a, -b] for a, b in combinations(literals, 2))]


def hashi_clauses(puzzle, variable):
    """One variable for each link and exact count."""
    islands = islands_of(puzzle)
    links = links_of(islands)
    counts = range(puzzle.rules.max_bridges + 1)
    for link in links:
        yield from exactly_one([variable((link, count)) for count in counts])
    for one, other in combinations(links, 2):
        if set(water_under(one)) & set(water_under(other)):
            yield [variable((one, 0)), variable((other, 0))]
    for island, clue in islands.items():
        own = [link for link in links if island in (link[:2], link[2:])]
        for shares in product(counts, repeat=len(own)):
            if clue not in (sum(shares), UNNUMBERED):
                yield [-variable(pair) for pair in zip(own, shares, strict=True)]


def hidato_clauses(puzzle, variable):
    """One variable for every cell and every number."""
    cells = cells_of(puzzle)
    numbers, near = range(1, len(cells) + 1), neighbours_of(puzzle)
    for one, other in linked_cells(puzzle):
        for n, m in product(numbers, repeat=2):
            if abs(n - m) != 1:
                yield [-variable((one, n)), -variable((other, m))]
    for number in numbers:
        yield from exactly_one([variable((cell, number)) for cell in cells])
    for cell, clue in cells.items():
        yield from exactly_one([variable((cell, number)) for number in numbers])
        if clue:
            yield [variable((cell, clue))]
        for number in numbers[:-1]:
            yield [
                -variable((cell, number)),
                *(variable((other, number + 1)) for other in near[cell]),
            ]
