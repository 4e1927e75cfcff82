"""The CDCL search loop: propagate, learn from a conflict or else decide, and repeat."""

from sat import invariants
from sat.arena import LITERALS, NO_CONFLICT, SIZE
from sat.constants import SATISFIABLE, UNKNOWN, UNSATISFIABLE
from sat.literals import IS_FALSE, UNASSIGNED, from_signed, to_signed, variable_of
from sat.reasons import NO_REASON
from sat.reduction import Reducer

RESTART_UNIT = 400  # conflicts; multiplied by the Luby sequence
RESTART_COST = 4  # a restart assigns the trail again, so it waits for so many trails of work
LONG_JUMP = 100  # levels; a longer backjump would mostly undo unrelated work
# Until there has been a conflict for each variable, the search is still sweeping a large formula.
# Forgetting quickly then keeps it on one spot until that is solved.
FAST_DECAY, SLOW_DECAY = 0.8, 0.95
ANCHOR = 2000  # conflicts, for which a model's phases outlast the restarts


class Engine(Reducer):
    """Searches in slices, so that its caller can watch the clock and notice Ctrl-C.

    How the work is cut into slices has no effect on the search.
    """

    def __init__(self) -> None:
        Reducer.__init__(self)
        self.assumptions = self.ints(0, 0)
        self.assumption_count = self.decisions = self.restarts = 0
        self.failed = 0  # the assumption that the last search found false
        self.next_restart = RESTART_UNIT
        self.luby_index = self.luby_term = 1
        self.restarted_at = self.anchored_until = 0
        self.long_jump = LONG_JUMP

    def grow(self, capacity: int) -> None:
        self.assumptions = self.resized_ints(self.assumptions, 2 * capacity)
        Reducer.grow(self, capacity)

    def assume(self, literals: list[int]) -> None:
        """Start a new search, in which these literals are the first decisions."""
        self.return_to_root()
        distinct = list(dict.fromkeys(literals))
        self.assumption_count = len(distinct)
        for k in range(self.assumption_count):
            self.assumptions[k] = from_signed(distinct[k])

    def core(self) -> list[int]:
        """After UNSATISFIABLE: assumptions that cannot all hold."""
        return [] if self.refuted else self.analyse_final(self.failed)

    def set_phases(self, literals: list[int]) -> None:
        """Try these literals first."""
        self.return_to_root()
        for literal in literals:
            self.phases.prefer(from_signed(literal))
        self.phases.target_size = self.variable_count
        self.anchored_until = self.conflicts + ANCHOR

    def search(self, work: int) -> int:
        """Go on for about this much work, counted in visits to watches.

        SATISFIABLE leaves the model on the trail. After UNKNOWN, call again to resume.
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
            elif self._restart_is_due():
                self._restart()
            elif self.is_full():
                self.reduce()
            elif self.decision_level < self.assumption_count:
                literal = self.assumptions[self.decision_level]
                if self.value[literal] == IS_FALSE:
                    self.failed = literal
                    return UNSATISFIABLE
                self._decide(literal)
            elif self.trail_size < self.variable_count:
                self._decide(self.phases.choose(self.vsids.next_unassigned(self.value)))
            else:
                self.phases.aim_at(self.trail, self.trail_size)
                self.anchored_until = self.conflicts + ANCHOR
                return SATISFIABLE
        return UNSATISFIABLE

    def probe(self, literals: list[int]) -> tuple[bool, list[int]]:
        """Whether propagation accepts these decisions, and what it assigned above the root."""
        self.assume([])
        root, is_consistent = self.trail_size, not self.refuted
        for signed_literal in literals:
            literal = from_signed(signed_literal)
            if is_consistent and self.value[literal] == UNASSIGNED:
                self._decide(literal)
                is_consistent = self.propagate() == NO_CONFLICT
            is_consistent = is_consistent and self.value[literal] != IS_FALSE
        assigned = [to_signed(self.trail[index]) for index in range(root, self.trail_size)]
        self.backtrack(0)
        return is_consistent, assigned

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
        self.phases.aim_at(self.trail, self.level_start[level - 1])
        self.backtrack(level)
        self.analyse(conflict)
        self.report("learn", self.learnt, 0, self.learnt_size)
        is_unit = self.learnt_size == 1
        forced_at = 0 if is_unit else self.level[variable_of(self.learnt[1])]
        self.backtrack(level - 1 if level - forced_at > self.long_jump else forced_at)
        self.assign(self.learnt[0], forced_at, NO_REASON if is_unit else self.store_learnt())
        self.report("backjump", self.learnt, 0, 1)
        self.vsids.decay(FAST_DECAY if self.conflicts < self.variable_count else SLOW_DECAY)

    def _restart_is_due(self) -> bool:
        if self.conflicts < self.next_restart:
            return False
        return self.propagations - self.restarted_at >= RESTART_COST * self.trail_size

    def _restart(self) -> None:
        """Take back the decisions, so that the variables active now come first."""
        self.restarts += 1
        self.restarted_at = self.propagations
        if self.conflicts >= self.anchored_until:
            self.phases.target_size = 0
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
