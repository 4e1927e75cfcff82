"""Which numbers each empty cell could hold, judging by distance alone.

A gap is a run of missing numbers between two written ones, or before the first or after the last.
A cell d steps from the gap's lower end and e steps from its upper end, counting through empty
cells, can hold the numbers from lower + d to upper − e. That range is a span.
"""

from puzzle_model.base import Fault
from puzzle_model.hidato.board import Board
from puzzle_model.limits import MAX_VARIABLES
from sat.support.flat import Flat

MAX_CANDIDATES = MAX_VARIABLES  # each becomes a variable
SPANS_PER_CANDIDATE = 2  # finding so many takes about as long as encoding one


class Domains(Flat):
    """
    number[cell], cell_of[number]    what is written; 0 and -1 where nothing is
    gap_low[gap], gap_high[gap]      the written numbers around a gap; 0 or size + 1 if none
    gap_of[number]                   the gap that a missing number is in
    gap_start[gap]                   its first span; its last is gap_start[gap + 1] - 1
    span_cell[span], span_low[span], span_high[span]
    first_span[cell], next_span[span]    the spans of a cell as a linked list, ended by -1
    place_count[number], last_place[number]    how many cells can hold it, and one of them
    stride                           2 where a cell's colour tells odd from even, else 1
    """

    def __init__(self, board: Board, cells: list[int]) -> None:
        self.board = board
        self.clues = cells
        self.clash: Fault | None = None
        self.number = self.ints_from(cells)
        self.cell_of = self.ints(board.size + 2, -1)
        self.gap_low, self.gap_high = self.ints(board.size + 1, 0), self.ints(board.size + 1, 0)
        self.gap_start, self.gap_of = self.ints(board.size + 2, 0), self.ints(board.size + 2, 0)
        self.first_span = self.ints(board.area, -1)
        self.place_count = self.ints(board.size + 2, 0)
        self.last_place = self.ints(board.size + 2, 0)
        self.span_capacity = 0
        self.span_cell, self.span_low = self.ints(0, 0), self.ints(0, 0)
        self.span_high, self.next_span = self.ints(0, 0), self.ints(0, 0)
        self.from_low, self.from_high = self.ints(board.area, 0), self.ints(board.area, 0)
        self.low_queue = self.ints(board.area + 1, 0)
        self.high_queue = self.ints(board.area + 1, 0)
        self.gap_count = self.span_count = self.variable_count = 0
        self.stride = 1

    def update(self) -> bool:
        """Work out the gaps and spans. False if there are more than MAX_CANDIDATES."""
        board = self.board
        for number in range(board.size + 2):
            self.cell_of[number] = -1
        self.stride = 1
        for cell in range(board.area):
            self.first_span[cell] = -1
            if 0 < self.number[cell] <= board.size:
                self.cell_of[self.number[cell]] = cell
                self.stride = 2 if board.two_coloured else 1
        self.gap_count = self.span_count = self.variable_count = 0
        low = 0
        for high in range(1, board.size + 2):
            if self.cell_of[high] >= 0 or high > board.size:
                if high - low > 1:
                    self._add_gap(low, high)
                    if self.variable_count > MAX_CANDIDATES:
                        return False
                low = high
        return True

    def update_only(self, low: int, high: int) -> None:
        """The same for one gap, as if there were no other. `cell_of` must have its ends."""
        for span in range(self.span_count):
            self.first_span[self.span_cell[span]] = -1
        self.gap_count = self.span_count = self.variable_count = 0
        has_an_end = low > 0 or high <= self.board.size
        self.stride = 2 if self.board.two_coloured and has_an_end else 1
        self._add_gap(low, high)

    def _count_places(self) -> None:
        for number in range(self.board.size + 1):
            self.place_count[number] = 0
        for span in range(self.span_count):
            number = self.span_low[span]
            while number <= self.span_high[span]:
                self.place_count[number] += 1
                self.last_place[number] = self.span_cell[span]
                number += self.stride

    def put(self, cell: int, number: int) -> bool:
        """Write a number, unless that clashes with what is written."""
        if self.number[cell] or not 0 < number <= self.board.size or self.cell_of[number] >= 0:
            return False
        before, after = self.cell_of[number - 1], self.cell_of[number + 1]
        if (before >= 0 and not self.board.touches(cell, before)) or (
            after >= 0 and not self.board.touches(cell, after)
        ):
            return False
        self.number[cell] = number
        self.cell_of[number] = cell
        return True

    def _only_number(self, cell: int) -> int:
        """The one number that this cell can hold, or 0."""
        span = self.first_span[cell]
        is_alone = span >= 0 and self.next_span[span] < 0
        return self.span_low[span] if is_alone and self.span_size(span) == 1 else 0

    def fix_forced(self) -> None:
        """Write what is forced and update again, while that costs less than encoding would."""
        cost = 0
        while cost < SPANS_PER_CANDIDATE * self.variable_count:
            self._count_places()
            written = 0
            for number in range(1, self.board.size + 1):
                if self.place_count[number] == 1 and self.put(self.last_place[number], number):
                    written += 1
            for cell in range(self.board.area):
                if not self.number[cell] and self.put(cell, self._only_number(cell)):
                    written += 1
            if not written:
                break
            self.update()
            cost += self.span_count + self.board.area // 8

    def numbers(self) -> list[int]:
        return [self.number[cell] for cell in range(self.board.area)]

    def _add_gap(self, low: int, high: int) -> None:
        from_low, from_high = self.from_low, self.from_high
        has_low, has_high = low > 0, high <= self.board.size
        near_low = near_high = 0
        if has_low:
            near_low = self._measure(low, high, from_low, self.low_queue)
        if has_high:
            near_high = self._measure(high, low, from_high, self.high_queue)
            for k in range(near_high):
                cell = self.high_queue[k]
                self._add_span(cell, low + from_low[cell], high - from_high[cell], has_low, True)
        elif has_low:
            for k in range(near_low):
                cell = self.low_queue[k]
                self._add_span(cell, low + from_low[cell], high, True, False)
        else:
            for cell in range(self.board.area):
                if not self.number[cell]:
                    self._add_span(cell, low, high, False, False)
        for k in range(near_low):
            from_low[self.low_queue[k]] = 0
        for k in range(near_high):
            from_high[self.high_queue[k]] = 0
        for number in range(low + 1, high):
            self.gap_of[number] = self.gap_count
        self.gap_low[self.gap_count] = low
        self.gap_high[self.gap_count] = high
        self.gap_count += 1
        self.gap_start[self.gap_count] = self.span_count

    def _measure(self, number: int, other_end: int, steps: list[int], queue: list[int]) -> int:
        """Breadth-first search from one end of a gap. Returns how many cells it put in `queue`.

        It keeps to cells from which the other end may be reached in time: on the way up as the
        crow flies, and on the way back by the distances that the way up has measured.
        """
        board, from_low, written = self.board, self.from_low, self.number
        neighbour = board.neighbour
        cell, goal = self.cell_of[number], self.cell_of[other_end]
        length = max(other_end - number, number - other_end)
        head = tail = 0
        while steps[cell] + 1 < length:
            distance = steps[cell] + 1
            for k in range(board.first[cell], board.first[cell + 1]):
                other = neighbour[k]
                if steps[other] or written[other]:
                    continue
                if goal < 0:
                    left = 1
                elif other_end < number:
                    left = from_low[other]
                else:
                    left = board.fewest_steps(other, goal)
                if 0 < left <= length - distance:
                    steps[other] = distance
                    queue[tail] = other
                    tail += 1
            if head == tail:
                break
            cell = queue[head]
            head += 1
        return tail

    def _add_span(self, cell: int, low: int, high: int, has_low: bool, has_high: bool) -> None:
        if not has_high:
            high -= 1
            high -= (high - low) % self.stride
        if not has_low:
            low += 1
            low += (high - low) % self.stride
        if (high - low) % self.stride == 0:
            span = self.span_count
            if span == self.span_capacity:
                self._grow_spans(2 * span + 4 * self.board.size)
            self.span_cell[span] = cell
            self.span_low[span] = low
            self.span_high[span] = high
            self.next_span[span] = self.first_span[cell]
            self.first_span[cell] = span
            self.span_count += 1
            self.variable_count += self.span_size(span)

    def _grow_spans(self, capacity: int) -> None:
        self.span_capacity = capacity
        self.span_cell = self.resized_ints(self.span_cell, capacity)
        self.span_low = self.resized_ints(self.span_low, capacity)
        self.span_high = self.resized_ints(self.span_high, capacity)
        self.next_span = self.resized_ints(self.next_span, capacity)

    def span_size(self, span: int) -> int:
        return ((self.span_high[span] - self.span_low[span]) >> (self.stride - 1)) + 1

    def numbers_for(self, cell: int) -> list[int]:
        numbers: list[int] = []
        span = self.first_span[cell]
        while span >= 0:
            numbers += range(self.span_low[span], self.span_high[span] + 1, self.stride)
            span = self.next_span[span]
        return sorted(numbers)

    def places_for(self, number: int) -> list[int]:
        """Of a missing number."""
        gap, cells = self.gap_of[number], []
        for span in range(self.gap_start[gap], self.gap_start[gap + 1]):
            low = self.span_low[span]
            if low <= number <= self.span_high[span] and (number - low) % self.stride == 0:
                cells.append(self.span_cell[span])
        return cells

    def blocked_gap(self) -> tuple[int, int] | None:
        """The ends of a gap that has fewer cells within reach than it has numbers."""
        for gap in range(self.gap_count):
            low, high = self.gap_low[gap], self.gap_high[gap]
            if self.gap_start[gap + 1] - self.gap_start[gap] < high - low - 1:
                return low, high
        return None

    def unreached_cell(self) -> int:
        """An empty cell that no missing number can reach, or -1."""
        for cell in range(self.board.area):
            if not self.number[cell] and self.first_span[cell] < 0:
                return cell
        return -1
