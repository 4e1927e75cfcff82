"""A board that is partly filled in, seen as a player sees it.

Everything found here follows from what is written on the board. There are no hidden pencil marks,
so a hint needs only the player's picture, and each sentence can be checked against the grid.
"""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from puzzle_model.base import Cell, Move

Entry = tuple[int, int]  # a slot, and the value to write there

# (technique, effort, witness, entries). Sorting puts the easiest first. The witness is the island,
# number or cell to look at. Without entries it is a contradiction.
Finding = tuple[int, int, int, Sequence[Entry]]


class Step(NamedTuple):
    """One deduction. Each of its moves has the player write `low` into the slot."""

    text: str
    rule: str
    because: Sequence[Cell]
    moves: Sequence[Move]
    # The first move for users of the API, as in JSON: a cell, or else a link.
    cell: Sequence[int] | None = None
    value: int | None = None
    link: Sequence[int] | None = None
    min: int | None = None
    max: int | None = None


def is_contradiction(found: list[Finding]) -> bool:
    return len(found) == 1 and not found[0][3]


class Position(Protocol):
    # How far a what-if may run. In a round, everything that can be seen at once is written in.
    most_rounds: int

    def findings(self, level: int) -> list[Finding]:
        """What the techniques up to EASY or MEDIUM show now; a contradiction comes alone."""

    def write(self, slot: int, value: int) -> bool:
        """False, and no change, if that is nothing new or clashes with what is written."""

    def written(self) -> int:
        """How many times `write` has succeeded, for `undo`."""

    def undo(self, written: int) -> None: ...

    def case_splits(self, solution: list[int]) -> list[tuple[Entry, Sequence[Entry]]]:
        """Entries of this solution, each with the few suppositions that are its alternatives."""

    def remaining(self, solution: list[int]) -> list[Move]:
        """The smallest moves that lead on towards this solution."""

    def tell(self, finding: Finding) -> Step:
        """Put into words a finding from the latest call of `findings`."""

    def tell_case_split(self, entry: Entry, others: Sequence[Entry]) -> tuple[Step, list[str]]:
        """How a what-if begins and ends, as a step; and the words for each supposition.

        The step's text has "{cases}" where the refutations belong.
        """
