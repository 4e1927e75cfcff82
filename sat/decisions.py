"""Decisions and assumptions: what DPLL and CDCL have in common besides propagation."""

from collections.abc import Callable

from sat.arena import NO_CONFLICT
from sat.database import Database
from sat.literals import IS_FALSE, UNASSIGNED, from_signed, positive
from sat.reasons import NO_REASON


class Decider(Database):
    """Searches in slices, so that its caller can watch the clock and notice Ctrl-C.

    How the work is cut into slices has no effect on the search.

    assumptions[k]    the literal that opens level k + 1
    is_flipped[k]     whether that level's variable has had its other value already
    """

    def __init__(self) -> None:
        Database.__init__(self)
        self.assumptions, self.is_flipped = self.ints(0, 0), self.tiny_ints(0)
        self.assumption_count = 0
        self.decisions = self.conflicts = self.restarts = self.reductions = 0
        # Gives numbers from 0 to 1, to shuffle the first order and phases with.
        self.random: Callable[[], float] | None = None

    def grow(self, capacity: int) -> None:
        self.assumptions = self.resized_ints(self.assumptions, 2 * capacity)
        self.is_flipped = self.resized_tiny_ints(self.is_flipped, 2 * capacity)
        Database.grow(self, capacity)

    def new_variables(self, count: int, meaning: Callable[[int], str] | None) -> int:
        first = Database.new_variables(self, count, meaning)
        if self.random is not None:
            for variable in range(first, first + count):
                self.vsids.move(variable, 1 + int(self.random() * variable))
                self.phases.saved[variable] = positive(variable) + int(self.random() * 2)
        return first

    def suggest(self, variable: int) -> None:
        if self.random is None:
            self.vsids.append(variable)
            self.phases.saved[variable] = positive(variable)

    def search(self, work: int) -> int:
        """Go on for about this much work, counted in visits to watches.

        SATISFIABLE leaves the model on the trail. After UNKNOWN, call again to resume.
        """
        raise NotImplementedError

    def assume(self, literals: list[int]) -> None:
        """Start a new search, in which these literals are the first decisions."""
        self.return_to_root()
        distinct = list(dict.fromkeys(literals))
        self.assumption_count = len(distinct)
        for k in range(self.assumption_count):
            self.assumptions[k] = from_signed(distinct[k])

    def core(self) -> list[int]:
        """After UNSATISFIABLE: assumptions that cannot all hold."""
        return self.as_signed(self.assumptions, 0, 0 if self.refuted else self.assumption_count)

    def set_phases(self, literals: list[int]) -> None:
        """Try these literals first, if the search takes such advice."""

    def next_literal(self) -> int:
        return self.phases.choose(self.vsids.next_unassigned(self.value))

    def decide(self, literal: int) -> None:
        """Open a level. It stays empty for an assumption that is true already."""
        self.level_start[self.decision_level] = self.trail_size
        self.decision_level += 1
        if self.value[literal] == UNASSIGNED:
            self.decisions += 1
            self.assign(literal, self.decision_level, NO_REASON)
            self.report("decide", self.trail, self.trail_size - 1, 1)

    def decide_freely(self, literal: int, is_flipped: bool) -> None:
        """Decide a literal that is no assumption."""
        self.is_flipped[self.decision_level] = is_flipped
        self.decide(literal)

    def decide_assumption(self) -> bool:
        """Decide the next one, unless it is false."""
        literal = self.assumptions[self.decision_level]
        if self.value[literal] == IS_FALSE:
            return False
        self.decide(literal)
        return True

    def decision_at(self, level: int) -> int:
        if level <= self.assumption_count:
            return self.assumptions[level - 1]
        return self.trail[self.level_start[level - 1]]

    def probe(self, literals: list[int]) -> tuple[bool, list[int]]:
        """Whether propagation accepts these decisions, and what it assigned above the root."""
        self.assume([])
        root, is_consistent = self.trail_size, not self.refuted
        for signed_literal in literals:
            literal = from_signed(signed_literal)
            if is_consistent and self.value[literal] == UNASSIGNED:
                self.decide(literal)
                is_consistent = self.propagate_and_report() == NO_CONFLICT
            is_consistent = is_consistent and self.value[literal] != IS_FALSE
        assigned = self.as_signed(self.trail, root, self.trail_size - root)
        self.go_back_to(0)
        return is_consistent, assigned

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
