"""What-ifs: suppose each other entry of a split, and follow it to a contradiction."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from hashi_hidato.deduction.base import Position, Split, Step
from hashi_hidato.deduction.chains import Chain, OutOfLooks, Prover
from puzzle_model.base import Answer, Move, Poll

MOST_ROUNDS = 40
NESTED_WORK = 3_000_000  # looks, times the slots of the board
LOOKS_FOR_SHORTER = 1_000  # once there is a nested proof
# Proofs are compared until one is short enough for the number tried: (tried, words).
SHORT_ENOUGH = ((3, 45), (8, 70), (20, 100))
MOST_COMPARED = 48
COMPARING_WORK = 8_000  # proofs, times slots: on a large board the first few must do


class WhatIf:
    """Knowing a solution only saves trying the suppositions that cannot fail."""

    def __init__(self, position: Position, solution: Answer, poll: Poll) -> None:
        self.prover = Prover(position, poll)
        self.slots = 1 + len(solution.values)
        self.most_compared = min(MOST_COMPARED, 1 + COMPARING_WORK // self.slots)
        self.chains: dict[Move, Chain] = {}
        self.splits = [
            (entry, split)
            for split in sorted(position.splits(), key=len)
            for entry in split
            if solution.satisfies(entry) and not position.is_mark(entry)
        ]
        self.followed: dict[Move, int] = {}  # for how many rounds

    def settled(self, rounds: int) -> Iterator[tuple[Move, Split]]:
        """The entries whose alternatives all fail within so many rounds."""
        for entry, split in self.splits:
            if all(self._fails(other, rounds) for other in split if other != entry):
                yield entry, split

    def _fails(self, supposition: Move, rounds: int) -> bool:
        chain = self.chains.get(supposition)
        if not chain or (not chain.fails and chain.rounds == self.followed[supposition] < rounds):
            chain = self.chains[supposition] = self.prover.follow([supposition], rounds)
            self.followed[supposition] = rounds
        return chain.fails

    def length(self, entry: Move, split: Split) -> int:
        """A guess at the length of a settled split's proof."""
        return sum(self.chains[other].rounds + 2 for other in split if other != entry)

    def shortest(self) -> Step | None:
        steps: list[Step] = []
        for step in self._steps():
            steps.append(step)
            words = min(map(word_count, steps))
            is_short = any(len(steps) >= tried and words <= most for tried, most in SHORT_ENOUGH)
            if is_short or len(steps) == self.most_compared:
                break
        return min(steps, key=word_count, default=None)

    def _steps(self) -> Iterator[Step]:
        seen: list[tuple[Move, Split]] = []
        for rounds in (self.prover.position.hard_rounds, 6, MOST_ROUNDS):
            unseen = (each for each in self.settled(rounds) if each not in seen)
            fresh = list(islice(unseen, 2 * self.most_compared))
            seen += fresh
            for entry, split in sorted(fresh, key=lambda each: self.length(*each)):
                if step := self.prover.what_if(entry, split, self.chains):
                    yield step

    def nested(self) -> Step | None:
        """A what-if with others inside. Suppositions that go far by themselves are tried first."""
        prover = self.prover
        stuck: set[Move] = set()

        def open_cases(each: tuple[Move, Split]) -> list[Move]:
            return [e for e in each[1] if e != each[0] and not self._fails(e, MOST_ROUNDS)]

        def promise(each: tuple[Move, Split]) -> tuple[int, int]:
            cases = open_cases(each)
            return len(cases), -sum(len(self.chains[case].entries) for case in cases)

        def fails(case: Move) -> bool:
            if case not in stuck:
                self.chains[case] = prover.follow_nested([case], MOST_ROUNDS)
                stuck.update([case] * (not self.chains[case].fails))
            return case not in stuck

        ranked = sorted(self.splits, key=promise)
        steps: list[Step] = []
        prover.looks_left = NESTED_WORK // self.slots
        with suppress(OutOfLooks):
            for each in ranked:
                if all(map(fails, open_cases(each))) and (
                    step := prover.what_if(*each, self.chains)
                ):
                    steps.append(step)
                    prover.looks_left = min(prover.looks_left, LOOKS_FOR_SHORTER)
        return min(steps, key=word_count, default=None)


def word_count(step: Step) -> int:
    return len(step.text.split())
