"""A board that is partly filled in, seen as a player sees it.

Glossary:
    entry    a move that is written in: a bridge or a number, or else a mark
    mark     a pencil mark, which narrows a slot but writes nothing there
    chain    entries, each of which a technique shows once those before it are made
    split    entries of which every solution has exactly one

Marks are rubbed out after each step. So a step needs only the player's picture and the marks that
it brings, and each sentence can be checked against the grid.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from hashi_hidato.deduction.finding import Finding
from hashi_hidato.deduction.techniques import Technique
from puzzle_model.base import Cell, Fault, Move
from puzzle_model.grades import MEDIUM

Split = Sequence[Move]
MARKING = MEDIUM + 1  # a level for `findings`: all the techniques, and those that make marks


class Step(NamedTuple):
    """One deduction. Each of its moves has the player write `low` into the slot."""

    text: str
    rule: Technique
    because: Sequence[Cell]
    moves: Sequence[Move]
    # The first move for users of the API, as in JSON: a cell, or else a link.
    cell: Sequence[int] | None = None
    value: int | None = None
    link: Sequence[int] | None = None
    min: int | None = None
    max: int | None = None
    marks: Sequence[Move] = ()  # that its text makes and rests on
    cases: Sequence[Case] = ()
    brief: str = ""  # within a case: what it shows, in a few words
    grounds: Grounds | None = None  # of a search


class Grounds(NamedTuple):
    """Clues and earlier moves that force a move, with nothing else on the board."""

    clues: dict[Cell, int]
    moves: list[Move]
    is_minimal: bool  # False if the work ran out, and some may be spare


class Case(NamedTuple):
    """A supposed move, the steps that follow from it, and the fault that they end in."""

    text: str
    move: Move
    steps: Sequence[Step]
    fault: Fault
    marks: Sequence[Move] = ()  # that the fault rests on


class Attempt(NamedTuple):
    """How deduction fared. With nothing unsolved, it has shown that the solution is unique."""

    level: int  # the hardest that it used
    effort: int
    unsolved: list[int]  # slots
    crux: list[int]  # the slots that were open at the deepest what-if


def is_contradiction(found: list[Finding]) -> bool:
    return len(found) == 1 and not found[0].entries


class Position(Protocol):
    # In a round, everything that can be seen at once is written in.
    hard_rounds: int  # a what-if that needs more is for experts
    marks_level: int  # of a step with marks. A what-if makes marks only if this is MEDIUM

    def findings(self, level: int, slot: int = -1) -> list[Finding]:
        """What EASY, MEDIUM or MARKING shows now; a contradiction comes alone.

        If a slot is named, marks on the others may be left out.
        """

    def write(self, slot: int, low: int, high: int) -> bool:
        """False, and no change, if that is nothing new or clashes with what is written."""

    def holds(self, entry: Move) -> bool:
        """Whether what is written says as much."""

    def is_mark(self, entry: Move) -> bool: ...

    def written(self) -> int:
        """How many times `write` has succeeded, for `undo`."""

    def undo(self, written: int) -> None: ...

    def splits(self) -> list[Split]:
        """Those with few entries."""

    def remaining(self, solution: list[int]) -> list[Move]:
        """The smallest moves that lead on towards this solution."""

    def technique_of(self, finding: Finding) -> Technique:
        """Of a finding from the latest call of `findings`."""

    def tell(self, finding: Finding) -> Step:
        """Put such a finding into words. The `because` of a contradiction is where it fails."""

    def clause(self, finding: Finding) -> str:
        """The same in a few words, for a what-if's summary."""

    def tell_split(self, entry: Move, split: Split) -> tuple[Step, list[tuple[str, Move]]]:
        """How a what-if begins and ends, as a step; and each other entry, with words for it.

        The step's text has "{cases}" where the refutations belong.
        """
