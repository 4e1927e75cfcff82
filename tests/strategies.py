"""Puzzles for tests: small ones for Hypothesis, and seeded ones of any size.

Each is made around a planted answer, and then perhaps given a typo. Hypothesis draws the size, the
rules and a seed: drawn cell by cell, most boards would be trivial or plainly impossible.
"""

from collections import Counter
from itertools import product
from random import Random

from hypothesis import strategies as st
from oracles import group_count, links_of, touch, water_under

from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import LARGEST_CLUE, UNNUMBERED, Rules
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE

HASHI_RULES = [Rules(*each) for each in product((1, 2, 3, 4), (False, True), (False, True))]
HIDATO_MOVES = ["king", "orthogonal", "hex"]
SEEDS = st.integers(0, 2**32)


def planted_hashi(random, rows, cols, islands, rules, density=0.7):
    """A board with these islands, less any that got no bridge. Solvable if it need not connect."""
    links = links_of(islands)
    random.shuffle(links)
    bridges, used = [], set()
    for link in links:
        if not used.isdisjoint(water_under(link)):
            continue
        joins = (rules.connected or rules.no_loops) and (
            group_count(islands, [*bridges, link]) < group_count(islands, bridges)
        )
        if (joins and rules.connected) or (
            random.random() < density and (joins or not rules.no_loops)
        ):
            bridges.append(link)
            used.update(water_under(link))
    ends = Counter()
    for link in bridges:
        ends.update(dict.fromkeys((link[:2], link[2:]), random.randint(1, rules.max_bridges)))
    return Hashi(rows, cols, bytes(ends[cell] for cell in product(range(rows), range(cols))), rules)


def lattice(side, rules=HASHI_RULES[8]):
    islands = list(product(range(0, side, 2), repeat=2))
    return planted_hashi(Random(side), side, side, islands, rules, density=0.9)


def nudged(puzzle, *cells):
    clues = puzzle.clues()
    return puzzle.with_clues({cell: clues[cell] + 1 for cell in cells})


def small_hashi(random, rows, cols, rules):
    cells = list(product(range(rows), range(cols)))
    islands = random.sample(cells, min(len(cells), random.randint(4, 10)))
    grid = bytearray(planted_hashi(random, rows, cols, islands, rules).grid)
    places = [row * cols + column for row, column in islands]
    # One typo mostly makes the total odd, which is refuted at a glance; two do not.
    for place in random.choices(places, k=random.choice((0, 0, 0, 0, 0, 1, 2, 2))):
        grid[place] = min(LARGEST_CLUE, max(1, grid[place] + random.choice((-1, 1))))
    for place in random.choices(places, k=random.choice((0, 0, 0, 1, 2, 3))):
        grid[place] = UNNUMBERED
    return Hashi(rows, cols, bytes(grid), rules)


def random_path(random, rows, cols, moves):
    """A path through every cell: a snake, scrambled by turning its ends back into it."""
    path = [(r, cols - 1 - c if r % 2 else c) for r in range(rows) for c in range(cols)]
    for _ in range(10 * len(path)):
        if random.random() < 0.5:
            path.reverse()
        row, column = path[-1]
        other = row + random.randint(-1, 1), column + random.randint(-1, 1)
        if 0 <= other[0] < rows and 0 <= other[1] < cols and touch(path[-1], other, moves):
            after = path.index(other) + 1
            path[after:] = reversed(path[after:])
    return path


def planted_hidato(random, rows, cols, moves, clues, holes=0):
    """A solvable board with this many clues and holes."""
    path = random_path(random, rows, cols, moves)[holes:]
    shown = set(random.sample(path, min(clues, len(path))))
    cells = [HOLE] * (rows * cols)
    for number, (row, column) in enumerate(path, 1):
        cells[row * cols + column] = number if (row, column) in shown else BLANK
    return Hidato(rows, cols, cells, moves)


def small_hidato(random, rows, cols, moves):
    area = rows * cols
    holes = min(area - 1, random.choice((0, 0, 1, 2, 3)))
    fewest = max(0, area - holes - (7 if moves == "king" else 9)) * 2 // 3  # bounds the solutions
    clues = random.randint(fewest, max(fewest, area // 2))
    cells = planted_hidato(random, rows, cols, moves, clues, holes).cells
    place, other = random.randrange(area), random.randrange(area)
    typo = random.randrange(8)
    if typo == 0:
        cells[place] = random.randint(1, area + 1)
    elif typo == 1:
        cells[place], cells[other] = cells[other], cells[place]
    elif typo == 2 and area - holes > 1:
        cells[place] = HOLE
    return Hidato(rows, cols, cells, moves)


def hashi_puzzles(rules=HASHI_RULES):
    sizes = st.sampled_from(
        [(3, 3), (3, 4), (4, 3), (4, 4), (2, 4), (5, 4), (3, 5), (1, 5), (4, 1)]
    )
    return st.builds(
        lambda seed, size, chosen: small_hashi(Random(f"{seed} {size} {chosen}"), *size, chosen),
        SEEDS,
        sizes,
        st.sampled_from(rules),
    )


def hidato_puzzles(moves=HIDATO_MOVES):
    sizes = st.sampled_from(
        [(3, 3), (3, 4), (4, 3), (4, 4), (2, 3), (5, 2), (3, 5), (1, 4), (3, 1)]
    )
    return st.builds(
        lambda seed, size, chosen: small_hidato(Random(f"{seed} {size} {chosen}"), *size, chosen),
        SEEDS,
        sizes,
        st.sampled_from(moves),
    )
