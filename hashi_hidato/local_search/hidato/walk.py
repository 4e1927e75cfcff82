"""From one solution to others by small moves, each of which leaves a solution.

    reverse a stretch       a b c d e  →  a d c b e
    exchange two numbers    a b c … x y z  →  a y c … x b z
    carry a cell or two     a b c d e  →  a d b c e

Each puts a new cell next to a on the path, so only a's neighbours need be tried.
"""

from hashi_hidato.local_search.rng import Rng
from puzzle_model.hidato.board import Board
from sat.support.flat import Flat

OFF_BOARD = -1  # the cell before the first number, and after the last
FIXED = -1


class Walk(Flat):
    """
    number[cell], cell_of[number]    the solution
    gap[number]                      the fixed number below it, or 0; FIXED if it may not move
    """

    def __init__(self, board: Board, fixed: list[int], solution: list[int], rng: Rng) -> None:
        self.board, self.rng = board, rng
        self.has_links = bool(board.links)
        self.number = self.ints_from(solution)
        self.cell_of = self.ints(board.size + 2, OFF_BOARD)
        self.gap = self.ints(board.size + 2, FIXED)
        for cell in range(board.area):
            if self.number[cell] > 0:
                self.cell_of[self.number[cell]] = cell
        below = 0
        for number in range(1, board.size + 1):
            if fixed[self.cell_of[number]]:
                below = number
            else:
                self.gap[number] = below
        self.has_moves = False

    def sweep(self) -> bool:
        """Go along the path, and make about half of the moves that fit. False if none does."""
        self.has_moves = False
        for anchor in range(1, self.board.size + 1):
            if self._can_part(anchor, anchor + 1):
                self._replace_next(anchor, 1)
            if self._can_part(anchor, anchor - 1):
                self._replace_next(anchor, -1)
        return self.has_moves

    def values(self) -> list[int]:
        return [self.number[cell] for cell in range(self.board.area)]

    def _replace_next(self, anchor: int, way: int) -> None:
        """Let another neighbour follow the anchor, upwards or downwards."""
        board, gap, cell, old = self.board, self.gap, self.cell_of[anchor], anchor + way
        for k in range(board.first[cell], board.first[cell + 1]):
            new = self.number[board.neighbour[k]]
            if new == old or gap[new] == FIXED:
                continue
            if gap[new] == gap[old] and (new - old) * way > 0 and self._reverses(old, new, way):
                return
            if gap[old] != FIXED and abs(new - old) > 1 and self._exchanges(old, new):
                return
            # What lies between is renumbered, so it must hold no fixed number.
            if gap[new] == gap[old if (new - old) * way > 0 else anchor] and (
                self._carries(anchor, old, new, new)
                or self._carries(anchor, old, new, new + 1)
                or self._carries(anchor, old, new, new - 1)
            ):
                return

    # Each of these says whether it made its move.

    def _reverses(self, old: int, new: int, way: int) -> bool:
        if not (self._can_join(old, new + way) and self._can_part(new, new + way) and self._toss()):
            return False
        self._reverse(min(old, new), max(old, new))
        return True

    def _exchanges(self, old: int, new: int) -> bool:
        if not (self._can_replace(new, old) and self._can_replace(old, new) and self._toss()):
            return False
        self._swap(old, new)
        return True

    def _carries(self, anchor: int, old: int, first: int, last: int) -> bool:
        """The stretch from `first` to `last` goes between the anchor and its old neighbour."""
        low, high = min(first, last), max(first, last)
        if self.gap[last] == FIXED or last in (anchor, old):
            return False
        if not (
            self._can_join(last, old)
            and self._can_join(low - 1, high + 1)
            and self._can_part(low, low - 1)
            and self._can_part(high, high + 1)
            and self._toss()
        ):
            return False
        first_cell, below = self.cell_of[first], min(anchor, old)
        if low > below:  # three reversals make a rotation; the third is the stretch's own
            self._reverse(below + 1, low - 1)
            self._reverse(below + 1, high)
            low, high = below + 1, below + 1 + high - low
        else:
            self._reverse(high + 1, below)
            self._reverse(low, below)
            low, high = below - (high - low), below
        if self.number[first_cell] != (low if anchor < old else high):
            self._reverse(low, high)
        return True

    def _toss(self) -> bool:
        """A move fits. If each were made, a sweep would undo what it had just done."""
        self.has_moves = True
        return self.rng.below(2) == 0

    def _can_replace(self, old: int, new: int) -> bool:
        return (
            self._can_join(new, old - 1)
            and self._can_join(new, old + 1)
            and self._can_part(old, old - 1)
            and self._can_part(old, old + 1)
        )

    def _can_join(self, number: int, other: int) -> bool:
        cell, beside = self.cell_of[number], self.cell_of[other]
        return cell == OFF_BOARD or beside == OFF_BOARD or self.board.touches(cell, beside)

    def _can_part(self, number: int, other: int) -> bool:
        return not (
            self.has_links and self.board.are_linked(self.cell_of[number], self.cell_of[other])
        )

    def _reverse(self, low: int, high: int) -> None:
        for k in range((high - low + 1) // 2):
            self._swap(low + k, high - k)

    def _swap(self, number: int, other: int) -> None:
        cell, other_cell = self.cell_of[number], self.cell_of[other]
        self.cell_of[number], self.cell_of[other] = other_cell, cell
        self.number[cell], self.number[other_cell] = other, number
