"""A CDCL SAT solver, with DIMACS input and output and DRAT proofs. Knows no puzzles.

To learn how it works, read `propagation.py`, `analysis.py` and `engine.py`, in that order.
"""

from native import prefer_compiled

prefer_compiled(__name__, __path__)

from sat.solver import Solver  # noqa: E402 - the back end must be chosen first

__all__ = ["Solver"]
