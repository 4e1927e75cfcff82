"""Why a position cannot be completed, in a player's techniques."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from hashi_hidato.deduction.base import Position
from hashi_hidato.deduction.chains import OutOfLooks, Prover, folded
from puzzle_model.base import Answer, Fault, Move, Poll, Puzzle
from puzzle_model.errors import PuzzleError
from puzzle_model.words import counted

WORK = 1_000_000  # looks, times the slots of the board
MOST_TOLD = 12


class Refutation(NamedTuple):
    """The moves and marks that are forced, and the fault that they end in, if any."""

    forced: Sequence[Move]
    fault: Fault | None


def refute(position_of: Callable[[Puzzle], Position], progress: Answer, poll: Poll) -> Refutation:
    """Without a fault, it gives all that the plain techniques force."""
    try:
        position = position_of(progress.puzzle)
    except PuzzleError:  # the board is too large to reason about
        return Refutation((), None)
    if not all(position.write(*move) for move in progress.moves()):
        return Refutation((), None)
    prover = Prover(position, poll)
    looks = WORK // (1 + len(progress.values))
    chain = prover.follow((), 10 * looks)
    prover.looks_left = looks
    with suppress(OutOfLooks):
        if chain.fails and (told := prover.proof(chain.entries)):
            *steps, end = folded(told)
            lead = ""
            if 1 < len(told) <= MOST_TOLD + 1:
                lead = f"These moves are forced: {'; '.join(each.brief for each in told[:-1])}. "
            elif told[1:]:
                lead = _after(sum(len(step.moves) for step in steps))
            forced = [move for step in (*steps, end) for move in (*step.marks, *step.moves)]
            return Refutation(forced, Fault(lead + told[-1].text, told[-1].because))
    forced = [entry for entry in chain.entries if position.write(*entry)]
    if not chain.fails:
        return Refutation([entry for entry in forced if not position.is_mark(entry)], None)
    end = position.tell(position.findings(prover.level)[0])
    lead = _after(sum(not position.is_mark(entry) for entry in forced)) if forced else ""
    return Refutation(forced, Fault(lead + end.text, end.because))


def _after(count: int) -> str:
    return f"After {counted(count, 'forced move')}, this is what happens. "
