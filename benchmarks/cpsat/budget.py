"""Runs CP-SAT, once or several times, within one time limit."""

from time import monotonic

from ortools.sat.python import cp_model

from benchmarks.cases import Failure


class OutOfTime(Exception):
    pass


class Budget:
    def __init__(self, seconds: float) -> None:
        self.deadline = monotonic() + seconds

    def solve(
        self, model: cp_model.CpModel, *, thorough: bool = False, inprocessing: bool = True
    ) -> list[int] | None:
        """The value of each variable by its index, or None if the model is infeasible."""
        solver = cp_model.CpSolver()
        settings = solver.parameters
        settings.num_workers = 1
        settings.use_sat_inprocessing = inprocessing
        settings.max_time_in_seconds = max(self.deadline - monotonic(), 0)
        # On solvable puzzles, each of these four costs more than it saves.
        settings.cp_model_presolve = thorough
        settings.linearization_level = 2 if thorough else 0
        settings.cp_model_probing_level = 0
        settings.symmetry_level = 0
        status = solver.solve(model)
        if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            return list(solver.response_proto.solution)
        if status == cp_model.INFEASIBLE:
            return None
        if status == cp_model.UNKNOWN:
            raise OutOfTime
        raise Failure(f"CP-SAT refused a model: {model.validate()}")
