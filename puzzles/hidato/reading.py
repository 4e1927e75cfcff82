"""Reads a Hidato in any form, and settles its moves.

The assignment's form, when exactly clean, takes a quick path. It accepts only what the general
path reads in the same way, and the modules of that path are imported late.
"""

from puzzles.errors import PuzzleError
from puzzles.hidato.puzzle import Hidato
from puzzles.hidato.rules import BLANK, DEFAULT_MOVES, HOLE, STEPS
from puzzles.options import check_choice, take_flags
from puzzles.text import ascii_bytes, decode, numbered_lines

FORMS = ("sized", "grid")
FLAGS = {"--moves": tuple(STEPS)}

_QUICK_CELLS = 1024
_QUICK_BYTES = 16 * _QUICK_CELLS
_QUICK_VALUES = {b"--": BLANK, b"**": HOLE} | {b"%d" % n: n for n in range(1, _QUICK_CELLS + 1)}


def read(
    text: str | bytes,
    *,
    moves: str | None = None,
    from_: str | None = None,
    blank: str | None = None,
    hole: str | None = None,
) -> Hidato:
    """The puzzle in `text`. The keywords mirror the flags, and override what the text says."""
    check_choice("--moves", moves, STEPS)
    check_choice("--from", from_, FORMS)
    is_plain = from_ is None and blank is None and hole is None and len(text) <= _QUICK_BYTES
    puzzle = _clean(ascii_bytes(text)) if is_plain else None
    puzzle = puzzle or read_any_form(decode(text), from_, blank, hole)
    return Hidato(puzzle.rows, puzzle.cols, puzzle.cells, moves) if moves else puzzle


def _clean(data: bytes) -> Hidato | None:
    header, _, body = data.partition(b"\n")
    try:
        rows, cols = map(_QUICK_VALUES.__getitem__, header.rstrip(b" \r").split(b" "))
        cells = list(map(_QUICK_VALUES.__getitem__, body.split()))
    except (KeyError, ValueError):
        return None
    return (
        Hidato(rows, cols, cells)
        if rows > 0 and rows * cols == len(cells) > 0 and BLANK in cells
        else None
    )


def read_any_form(text: str, form: str | None, blank: str | None, hole: str | None) -> Hidato:
    """The general path: decoded text, with the moves that it brings."""
    from puzzles.hidato.fillers import Fillers
    from puzzles.hidato.grids import read_grid, take_typed_header
    from puzzles.lookalikes import pointer_to, resembles_hashi, with_guess
    from puzzles.outline import grid_lines

    fillers = Fillers(blank, hole)
    flags, lines = take_flags(numbered_lines(text), "hidato", FLAGS)
    try:
        moves, lines = take_typed_header(lines)
        lines = grid_lines(lines, fillers.notation)
        rows, cols, cells = read_grid(lines, "sized" if moves else form, fillers)
    except PuzzleError as error:
        raise with_guess(error, text, "hidato") from None
    if cells.count(HOLE) == len(cells):
        raise PuzzleError("the board has no cells, only holes")
    # A Hashi with zeros or spaced dots for water would pass for a Hidato without a solution.
    is_bare_column = cols == 1 and rows == sum(bool(line.text.strip()) for line in lines)
    is_suspect = (BLANK in cells or is_bare_column) and not (form or flags or moves)
    if is_suspect and _has_impossible_clues(cells) and resembles_hashi(text):
        raise PuzzleError(f"{pointer_to('hashi')}, or --from sized or grid if it is a Hidato")
    return Hidato(rows, cols, cells, flags.get("--moves") or moves or DEFAULT_MOVES)


def _has_impossible_clues(cells: list[int]) -> bool:
    clues = [cell for cell in cells if cell > 0]
    return len(set(clues)) < len(clues) or max(cells) > len(cells)
