"""The sentences in which a player would give the findings of the Hidato deducer."""

from collections.abc import Sequence

from hashi_hidato.deduction.base import Split, Step
from hashi_hidato.deduction.finding import Finding
from hashi_hidato.deduction.hidato.deducer import Deducer
from hashi_hidato.deduction.hidato.techniques import (
    CUT_CELL,
    DEAD_END,
    LINK,
    NAMES,
    ONLY_NUMBER,
    ONLY_PLACE,
    ONLY_ROUTE,
    ONLY_RUN,
    POCKET,
    SUBSET,
)
from hashi_hidato.deduction.techniques import Technique
from puzzle_model import words
from puzzle_model.base import Cell, Move
from puzzle_model.grades import MEDIUM
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.words import counted, listed, sentence

Reason = tuple[str, list[int]]  # a text, and the cells that it rests on


class HidatoNarrator(Deducer):
    hard_rounds = 1
    marks_level = MEDIUM

    def __init__(self, puzzle: Hidato) -> None:
        super().__init__(puzzle.board, list(puzzle.cells))

    def technique_of(self, finding: Finding) -> Technique:
        return NAMES[finding.technique]

    def tell(self, finding: Finding) -> Step:
        entries = finding.entries
        text, cells = {
            LINK: self._tell_link,
            ONLY_PLACE: self._tell_only_place,
            ONLY_NUMBER: self._tell_only_number,
            DEAD_END: self._tell_dead_end,
            ONLY_ROUTE: self._tell_only_route,
            POCKET: self._tell_pocket,
            SUBSET: self._tell_subset,
            ONLY_RUN: self._tell_only_run,
            CUT_CELL: self._tell_cut_cell,
        }[finding.technique](finding.witness, entries)
        technique, because = self.technique_of(finding), self._spots(cells)
        if any(map(self.is_mark, entries)):
            return Step(text, technique, because, [], marks=entries)
        return Step(text, technique, because, entries)

    def clause(self, finding: Finding) -> str:
        technique, witness, entries = finding.technique, finding.witness, finding.entries
        if not entries:
            if technique in (ONLY_NUMBER, ONLY_RUN):
                return f"no number can fill {self._places([witness])}"
            if technique == LINK:
                return f"the link between {self._places(self.board.links[witness])} is broken"
            if technique == DEAD_END:
                return f"{self._places([witness])} is a dead end"
            if technique == SUBSET:
                cells, numbers = self._subset(witness)
                return f"{listed(numbers)} have only {counted(len(cells), 'cell')} between them"
            if technique == ONLY_PLACE:
                return f"{witness} has no place"
            return f"{self._run(witness)} has no route"
        places, number = self._places([entry[0] for entry in entries]), entries[0][1]
        if technique == ONLY_RUN:
            return f"only {self._run(number)} can fill {places}"
        if technique == CUT_CELL:
            return f"{self._run(number)} needs {places}"
        if technique == LINK:
            return f"the link puts {number} at {places}"
        if technique in (ONLY_NUMBER, DEAD_END):
            return f"only {number} fits {places}"
        return f"{number} must take {places}"

    def tell_split(self, entry: Move, split: Split) -> tuple[Step, list[tuple[str, Move]]]:
        self.look()  # the last one may have been at a supposition
        cell, number, _ = entry
        others = [other for other in split if other != entry]
        place = self.board.cell_words
        if others[0][1] == number:
            opening = f"The {number} has {counted(len(split), 'place')} within reach."
        else:
            opening = f"Only {listed([str(n) for _, n, _ in split])} can reach {place(cell)}."
        text = f"{opening} {{cases}} So {number} goes at {place(cell)}."
        suppositions = [(f"{other[1]} is at {place(other[0])}", other) for other in others]
        because = self._spots(self.anchors(number))
        return Step(text, Technique.WHAT_IF, because, [entry]), suppositions

    def _run(self, number: int) -> str:
        """The missing numbers around this one."""
        gap = self.gap_around(number)
        return f"{gap.low + 1}–{gap.high - 1}" if gap.high - gap.low > 2 else str(number)

    def _places(self, cells: Sequence[int]) -> str:
        """Cells of one row are named together."""
        rows: dict[int, list[str]] = {}
        for row, column in sorted(map(self.board.spot, cells)):
            rows.setdefault(row + 1, []).append(str(column + 1))
        return " and ".join(
            f"row {row}, column{'s' if columns[1:] else ''} {listed(columns)}"
            for row, columns in rows.items()
        )

    def _course(self, number: int) -> str:
        """What a route of this number's gap has to do."""
        ends = listed([self._named(anchor) for anchor in self.anchors(number)])
        gap = self.gap_around(number)
        duties = ["takes in its marked cells"] if gap.own else []
        if gap.barred:
            duties.append("avoids the cells marked for others")
        if self.board.links:
            duties.append("follows the links")
        joining = "between" if self.anchors(number)[1:] else "from"
        words = f"for {self._run(number)} {joining} {ends}"
        return f"{words} that {listed(duties)}" if duties else words

    def _tell_link(self, link: int, entries: Sequence[Move]) -> Reason:
        other, cell = sorted(self.board.links[link], key=self.number_in)
        number = self.number_in(cell)
        text = f"{self._named(cell)} is linked to {self._named(other)}"
        if self.number_in(other):
            text += ", but they are not consecutive"
        elif entries:
            lost = 2 * number - entries[0][1]
            if 0 < lost <= self.board.size:
                text += f", where {lost} cannot go"
            text += f". So {entries[0][1]} goes there"
        else:
            text += ", where neither the number before it nor the one after can go"
        return sentence(text), [cell, other]

    def _tell_only_route(self, number: int, entries: Sequence[Move]) -> Reason:
        text = f"There is no route {self._course(number)}."
        if entries:
            place = self._places([entries[0][0]])
            text = f"Every route {self._course(number)} puts {number} at {place}."
        return text, self.anchors(number)

    def _tell_pocket(self, number: int, entries: Sequence[Move]) -> Reason:
        lost = [cell for cell in self.places_for(number) if (cell, number, number) not in entries]
        text = (
            f"With {number} at {' or '.join(map(self.board.cell_words, lost))}, the path soon runs "
            f"out of room: there is no route {self._course(number)}."
        )
        if entries:
            text += f" So {number} goes at {self._places([entries[0][0]])}."
        cells = [*self.anchors(number), *lost] if entries or not lost else lost
        return text, cells

    def _subset(self, number: int) -> tuple[list[int], list[str]]:
        """This number's places, and the numbers that have no others."""
        cells = self.places_for(number)
        near = sorted({other for cell in cells for other in self.numbers_for(cell)})
        return cells, [str(other) for other in near if set(self.places_for(other)) <= set(cells)]

    def _tell_subset(self, number: int, entries: Sequence[Move]) -> Reason:
        cells, numbers = self._subset(number)
        text = f"{listed(numbers)} have only {counted(len(cells), 'cell')} between them: "
        text += f"{self._places(cells)}."
        for cell, other, _ in entries:
            text += f" That leaves {other} one place, at {self._places([cell])}."
        return f"The numbers {text}", cells

    def _tell_only_run(self, witness: int, entries: Sequence[Move]) -> Reason:
        if not entries:
            text = f"No run of missing numbers has a route through {self._places([witness])}."
            return text, [witness]
        places = self._places([entry[0] for entry in entries])
        text = f"Only {self._run(witness)} has a route through {places}; {_marking(entries)}."
        return text, self.anchors(witness)

    def _tell_cut_cell(self, number: int, entries: Sequence[Move]) -> Reason:
        places = self._places([entry[0] for entry in entries])
        text = f"Every route for {self._run(number)} needs {places}; {_marking(entries)}."
        return text, self.anchors(number)

    def _tell_only_place(self, number: int, entries: Sequence[Move]) -> Reason:
        anchors = self.anchors(number)
        if not entries:
            text = f"{self._demands(number)}, but no empty cell is."
            return text, anchors
        place = self.board.cell_words(entries[0][0])
        text = f"{self._demands(number)}. The only such cell is at {place}."
        if not anchors:
            text = f"There is only one cell, so {number} goes at {place}."
        for anchor in anchors:
            empty = [cell for cell in self.board.neighbours(anchor) if not self.number_in(cell)]
            if abs(self.number_in(anchor) - number) == 1 and len(empty) == 1:
                text = f"{self._named(anchor)} has one empty neighbour, so {number} goes at {place}"
                return sentence(text), [anchor]
        return text, anchors

    def _demands(self, number: int) -> str:
        demands = [self._distance(abs(self.number_in(a) - number), a) for a in self.anchors(number)]
        is_far = any("steps" in demand for demand in demands)
        where = listed(demands) or "somewhere"
        if demands and is_far:
            where += " (through empty cells)"
        is_barred = self.gap_around(number).barred
        if is_barred:
            where += ", in no cell marked for others"
        return f"The {number} must be {where}"

    def _tell_only_number(self, cell: int, entries: Sequence[Move]) -> Reason:
        place = self.board.cell_words(cell)
        if self.has_mark(cell):
            left = f"only {entries[0][1]}" if entries else "none"
            text = f"Of the numbers that {place} is marked for, {left} can reach it."
            return text, [cell]
        if not entries:
            text = f"No missing number can reach {place}{self._nearest_miss(cell)}."
            return text, [cell]
        number = entries[0][1]
        anchors = self.anchors(number)
        gap = self.gap_around(number)
        steps = self._steps_to_numbers(cell, max(number - gap.low, gap.high - number))
        distances = listed([self._distance(steps[self.number_in(a)], a) for a in anchors])
        text = f"Only {number} can fill {place}"
        if anchors:
            text += f", which is {distances}. No other run of missing numbers can get there"
        return f"{text}.", anchors

    def _nearest_miss(self, cell: int) -> str:
        """The run of missing numbers that comes closest to taking in this cell, if any does."""
        steps = self._steps_to_numbers(cell, self.board.size)
        misses = [
            (steps[gap.low] + steps[gap.high] - (gap.high - gap.low), gap.low, gap.high)
            for gap in self.gaps
            if gap.low in steps and gap.high in steps
        ]
        excess, low, high = min(misses, default=(0, 0, 0))
        if excess <= 0:
            return ""
        return (
            f": even the way from {low} to {high} through it would take "
            f"{counted(high - low + excess, 'step')}, not {words.number(high - low)}"
        )

    def _steps_to_numbers(self, start: int, furthest: int) -> dict[int, int]:
        """How far each written number is from a cell, through empty cells."""
        steps = {start: 0}
        queue = [start]
        for cell in queue:
            for other in self.board.neighbours(cell):
                if other not in steps:
                    steps[other] = steps[cell] + 1
                    if not self.number_in(other) and steps[other] < furthest:
                        queue.append(other)
        return {
            self.number_in(cell): count for cell, count in steps.items() if self.number_in(cell)
        }

    def _distance(self, steps: int, anchor: int) -> str:
        nearness = "next to" if steps == 1 else f"{counted(steps, 'step')} from"
        return f"{nearness} {self._named(anchor)}"

    def _tell_dead_end(self, cell: int, entries: Sequence[Move]) -> Reason:
        ways = self.ways(cell)
        names = listed([self._named(way) for way in ways])
        start = f"The cell at {self.board.cell_words(cell)}"
        if not ways:
            text = f"{start} has no neighbour left that the path could come from."
        elif len(ways) == 1:
            text = f"{start} can be joined only to {names}, so the path would have to end there."
            if entries:
                text += f" The only end that fits is {entries[0][1]}."
            else:
                text += " Neither end fits."
        else:
            text = f"{start} can be joined only to {names}, so the path runs through all three"
            if any(end in self.numbers_for(cell) for end in (1, self.board.size)):
                text += " or ends there"
            text += f". Only {entries[0][1]} fits." if entries else ". No number fits."
        return text, ways if entries else [cell]

    def _named(self, cell: int) -> str:
        return f"the {self.number_in(cell) or 'empty cell'} at {self.board.cell_words(cell)}"

    def _spots(self, cells: list[int]) -> list[Cell]:
        return [self.board.spot(cell) for cell in cells]


def _marking(marks: Sequence[Move]) -> str:
    return f"mark {'them' if marks[1:] else 'it'} for that run"
