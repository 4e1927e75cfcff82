"""Place n queens that do not attack each other:  python -m examples.queens 8"""

import sys
from collections import defaultdict
from itertools import product

from sat import Solver


def queens(n: int) -> list[int] | None:
    """The column of each row's queen."""

    def queen(row: int, column: int) -> int:
        return row * n + column + 1

    solver = Solver()
    lines = defaultdict(list)
    for row in range(n):  # each row has a queen
        solver.add_clause(queen(row, column) for column in range(n))
    for r, c in product(range(n), repeat=2):
        for line in ("row", r), ("column", c), ("rising", r + c), ("falling", r - c):
            lines[line].append(queen(r, c))
    for squares in lines.values():  # no line has two
        solver.add_at_most_one(squares)
    if not solver.solve():
        return None
    return [(literal - 1) % n for literal in solver.get_model() or () if literal > 0]


if __name__ == "__main__":
    columns = queens(size := int(sys.argv[1]))
    rows = (" ".join(".Q"[k == column] for k in range(size)) for column in columns or ())
    print("\n".join(rows) or "No solution.")
