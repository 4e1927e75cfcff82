"""A Hashi with a forbidden bridge, and a budget of double bridges. Places count from 0.

python -m examples.toll_bridges examples/hashi_lattice.txt 0,0 0,2 3
"""

import sys
from pathlib import Path

import hashi


def toll_bridges(puzzle, island, other, budget):
    """No bridge joins the two islands, and at most `budget` pairs have two bridges or more."""
    formula = hashi.encode(puzzle)
    formula.add_clause([-formula.at_least(island, other, 1)])
    formula.add_at_most([formula.at_least(a, b, 2) for a, b in formula.links], budget)
    return formula


if __name__ == "__main__":
    if len(sys.argv) != 5:
        sys.exit(__doc__)
    path, *ends, budget = sys.argv[1:]
    island, other = (tuple(map(int, end.split(","))) for end in ends)
    formula = toll_bridges(Path(path).read_bytes(), island, other, int(budget))
    print(formula.solve() or "No solution.")
    print("solutions:", formula.count())
