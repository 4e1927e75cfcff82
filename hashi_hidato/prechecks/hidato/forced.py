"""Fixes the numbers that distance forces, and says why if distance rules the board out."""

from puzzle_model.base import AfterForcing, Fault
from puzzle_model.hidato.board import Board
from puzzle_model.hidato.domains import Domains
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.limits import MAX_VARIABLES
from puzzle_model.words import counted


def fix_forced(puzzle: Hidato, domains: Domains) -> Fault | None:
    fault = _distance_fault(puzzle.board, domains)
    if fault or domains.variable_count > MAX_VARIABLES:
        return fault
    domains.fix_forced()
    if fault := _distance_fault(puzzle.board, domains):
        text = f"Once the forced numbers are in, {fault.text[0].lower()}{fault.text[1:]}"
        return AfterForcing(text, fault.cells)
    return None


def _distance_fault(board: Board, domains: Domains) -> Fault | None:
    if gap := domains.blocked_gap():
        return _blocked_gap(board, domains.numbers(), *gap)
    if domains.variable_count <= MAX_VARIABLES and (cell := domains.unreached_cell()) >= 0:
        return Fault(f"No missing number can reach {board.cell_words(cell)}.", [board.spot(cell)])
    return None


def _blocked_gap(board: Board, cells: list[int], low: int, high: int) -> Fault:
    ends = [cells.index(number) for number in (low, high) if number and number in cells]
    names = [f"the {cells[cell]} at {board.cell_words(cell)}" for cell in ends]
    missing = f"{low + 1}" if high - low == 2 else f"{low + 1} to {high - 1}"
    if len(ends) == 2:
        text = f"There is no route of {counted(high - low, 'step')} from {names[0]} to {names[1]}."
    else:
        text = f"There is no room for {missing} {'after' if low else 'before'} {names[0]}."
    return Fault(text, [board.spot(cell) for cell in ends])
