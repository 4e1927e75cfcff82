"""Slips in copying a puzzle, made at random. It shares no code with the search that undoes them."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

import hashi
import hidato
from puzzle_model.base import Puzzle
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE, TILINGS

RULES = ("classic", "assignment")
BOARDS = tuple(TILINGS)
MOST_TRIES = 30


def original(variety: str, side: int, grade: str, seed: int) -> Puzzle:
    """`variety` is one of RULES or BOARDS. Every other Hidato has links."""
    if variety in RULES:
        return hashi.generate(side, side, rules=variety, difficulty=grade, seed=seed)
    side -= TILINGS[variety].is_centred and side % 2 == 0
    return hidato.generate(
        side, side, moves=variety, difficulty=grade, seed=seed, holes=0.1, links=seed % 2 == 0
    )


def impossible_copies(puzzle: Puzzle, seed: int) -> Iterator[tuple[str, Puzzle]]:
    """For each kind of slip, a copy that has one and no solution, if a few tries make one."""
    module: Any = hashi if isinstance(puzzle, Hashi) else hidato
    for kind, slip in (_HASHI if module is hashi else _HIDATO).items():
        random = Random(f"{kind} {seed}")
        copies = (slip(puzzle, random) for _ in range(MOST_TRIES))
        if copy := next((each for each in copies if each and not module.solve(each)), None):
            yield kind, copy


def _pick(cells: list[int], wanted: Callable[[int], bool], random: Random) -> int:
    return random.choice([at for at, value in enumerate(cells) if wanted(value)])


def _rewritten(puzzle: Hashi | Hidato, changes: dict[int, int]) -> Puzzle:
    cells = [changes.get(at, value) for at, value in enumerate(_cells(puzzle))]
    if isinstance(puzzle, Hashi):
        return Hashi(puzzle.rows, puzzle.cols, bytes(cells), puzzle.rules)
    return Hidato(puzzle.rows, puzzle.cols, cells, puzzle.moves, puzzle.links, puzzle.lengths)


def _cells(puzzle: Hashi | Hidato) -> list[int]:
    """In both puzzles, a clue is positive and an empty cell is 0."""
    return list(puzzle.grid if isinstance(puzzle, Hashi) else puzzle.cells)


def _missing(puzzle: Hashi, random: Random) -> Puzzle:
    return _rewritten(puzzle, {_pick(_cells(puzzle), bool, random): 0})


def _stray(puzzle: Hashi | Hidato, random: Random) -> Puzzle:
    largest = 6 if isinstance(puzzle, Hashi) else puzzle.board.size
    at = _pick(_cells(puzzle), lambda value: value == 0, random)
    return _rewritten(puzzle, {at: random.randint(1, largest)})


def _shifted(puzzle: Hashi | Hidato, random: Random) -> Puzzle | None:
    cells = _cells(puzzle)
    at = _pick(cells, lambda value: value > 0, random)
    row, column = (each + random.randint(-1, 1) for each in divmod(at, puzzle.cols))
    to = row * puzzle.cols + column
    if not (0 <= row < puzzle.rows and 0 <= column < puzzle.cols) or cells[to]:
        return None
    return _rewritten(puzzle, {at: 0, to: cells[at]})


def _missing_hole(puzzle: Hidato, random: Random) -> Puzzle | None:
    holes = [at for row in puzzle.typed_rows() for at in row if puzzle.cells[at] == HOLE]
    return _rewritten(puzzle, {random.choice(holes): BLANK}) if holes else None


def _stray_hole(puzzle: Hidato, random: Random) -> Puzzle | None:
    at = _pick(puzzle.cells, lambda value: value == BLANK, random)
    return None if puzzle.board.partners(at) else _rewritten(puzzle, {at: HOLE})


def _stray_link(puzzle: Hidato, random: Random) -> Puzzle:
    at = _pick(puzzle.cells, lambda value: value != HOLE, random)
    return puzzle.with_links([*puzzle.links, (at, random.choice(puzzle.board.neighbours(at)))])


def _turned_link(puzzle: Hidato, random: Random) -> Puzzle | None:
    if not puzzle.links:
        return None
    link = random.choice(puzzle.links)
    end = random.choice(link)
    others = [each for each in puzzle.links if each != link]
    copy = puzzle.with_links([*others, (end, random.choice(puzzle.board.neighbours(end)))])
    return copy if len(copy.links) == len(puzzle.links) else None


_Slips = dict[str, Callable[[Any, Random], Puzzle | None]]
_HASHI: _Slips = {"missing island": _missing, "stray island": _stray, "shifted island": _shifted}
_HIDATO: _Slips = {
    "stray clue": _stray,
    "shifted clue": _shifted,
    "missing hole": _missing_hole,
    "stray hole": _stray_hole,
    "stray link": _stray_link,
    "link on the wrong side": _turned_link,
}
