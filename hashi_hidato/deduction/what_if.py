"""What-ifs: suppose each other entry of a split, and follow it to a contradiction."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from hashi_hidato.deduction.base import Position, Split, Step
from hashi_hidato.deduction.chains import Chain, Prover
from puzzle_model.base import Answer, Move, Poll, Puzzle

MOST_WORDS = 120  # nobody reads a longer what-if
MOST_LENGTH = 13  # in rounds; a longer one is hardly ever told in so few words
CASE_LENGTH = 2  # what a case's supposition and contradiction add to that
NEAR = range(-2, 3)  # rows and columns from a move
# Proofs are compared until one is short enough for the number tried: (tried, words).
SHORT_ENOUGH = ((1, 35), (2, 50), (5, 70), (12, 100))
MOST_COMPARED = 24
COMPARING_WORK = 1_000  # proofs, times slots: on a large board the first few must do


class WhatIf:
    """Knowing a solution only saves trying the suppositions that cannot fail.

    A chain is kept from step to step, and followed again only once a move has been made near it.
    A move from afar can matter too, so where a grade depends on it, `forget` the old chains.
    """

    def __init__(self, position: Position, solution: Answer[Puzzle], poll: Poll) -> None:
        self.position, self.solution = position, solution
        self.prover = Prover(position, poll)
        self.most_compared = min(MOST_COMPARED, 1 + COMPARING_WORK // (1 + len(solution.values)))
        self.chains: dict[Move, Chain] = {}
        self.untellable: set[Move] = set()  # suppositions whose chains are too long, as they stand
        self._old: set[Move] = set()  # suppositions that were followed before the last move
        self._moves: list[Move] = []  # since the chains were last looked at
        self._splits: list[tuple[Move, Split]] | None = None

    def note(self, moves: Sequence[Move]) -> None:
        """These have been written."""
        self._moves += moves
        self._splits = None

    def forget(self) -> bool:
        """Drop the old chains. False if there are none."""
        old, self._old = self._old.intersection(self.chains), set()
        self._drop(old)
        return bool(old)

    def _drop(self, suppositions: set[Move]) -> None:
        self.untellable -= suppositions
        for supposition in suppositions:
            del self.chains[supposition]

    def splits(self) -> list[tuple[Move, Split]]:
        """Each with its entry that the solution has."""
        if self._splits is None:
            self._drop(self._disturbed())
            self._old, self._moves = set(self.chains), []
            self._splits = [
                (entry, split)
                for split in sorted(self.position.splits(), key=len)
                for entry in split
                if self.solution.satisfies(entry) and not self.position.is_mark(entry)
            ]
        return self._splits

    def _disturbed(self) -> set[Move]:
        cells = self.solution.puzzle.slot_cells
        moved = {cell for slot, _, _ in self._moves for cell in cells(slot)} if self.chains else ()
        near = {(row + r, column + c) for row, column in moved for r, c in product(NEAR, NEAR)}
        slots = {
            key: {key[0], *(e[0] for e in chain.entries)} for key, chain in self.chains.items()
        }
        touched = {slot for slot in set().union(*slots.values()) if near.intersection(cells(slot))}
        return {key for key in slots if slots[key] & touched}

    def settled(self, rounds: int) -> Iterator[tuple[Move, Split]]:
        """The entries whose alternatives all fail within so many rounds."""
        for entry, split in self.splits():
            others = [other for other in split if other != entry]
            # What is known costs nothing to ask.
            others.sort(key=lambda other: other not in self.chains)
            if self._all_fail(others, rounds):
                yield entry, split

    def any_plain(self) -> tuple[Move, Split] | None:
        """A settled split that is hard but not expert, if there is any."""
        rounds = self.position.hard_rounds
        found = next(self.settled(rounds), None)
        return next(self.settled(rounds), None) if not found and self.forget() else found

    def _all_fail(self, suppositions: list[Move], rounds: int) -> bool:
        rounds_left = MOST_LENGTH - CASE_LENGTH * len(suppositions)
        for supposition in suppositions:
            if rounds_left < 0 or not self._fails(supposition, min(rounds, rounds_left)):
                return False
            rounds_left -= self.chains[supposition].rounds
        return True

    def _fails(self, supposition: Move, rounds: int) -> bool:
        chain = self.chains.get(supposition)
        if not chain or (chain.goes_on and chain.rounds < rounds):
            chain = self.chains[supposition] = self.prover.follow([supposition], rounds, chain)
        return chain.fails and chain.rounds <= rounds

    def length(self, entry: Move, split: Split) -> int:
        """A guess at the length of a settled split's proof."""
        return sum(self.chains[other].rounds + CASE_LENGTH for other in split if other != entry)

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
        for rounds in (self.position.hard_rounds, 4, MOST_LENGTH):
            unseen = (each for each in self.settled(rounds) if each not in seen)
            while fresh := list(islice(unseen, self.most_compared)):
                seen += fresh
                for entry, split in sorted(fresh, key=lambda each: self.length(*each)):
                    if step := self._told(entry, split):
                        yield step

    def _told(self, entry: Move, split: Split) -> Step | None:
        others = {other for other in split if other != entry}
        if others <= self.untellable:
            return None
        step = self.prover.what_if(entry, split, self.chains, MOST_WORDS)
        if step and word_count(step) <= MOST_WORDS:
            return step
        self.untellable |= others
        return None


def word_count(step: Step) -> int:
    return len(step.text.split())
