"""Which cells of a Hidato board answer to each other under a symmetry, and which puzzles."""

from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE
from puzzle_model.symmetry import SYMMETRIES, fingerprint, images

FEWEST_CLUES = 4  # fewer may well be symmetric by chance


def partners(outline: Hidato, symmetry: str | None) -> dict[int, int] | None:
    """The image of each cell that is no hole. None if the board itself is not symmetric."""
    board = outline.board
    usable = [cell for cell, clue in enumerate(outline.cells) if clue != HOLE]
    cell_at = {(y, x): cell for cell in usable for x, y in [board.place_on_page(cell)]}
    image = {cell_at[a]: cell_at.get(b, -1) for a, b in images(cell_at, symmetry).items()}
    # A triangle may land on one that points the other way, and so has other neighbours.
    is_symmetric = -1 not in image.values() and all(
        {image[other] for other in board.neighbours(cell)} == set(board.neighbours(image[cell]))
        for cell in usable
    )
    return image if is_symmetric else None


def clue_partners(puzzle: Hidato) -> dict[int, int]:
    """Under a symmetry that the holes and the clue cells have. Or else each cell is its own."""
    given = {cell for cell, clue in enumerate(puzzle.cells) if clue > 0}
    for symmetry in SYMMETRIES if len(given) >= FEWEST_CLUES else ():
        if (image := partners(puzzle, symmetry)) and given == {image[cell] for cell in given}:
            return image
    return {cell: cell for cell in range(len(puzzle.cells))}


def either_way_fingerprint(puzzle: Hidato) -> int:
    """A `fingerprint` that is also the same if the path is numbered from its other end."""
    board, shape = puzzle.board, puzzle.board.tiling.shape

    def centre(cell: int) -> tuple[int, int]:
        x, y = board.place_on_page(cell)
        if shape == "triangle":  # one that points up has its centre a third of a row lower
            return x // 2, 3 * y - board.colour(cell)
        return (x, 3 * y) if shape == "hexagon" else (x // 2, y)

    def between(one: int, other: int) -> tuple[int, int]:
        (x, y), (to_x, to_y) = centre(one), centre(other)
        return x + to_x, y + to_y

    # At twice the scale, a link has a point of its own between its cells.
    cells = [(between(cell, cell), clue) for cell, clue in enumerate(puzzle.cells) if clue != HOLE]
    links = [(between(*link), board.size + 1) for link in puzzle.links]
    backwards = [(at, BLANK if clue == BLANK else board.size + 1 - clue) for at, clue in cells]
    return min(
        fingerprint(way + links, is_hexagonal=shape != "square") for way in (cells, backwards)
    )
