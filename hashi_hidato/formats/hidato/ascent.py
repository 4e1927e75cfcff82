"""Game IDs of Ascent, the Hidato among the additions to Tatham's puzzles: `WxHmMODE:CELLS`."""

import re
from collections.abc import Sequence

from hashi_hidato.formats.grid_lines import without_titles
from hashi_hidato.formats.hidato.fillers import clue_value
from hashi_hidato.formats.text import Line, quoted
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE
from puzzle_model.limits import HIDATO_LIMITS, bounded_int
from puzzle_model.words import counted

FORM = "ascent"
# A number after `m` or `i` makes it a game of Bridges.
_PARAMETERS = re.compile(
    r"\s{0,200}([0-9]{1,20})(?:x([0-9]{1,20}))?(?![0-9x]|[mi][0-9])(?:m([A-Z]))?\w{0,20}:(?=\S)"
)
_LONGEST_TITLE = 100
_MOVES = {"R": "king", "O": "orthogonal", "H": "hex", "C": "hex"}


def marks(lines: Sequence[Line]) -> list[tuple[int, str]]:
    """Without a mode, a title such as `5x5:easy` looks like a game, so its cells must fit too."""
    found = [
        (at, match) for at, line in enumerate(lines) if (match := _PARAMETERS.match(line.text))
    ]
    is_all = bool(found) and len(found) == sum(bool(line.text.strip()) for line in lines)
    return [(at, FORM) for at, match in found if is_all or match[3] or _is_game(lines[at])]


def _is_game(line: Line) -> bool:
    if len(line.text) > _LONGEST_TITLE:
        return True
    try:
        read(line)
    except PuzzleError:
        return bool(re.fullmatch(r"\w+x\w+:[^\W\d]*\d\w*", line.text.strip()))
    return True


def read_part(lines: Sequence[Line]) -> Hidato:
    if others := without_titles(lines[1:]):
        raise others[0].error("this is no part of the game ID above it")
    return read(lines[0])


def read(line: Line) -> Hidato:
    match = _PARAMETERS.match(line.text)
    assert match
    cols, rows, mode = bounded_int(match[1]), bounded_int(match[2] or match[1]), match[3] or "R"
    if mode == "E":
        raise line.error("Ascent's mode E has clues outside the board, and is another puzzle")
    if mode not in _MOVES:
        raise line.error(f"Ascent's mode is R, O, H or C, not {mode}", match.start(3))
    HIDATO_LIMITS.check(rows, cols, line.number)
    if mode == "C":
        cols += (rows - 1) // 2
    HIDATO_LIMITS.check(rows, cols, line.number)
    grid = Hidato(rows, cols, _cells(line, match.end(), rows * cols), _MOVES[mode])
    return _unsheared(grid, line) if _MOVES[mode] == "hex" else grid


def _cells(line: Line, start: int, area: int) -> list[int]:
    cells: list[int] = []
    for match in re.compile(r"([0-9]+)_?|(.)").finditer(line.text.rstrip(), start):
        clue, letter = match.groups()
        if clue:
            try:
                cells.append(clue_value(clue))
            except PuzzleError as error:
                raise line.error(error.cause, match.start()) from None
        elif letter.isascii() and letter.isalpha():
            cells += [BLANK if letter.islower() else HOLE] * (ord(letter.lower()) - ord("a") + 1)
        else:
            raise line.error(f"{quoted(letter)} is not a clue or a run of cells", match.start())
        if len(cells) > area:
            raise line.error(f"this game has more than its {counted(area, 'cell')}", match.start())
    if len(cells) < area:
        raise line.error(f"this game should have {counted(area, 'cell')}, but has {len(cells):,}")
    return cells


def _unsheared(grid: Hidato, line: Line) -> Hidato:
    """Each row was half a cell right of the one above. Outer columns of holes are dropped."""
    placed = {
        (at // grid.cols, at % grid.cols + at // grid.cols // 2): cell
        for at, cell in enumerate(grid.cells)
        if cell != HOLE
    }
    used = {column for _, column in placed} or {0}
    columns = range(min(used), max(used) + 1)
    HIDATO_LIMITS.check(grid.rows, len(columns), line.number)
    cells = [placed.get((row, column), HOLE) for row in range(grid.rows) for column in columns]
    return Hidato(grid.rows, len(columns), cells, grid.moves)
