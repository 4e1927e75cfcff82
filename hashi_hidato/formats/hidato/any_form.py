"""The general way to read a Hidato: whatever form it has, with the moves that it brings."""

from hashi_hidato.formats.grid_lines import grid_lines
from hashi_hidato.formats.hidato.fillers import Fillers
from hashi_hidato.formats.hidato.grids import read_grid, take_typed_header
from hashi_hidato.formats.lookalikes import pointer_to, resembles_hashi, with_guess
from hashi_hidato.formats.options import take_flags
from hashi_hidato.formats.text import numbered_lines
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, DEFAULT_MOVES, HOLE, TILINGS

FLAGS = {"--moves": tuple(TILINGS)}


def read_any_form(text: str, form: str | None, blank: str | None, hole: str | None) -> Hidato:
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
