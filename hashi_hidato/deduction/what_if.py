"""What-if chains: suppose something, follow the plain techniques, and meet a contradiction."""

from collections.abc import Callable, Iterator, Sequence

from hashi_hidato.deduction.base import Entry, Finding, Position, Step, is_contradiction
from puzzle_model.base import Cell
from puzzle_model.grades import MEDIUM

CaseSplit = tuple[Entry, Sequence[Entry]]


class WhatIf:
    def __init__(self, position: Position, poll: Callable[[], None]) -> None:
        self.position, self.poll = position, poll
        self.chains: dict[Entry, list[Entry]] = {}  # the suppositions that are refuted
        self.stalled: set[Entry] = set()  # and those that lead nowhere
        self.rounds = 0

    def settled(self, solution: list[int]) -> Iterator[CaseSplit]:
        """The entries whose alternatives all fail in the fewest rounds.

        Knowing a solution only saves trying the suppositions that cannot fail.
        """
        splits = sorted(self.position.case_splits(solution), key=lambda split: len(split[1]))
        for rounds in range(self.position.most_rounds + 1):
            self.rounds = rounds
            any_settled = False
            for split in splits:
                if self.stalled.isdisjoint(split[1]) and all(map(self._fails, split[1])):
                    any_settled = True
                    yield split
            if any_settled:
                return

    def _fails(self, supposition: Entry) -> bool:
        if supposition in self.chains:
            return True
        self.poll()
        position = self.position
        before = position.written()
        position.write(*supposition)
        chain: list[Entry] = []
        for rounds_left in range(self.rounds, -1, -1):
            found = position.findings(MEDIUM)
            if not found:
                self.stalled.add(supposition)
                break
            if is_contradiction(found):
                self.chains[supposition] = chain
                break
            for finding in sorted(found) if rounds_left else ():
                chain += [entry for entry in finding[3] if position.write(*entry)]
        position.undo(before)
        return supposition in self.chains

    def tell(self, split: CaseSplit) -> Step:
        frame, suppositions = self.position.tell_case_split(*split)
        because: list[Cell] = list(frame.because)
        cases = []
        for words, supposition in zip(suppositions, split[1], strict=True):
            before = self.position.written()
            self.position.write(*supposition)
            steps = self._told(self._needed(self.chains[supposition]))
            self.position.undo(before)
            story = " ".join(step.text for step in steps)
            cases.append(f"Suppose that {words}. Then {story[0].lower()}{story[1:]}")
            because += [cell for step in steps for cell in step.because]
        text = frame.text.replace("{cases}", " ".join(cases))
        return Step(text, frame.rule, list(dict.fromkeys(because)), frame.moves)

    def _needed(self, chain: list[Entry]) -> list[Entry]:
        """The chain without each entry that the contradiction can do without, last first."""
        position = self.position
        start = position.written()
        for entry in chain:
            position.write(*entry)
        needed: list[Entry] = []
        for index in reversed(range(len(chain))):
            self.poll()
            position.undo(start + index)
            if not self._leads_to_contradiction(needed):
                needed.insert(0, chain[index])
        position.undo(start)
        return needed

    def _leads_to_contradiction(self, chain: list[Entry]) -> bool:
        for entry in chain:
            found = self.position.findings(MEDIUM)
            if is_contradiction(found):
                return True
            if not _showing(entry, found):
                return False
            self.position.write(*entry)
        return is_contradiction(self.position.findings(MEDIUM))

    def _told(self, chain: list[Entry]) -> list[Step]:
        steps = []
        while not is_contradiction(found := self.position.findings(MEDIUM)):
            # Entries that one finding shows together are told together.
            showing = next(filter(None, (_showing(entry, found) for entry in chain)), None)
            finding = min(showing or found)
            slots = {slot for slot, _ in chain}
            entries = [entry for entry in finding[3] if entry[0] in slots or not showing]
            steps.append(self.position.tell((*finding[:3], entries)))
            for entry in entries:
                self.position.write(*entry)
        return [*steps, self.position.tell(found[0])]


def _showing(entry: Entry, found: list[Finding]) -> list[Finding]:
    return [finding for finding in found if entry in finding[3]]
