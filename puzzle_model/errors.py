"""The ways in which a task ends without a result."""

from puzzle_model.advice import Message, Words


class PuzzleError(ValueError):
    """Input that cannot be used. `line` and `column` count from 1; None means no single place."""

    def __init__(self, cause: Words, line: int | None = None, column: int | None = None) -> None:
        super().__init__(cause, line, column)
        self.cause, self.line, self.column = cause, line, column

    def message(self) -> Message:
        if self.line is None:
            return Message(self.cause)
        column = "" if self.column is None else f", column {self.column}"
        return Message(f"line {self.line}{column}: ", self.cause)

    def __str__(self) -> str:
        return str(self.message())


class OtherPuzzle(PuzzleError):
    """A Hidato was given where a Hashi is wanted, or the other way round."""


class GaveUp(Exception):
    """The time or work allowed ran out. This says nothing about the puzzle."""


class OutOfWork(GaveUp):
    """A search has spent the work that it was allowed."""

    def __str__(self) -> str:
        return "gave up: the work allowed ran out"


class Unsolvable(PuzzleError):
    """A task needs a puzzle with a solution, and this has none."""


class Ambiguous(PuzzleError):
    """A task needs a puzzle with one solution, and this has several."""
