"""A random path through a board that has no clues."""

from hashi_hidato.generators.hidato.outlines import reshaped
from hashi_hidato.local_search.hidato.rotations import RotationSearch
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.prechecks.hidato.refutation import shape_fault
from puzzle_model.hidato.puzzle import Hidato, Numbering
from puzzle_model.hidato.rules import BLANK, HOLE

PATH_WORK = 2_000  # for each cell
SHUFFLES = 60  # rotations for each cell


def random_path(outline: Hidato, rng: Rng, spare: int = 0) -> Numbering | None:
    """None if a short search finds no path. So many `spare` cells are cut from its ends."""
    board = outline.board
    search = RotationSearch(board, rng)
    if (
        not board.size
        or shape_fault(board, outline.cells)
        or not search.run(PATH_WORK * board.size)
    ):
        return None
    for _ in range(spare):
        search.shuffle(board.size)
        search.draw_back()
    search.shuffle(SHUFFLES * board.size)
    numbers = [number or HOLE for number in search.values()]
    return Numbering(
        reshaped(outline, [min(n, BLANK) for n in numbers]) if spare else outline, numbers
    )
