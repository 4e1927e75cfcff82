"""Sentences for the ways in which distance alone rules a Hidato out."""

from puzzles.base import Fault
from puzzles.hidato.board import Board
from puzzles.words import counted


def blocked_gap(board: Board, cells: list[int], low: int, high: int) -> Fault:
    ends = [cells.index(number) for number in (low, high) if number and number in cells]
    names = [f"the {cells[cell]} at {board.cell_words(cell)}" for cell in ends]
    missing = f"{low + 1}" if high - low == 2 else f"{low + 1} to {high - 1}"
    if len(ends) == 2:
        text = f"There is no route of {counted(high - low, 'step')} from {names[0]} to {names[1]}."
    else:
        text = f"There is no room for {missing} {'after' if low else 'before'} {names[0]}."
    return Fault(text, [board.spot(cell) for cell in ends])


def unreached_cell(board: Board, cell: int) -> Fault:
    return Fault(f"No missing number can reach {board.cell_words(cell)}.", [board.spot(cell)])
