"""Anneals a solution towards one from which few small moves lead away. It needs fewer clues.

The moves are the simplest of `local_search/hidato/walk.py`. Each brings the cell of some `other`
number next to an `anchor` on the path. Here they are counted as well as made.
"""

from hashi_hidato.local_search.rng import Rng
from puzzle_model.hidato.board import Board
from sat.support.flat import Flat

NO_MOVE, REVERSE, EXCHANGE, CARRY = 0, 1, 2, 3
OFF_BOARD = -1
# A move that changes just two cells needs a clue in one of them. A longer one is easier to stop.
SHORT_COST, LONG_COST = 3, 1
COST_STEP = 2  # each rise by so much must beat the odds


class Rigidity(Flat):
    """
    number[cell], cell_of[number]    the solution
    gap[number]                      the highest number up to it that may not move, or 0
    cost[anchor], trial[anchor]      what its moves cost now, and after the move on trial
    swapped[k]                       the pairs of numbers that this move has swapped
    near[k], is_near[number]         the anchors whose moves it may have changed
    """

    def __init__(self, board: Board, clues: list[int], solution: list[int], rng: Rng) -> None:
        self.board, self.rng = board, rng
        self.number = self.ints_from(solution)
        self.cell_of = self.ints(board.size + 2, OFF_BOARD)
        self.gap = self.ints(board.size + 2, 0)
        self.cost, self.trial = self.ints(board.size + 1, 0), self.ints(board.size + 1, 0)
        self.near, self.is_near = self.ints(board.size + 1, 0), self.ints(board.size + 1, 0)
        self.swapped = self.ints(2 * board.size + 2, 0)
        self.swapped_count = self.near_count = 0
        for cell in range(board.area):
            if self.number[cell] > 0:
                self.cell_of[self.number[cell]] = cell
        for number in range(1, board.size + 1):
            cell = self.cell_of[number]
            stays = clues[cell] or board.partners(cell)
            self.gap[number] = number if stays else self.gap[number - 1]
        for number in range(1, board.size + 1):
            self.cost[number] = self._cost_at(number)

    def sweep(self, odds: int) -> None:
        """Try each move. One that raises the cost by a step is kept once in so many times."""
        board = self.board
        for anchor in range(1, board.size):
            cell = self.cell_of[anchor]
            for k in range(board.first[cell], board.first[cell + 1]):
                other = self.number[board.neighbour[k]]
                kind = self._move(anchor, other)
                if kind != NO_MOVE and self.rng.below(2):
                    self._make(kind, anchor, other)
                    if self._keep_or_undo(odds):
                        break

    def values(self) -> list[int]:
        return [self.number[cell] for cell in range(self.board.area)]

    def _move(self, anchor: int, other: int) -> int:
        gap, old = self.gap, anchor + 1
        if gap[other] == other or other == old or anchor == self.board.size:
            return NO_MOVE
        if other > old and gap[other] == gap[anchor] and self._touch(old, other + 1):
            return REVERSE
        if (
            other > old + 1
            and gap[old] != old
            and self._touch(other, old + 1)
            and self._touch(old, other - 1)
            and self._touch(old, other + 1)
        ):
            return EXCHANGE
        if (
            gap[other] == gap[anchor]
            and not anchor - 1 <= other <= old + 1
            and self._touch(other, old)
            and self._touch(other - 1, other + 1)
        ):
            return CARRY
        return NO_MOVE

    def _cost_at(self, anchor: int) -> int:
        board, cell, cost = self.board, self.cell_of[anchor], 0
        for k in range(board.first[cell], board.first[cell + 1]):
            other = self.number[board.neighbour[k]]
            kind = self._move(anchor, other)
            if kind == EXCHANGE or (kind == REVERSE and other - anchor <= 3):
                cost += SHORT_COST
            elif kind != NO_MOVE:
                cost += LONG_COST
        return cost

    def _make(self, kind: int, anchor: int, other: int) -> None:
        self.swapped_count = 0
        if kind == REVERSE:
            for k in range((other - anchor) // 2):
                self._note_swap(anchor + 1 + k, other - k)
        elif kind == EXCHANGE:
            self._note_swap(anchor + 1, other)
        elif other > anchor:
            for k in range(other, anchor + 1, -1):
                self._note_swap(k, k - 1)
        else:
            for k in range(other, anchor):
                self._note_swap(k, k + 1)

    def _keep_or_undo(self, odds: int) -> bool:
        """Whether the move on trial is kept."""
        self.near_count = rise = 0
        for k in range(self.swapped_count):
            for number in range(self.swapped[k] - 1, self.swapped[k] + 2):
                self._note_around(self.cell_of[number])
        for k in range(self.near_count):
            anchor = self.near[k]
            self.is_near[anchor], self.trial[anchor] = 0, self._cost_at(anchor)
            rise += self.trial[anchor] - self.cost[anchor]
        while rise > 0 and not self.rng.below(odds):
            rise -= COST_STEP
        if rise > 0:
            for k in range(self.swapped_count - 2, -1, -2):
                self._swap(self.swapped[k], self.swapped[k + 1])
            return False
        for k in range(self.near_count):
            self.cost[self.near[k]] = self.trial[self.near[k]]
        return True

    def _note_around(self, cell: int) -> None:
        if cell != OFF_BOARD:
            for k in range(self.board.first[cell], self.board.first[cell + 1]):
                anchor = self.number[self.board.neighbour[k]]
                if not self.is_near[anchor]:
                    self.is_near[anchor], self.near[self.near_count] = 1, anchor
                    self.near_count += 1

    def _note_swap(self, number: int, other: int) -> None:
        self._swap(number, other)
        self.swapped[self.swapped_count], self.swapped[self.swapped_count + 1] = number, other
        self.swapped_count += 2

    def _swap(self, number: int, other: int) -> None:
        cell, other_cell = self.cell_of[number], self.cell_of[other]
        self.cell_of[number], self.cell_of[other] = other_cell, cell
        self.number[cell], self.number[other_cell] = other, number

    def _touch(self, number: int, other: int) -> bool:
        cell, beside = self.cell_of[number], self.cell_of[other]
        return cell == OFF_BOARD or beside == OFF_BOARD or self.board.touches(cell, beside)
