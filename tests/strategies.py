"""Puzzles for tests: small ones for Hypothesis, and seeded ones of any size.

Each is made around a planted answer, and then perhaps given a typo. Hypothesis draws the size, the
rules and a seed: drawn cell by cell, most boards would be trivial or plainly impossible.
"""

from collections import Counter
from itertools import combinations, pairwise, product
from random import Random

from hypothesis import strategies as st
from oracles import cells_of, group_count, links_of, neighbours_of, touch, water_under

from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import LARGEST_CLUE, UNNUMBERED, Rules
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE
from sat.methods import TECHNIQUES

HASHI_RULES = [Rules(*each) for each in product((1, 2, 3, 4), (False, True), (False, True))]
HIDATO_MOVES = ["king", "orthogonal", "hex"]  # enough for a slow test
HIDATO_BOARDS = [*HIDATO_MOVES, "hex-even", "hex-centred", "triangle", "triangle-corners"]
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


def row_lengths(random, rows, cols, moves):
    """Centred rows that interlock, the longest of `cols` cells. Other boards have no lengths."""
    if moves != "hex-centred":
        return ()
    lengths = [cols]
    while len(lengths) < rows:
        end = random.choice((0, -1))
        changes = [by for by in (-1, -1, -1, 1, 1, 1, -3, 3) if 0 < lengths[end] + by <= cols]
        lengths.insert(end and len(lengths), lengths[end] + random.choice(changes))
    return tuple(lengths)


def random_path(random, rows, cols, moves, lengths=()):
    """A snake, scrambled by turning its ends back into it, and grown where it missed a cell."""
    snake = [(r, cols - 1 - c if r % 2 else c) for r in range(rows) for c in range(cols)]
    cells = [(r, c) for r, c in snake if not lengths or c < lengths[r]]
    path = cells[:1]
    for cell in cells[1:]:
        if touch(path[-1], cell, moves, lengths):
            path.append(cell)
    on_board, on_path = set(cells), set(path)
    for _ in range(10 * len(cells)):
        if random.random() < 0.5:
            path.reverse()
        row, column = path[-1]
        other = row + random.randint(-1, 1), column + random.randint(-1, 1)
        if other in on_board and touch(path[-1], other, moves, lengths):
            if other in on_path:
                after = path.index(other) + 1
                path[after:] = reversed(path[after:])
            else:
                path.append(other)
                on_path.add(other)
    return path


def planted_hidato(random, rows, cols, moves, clues, holes=0, links=0):
    """A solvable board with this many clues and links, and at least this many holes."""
    cols = max(cols, 2) if moves == "hex-centred" else cols
    lengths = row_lengths(random, rows, cols, moves)
    path = [r * cols + c for r, c in random_path(random, rows, cols, moves, lengths)]
    path = path[min(holes, len(path) - 1) :]
    shown = set(random.sample(path, min(clues, len(path))))
    cells = [HOLE] * (rows * cols)
    for number, cell in enumerate(path, 1):
        cells[cell] = number if cell in shown else BLANK
    steps = random.sample(list(pairwise(path)), min(links, len(path) - 1))
    return Hidato(rows, cols, cells, moves, (), lengths).with_links(steps)


def small_hidato(random, rows, cols, moves, links=0):
    holes = min(rows * cols - 1, random.choice((0, 0, 1, 2, 3)))
    free = {"king": 7, "triangle-corners": 6, "triangle": 15}.get(moves, 9)  # bounds the solutions
    fewest = max(0, rows * cols - holes - free) * 2 // 3
    clues = random.randint(fewest, max(fewest, rows * cols // 2 - links))
    puzzle = planted_hidato(random, rows, cols, moves, clues, holes, links)
    cells, pairs = list(puzzle.cells), list(puzzle.links)
    typed = [cell for row in puzzle.typed_rows() for cell in row]
    place, other = random.choice(typed), random.choice(typed)
    typo = random.randrange(6)
    if typo == 0:
        cells[place] = random.randint(1, len(typed) + 1)
    elif typo == 1:
        cells[place], cells[other] = cells[other], cells[place]
    elif typo == 2 and len(cells_of(puzzle)) > 1:
        cells[place] = HOLE
    elif typo == 3 and links:
        near = neighbours_of(puzzle).get(divmod(place, puzzle.cols), [])
        pairs += [(place, r * puzzle.cols + c) for r, c in random.sample(near, min(1, len(near)))]
    puzzle = Hidato(puzzle.rows, puzzle.cols, cells, moves, (), puzzle.lengths)
    return puzzle.with_links(pair for pair in pairs if HOLE not in (cells[pair[0]], cells[pair[1]]))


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


def hidato_puzzles(moves=HIDATO_BOARDS, links=(0, 0, 0, 1, 2, 4)):
    sizes = st.sampled_from(
        [(3, 3), (3, 4), (4, 3), (4, 4), (2, 3), (5, 2), (3, 5), (1, 4), (3, 1)]
    )
    return st.builds(
        lambda seed, size, *rules: small_hidato(Random(f"{seed} {size} {rules}"), *size, *rules),
        SEEDS,
        sizes,
        st.sampled_from(moves),
        st.sampled_from(links),
    )


@st.composite
def mutated(draw, texts, alphabet):
    """One of the texts, with up to three small edits."""
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.integers(0, 3))):
        start = draw(st.integers(0, len(text)))
        insert = draw(st.text(alphabet, max_size=3))
        text = text[:start] + insert + text[start + draw(st.integers(0, 3)) :]
    return text


def random_formula(seed, variables):
    """Near the threshold, with a few short, repeated or empty clauses."""
    random = Random(seed)
    sizes = random.choice([[3], [3], [3] * 20 + [1, 2, 2, 4, 5], [2, 3, 3, 4] * 50 + [0]])
    return [
        [random.choice((-1, 1)) * random.randint(1, variables) for _ in range(random.choice(sizes))]
        for _ in range(random.randint(3 * variables, 5 * variables))
    ]


EVERY_SET_OF_SWITCHES = [
    without for size in range(len(TECHNIQUES) + 1) for without in combinations(TECHNIQUES, size)
]
EVERY_METHOD = [
    {"method": "dpll"},
    *({"method": "sat", "without": w} for w in EVERY_SET_OF_SWITCHES),
]
METHODS = st.builds(
    lambda method, seed: {**method, "seed": seed},
    st.just(EVERY_METHOD[0]) | st.sampled_from(EVERY_METHOD),
    st.sampled_from([None, None, 0, 1, 2]),
)
