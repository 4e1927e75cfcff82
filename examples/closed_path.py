"""A Hidato whose path must close: the last number touches the 1.

python -m examples.closed_path examples/hidato_loop.txt
"""

import sys
from pathlib import Path

import hidato


def closed_path(puzzle):
    """For each cell:  at(cell, 1) → ∨ at(neighbour, last)"""
    formula = hidato.encode(puzzle)
    last = len(formula.cells)
    for cell in formula.cells:
        ends = [formula.at(neighbour, last) for neighbour in formula.neighbours(cell)]
        formula.add_clause([-formula.at(cell, 1), *ends])
    return formula


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    formula = closed_path(Path(sys.argv[1]).read_bytes())
    print(formula.solve() or "No solution.")
    print("solutions:", formula.count())
