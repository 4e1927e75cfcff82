"""Boards that their shape rules out. Clauses can only find that out by trying every path."""

from collections.abc import Sequence

from hashi_hidato.prechecks.articulation import DepthFirstForest
from puzzle_model.base import Fault, Poll
from puzzle_model.hidato.board import Board
from puzzle_model.hidato.domains import Domains
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.words import counted


def refute(puzzle: Hidato, domains: Domains, at_a_glance: Fault | None, poll: Poll) -> Fault | None:
    """A fault in the shape makes a plainer cause than a distance does."""
    board = puzzle.board
    return domains.clash or _link_fault(board) or shape_fault(board, domains.clues) or at_a_glance


def _link_fault(board: Board) -> Fault | None:
    """The links are pieces of one path, so they neither branch nor close."""
    far_end: dict[int, int] = {}  # of the chain that ends at a cell
    for link in board.links:
        for cell in link:
            if (count := len(board.partners(cell))) > 2:
                text = f"The cell at {board.cell_words(cell)} has {counted(count, 'link')}"
                return Fault(f"{text}, but the path passes it once.", [board.spot(cell)])
        one, other = (far_end.get(cell, cell) for cell in link)
        if one == link[1]:
            text = f"The links through {board.cell_words(one)} form a loop, but the path has none."
            return Fault(text, [board.spot(cell) for cell in link])
        far_end[one], far_end[other] = other, one
    return None


def shape_fault(board: Board, cells: Sequence[int]) -> Fault | None:
    usable = [cell for cell in range(board.area) if cells[cell] >= 0]
    forest = DepthFirstForest(usable, [board.neighbours(cell) for cell in range(board.area)])
    if len(forest.roots) > 1:
        first, second = forest.roots[:2]
        return Fault(
            f"The board is in {counted(len(forest.roots), 'piece')}: no path leads "
            f"from {board.cell_words(first)} to {board.cell_words(second)}.",
            [board.spot(first), board.spot(second)],
        )
    colours = _colour_fault(board, cells, usable) if board.two_coloured else None
    return colours or _cut_cell_fault(board, cells, forest)


def _colour_fault(board: Board, cells: Sequence[int], usable: list[int]) -> Fault | None:
    """Coloured as a chessboard, the odd numbers all share one colour."""
    light = sum(map(board.colour, usable))
    counts = (board.size - light, light)
    intro = "Colour the board like a chessboard: every step changes colour"
    if abs(counts[0] - counts[1]) > 1:
        return Fault(f"{intro}, but it has {counts[0]} cells of one and {counts[1]} of the other.")
    clues = [cell for cell in usable if cells[cell]]
    for cell in clues:
        if counts[board.colour(cell)] != (board.size + cells[cell] % 2) // 2:
            text = (
                f"{intro}, so the odd numbers take the colour that has one cell more. "
                f"The {cells[cell]} at {board.cell_words(cell)} is on the wrong colour."
            )
            return Fault(text, [board.spot(cell)])
    return None


def _cut_cell_fault(board: Board, cells: Sequence[int], forest: DepthFirstForest) -> Fault | None:
    """A cut cell is the only way between parts of the board. The path passes it once."""
    (root,) = forest.roots
    clues = [cell for cell in forest.order if cells[cell]]
    surplus = forest.totals([1 - 2 * board.colour(cell) for cell in range(board.area)])
    cut_cell_of: dict[int, int] = {}
    for cut, children in forest.hanging.items():
        parts = len(children) + (cut != root)
        if parts < 2:
            continue
        where = f"The cell at {board.cell_words(cut)} is the only way between"
        if parts > 2:
            text = f"{where} {counted(parts, 'part')} of the board, but the path passes it once."
            return Fault(text, [board.spot(cut)])
        part = children[0]
        inside, outside = forest.size[part], board.size - 1 - forest.size[part]
        where += f" two parts of the board, of {inside} and {outside} cells"
        if board.two_coloured and surplus[part] != inside % 2 * (2 * board.colour(cut) - 1):
            text = f"{where}. Coloured like a chessboard, the first has too many of one colour."
            return Fault(text, [board.spot(cut)])
        sides = [(cells[c], 0 if c == cut else 1 - 2 * forest.contains(part, c)) for c in clues]
        if not _ordered(sides, inside + 1, 1) and not _ordered(sides, outside + 1, -1):
            text = (
                f"{where}, so one part holds all the numbers before it and the other all "
                "those after it. The clues do not allow that."
            )
            return Fault(text, [board.spot(cut)])
        cut_cell_of[part] = cut
    return _dead_end_fault(board, forest, cut_cell_of)


def _ordered(sides: list[tuple[int, int]], cut_number: int, direction: int) -> bool:
    """Whether each clue compares to the cut cell's number as its side (-1, 0 or 1) says."""
    return all((n > cut_number) - (n < cut_number) == direction * side for n, side in sides)


def _dead_end_fault(
    board: Board, forest: DepthFirstForest, cut_cell_of: dict[int, int]
) -> Fault | None:
    """A part behind one cut cell, with no further ones in it, must hold an end of the path."""
    cut_cells = set(cut_cell_of.values())
    beyond = forest.totals([cell in cut_cells for cell in range(board.area)])
    (root,) = forest.roots
    ends = [cut for part, cut in cut_cell_of.items() if not beyond[part]]
    ends += [cut for part, cut in cut_cell_of.items() if beyond[part] == beyond[root] - 1]
    if len(ends) <= 2:
        return None
    places = "; ".join(board.cell_words(cut) for cut in ends[:3])
    text = f"A path has two ends, but there are dead ends behind each of these cells: {places}."
    return Fault(text, [board.spot(cut) for cut in ends])
