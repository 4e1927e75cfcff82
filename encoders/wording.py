"""A formula's literals and clauses in the puzzle's words, short enough for a trace's sentences."""

from abc import ABC, abstractmethod
from typing import ClassVar

from puzzle_model.base import Cell, Fault


class Wording(ABC):
    """It knows the puzzle's own variables, and no auxiliary ones.

    The text of a Fault here is part of a sentence, such as "24 has no cell left".
    """

    placed: ClassVar[str]  # what each true variable puts on the board
    notation: ClassVar[str]  # how to read a label

    @abstractmethod
    def fact(self, literal: int) -> str:
        """What a literal says, in words that can follow "if"."""

    @abstractmethod
    def label(self, literal: int) -> str:
        """The same in signs."""

    @abstractmethod
    def breach(self, clause: list[int], rule: str) -> Fault | None:
        """What is wrong on the board if this clause is false, where the rule is the encoder's."""

    def flaw(self, model: bytes) -> Fault | None:
        """Why a model is no solution."""
        return None

    def demand(self, cut: list[int]) -> str:
        """What a cut is for, in words that can follow "it demands"."""
        raise NotImplementedError


def name(cell: Cell) -> str:
    return f"r{cell[0] + 1}c{cell[1] + 1}"
