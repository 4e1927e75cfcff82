"""Why a position cannot be completed, in a player's techniques."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from hashi_hidato.deduction.base import Position, Step
from hashi_hidato.deduction.chains import OutOfLooks, Prover, folded
from puzzle_model.base import Answer, Cell, Fault, Move, P, Poll
from puzzle_model.errors import PuzzleError
from puzzle_model.words import counted

WORK = 1_000_000  # looks, times the slots of the board
MOST_TOLD = 12


class Refutation(NamedTuple):
    """With these `values` on the board and some moves supposed, the steps end in the fault."""

    opening: str
    values: Sequence[int]
    supposed: Sequence[Move]
    steps: Sequence[Step]
    fault: Fault
    marks: Sequence[Move] = ()  # that the fault's text makes
    untold: Sequence[Move] = ()  # forced moves that are too many to put into steps
    causes: Sequence[Cell] = ()  # what a search rests on, where no steps lead to the fault

    def forced(self) -> list[Move]:
        told = (move for step in self.steps for move in (*step.marks, *step.moves))
        return [*told, *self.marks, *self.untold]


def refute(
    position_of: Callable[[P], Position], progress: Answer[P], supposed: Sequence[Move], poll: Poll
) -> tuple[str, Refutation] | None:
    """The argument as one paragraph and step by step, if the plain techniques find one."""
    try:
        position = position_of(progress.puzzle)
    except PuzzleError:  # the board is too large to reason about
        return None
    if not all(position.write(*move) for move in progress.after(supposed).moves()):
        return None
    prover = Prover(position, poll)
    looks = WORK // (1 + len(progress.values))
    chain = prover.follow((), 10 * looks)
    if not chain.fails:
        return None
    prover.looks_left = looks
    with suppress(OutOfLooks):
        if told := prover.proof(chain.entries):
            *steps, end = folded(told)
            lead = ""
            if 1 < len(told) <= MOST_TOLD + 1:
                lead = f"These moves are forced: {'; '.join(each.brief for each in told[:-1])}. "
            elif told[1:]:
                lead = _after(sum(len(step.moves) for step in steps))
            opening = "These moves are forced:" if steps else ""
            fault = Fault(end.text, told[-1].because)
            refutation = Refutation(opening, progress.values, supposed, steps, fault, end.marks)
            return lead + told[-1].text, refutation
    forced = [entry for entry in chain.entries if position.write(*entry)]
    end = position.tell(position.findings(prover.level)[0])
    lead = _after(sum(not position.is_mark(entry) for entry in forced)) if forced else ""
    fault = Fault(end.text, end.because)
    refutation = Refutation(lead.strip(), progress.values, supposed, (), fault, untold=forced)
    return lead + end.text, refutation


def _after(count: int) -> str:
    return f"After {counted(count, 'forced move')}, this is what happens. "
