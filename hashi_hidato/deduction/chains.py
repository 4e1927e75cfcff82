"""Chains: following the techniques, cutting the result down to a proof, and telling that."""

from collections.abc import Sequence
from typing import NamedTuple

from hashi_hidato.deduction.base import MARKING, Case, Position, Split, Step, is_contradiction
from hashi_hidato.deduction.finding import Finding
from puzzle_model.base import Cell, Fault, Move, Poll
from puzzle_model.grades import MEDIUM
from puzzle_model.words import sentence

INNER_ROUNDS = 3  # of a what-if inside another


class OutOfLooks(Exception):
    """The budget for looking at the board is spent."""


class Chain(NamedTuple):
    entries: list[Move]
    rounds: int
    fails: bool  # it ends in a contradiction; otherwise nothing more follows, or rounds ran out


class Prover:
    """Each method leaves the position as it found it."""

    def __init__(self, position: Position, poll: Poll) -> None:
        self.position, self.poll = position, poll
        self.level = MARKING if position.marks_level == MEDIUM else MEDIUM
        self.looks_left = float("inf")
        self.lemmas: set[Move] = set()  # entries that an inner what-if showed

    def look(self, level: int | None = None, slot: int = -1) -> list[Finding]:
        self.poll()
        self.looks_left -= 1
        if self.looks_left < 0:
            raise OutOfLooks
        return self.position.findings(level or self.level, slot)

    def follow(self, supposed: Sequence[Move], most_rounds: int) -> Chain:
        position = self.position
        start = position.written()
        try:
            for entry in supposed:
                position.write(*entry)
            entries: list[Move] = []
            rounds = 0
            while (found := self.look()) and not is_contradiction(found) and rounds < most_rounds:
                rounds += 1
                entries += [e for each in sorted(found) for e in each.entries if position.write(*e)]
            return Chain(entries, rounds, is_contradiction(found))
        finally:
            position.undo(start)

    def follow_nested(self, supposed: Sequence[Move], most_rounds: int) -> Chain:
        """As `follow`, but with a what-if wherever the techniques are stuck."""
        entries: list[Move] = []
        start = self.position.written()
        try:
            for entry in supposed:
                self.position.write(*entry)
            while True:
                chain = self.follow((), most_rounds)
                entries += [entry for entry in chain.entries if self.position.write(*entry)]
                lemma = None if chain.fails else self._lemma()
                if lemma is None or not self.position.write(*lemma):
                    return Chain(entries, len(entries), chain.fails)
                self.lemmas.add(lemma)
                entries.append(lemma)
        finally:
            self.position.undo(start)

    def _lemma(self) -> Move | None:
        """The last entry standing of a split, best of one whose entries all fail."""
        chains: dict[Move, Chain] = {}
        best, most = None, -1
        for split in sorted(self.position.splits(), key=len):
            standing = []
            for entry in split:
                if entry not in chains:
                    chains[entry] = self.follow([entry], INNER_ROUNDS)
                standing += [entry] * (not chains[entry].fails)
                if standing[1:]:
                    break
            if not standing:
                return split[-1]
            if not standing[1:] and len(chains[standing[0]].entries) > most:
                best, most = standing[0], len(chains[standing[0]].entries)
        return best

    def proof(self, entries: list[Move], goal: Move | None = None) -> list[Step] | None:
        """The part of a chain that leads to the goal, or else to a contradiction.

        Bisection finds the shortest prefix that will do, whose last entry is needed. None in the
        rare case that an entry no longer shows when they are made one at a time.
        """
        needed = [goal] if goal else []
        enough = len(entries)
        while enough and not self._replay((), needed, goal):
            too_few = 0
            while enough - too_few > 1:
                middle = (too_few + enough) // 2
                if self._replay(entries[:middle], needed, goal):
                    enough = middle
                else:
                    too_few = middle
            enough -= 1
            needed.insert(0, entries[enough])
        told: list[Step] = []
        return told if self._replay((), needed, goal, told) else None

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
                if finding := self._showing(chain[index:], found):
                    if told is not None:
                        told.append(self._told(finding))
                    shown = finding.entries
                elif entry in self.lemmas and self._settle(entry, told):
                    shown = [entry]
                else:
                    return False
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

    def _settle(self, lemma: Move, told: list[Step] | None) -> bool:
        """Whether a plain what-if shows this entry."""
        for split in self.position.splits():
            if lemma in split:
                chains = {e: self.follow([e], INNER_ROUNDS) for e in split if e != lemma}
                if all(chain.fails for chain in chains.values()):
                    if told is None:
                        return True
                    if step := self.what_if(lemma, split, chains):
                        told.append(step._replace(brief=f"({step.text})"))
                        return True
        return False

    def what_if(self, entry: Move, split: Split, chains: dict[Move, Chain]) -> Step | None:
        """The step that shows an entry, given a failing chain for each other one of the split."""
        position = self.position
        frame, suppositions = position.tell_split(entry, split)
        cases, stories, story = [], [], ""
        for (words, move), other in zip(
            suppositions, (e for e in split if e != entry), strict=True
        ):
            start = position.written()
            position.write(*other)
            try:
                told = self.proof(chains[other].entries)
            finally:
                position.undo(start)
            if told is None:
                return None
            *steps, end = folded(told)
            opening = f"Suppose that {words}."
            cases.append(Case(opening, move, steps, Fault(end.text, end.because), end.marks))
            story, before = summary(told), story
            stories.append(f"{opening} {'The same follows.' if story == before else story}")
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
                    rule=step.rule if step.cases else waiting[-2:][0].rule,
                    because=_once([cell for each in waiting for cell in each.because]),
                    marks=[mark for each in waiting for mark in each.marks],
                )
            )
            waiting = []
    return steps


def summary(told: Sequence[Step]) -> str:
    """A proof of a contradiction in few words. An inner what-if stands in brackets."""
    *links, end = told
    if not links:
        return sentence(f"then {end.brief}")
    return f"Then {'; '.join(link.brief for link in links)}. But now {end.brief}."


def _once(cells: list[Cell]) -> list[Cell]:
    return list(dict.fromkeys(cells))
