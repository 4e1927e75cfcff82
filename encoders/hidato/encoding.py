"""Hidato behind the common protocol. What an easy puzzle does not need is imported late."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from encoders.base import LARGE_FORMULA, Advice, Encoding, run_in_slices
from encoders.hidato.clauses import Clauses
from puzzles.base import Answer, Fault, Move
from puzzles.hidato import obstacles
from puzzles.hidato.puzzle import Hidato, Numbering
from puzzles.hidato.reach import Reach
from puzzles.hidato.rules import BLANK
from sat.constants import TRUE
from sat.sink import Sink

if TYPE_CHECKING:
    from encoders.hidato.router import Router
    from puzzles.hidato.tour import Tour

SHORT_RUN = 300_000  # work
LOOSE = 12  # numbers that an empty cell could hold, on average; published puzzles have fewer


class HidatoEncoding(Encoding):
    """The given moves, which must be on empty cells, are treated as more clues."""

    def __init__(self, puzzle: Hidato, given: Sequence[Move] = (), *, plain: bool = False) -> None:
        self.puzzle = puzzle
        start = puzzle.blank_answer().after(given)
        self.cells = start.values
        self.clashes = start.faults(finished=False)
        self.reach = Reach(puzzle.board, self.cells)
        self.fits = self.reach.survey()
        self.cause = self.clashes[0] if self.clashes else self._distance_fault()
        if self.fits and not (plain or self.cause):
            self.reach.settle()
            if fault := self._distance_fault():
                text = f"Once the forced numbers are in, {fault.text[0].lower()}{fault.text[1:]}"
                self.cause = Fault(text, fault.cells)
        self.size = self.reach.candidate_count
        empty = self.reach.numbers().count(BLANK)
        self.is_loose = self.size > min(LARGE_FORMULA, LOOSE * empty)
        self.clauses = Clauses(self.reach)
        self._local_search: Router | Tour | None = None

    def _distance_fault(self) -> Fault | None:
        if gap := self.reach.blocked_gap():
            return obstacles.blocked_gap(self.puzzle.board, self.reach.numbers(), *gap)
        if self.fits and (cell := self.reach.unreached_cell()) >= 0:
            return obstacles.unreached_cell(self.puzzle.board, cell)
        return None

    def write(self, sink: Sink) -> None:
        self.clauses.write(sink)
        if self.clashes:
            sink.rule(f"the clues contradict each other. {self.clashes[0].text}")
            sink.clause([])

    def excluding(self, moves: Sequence[Move]) -> list[int]:
        return self.clauses.excluding(moves)

    def phases(self, answer: Answer) -> list[int]:
        literals = (self.clauses.at(cell, number) for cell, number, _ in answer.moves())
        return [literal for literal in literals if abs(literal) != TRUE]

    def decode(self, model: bytes) -> Numbering:
        return Numbering(self.puzzle, self.clauses.numbers(model))

    def refutation(self) -> Fault | None:
        from encoders.hidato.prechecks import shape_fault

        if self.clashes:
            return self.cause
        return shape_fault(self.puzzle.board, self.cells) or self.cause

    def assist(self, proved: bytes | None, work: int, pulse: Callable[[], None]) -> Advice:
        is_first_turn = self._local_search is None
        search = self._local_search = self._local_search or self._new_local_search()
        # Most boards fall within a short run, which costs less than a look at the shape.
        solved = is_first_turn and run_in_slices(search.run, min(work, SHORT_RUN), pulse)
        if is_first_turn and not solved and (fault := self.refutation()):
            return Advice(fault)
        if solved or run_in_slices(search.run, work, pulse):
            return Advice(guess=Numbering(self.puzzle, search.numbers()))
        return Advice()

    def _new_local_search(self) -> Router | Tour:
        from encoders.hidato.router import Router
        from puzzles.dice import Dice
        from puzzles.hidato.tour import Tour

        board = self.puzzle.board
        cell_of = {clue: cell for cell, clue in enumerate(self.cells) if clue > 0}
        if cell_of.keys() - {1, board.size}:
            return Router(board, self.reach.numbers())
        tour = Tour(board, Dice("tour"))
        tour.pin(cell_of.get(1, -1), cell_of.get(board.size, -1))
        return tour
