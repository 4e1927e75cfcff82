"""The CDCL search loop: propagate, learn from a conflict or else decide, and repeat."""

from sat.constants import NO_CLAUSE, SATISFIABLE, UNKNOWN, UNSATISFIABLE
from sat.reduction import Reducer

RESTART_UNIT = 100  # conflicts; multiplied by the Luby sequence
FIRST_REDUCTION = 2000  # learnt clauses
REDUCTION_STEP = 100
LONG_JUMP = 100  # levels; a longer backjump would mostly undo unrelated work


class Engine(Reducer):
    """Searches in slices, so that its caller can watch the clock and notice Ctrl-C.

    How the work is cut into slices has no effect on the search.
    """

    def __init__(self) -> None:
        Reducer.__init__(self)
        self.assumptions = self.ints(0, 0)
        self.assumption_count = 0
        self.core: list[int] = []
        self.decisions = self.restarts = 0
        self.next_restart = RESTART_UNIT
        self.luby_index = self.luby_term = 1
        self.next_reduction = FIRST_REDUCTION
        self.long_jump = LONG_JUMP

    def assume(self, literals: list[int]) -> None:
        """Start a new search, in which these literals are the first decisions."""
        self.return_to_root()
        distinct = list(dict.fromkeys(literals))
        self.assumption_count = len(distinct)
        self.assumptions = self.resized_ints(self.assumptions, self.assumption_count)
        for k in range(self.assumption_count):
            self.assumptions[k] = self.internal(distinct[k])
        self.core = []

    def search(self, work: int) -> int:
        """Go on for about this much work, counted in visits to watches.

        SATISFIABLE leaves the model on the trail. UNSATISFIABLE leaves the assumptions to blame
        in `core`. After UNKNOWN, call again to resume.
        """
        stop = self.work + work
        while not self.refuted:
            conflict = self.propagate()
            if conflict != NO_CLAUSE:
                self._learn(conflict)
            elif self.work >= stop:
                return UNKNOWN
            elif self.conflicts >= self.next_restart:
                self._restart()
            elif self.forgettable >= self.next_reduction:
                self.reduce()
                self.next_reduction = max(self.next_reduction, self.forgettable) + REDUCTION_STEP
            elif self.decision_level < self.assumption_count:
                literal = self.assumptions[self.decision_level]
                if self.value[literal] < 0:
                    self.core = self.blame(literal)
                    return UNSATISFIABLE
                self._decide(literal)
            else:
                variable = self.order.next_unassigned(self.value, self.variable_count)
                if not variable:
                    return SATISFIABLE
                self._decide(2 * variable + 1 - self.phase[variable])
        return UNSATISFIABLE

    def _decide(self, literal: int) -> None:
        """Open a level. It stays empty for an assumption that is true already."""
        self.level_start[self.decision_level] = self.trail_size
        self.decision_level += 1
        if not self.value[literal]:
            self.decisions += 1
            self.assign(literal, self.decision_level, NO_CLAUSE)

    def _learn(self, conflict: int) -> None:
        """Learn a clause, go back to where it forces its first literal, and assign that."""
        self.conflicts += 1
        level = self.conflict_level(conflict)
        if not level:
            self.refuted = True
        else:
            self.backtrack(level)
            size = self.analyse(conflict)
            self.log("", self.draft, 0, size)
            forced_at = self.level[self.draft[1] >> 1] if size > 1 else 0
            self.backtrack(level - 1 if level - forced_at > self.long_jump else forced_at)
            self.assign(self.draft[0], forced_at, self.remember(size) if size > 1 else NO_CLAUSE)
            self.order.decay()

    def _restart(self) -> None:
        """Take back the decisions, so that the variables active now come first."""
        self.restarts += 1
        self.backtrack(self.assumption_count)
        # Knuth's "reluctant doubling" yields Luby's sequence 1, 1, 2, 1, 1, 2, 4, ...
        if self.luby_index & -self.luby_index == self.luby_term:
            self.luby_index += 1
            self.luby_term = 1
        else:
            self.luby_term *= 2
        self.next_restart = self.conflicts + RESTART_UNIT * self.luby_term

    def counters(self) -> dict[str, int]:
        return {
            "variables": self.variable_count,
            "clauses": self.clause_count,
            "decisions": self.decisions,
            "propagations": self.propagations,
            "conflicts": self.conflicts,
            "restarts": self.restarts,
            "reductions": self.reductions,
        }
