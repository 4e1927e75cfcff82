"""The empty board on which a new Hidato is made."""

from hashi_hidato.local_search.rng import Rng
from hashi_hidato.prechecks.hidato.refutation import shape_fault
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE, TILINGS

MOST_CELLS = 900


def full(rows: int, cols: int, moves: str) -> Hidato:
    """A rectangle; or, of centred rows, the regular hexagon that has so many."""
    if not TILINGS[moves].is_centred:
        _check_size(max(rows, 0) * max(cols, 0))
        return Hidato(rows, cols, [BLANK] * (rows * cols), moves)
    if rows < 3 or rows % 2 == 0:
        raise PuzzleError("a regular hexagon has an odd number of rows, such as 5, 7 or 9")
    _check_size((3 * rows * rows + 1) // 4)
    lengths = tuple(rows - abs(row - rows // 2) for row in range(rows))
    cells = [BLANK if column < length else HOLE for length in lengths for column in range(rows)]
    return Hidato(rows, rows, cells, moves, (), lengths)


def like(model: Hidato, rows: int, cols: int) -> Hidato:
    """The board of another puzzle, without its clues and links."""
    if model.rows != rows or (model.cols != cols and not model.lengths):
        raise PuzzleError(f"the shape is {model.rows}x{model.cols}, not {rows}x{cols}")
    _check_size(sum(map(len, model.typed_rows())))
    outline = model.with_clues(dict.fromkeys(model.clues())).with_links(())
    if fault := shape_fault(outline.board, outline.cells):
        raise PuzzleError(f"no path covers this shape. {fault.text}")
    return outline


def without_worst_cell(outline: Hidato, rng: Rng) -> Hidato:
    """With a hole where a path is most hindered: in a dead end, or else in the commoner colour."""
    board, cells = outline.board, outline.cells.copy()
    usable = rng.shuffled([cell for cell, clue in enumerate(cells) if clue != HOLE])
    commoner = 2 * sum(map(board.colour, usable)) > len(usable)

    def ease(cell: int) -> tuple[int, bool, int]:
        degree = len(board.neighbours(cell))
        return min(degree, 2), board.two_coloured and board.colour(cell) != commoner, degree

    cells[min(usable, key=ease)] = HOLE
    return Hidato(outline.rows, outline.cols, cells, outline.moves, (), outline.lengths)


def loosened(outline: Hidato, rng: Rng) -> Hidato:
    """Without its two dead ends, if it has them. They may force the whole path, as on triangles."""
    board = outline.board
    dead_ends = sum(len(board.neighbours(cell)) == 1 for cell in range(board.area))
    if dead_ends < 2 or min(outline.rows, outline.cols) < 3:
        return outline
    return without_worst_cell(without_worst_cell(outline, rng), rng)


def _check_size(cells: int) -> None:
    if not 3 <= cells <= MOST_CELLS:
        raise PuzzleError(f"a generated Hidato has from 3 to {MOST_CELLS} cells")
