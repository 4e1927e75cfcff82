"""Signs that a text was misread, which need no rival reading.

A typo breaks a clue or two. A misreading breaks many, runs the rows together, or takes a ruler for
cells. "No solution" is not said of such a board, unless its form or a flag vouches for it.
"""

from collections.abc import Sequence

MOST_TYPOS = 2
SHORTEST_RULER = 3  # unless it has a second beside it
_SMALLEST_FOLDED = 9  # cells; a shorter row is hardly several rows run together


def is_one_line(rows: int, cols: int) -> bool:
    return min(rows, cols) == 1 and rows * cols >= _SMALLEST_FOLDED


def ruled_edge(cells: Sequence[int], cols: int, has_zero: bool = True) -> str | None:
    """The name of an edge that counts from 1, or from 0 if the text has one.

    A side may count upwards, as in chess.
    """
    if not 1 < cols < len(cells):
        return None
    left, right = cells[::cols], cells[cols - 1 :: cols]
    edges = {
        "first row": [cells[:cols]],
        "last row": [cells[-cols:]],
        "first column": [left, left[::-1]],
        "last column": [right, right[::-1]],
    }
    for name, ways in edges.items():
        if any(_counts(edge) and (has_zero or edge[0] == 1) for edge in ways):
            return name
    return None


def _counts(edge: Sequence[int]) -> bool:
    """A ruler with one character for each cell starts again after 9."""
    if len(edge) < SHORTEST_RULER or edge[0] > 1:
        return False
    first = max(edge[0], 0)  # a 0 may have been taken for a hole
    return all(label in (n, n % 10) for n, label in enumerate(edge[1:], first + 1))
