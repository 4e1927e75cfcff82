"""A random path through a board that has no clues."""

from hashi_hidato.local_search.hidato.rotations import RotationSearch
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.prechecks.hidato.refutation import shape_fault
from puzzle_model.hidato.puzzle import Hidato, Numbering

PATH_WORK = 2_000  # for each cell
SHUFFLES = 60  # rotations for each cell


def random_path(outline: Hidato, rng: Rng) -> Numbering | None:
    """None if a short search finds no path."""
    board = outline.board
    search = RotationSearch(board, rng)
    if shape_fault(board, outline.cells) or not search.run(PATH_WORK * board.size):
        return None
    search.shuffle(SHUFFLES * board.size)
    return Numbering(outline, search.values())
