"""A DPLL and CDCL SAT solver, with DIMACS input and output and DRAT proofs. Knows no puzzles.

To learn how it works, read `dpll.py`, `propagation.py`, `engine.py` and `analysis.py`.
"""

import sat.support.backend  # noqa: F401 - the back end must be chosen first
from sat.solver import Solver

__all__ = ["Solver"]
