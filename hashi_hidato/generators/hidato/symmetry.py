"""Which cells of a Hidato board answer to each other under a symmetry."""

from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import HOLE
from puzzle_model.symmetry import SYMMETRIES, images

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
