"""The sentences in which a player would give the findings of the Hidato deducer."""

from collections.abc import Sequence

from hashi_hidato.deduction.base import Entry, Finding, Step
from hashi_hidato.deduction.hidato.deducer import Deducer
from hashi_hidato.deduction.hidato.techniques import ONLY_NUMBER, ONLY_PLACE
from puzzle_model import words
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.words import counted, listed, sentence


class HidatoNarrator(Deducer):
    most_rounds = 7

    def __init__(self, puzzle: Hidato) -> None:
        super().__init__(puzzle.board, puzzle.cells)

    def tell(self, finding: Finding) -> Step:
        technique, _, witness, entries = finding
        if technique == ONLY_PLACE:
            return self._tell_only_place(witness, entries)
        if technique == ONLY_NUMBER:
            return self._tell_only_number(witness, entries)
        return self._tell_dead_end(witness, entries)

    def tell_case_split(self, entry: Entry, others: Sequence[Entry]) -> tuple[Step, list[str]]:
        self.update()  # the last one was of a supposition
        cell, number = entry
        place = self.board.cell_words
        options = sorted([entry, *others])
        if others[0][1] == number:
            places = listed([f"at {place(other)}" for other, _ in options], "or")
            opening = f"{self._demands(number)}, so it is {places}."
        else:
            numbers = listed([str(other) for _, other in options], "and")
            opening = f"Only {numbers} can reach {place(cell)}."
        text = f"{opening} {{cases}} So {number} goes at {place(cell)}."
        suppositions = [f"{other} is at {place(where)}" for where, other in others]
        return self._step(text, "what-if", self.anchors(number), [entry]), suppositions

    def _tell_only_place(self, number: int, entries: Sequence[Entry]) -> Step:
        anchors = self.anchors(number)
        if not entries:
            text = f"{self._demands(number)}, but no empty cell is."
            return self._step(text, "only place", anchors, entries)
        place = self.board.cell_words(entries[0][0])
        text = f"{self._demands(number)}. The only such cell is at {place}."
        if not anchors:
            text = f"There is only one cell, so {number} goes at {place}."
        for anchor in anchors:
            empty = [cell for cell in self.board.neighbours(anchor) if not self.number_in(cell)]
            if abs(self.number_in(anchor) - number) == 1 and len(empty) == 1:
                text = f"{self._named(anchor)} has one empty neighbour, so {number} goes at {place}"
                return self._step(sentence(text), "only place", [anchor], entries)
        return self._step(text, "only place", anchors, entries)

    def _demands(self, number: int) -> str:
        demands = [self._distance(abs(self.number_in(a) - number), a) for a in self.anchors(number)]
        is_far = any("steps" in demand for demand in demands)
        where = listed(demands) + " (through empty cells)" * is_far if demands else "somewhere"
        return f"The {number} must be {where}"

    def _tell_only_number(self, cell: int, entries: Sequence[Entry]) -> Step:
        place = self.board.cell_words(cell)
        if not entries:
            text = f"No missing number can reach {place}{self._nearest_miss(cell)}."
            return self._step(text, "only number", [cell], entries)
        number = entries[0][1]
        anchors = self.anchors(number)
        steps = self._steps_to_numbers(cell)
        distances = listed([self._distance(steps[self.number_in(a)], a) for a in anchors])
        text = f"Only {number} can fill {place}"
        if anchors:
            text += f", which is {distances}. No other run of missing numbers can get there"
        return self._step(f"{text}.", "only number", anchors, entries)

    def _nearest_miss(self, cell: int) -> str:
        """The run of missing numbers that comes closest to taking in this cell, if any does."""
        steps = self._steps_to_numbers(cell)
        misses = [
            (steps[low] + steps[high] - (high - low), low, high)
            for low, high in self.gaps()
            if low in steps and high in steps
        ]
        excess, low, high = min(misses, default=(0, 0, 0))
        if excess <= 0:
            return ""
        return (
            f": even the way from {low} to {high} through it would take "
            f"{counted(high - low + excess, 'step')}, not {words.number(high - low)}"
        )

    def _steps_to_numbers(self, start: int) -> dict[int, int]:
        """How far each written number is from a cell, through empty cells."""
        steps = {start: 0}
        queue = [start]
        for cell in queue:
            for other in self.board.neighbours(cell):
                if other not in steps:
                    steps[other] = steps[cell] + 1
                    queue += [other] * (not self.number_in(other))
        return {
            self.number_in(cell): count for cell, count in steps.items() if self.number_in(cell)
        }

    def _distance(self, steps: int, anchor: int) -> str:
        nearness = "next to" if steps == 1 else f"{counted(steps, 'step')} from"
        return f"{nearness} {self._named(anchor)}"

    def _tell_dead_end(self, cell: int, entries: Sequence[Entry]) -> Step:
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
        return self._step(text, "dead end", ways or [cell], entries)

    def _named(self, cell: int) -> str:
        return f"the {self.number_in(cell) or 'empty cell'} at {self.board.cell_words(cell)}"

    def _step(self, text: str, rule: str, cells: list[int], entries: Sequence[Entry]) -> Step:
        moves = [(cell, number, number) for cell, number in entries]
        return Step(text, rule, [self.board.spot(cell) for cell in cells], moves)
