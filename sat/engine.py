"""The CDCL search loop: propagate, learn from a conflict or else decide, and repeat."""

from sat.arena import NO_CONFLICT
from sat.constants import SATISFIABLE, UNKNOWN, UNSATISFIABLE
from sat.literals import from_signed, variable_of
from sat.reasons import NO_REASON
from sat.reduction import Reducer

RESTART_UNIT = 400  # conflicts; multiplied by the Luby sequence
RESTART_COST = 4  # a restart assigns the trail again, so it waits for so many trails of work
LONG_JUMP = 100  # levels; a longer backjump would mostly undo unrelated work
# Until there has been a conflict for each variable, the search is still sweeping a large formula.
# Forgetting quickly then keeps it on one spot until that is solved.
FAST_DECAY, SLOW_DECAY = 0.8, 0.95
ANCHOR = 2000  # conflicts, for which a model's phases outlast the restarts
NEVER = 1 << 62


class Engine(Reducer):
    def __init__(
        self,
        *,
        vsids: bool = True,
        phases: bool = True,
        restarts: bool = True,
        minimisation: bool = True,
        reduction: bool = True,
        modes: bool = True,
    ) -> None:
        """Each technique can be left out. Without them all, it is DPLL that learns and jumps."""
        Reducer.__init__(self)
        if not vsids:
            self.vsids.switch_off()
        self.phases.is_on, self.minimises, self.reduces = phases, minimisation, reduction
        self.switches_modes = modes and phases
        self.next_restart = RESTART_UNIT if restarts else NEVER
        self.luby_index = self.luby_term = 1
        self.restarted_at = self.anchored_until = 0
        self.long_jump = LONG_JUMP

    def search(self, work: int) -> int:
        stop = self.work + work
        while not self.refuted:
            conflict = self.propagate_and_report()
            if conflict != NO_CONFLICT:
                self._learn(conflict)
            elif self.work >= stop:
                return UNKNOWN
            elif self._restart_is_due():
                self._restart()
            elif self.is_full():
                self.reduce()
            elif self.decision_level < self.assumption_count:
                if not self.decide_assumption():
                    return UNSATISFIABLE
            elif self.trail_size < self.variable_count:
                self.decide_freely(self.next_literal(), False)
            else:
                self.phases.is_focused = False
                self.phases.aim_at(self.trail, self.trail_size)
                self.anchored_until = self.conflicts + ANCHOR
                return SATISFIABLE
        return UNSATISFIABLE

    def core(self) -> list[int]:
        return [] if self.refuted else self.analyse_final(self.assumptions[self.decision_level])

    def set_phases(self, literals: list[int]) -> None:
        self.return_to_root()
        self.phases.is_focused = False
        for literal in literals:
            self.phases.prefer(from_signed(literal))
        self.phases.target_size = self.variable_count
        self.anchored_until = self.conflicts + ANCHOR

    def _learn(self, conflict: int) -> None:
        """Learn a clause, go back to where it forces its first literal, and assign that."""
        self.conflicts += 1
        level = self.highest_level(conflict, 0)
        if not level:
            self.refuted = True
            return
        self.phases.aim_at(self.trail, self.level_start[level - 1])
        self.go_back_to(level)
        self.analyse(conflict)
        self.report("learn", self.learnt, 0, self.learnt_size)
        is_unit = self.learnt_size == 1
        forced_at = 0 if is_unit else self.level[variable_of(self.learnt[1])]
        self.go_back_to(level - 1 if level - forced_at > self.long_jump else forced_at)
        self.assign(self.learnt[0], forced_at, NO_REASON if is_unit else self.store_learnt())
        self.report("propagate", self.learnt, 0, 1)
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
        if self.switches_modes and self.vsids.ordered > 1:  # the encoder has suggested "true"
            self.phases.is_focused = not self.phases.is_focused
        # Knuth's "reluctant doubling" yields Luby's sequence 1, 1, 2, 1, 1, 2, 4, ...
        if self.luby_index & -self.luby_index == self.luby_term:
            self.luby_index += 1
            self.luby_term = 1
        else:
            self.luby_term *= 2
        self.next_restart = self.conflicts + RESTART_UNIT * self.luby_term
