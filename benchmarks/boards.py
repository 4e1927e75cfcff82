"""Seeded makers of puzzle text. They share no code with the solver.

Every board is read off a solution, so it is solvable until `with_typos` has been at it. A Hashi
text carries no rules: read one made with two bridges at most under classic rules if you wish.
"""

from itertools import product
from random import Random

import hidato
from benchmarks.paths import random_path, shortened
from puzzle_model.hidato.puzzle import Hidato

SYMBOLS = ".123456789abcdefg"
WATER, ISLAND, ACROSS, DOWN, SHORE = range(5)


def scattered_hashi(size: int, seed: int, max_bridges: int = 3) -> str:
    """Connected, and as dense as the boards of the course's generator, bridgen."""
    share = min(0.24, 0.25 - size / 4700)  # of cells with an island; fitted to bridgen's output
    islands = round(max(share, 0.2) * size * size)
    return _grown(size, islands, max_bridges, seed, loops=0.02, far=0.15)


def published_hashi(size: int, seed: int) -> str:
    """Like a magazine's puzzle under classic rules, though it may have several solutions."""
    return _grown(size, round(0.32 * size * size), 2, seed, loops=0.1)


def touching_hashi(size: int, islands: int, seed: int) -> str:
    """Like the instances of Coelho et al.: classic rules, and islands may touch."""
    return _grown(size, islands, 2, seed, loops=0.0, shortest=1, longest=2, far=0.03)


def lattice_hashi(size: int, seed: int) -> str:
    """An island on nearly every second row and column, each link with 0 to 3 bridges."""
    random = Random(seed)
    clues = [[0] * size for _ in range(size)]
    for row in range(0, size, 2):
        for column in range(0, size, 2):
            for r, c in ((row + 2, column), (row, column + 2)):
                if r < size and c < size:
                    count = random.randint(0, 3)
                    clues[row][column] += count
                    clues[r][c] += count
    return _hashi_text(clues)


def tree_hashi(size: int, seed: int, loops: float = 0.0) -> str:
    """A full lattice, joined by a random spanning tree and that share of the other links."""
    random = Random(seed)
    islands = list(product(range(0, size, 2), repeat=2))
    pairs = [
        ((r, c), end) for r, c in islands for end in ((r + 2, c), (r, c + 2)) if max(end) < size
    ]
    random.shuffle(pairs)
    group = {island: [island] for island in islands}
    clues = [[0] * size for _ in range(size)]
    for pair in pairs:
        small, large = sorted(map(group.__getitem__, pair), key=len)
        if small is not large or random.random() < loops:
            count = random.randint(1, 2)
            for row, column in pair:
                clues[row][column] += count
        if small is not large:
            large += small
            group.update(dict.fromkeys(small, large))
    return _hashi_text(clues)


def with_typos(text: str, count: int, seed: int) -> str:
    """A Hashi with `count` different clues off by one, none of them past the largest clue."""
    random = Random(seed)
    symbols = list(text)
    places = [k for k, symbol in enumerate(symbols) if symbol in SYMBOLS[1:]]
    largest = max(2, *(SYMBOLS.index(symbols[k]) for k in places))
    for k in random.sample(places, count):
        clue = SYMBOLS.index(symbols[k])
        symbols[k] = SYMBOLS[random.choice([n for n in (clue - 1, clue + 1) if 0 < n <= largest])]
    return "".join(symbols)


def path_hidato(
    size: int, clue_share: float, seed: int, ends: bool = True, moves: str = "king"
) -> str:
    """Clues from a random path. Its first and last number are both given, or neither is."""
    random = Random(seed)
    path = random_path(size, random, moves)
    given = {1, len(path)} if ends else set()
    inner = range(2, len(path))
    wanted = round(clue_share * len(path)) - len(given)
    given.update(random.sample(inner, min(max(wanted, 0), len(inner))))
    return _hidato_text(size, {path[number - 1]: number for number in given})


