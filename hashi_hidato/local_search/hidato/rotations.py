"""A path through every cell of a board that has no clues, or only its first and last number."""

from hashi_hidato.local_search.rng import Rng
from puzzle_model.hidato.board import Board
from sat.support.flat import Flat


class RotationSearch(Flat):
    """Grows by Warnsdorff's rule: step to the cell with the fewest ways on. When stuck, it makes
    a Pósa rotation: join the head to a neighbour on the path and reverse the part in between.

    path[k] is a cell, for k < length, and index[cell] its k, or -1.
    """

    def __init__(self, board: Board, rng: Rng, start: int = -1, finish: int = -1) -> None:
        """`start` and `finish` are the cells of the first and last number; -1 leaves one free."""
        self.board, self.rng = board, rng
        self.path = self.ints(board.size, 0)
        self.index = self.ints(board.area, -1)
        self.length = self.work = self.next_detour = 0
        self.has_links = bool(board.links)
        self.runs_backwards = start < 0 <= finish
        self.tail, self.goal = (finish, start) if self.runs_backwards else (start, finish)
        if self.tail >= 0:
            self._put(0, self.tail)
            self.length = 1

    def run(self, work: int) -> bool:
        """Go on for about this much work. True once the path is complete."""
        stop = self.work + work
        while not self._is_complete() and self.work < stop:
            self.work += 20
            cell = self._most_cramped_step() if self.length else self._most_cramped_cell()
            if cell >= 0:
                self._put(self.length, cell)
                self.length += 1
            elif self.length < self.board.size and self.work >= self.next_detour:
                self._make_detours()
            elif self.rng.below(50):
                self._rotate()
            else:
                # A head in a dead end has no rotation, so it must sometimes draw back.
                for _ in range(min(self.length - (self.tail >= 0), 1 + self.rng.below(4))):
                    self.draw_back()
                self._swap_ends()
        return self._is_complete()

    def _is_complete(self) -> bool:
        is_full = self.length == self.board.size
        if not is_full or (self.goal >= 0 and self.path[self.length - 1] != self.goal):
            return False
        return not self.has_links or self._keeps_links()

    def _keeps_links(self) -> bool:
        board = self.board
        for cell in range(board.area):
            self.work += 1
            for k in range(board.first[cell], board.first[cell + 1]):
                if board.is_link[k] and abs(self.index[cell] - self.index[board.neighbour[k]]) != 1:
                    return False
        return True

    def _may_cut_before(self, k: int) -> bool:
        """The path keeps a link once it has it."""
        return not (self.has_links and self.board.are_linked(self.path[k - 1], self.path[k]))

    def _swap_ends(self) -> None:
        if self.tail < 0:
            self._reverse_from(0)

    def draw_back(self) -> None:
        self.length -= 1
        self.index[self.path[self.length]] = -1

    def shuffle(self, rotations: int) -> None:
        for _ in range(rotations):
            self._rotate()

    def _rotate(self) -> None:
        if not self.rng.below(10):
            self._swap_ends()
        board = self.board
        head = self.path[self.length - 1]
        if board.degree(head):
            pivot = board.neighbour[board.first[head] + self.rng.below(board.degree(head))]
            if self.index[pivot] >= 0 and self._may_cut_before(self.index[pivot] + 1):
                self._reverse_from(self.index[pivot] + 1)

    def values(self) -> list[int]:
        numbers = [-self.board.is_hole[cell] for cell in range(self.board.area)]
        for k in range(self.length):
            numbers[self.path[k]] = self.length - k if self.runs_backwards else k + 1
        return numbers

    def _put(self, k: int, cell: int) -> None:
        self.path[k] = cell
        self.index[cell] = k

    def _most_cramped_cell(self) -> int:
        board = self.board
        best = -1
        for cell in range(board.area):
            if not board.is_hole[cell] and (best < 0 or board.degree(cell) < board.degree(best)):
                best = cell
        return best

    def _most_cramped_step(self) -> int:
        board = self.board
        head = self.path[self.length - 1]
        best, fewest = -1, board.area
        for k in range(board.first[head], board.first[head + 1]):
            cell = board.neighbour[k]
            if self.index[cell] < 0:
                if board.is_link[k]:
                    return cell
                ways = 0
                for onward in range(board.first[cell], board.first[cell + 1]):
                    ways += self.index[board.neighbour[onward]] < 0
                if ways < fewest:
                    best, fewest = cell, ways
        return best

    def _make_detours(self) -> None:
        """Take in each missed cell that lies beside two consecutive cells of the path."""
        board = self.board
        for cell in range(board.area):
            for k in range(board.first[cell], board.first[cell + (self.index[cell] < 0)]):
                after = self.index[board.neighbour[k]]
                if (
                    after > 0
                    and board.touches(cell, self.path[after - 1])
                    and self._may_cut_before(after)
                ):
                    for later in range(self.length, after, -1):
                        self._put(later, self.path[later - 1])
                    self._put(after, cell)
                    self.length += 1
                    self.work += (self.length - after) // 8
                    break
        self.next_detour = self.work + 5 * board.area

    def _reverse_from(self, first: int) -> None:
        last = self.length - 1
        self.work += (last - first + 1) // 8
        while first < last:
            cell = self.path[first]
            self._put(first, self.path[last])
            self._put(last, cell)
            first += 1
            last -= 1
