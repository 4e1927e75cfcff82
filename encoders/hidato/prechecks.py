"""Boards that their shape rules out. Clauses can only find that out by trying every path."""

from collections.abc import Sequence

from encoders.separation import Forest
from puzzles.base import Fault
from puzzles.hidato.board import Board
from puzzles.words import counted


def shape_fault(board: Board, cells: Sequence[int]) -> Fault | None:
    usable = [cell for cell in range(board.area) if cells[cell] >= 0]
    forest = Forest(usable, [board.neighbours(cell) for cell in range(board.area)])
    if len(forest.roots) > 1:
        first, second = forest.roots[:2]
        return Fault(
            f"The board is in {counted(len(forest.roots), 'piece')}: no path leads "
            f"from {board.cell_words(first)} to {board.cell_words(second)}.",
            [board.spot(first), board.spot(second)],
        )
    colours = _colour_fault(board, cells, usable) if board.two_coloured else None
    return colours or _door_fault(board, cells, forest)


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


def _door_fault(board: Board, cells: Sequence[int], forest: Forest) -> Fault | None:
    """A door is a cell that is the only way between rooms. The path passes it once."""
    (root,) = forest.roots
    clues = [cell for cell in forest.order if cells[cell]]
    surplus = forest.totals([1 - 2 * board.colour(cell) for cell in range(board.area)])
    door_of: dict[int, int] = {}
    for door, children in forest.hanging.items():
        rooms = len(children) + (door != root)
        if rooms < 2:
            continue
        where = f"The cell at {board.cell_words(door)} is the only way between"
        if rooms > 2:
            text = f"{where} {counted(rooms, 'part')} of the board, but the path passes it once."
            return Fault(text, [board.spot(door)])
        room = children[0]
        inside, outside = forest.size[room], board.size - 1 - forest.size[room]
        where += f" two parts of the board, of {inside} and {outside} cells"
        if board.two_coloured and surplus[room] != inside % 2 * (2 * board.colour(door) - 1):
            text = f"{where}. Coloured like a chessboard, the first has too many of one colour."
            return Fault(text, [board.spot(door)])
        sides = [(cells[c], 0 if c == door else 1 - 2 * forest.contains(room, c)) for c in clues]
        if not _ordered(sides, inside + 1, 1) and not _ordered(sides, outside + 1, -1):
            text = (
                f"{where}, so one part holds all the numbers before it and the other all "
                "those after it. The clues do not allow that."
            )
            return Fault(text, [board.spot(door)])
        door_of[room] = door
    return _dead_end_fault(board, forest, door_of)


def _ordered(sides: list[tuple[int, int]], door_number: int, direction: int) -> bool:
    """Whether each clue compares to the door's number as its side (-1, 0 or 1) says."""
    return all((n > door_number) - (n < door_number) == direction * side for n, side in sides)


def _dead_end_fault(board: Board, forest: Forest, door_of: dict[int, int]) -> Fault | None:
    """A room with one door and no further doors in it must hold an end of the path."""
    doors = set(door_of.values())
    beyond = forest.totals([cell in doors for cell in range(board.area)])
    (root,) = forest.roots
    ends = [door for room, door in door_of.items() if not beyond[room]]
    ends += [door for room, door in door_of.items() if beyond[room] == beyond[root] - 1]
    if len(ends) <= 2:
        return None
    places = "; ".join(board.cell_words(door) for door in ends[:3])
    text = f"A path has two ends, but there are dead ends behind each of these cells: {places}."
    return Fault(text, [board.spot(door) for door in ends])
