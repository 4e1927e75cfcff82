"""Brute force and rule checks that share no code with the product.

They read only a puzzle's plain data: its size, its cells and its rules. A Hashi solution is a
sorted tuple of (row, column, row, column, count), and a Hidato solution a tuple of rows.
"""

from collections import Counter
from itertools import pairwise, product

UNNUMBERED = 17


def plain(solution):
    """One of the product's solutions, in the form that the oracles use."""
    return tuple(map(tuple, solution.bridges if hasattr(solution, "bridges") else solution.grid))


def all_solutions(puzzle):
    return (hashi_solutions if puzzle.title == "Hashi" else hidato_solutions)(puzzle)


def obeys_rules(puzzle, solution):
    return (is_hashi_solution if puzzle.title == "Hashi" else is_hidato_solution)(puzzle, solution)


# Hashi


def islands_of(puzzle):
    return {divmod(cell, puzzle.cols): clue for cell, clue in enumerate(puzzle.grid) if clue}


def links_of(islands):
    """The pairs of these cells that see each other, as sorted (row, column, row, column)."""
    by_row = sorted(islands)
    by_column = sorted(islands, key=lambda cell: cell[::-1])
    across = [(*a, *b) for a, b in pairwise(by_row) if a[0] == b[0]]
    down = [(*a, *b) for a, b in pairwise(by_column) if a[1] == b[1]]
    return sorted(across + down)


def water_under(link):
    top, left, bottom, right = link[:4]
    return list(product(range(top, bottom + 1), range(left, right + 1)))[1:-1]


def group_count(islands, bridges):
    neighbours = {island: [] for island in islands}
    for bridge in bridges:
        neighbours[bridge[:2]].append(bridge[2:4])
        neighbours[bridge[2:4]].append(bridge[:2])
    groups = 0
    while neighbours:
        groups += 1
        _, frontier = neighbours.popitem()
        while frontier:
            frontier += neighbours.pop(frontier.pop(), [])
    return groups


def is_hashi_solution(puzzle, bridges):
    bridges = [tuple(bridge) for bridge in bridges]
    islands, rules = islands_of(puzzle), puzzle.rules
    links = {bridge[:4] for bridge in bridges}
    if len(links) < len(bridges) or not links <= set(links_of(islands)):
        return False
    ends = Counter()
    for bridge in bridges:
        ends[bridge[:2]] += bridge[4]
        ends[bridge[2:4]] += bridge[4]
    water = [cell for bridge in bridges for cell in water_under(bridge)]
    groups = group_count(islands, bridges)
    return (
        all(1 <= bridge[4] <= rules.max_bridges for bridge in bridges)
        and all(clue in (UNNUMBERED, ends[island]) for island, clue in islands.items())
        and len(water) == len(set(water))
        and (groups <= 1 or not rules.connected)
        and (len(bridges) + groups == len(islands) or not rules.no_loops)
    )


def hashi_solutions(puzzle):
    islands = islands_of(puzzle)
    links = links_of(islands)
    last_link = {end: k for k, link in enumerate(links) for end in (link[:2], link[2:])}
    ends = Counter()
    found = set()

    def may_go_on(island, k):
        clue = islands[island]
        return clue in (UNNUMBERED, ends[island]) or (ends[island] < clue and k < last_link[island])

    def extend(k, bridges):
        if k == len(links):
            if is_hashi_solution(puzzle, bridges):
                found.add(bridges)
            return
        pair = links[k][:2], links[k][2:]
        for count in range(puzzle.rules.max_bridges + 1):
            ends.update(dict.fromkeys(pair, count))
            if all(may_go_on(island, k) for island in pair):
                extend(k + 1, (*bridges, (*links[k], count)) if count else bridges)
            ends.subtract(dict.fromkeys(pair, count))

    extend(0, ())
    return found


# Hidato


def touch(first, second, moves, lengths=()):
    down, right = abs(first[0] - second[0]), abs(first[1] - second[1])
    if moves == "king":
        return max(down, right) == 1
    if moves == "orthogonal":
        return down + right == 1
    if moves.startswith("triangle"):
        shared = len(corners_of(*first) & corners_of(*second))
        return shared == 2 or (shared == 1 and moves == "triangle-corners")
    one, other = (
        2 * column + (-lengths[row] if lengths else (row + (moves == "hex-even")) % 2)
        for row, column in (first, second)
    )
    return (down, abs(one - other)) in ((0, 2), (1, 1))


def corners_of(row, column):
    """Of a triangle."""
    tip, base = (row + 1, row) if (row + column) % 2 else (row, row + 1)
    return {(tip, column), (base, column - 1), (base, column + 1)}


def row_lengths(puzzle):
    return list(puzzle.lengths or [puzzle.cols] * puzzle.rows)


def linked_cells(puzzle):
    return [(divmod(one, puzzle.cols), divmod(other, puzzle.cols)) for one, other in puzzle.links]


def neighbours_of(puzzle):
    cells = cells_of(puzzle)
    return {a: [b for b in cells if touch(a, b, puzzle.moves, puzzle.lengths)] for a in cells}


def cells_of(puzzle):
    """The clue, or 0, of each cell that is not a hole."""
    return {divmod(cell, puzzle.cols): clue for cell, clue in enumerate(puzzle.cells) if clue >= 0}


def is_hidato_solution(puzzle, grid):
    clues = cells_of(puzzle)
    numbers = {
        (row, column): number
        for row, line in enumerate(grid)
        for column, number in enumerate(line)
        if number is not None
    }
    path = sorted(numbers, key=numbers.get)
    return (
        [len(line) for line in grid] == row_lengths(puzzle)
        and numbers.keys() == clues.keys()
        and sorted(numbers.values()) == list(range(1, len(clues) + 1))
        and all(clue in (0, numbers[cell]) for cell, clue in clues.items())
        and all(touch(*step, puzzle.moves, puzzle.lengths) for step in pairwise(path))
        and all(abs(numbers[one] - numbers[other]) == 1 for one, other in linked_cells(puzzle))
    )


def hidato_solutions(puzzle):
    clues = cells_of(puzzle)
    given = set(clues.values())
    near, links = neighbours_of(puzzle), linked_cells(puzzle)
    numbers = {}
    found = set()

    def extend(choices):
        if len(numbers) == len(clues) and all(abs(numbers[a] - numbers[b]) == 1 for a, b in links):
            rows = enumerate(row_lengths(puzzle))
            found.add(tuple(tuple(numbers.get((r, c)) for c in range(n)) for r, n in rows))
        number = len(numbers) + 1
        for cell in choices:
            if cell not in numbers and clues[cell] == (number if number in given else 0):
                numbers[cell] = number
                extend(near[cell])
                del numbers[cell]

    extend(clues)
    return found


# SAT


def satisfies(model, clauses):
    true = set(model)
    return all(not true.isdisjoint(clause) for clause in clauses)


def all_models(variables, clauses):
    assignments = product(*((-v, v) for v in range(1, variables + 1)))
    return [model for model in assignments if satisfies(model, clauses)]
