"""Solves as a player does: always with the lowest level of technique that gives a step."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from hashi_hidato.deduction.base import MARKING, Attempt, Position, Step
from hashi_hidato.deduction.chains import Prover, folded
from hashi_hidato.deduction.finding import Finding
from hashi_hidato.deduction.techniques import Technique
from hashi_hidato.deduction.what_if import WhatIf, word_count
from puzzle_model.base import Answer, Move, Poll, Puzzle
from puzzle_model.grades import EASY, EXPERT, HARD, MEDIUM

MARK_ROUNDS = 3
MARKED_COMPARED = 3  # to tell the shortest
SHORT_MARKED = 45  # words; then no other is compared


class Reasoner:
    """Reasons from a player's progress, which `solution` completes.

    It takes no step by the techniques that it is `without`, though a what-if may use them.
    """

    def __init__(
        self,
        position: Position,
        solution: Answer[Puzzle],
        poll: Poll,
        progress: Sequence[Move] = (),
        without: Collection[Technique] = (),
    ) -> None:
        self.position, self.solution = position, solution
        self.poll, self.without = poll, without
        self.what_if = WhatIf(position, solution, poll)
        self.is_expert = False  # once a step was; the levels of later ones no longer matter
        self._write(progress)

    def _write(self, moves: Sequence[Move]) -> None:
        for move in moves:
            self.position.write(*move)
        self.what_if.note(moves)

    def steps(self) -> Iterator[tuple[int, Step]]:
        """Each level and step, to the end of a puzzle that has one solution."""
        while True:
            deduced = self.deduce()
            if deduced is None:
                remaining = self.position.remaining(self.solution.values)
                if not remaining:
                    return
                deduced = EXPERT, self.last_resort(remaining)
            self.is_expert |= deduced[0] == EXPERT
            yield deduced
            self._write(deduced[1].moves)

    def steps_up_to(self, top_level: int) -> Iterator[tuple[int, Step]]:
        """The first of `steps`, until the puzzle is solved or needs a higher level."""
        while deduced := self.deduce(top_level):
            yield deduced
            self._write(deduced[1].moves)

    def level(self, top_level: int) -> int:
        """The hardest level of `steps`; or one above `top_level`, as soon as that is passed."""
        hardest = max((level for level, _ in self.steps_up_to(top_level)), default=EASY)
        return top_level + 1 if self._unsolved() else hardest

    def attempt(self, top_level: int, goal: Sequence[Move] = ()) -> Attempt:
        """How far the levels up to this one get, as `steps` would but with no words or search.

        With a goal, it counts as solved as soon as those moves are made.
        """
        position = self.position
        supposes = top_level > MEDIUM and Technique.WHAT_IF not in self.without
        hardest, effort, deepest = EASY, 0, 0
        crux: list[int] = []
        while True:
            self.poll()
            level = EASY
            found = self._findings(EASY)
            if not found and top_level > EASY:
                level = MEDIUM
                found = self._findings(MEDIUM)
                effort += bool(found)
            entries = [entry for finding in found for entry in finding.entries]
            if not entries and top_level >= position.marks_level:
                level, entries = position.marks_level, self._after_marks()[1]
                effort += 5 if entries else 0
            if not entries and supposes and (settled := self.what_if.any_plain()):
                level, entries = HARD, [settled[0]]
                length = self.what_if.length(*settled)
                effort += 10 * length
                if length > deepest:
                    deepest, crux = length, self._unsolved()
            if not entries:
                return Attempt(hardest, effort, self._unsolved(), crux)
            hardest = max(hardest, level)
            self._write(entries)
            if goal and all(map(position.holds, goal)):
                return Attempt(hardest, effort, [], crux)

    def _findings(self, level: int) -> list[Finding]:
        found, technique_of = self.position.findings(level), self.position.technique_of
        return [f for f in found if technique_of(f) not in self.without] if self.without else found

    def _unsolved(self) -> list[int]:
        return [slot for slot, _, _ in self.position.remaining(self.solution.values)]

    def deduce(self, top_level: int = EXPERT) -> tuple[int, Step] | None:
        self.poll()
        for level in range(min(top_level, MEDIUM) + 1):
            if found := self._findings(level):
                return level, self._checked(self.position.tell(min(found)))
        if top_level >= self.position.marks_level and (step := self._with_marks()):
            return self.position.marks_level, self._checked(step)
        if top_level < HARD or Technique.WHAT_IF in self.without:
            return None
        level = HARD if not self.is_expert and self.what_if.any_plain() else EXPERT
        step = self.what_if.shortest() if level <= top_level else None
        return (level, self._checked(step)) if step else None

    def _after_marks(self) -> tuple[list[Move], list[Move]]:
        """Marks, made until they show something to write; and that, easiest first."""
        position = self.position
        start = position.written()
        marks: list[Move] = []
        found = []
        for _ in range(MARK_ROUNDS):
            self.poll()
            made = [
                e for f in sorted(self._findings(MARKING)) for e in f.entries if position.write(*e)
            ]
            marks += made
            if not made or (found := self._findings(MEDIUM)):
                break
        position.undo(start)
        return marks, list(dict.fromkeys(e for finding in sorted(found) for e in finding.entries))

    def _with_marks(self) -> Step | None:
        marks, entries = self._after_marks()
        prover = Prover(self.position, self.poll)
        proofs = filter(None, (prover.proof(marks, entry) for entry in entries))
        steps = []
        for told in islice(proofs, MARKED_COMPARED):
            steps.append(folded(told)[0])
            if word_count(steps[-1]) <= SHORT_MARKED:
                break
        return min(steps, key=word_count, default=None)

    def _checked(self, step: Step) -> Step:
        """The step, checked against the solution."""
        if not step.moves or not all(map(self.solution.satisfies, [*step.moves, *step.marks])):
            raise RuntimeError(f"a step contradicts a solution: {step.text}")
        return step

    def last_resort(self, forced: list[Move]) -> Step:
        """One of these moves, on the word of the search."""
        # A move with few alternatives is likely to unlock the most.
        puzzle = self.solution.puzzle
        splits = sorted(self.position.splits(), key=len, reverse=True)
        options = {e[0]: len(s) for s in splits for e in s if self.solution.satisfies(e)}
        move = min(forced, key=lambda move: options.get(move[0], len(self.solution.values)))
        text = (
            "No short argument helps here. A search of all the possibilities shows that "
            f"every solution has {puzzle.move_words(move)}."
        )
        return self._checked(Step(text, Technique.SEARCH, puzzle.slot_cells(move[0]), [move]))
