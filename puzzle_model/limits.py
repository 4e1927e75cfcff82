"""How large a board may be, checked before memory is spent on it."""

from typing import NamedTuple

from puzzle_model.errors import PuzzleError

TOO_LARGE = 10**9
MAX_VARIABLES = 3_000_000  # in a puzzle's formula; with its clauses, each takes about 300 bytes


def bounded_int(digits: str) -> int:
    """The number, or TOO_LARGE for any from there on: `int` is slow on thousands of digits."""
    digits = digits.lstrip("0")
    return int(digits or 0) if len(digits) < 10 else TOO_LARGE


class Limits(NamedTuple):
    cells: int
    side: int

    def allow(self, rows: int, cols: int) -> bool:
        return 0 < rows * cols <= self.cells and rows <= self.side and cols <= self.side

    def check(self, rows: int, cols: int, line: int | None = None) -> None:
        if not rows or not cols:
            raise PuzzleError("the board has no cells", line)
        if not self.allow(rows, cols):
            raise self.refusal(line)

    def refusal(self, line: int | None) -> PuzzleError:
        sides = f" and {self.side:,} rows or columns" if self.side < self.cells else ""
        return PuzzleError(f"the board is past the limit of {self.cells:,} cells{sides}", line)


HASHI_LIMITS = Limits(cells=2_000_000, side=100_000)
HIDATO_LIMITS = Limits(cells=100_000, side=100_000)
