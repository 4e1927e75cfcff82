"""Chains: following the techniques, cutting the result down to a proof, and telling that."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from hashi_hidato.deduction.base import MARKING, Case, Position, Split, Step, is_contradiction
from hashi_hidato.deduction.finding import Finding
from puzzle_model.base import Cell, Fault, Move, Poll
from puzzle_model.grades import MEDIUM
from puzzle_model.words import sentence

WORDS_AN_ENTRY = 6  # in a what-if's summary; seldom fewer


class OutOfLooks(Exception):
    """The budget for looking at the board is spent."""


class Chain(NamedTuple):
    entries: list[Move]
    rounds: int
    fails: bool  # it ends in a contradiction
    goes_on: bool  # it was stopped while more still followed
    is_cut: bool = False  # down to what its contradiction needs


class Prover:
    """Each method leaves the position as it found it."""

    def __init__(self, position: Position, poll: Poll) -> None:
        self.position, self.poll = position, poll
        self.level = MARKING if position.marks_level == MEDIUM else MEDIUM
        self.looks_left = inf

    def look(self, level: int | None = None, slot: int = -1) -> list[Finding]:
        self.poll()
        self.looks_left -= 1
        if self.looks_left < 0:
            raise OutOfLooks
        return self.position.findings(level or self.level, slot)

    def follow(
        self, supposed: Sequence[Move], most_rounds: int, begun: Chain | None = None
    ) -> Chain:
        position = self.position
        start = position.written()
        try:
            entries, rounds = (list(begun.entries), begun.rounds) if begun else ([], 0)
            for entry in (*supposed, *entries):
                position.write(*entry)
            while (found := self.look()) and not is_contradiction(found) and rounds < most_rounds:
                rounds += 1
                entries += [e for each in sorted(found) for e in each.entries if position.write(*e)]
            fails = is_contradiction(found)
            return Chain(entries, rounds, fails, bool(found) and not fails)
        finally:
            position.undo(start)

    def proof(self, entries: list[Move], goal: Move | None = None) -> list[Step] | None:
        return self._in_words(self._cut(entries, goal), goal)

    def _cut(
        self, entries: list[Move], goal: Move | None = None, longest: float = inf
    ) -> list[Move] | None:
        """The part of a chain that leads to the goal, or else to a contradiction.

        Bisection finds the shortest prefix that will do, whose last entry is needed. None if it
        needs more entries than `longest`.
        """
        needed = [goal] if goal else []
        enough = len(entries)
        while enough and not self._replay((), needed, goal):
            if len(needed) >= longest:
                return None
            too_few = 0
            while enough - too_few > 1:
                middle = (too_few + enough) // 2
                if self._replay(entries[:middle], needed, goal):
                    enough = middle
                else:
                    too_few = middle
            enough -= 1
            needed.insert(0, entries[enough])
        return needed

    def _in_words(self, needed: list[Move] | None, goal: Move | None = None) -> list[Step] | None:
        """A cut chain in words. None in the rare case that an entry does not show in its turn."""
        told: list[Step] = []
        return told if needed is not None and self._replay((), needed, goal, told) else None

    def _refutation(
        self, supposition: Move, chains: dict[Move, Chain], longest: int
    ) -> list[Step] | None:
        """The chain stays cut down, as the next steps are likely to compare it again."""
        start, chain = self.position.written(), chains[supposition]
        self.position.write(*supposition)
        try:
            needed = chain.entries if chain.is_cut else self._cut(chain.entries, longest=longest)
            if needed is not None:
                chains[supposition] = chain._replace(entries=needed, is_cut=True)
            return self._in_words(needed)
        finally:
            self.position.undo(start)

    def _replay(
        self,
        granted: Sequence[Move],
        chain: list[Move],
        goal: Move | None,
        told: list[Step] | None = None,
    ) -> bool:
        """Whether the chain can be followed to its end. If so, `told` gets its words."""
        position = self.position
        start = position.written()
        try:
            for entry in granted:
                position.write(*entry)
            for index, entry in enumerate(chain):
                if position.holds(entry):
                    continue
                found = self.look(MARKING if position.is_mark(entry) and goal else None, entry[0])
                if is_contradiction(found):
                    break
                finding = self._showing(chain[index:], found)
                if not finding:
                    return False
                shown = finding.entries
                if told is not None:
                    told.append(self._told(finding))
                else:  # one look does for all that can be seen at once
                    visible = {each for other in found for each in other.entries}
                    shown = shown + [each for each in chain[index:] if each in visible]
                for each in shown:
                    position.write(*each)
            if goal:
                return position.holds(goal)
            found = self.look()
            if told is not None and is_contradiction(found):
                told.append(self._told(found[0]))
            return is_contradiction(found)
        finally:
            position.undo(start)

    def _told(self, finding: Finding) -> Step:
        return self.position.tell(finding)._replace(brief=self.position.clause(finding))

    def _showing(self, chain: list[Move], found: list[Finding]) -> Finding | None:
        """The easiest finding on the first entry's slot, with what it shows of the next ones."""
        is_mark = self.position.is_mark
        slot, wants_mark = chain[0][0], is_mark(chain[0])
        showing = [f for f in found for e in f.entries if e[0] == slot and is_mark(e) == wants_mark]
        if not showing:
            return None
        finding = min(showing)
        by_slot = {entry[0]: entry for entry in finding.entries}
        entries = []
        for entry in chain:
            if entry[0] not in by_slot:
                break
            entries.append(by_slot.pop(entry[0]))
        return Finding(finding.technique, finding.effort, finding.witness, entries, finding.links)

    def what_if(
        self, entry: Move, split: Split, chains: dict[Move, Chain], most_words: int
    ) -> Step | None:
        """The step that shows an entry, given a failing chain for each other one of the split."""
        position = self.position
        frame, suppositions = position.tell_split(entry, split)
        cases, stories, story = [], [], ""
        for (words, move), other in zip(
            suppositions, (e for e in split if e != entry), strict=True
        ):
            told = self._refutation(other, chains, most_words // WORDS_AN_ENTRY)
            if told is None:
                return None
            *steps, end = folded(told)
            opening = f"Suppose that {words}."
            cases.append(Case(opening, move, steps, Fault(end.text, told[-1].because), end.marks))
            story, before = summary(told), story
            stories.append(f"{opening} {'The same follows.' if story == before else story}")
            most_words -= len(stories[-1].split())
        faults = [cell for case in cases for cell in case.fault.cells]
        return frame._replace(
            text=frame.text.replace("{cases}", " ".join(stories)),
            because=_once([*frame.because, *faults]),
            cases=cases,
        )


def folded(told: Sequence[Step]) -> list[Step]:
    """The steps, each with the marks that were made since the one before."""
    steps: list[Step] = []
    waiting: list[Step] = []
    for step in told:
        waiting.append(step)
        if not step.marks:
            steps.append(
                step._replace(
                    text=" ".join(each.text for each in waiting),
                    brief="; ".join(each.brief for each in waiting),
                    rule=max((each.rule for each in waiting[-2:]), key=lambda rule: rule.rank),
                    because=_once([cell for each in waiting for cell in each.because]),
                    marks=[mark for each in waiting for mark in each.marks],
                )
            )
            waiting = []
    return steps


def summary(told: Sequence[Step]) -> str:
    """A proof of a contradiction in few words."""
    *links, end = told
    if not links:
        return sentence(f"then {end.brief}")
    return f"Then {'; '.join(link.brief for link in links)}. But now {end.brief}."


def _once(cells: list[Cell]) -> list[Cell]:
    return list(dict.fromkeys(cells))
