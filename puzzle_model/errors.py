"""The ways in which a task ends without a result."""


class PuzzleError(ValueError):
    """Input that cannot be used. `line` and `column` count from 1; None means no single place."""

    def __init__(self, cause: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(cause, line, column)
        self.cause, self.line = cause, line
        self.column = column

    def __str__(self) -> str:
        if self.line is None:
            return self.cause
        column = "" if self.column is None else f", column {self.column}"
        return f"line {self.line}{column}: {self.cause}"


class GaveUp(Exception):
    """The time or work allowed ran out. This says nothing about the puzzle."""


class OutOfWork(GaveUp):
    """A search with a budget has spent it."""


class Unsolvable(PuzzleError):
    """A task needs a puzzle with a solution, and this has none."""


class Ambiguous(PuzzleError):
    """A task needs a puzzle with one solution, and this has several."""
