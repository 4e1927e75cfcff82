"""The CDCL search loop: propagate, learn from a conflict or else decide, and repeat."""

from sat import invariants
from sat.arena import LITERALS, NO_CONFLICT, SIZE
from sat.constants import SATISFIABLE, UNKNOWN, UNSATISFIABLE
from sat.literals import IS_FALSE, UNASSIGNED, from_signed, negate, positive, variable_of
from sat.reasons import NO_REASON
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
        self.assumption_count = self.decisions = self.restarts = 0
        self.core: list[int] = []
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
            self.assumptions[k] = from_signed(distinct[k])
        self.core = []

    def search(self, work: int) -> int:
        """Go on for about this much work, counted in visits to watches.

        SATISFIABLE leaves the model on the trail. UNSATISFIABLE leaves the failed assumptions in
        `core`. After UNKNOWN, call again to resume.
        """
        stop = self.work + work
        while not self.refuted:
            known = self.trail_size
            conflict = self.propagate()
            self.report("propagate", self.trail, known, self.trail_size - known)
            assert invariants.hold(self, conflict)
            if conflict != NO_CONFLICT:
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
                if self.value[literal] == IS_FALSE:
                    self.core = self.analyse_final(literal)
                    return UNSATISFIABLE
                self._decide(literal)
            else:
                variable = self.vsids.next_unassigned(self.value, self.variable_count)
                if not variable:
                    return SATISFIABLE
                literal = positive(variable)
                self._decide(literal if self.phase[variable] else negate(literal))
        return UNSATISFIABLE

    def _decide(self, literal: int) -> None:
        """Open a level. It stays empty for an assumption that is true already."""
        self.level_start[self.decision_level] = self.trail_size
        self.decision_level += 1
        if self.value[literal] == UNASSIGNED:
            self.decisions += 1
            self.assign(literal, self.decision_level, NO_REASON)
            self.report("decide", self.trail, self.trail_size - 1, 1)

    def _learn(self, conflict: int) -> None:
        """Learn a clause, go back to where it forces its first literal, and assign that."""
        self.conflicts += 1
        self.report("conflict", self.arena, conflict + LITERALS, self.arena[conflict + SIZE])
        level = self.highest_level(conflict, 0)
        if not level:
            self.refuted = True
            return
        self.backtrack(level)
        self.analyse(conflict)
        self.report("learn", self.learnt, 0, self.learnt_size)
        is_unit = self.learnt_size == 1
        forced_at = 0 if is_unit else self.level[variable_of(self.learnt[1])]
        self.backtrack(level - 1 if level - forced_at > self.long_jump else forced_at)
        self.assign(self.learnt[0], forced_at, NO_REASON if is_unit else self.store_learnt())
        self.report("backjump", self.learnt, 0, 1)
        self.vsids.decay()

    def _restart(self) -> None:
        """Take back the decisions, so that the variables active now come first."""
        self.restarts += 1
        self.backtrack(self.assumption_count)
        self.report("restart", self.trail, 0, 0)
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
