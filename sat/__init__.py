"""A DPLL and CDCL SAT solver, with DIMACS input and output and DRAT proofs. Knows no puzzles.

To learn how it works, read `dpll.py`, `propagation.py`, `engine.py` and `analysis.py`.
"""

from typing import TYPE_CHECKING

import sat.support.backend  # noqa: F401 - the back end must be chosen first
from sat.solver import Solver

__all__ = ["Formula", "Solver"]

if TYPE_CHECKING:
    from sat.formula import Formula
else:

    def __getattr__(name: str) -> object:
        """Solving a puzzle needs no `Formula`, and starts sooner without its modules."""
        if name != "Formula":
            raise AttributeError(f"module 'sat' has no attribute {name!r}")
        from sat.formula import Formula

        return Formula
