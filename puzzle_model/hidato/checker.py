"""The rules of Hidato, checked on an answer. Every solution passes here before it is shown."""

from puzzle_model.base import Fault
from puzzle_model.hidato.board import Board
from sat.support.flat import Flat


class Checker(Flat):
    def __init__(self, board: Board, clues: list[int], numbers: list[int]) -> None:
        if len(numbers) != board.area:
            raise ValueError("an answer needs one value for each cell")
        self.board = board
        self.clue = self.ints_from(clues)
        self.number = self.ints_from(numbers)
        self.cell_of = self.ints(board.size + 1, -1)
        self.found: list[Fault] = []

    def faults(self, finished: bool) -> list[Fault]:
        self._clues_kept(finished)
        self._each_number_once()
        self._consecutive_numbers_touch()
        self._linked_numbers_are_consecutive()
        return self.found

    def _clues_kept(self, finished: bool) -> None:
        for cell in range(self.board.area):
            clue, number = self.clue[cell], self.number[cell]
            if clue and number != clue:
                given = "a hole" if clue < 0 else clue
                text = f"The puzzle has {given} at {self.board.cell_words(cell)}"
                self._report(f"{text}, and the answer must keep that.", [cell])
            elif not clue and number <= 0 and finished:
                self._report(f"The cell at {self.board.cell_words(cell)} is empty.", [cell])

    def _each_number_once(self) -> None:
        board = self.board
        for cell in range(board.area):
            number = self.number[cell]
            if number <= 0 or board.is_hole[cell]:
                continue
            if number > board.size:
                text = f"The {number} at {board.cell_words(cell)} is too large"
                self._report(f"{text}: the numbers end at {board.size}.", [cell])
            elif self.cell_of[number] >= 0:
                first = self.cell_of[number]
                places = f"at {board.cell_words(first)} and at {board.cell_words(cell)}"
                self._report(f"The number {number} appears twice: {places}.", [first, cell])
            else:
                self.cell_of[number] = cell

    def _consecutive_numbers_touch(self) -> None:
        board = self.board
        for number in range(1, board.size):
            here, there = self.cell_of[number], self.cell_of[number + 1]
            if here >= 0 and there >= 0 and not board.touches(here, there):
                text = (
                    f"The {number} at {board.cell_words(here)} is not next to "
                    f"the {number + 1} at {board.cell_words(there)}."
                )
                self._report(text, [here, there])

    def _linked_numbers_are_consecutive(self) -> None:
        board = self.board
        for here, there in board.links:
            one, other = self.number[here], self.number[there]
            if one > 0 and other > 0 and abs(one - other) != 1:
                text = (
                    f"The {one} at {board.cell_words(here)} is linked to the {other} at "
                    f"{board.cell_words(there)}, but they are not consecutive."
                )
                self._report(text, [here, there])

    def _report(self, text: str, cells: list[int]) -> None:
        self.found.append(Fault(text, [self.board.spot(cell) for cell in cells]))