def holed_hidato(
    size: int, hole_share: float, seed: int, moves: str, inner_clues: int = 0, has_ends: bool = True
) -> str:
    """Scattered holes, and as clues the first and the last number, a few others, or both."""
    random = Random(seed)
    path = shortened(
        random_path(size, random, moves), round(hole_share * size * size), size, random, moves
    )
    given = [1, len(path)] * has_ends + random.sample(range(2, len(path)), inner_clues)
    holes = dict.fromkeys(set(range(size * size)).difference(path), "**")
    return _hidato_text(size, holes | {path[number - 1]: number for number in given})


def contest_hidato(size: int, seed: int) -> str:
    """Like the competition's boards: a clue every few steps along a random path."""
    random = Random(seed)
    path = random_path(size, random)
    given = [1]
    while given[-1] < len(path):
        given.append(min(given[-1] + random.randint(1, 6), len(path)))
    return _hidato_text(size, {path[number - 1]: number for number in given})


def minimal_hidato(size: int, seed: int, moves: str = "king", limit: float | None = None) -> Hidato:
    """What a setter gets from `generate --difficulty hard` and then `minimise`."""
    hard = hidato.generate(size, size, moves=moves, difficulty="hard", seed=seed)
    return hidato.minimise(hard, timeout=limit)


def empty_hidato(size: int) -> str:
    return _hidato_text(size, {})


def _hashi_text(clues: list[list[int]]) -> str:
    return "".join("".join(SYMBOLS[clue] for clue in row) + "\n" for row in clues)


def _hidato_text(size: int, clues: dict[int, int | str]) -> str:
    width = max(2, len(str(size * size)))
    tokens = [str(clues.get(cell, "--")).rjust(width) for cell in range(size * size)]
    rows = (" ".join(tokens[start : start + size]) for start in range(0, len(tokens), size))
    return f"{size} {size}\n" + "\n".join(rows) + "\n"


def _grown(
    size: int,
    islands: int,
    max_bridges: int,
    seed: int,
    *,
    loops: float,
    shortest: int = 2,
    longest: int = 3,
    far: float = 0.0,
) -> str:
    """Grow bridges out of the islands so far, until there are enough or no room is left.

    A bridge ends on a new island, in open water or on another bridge. One that meets an island
    instead closes a loop, and is kept with the probability `loops`. A share `far` of the
    bridges may be longer than `longest`.
    """
    random = Random(seed)
    width = size + 2
    ground = [SHORE] * (width * width)
    for row in range(1, size + 1):
        ground[row * width + 1 : row * width + 1 + size] = [WATER] * size
    load = [0] * len(ground)  # an island's clue, or the bridges over a cell
    steps = (1, -1, width, -width)
    first = random.randint(1, size) * width + random.randint(1, size)
    ground[first] = ISLAND
    placed = 1
    exits = [(first, step) for step in steps]
    retries: list[tuple[int, int]] = []
    joined = set()
    rounds = 0
    while placed < islands and rounds < 8:
        if not exits:
            exits, retries, rounds = retries, [], rounds + 1
            continue
        k = random.randrange(len(exits))
        exits[k], exits[-1] = exits[-1], exits[k]
        start, step = exits.pop()
        end = start + step
        if ground[end] in (ACROSS, DOWN, SHORE) or (start, end) in joined:
            continue
        reach = size if random.random() < far else longest
        for _ in range(random.randint(shortest, max(reach, shortest)) - 1):
            if ground[end] == WATER:
                end += step
        if ground[end] == ISLAND:
            if random.random() >= loops:
                continue
        elif ground[end] == SHORE or (
            shortest > 1 and any(ground[end + side] == ISLAND for side in steps)
        ):
            retries.append((start, step))
            continue
        else:
            if ground[end] != WATER:
                along = 1 if ground[end] == ACROSS else width
                for other in (end - along, end + along):
                    joined |= {(end, other), (other, end)}
            ground[end] = ISLAND
            load[end] *= 2
            placed += 1
            exits += [(end, side) for side in steps]
        count = random.randint(1, max_bridges)
        for cell in range(start + step, end, step):
            ground[cell], load[cell] = ACROSS if abs(step) == 1 else DOWN, count
        load[start] += count
        load[end] += count
        joined |= {(start, end), (end, start)}
    clues = [n if kind == ISLAND else 0 for kind, n in zip(ground, load, strict=True)]
    return _hashi_text([clues[r * width + 1 : r * width + 1 + size] for r in range(1, size + 1)])
