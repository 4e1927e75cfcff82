"""A DPLL and CDCL SAT solver, with DIMACS input and output and DRAT proofs. Knows no puzzles.

To learn how it works, read `dpll.py`, `propagation.py`, `engine.py` and `analysis.py`.
"""

import sat.support.backend  # noqa: F401 - the back end must be chosen first

__all__ = ["Formula", "Solver"]

TYPE_CHECKING = False  # importing `typing` must wait until the commands have paused the collector
if TYPE_CHECKING:
    from sat.formula import Formula
    from sat.solver import Solver
else:

    def __getattr__(name: str) -> object:
        """Solving a puzzle needs neither, and starts sooner without their modules."""
        if name == "Formula":
            from sat.formula import Formula as found
        elif name == "Solver":
            from sat.solver import Solver as found
        else:
            raise AttributeError(f"module 'sat' has no attribute {name!r}")
        return found
