"""Solve a Sudoku of 81 digits and dots:  python -m examples.sudoku 1.....(and so on)"""

import sys
from itertools import product

from sat import Solver

CELLS, DIGITS = range(81), range(1, 10)
UNITS = [
    [cell for cell in CELLS if unit_of(*divmod(cell, 9)) == unit]
    for unit_of in (lambda r, c: r, lambda r, c: c, lambda r, c: r // 3 * 3 + c // 3)
    for unit in range(9)
]


def holds(cell: int, digit: int) -> int:
    return 9 * cell + digit


def sudoku(grid: str) -> str | None:
    solver = Solver()

    def exactly_one(literals: list[int]) -> None:
        solver.add_clause(literals)
        solver.add_at_most_one(literals)

    for cell in CELLS:  # each cell has one digit
        exactly_one([holds(cell, digit) for digit in DIGITS])
    for unit, digit in product(UNITS, DIGITS):  # each row, column and box has each digit once
        exactly_one([holds(cell, digit) for cell in unit])
    clues = [holds(cell, int(symbol)) for cell, symbol in enumerate(grid) if symbol != "."]
    if not solver.solve(assumptions=clues):
        return None
    true = set(solver.get_model() or ())
    return "".join(str(d) for cell in CELLS for d in DIGITS if holds(cell, d) in true)


if __name__ == "__main__":
    print(sudoku(sys.argv[1]) or "No solution.")
