"""The empty board on which a new Hidato is made."""

from hashi_hidato.generators.hidato.symmetry import partners
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.prechecks.hidato.refutation import shape_fault
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE, TILINGS
from puzzle_model.symmetry import IN_WORDS, ROTATE

FEWEST_CELLS, MOST_CELLS = 3, 900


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


def reshaped(outline: Hidato, cells: list[int]) -> Hidato:
    """With other holes."""
    return Hidato(outline.rows, outline.cols, cells, outline.moves, (), outline.lengths)


def made_symmetric(outline: Hidato, symmetry: str | None) -> Hidato:
    """Where every other row of hexagons sticks out, those rows lose their last cell."""
    if not symmetry or partners(outline, symmetry):
        return outline
    if outline.board.tiling.shape == "triangle":
        needed = "rows + columns is" if symmetry == ROTATE else "the number of columns is"
        raise PuzzleError(
            f"a board of triangles looks the same {IN_WORDS[symmetry]} only if {needed} odd"
        )
    cells = list(outline.cells)
    for row in outline.typed_rows():
        if outline.board.place_on_page(row.start)[0]:
            cells[row[-1]] = HOLE
    return reshaped(outline, cells)


def like(model: Hidato, symmetry: str | None) -> Hidato:
    """The board of another puzzle, without its clues and links."""
    _check_size(sum(map(len, model.typed_rows())))
    outline = model.with_clues(dict.fromkeys(model.clues())).with_links(())
    if fault := shape_fault(outline.board, outline.cells):
        raise PuzzleError(f"no path covers this shape. {fault.text}")
    if symmetry and not partners(outline, symmetry):
        raise PuzzleError(f"the shape does not look the same {IN_WORDS[symmetry]}")
    return outline


def without_worst_cell(outline: Hidato, image: dict[int, int], rng: Rng) -> Hidato:
    """With a hole where a path is most hindered: in a dead end, or else in the commoner colour."""
    board, cells = outline.board, list(outline.cells)
    usable = rng.shuffled([cell for cell, clue in enumerate(cells) if clue != HOLE])
    commoner = 2 * sum(map(board.colour, usable)) > len(usable)

    def ease(cell: int) -> tuple[int, bool, int]:
        degree = len(board.neighbours(cell))
        return min(degree, 2), board.two_coloured and board.colour(cell) != commoner, degree

    worst = min(usable, key=ease)
    cells[worst] = cells[image[worst]] = HOLE
    return reshaped(outline, cells)


def loosened(outline: Hidato, image: dict[int, int], rng: Rng) -> Hidato:
    """Without its two dead ends, if it has them. They may force the whole path, as on triangles."""
    board = outline.board
    dead_ends = sum(len(board.neighbours(cell)) == 1 for cell in range(board.area))
    if dead_ends < 2 or min(outline.rows, outline.cols) < 3:
        return outline
    size = board.size
    while outline.board.size > size - 2:
        outline = without_worst_cell(outline, image, rng)
    return outline


def _check_size(cells: int) -> None:
    if not FEWEST_CELLS <= cells <= MOST_CELLS:
        raise PuzzleError(f"a generated Hidato has from {FEWEST_CELLS} to {MOST_CELLS} cells")
