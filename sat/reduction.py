"""Forgetting learnt clauses, which would otherwise slow propagation and fill the memory."""

from sat.analysis import Analyser
from sat.constants import GLUE, LITERALS, SIZE, USED

KEEP_GLUE = 2  # a clause that spans so few levels is kept for good (Audemard and Simon, 2009)


class Reducer(Analyser):
    def __init__(self) -> None:
        Analyser.__init__(self)
        self.forgettable = 0
        self.reductions = 0
        # A list here collects DRAT lines; whoever set it writes them out and empties it.
        self.proof: list[str] | None = None

    def remember(self, size: int) -> int:
        """Store the draft as a learnt clause. Returns it as a reason for its first literal."""
        reason = self.store(size, self.glue)
        if size > 2:
            self.arena[reason + USED] = self.conflicts & 0x7FFFFFFF
            self.forgettable += self.glue > KEEP_GLUE
        return reason

    def log(self, prefix: str, literals: list[int], start: int, size: int) -> None:
        if self.proof is not None:
            words = [f"{self.external(literals[k])} " for k in range(start, start + size)]
            self.proof.append(f"{prefix}{''.join(words)}0\n")

    def reduce(self) -> None:
        """Drop the half of the learnt clauses that has been idle longest, and close the gaps."""
        cutoff = self._median_last_use()
        arena = self.arena
        self.watches.clear()
        self.forgettable = 0
        clause = target = LITERALS + 2
        while clause < self.arena_size:
            length = LITERALS + arena[clause + SIZE]
            first = arena[clause + LITERALS]
            is_reason = self.value[first] > 0 and self.reason[first >> 1] == clause
            if is_reason or arena[clause + GLUE] <= KEEP_GLUE or arena[clause + USED] > cutoff:
                for k in range(length):
                    arena[target + k] = arena[clause + k]
                if is_reason:
                    self.reason[first >> 1] = target
                self.watch(target)
                self.forgettable += arena[target + GLUE] > KEEP_GLUE
                target += length
            else:
                self.log("d ", arena, clause + LITERALS, length - LITERALS)
            clause += length
        self.arena_size = target
        self.arena_room = min(self.arena_room, 2 * target)
        self.arena = self.resized_ints(arena, self.arena_room)
        self.reductions += 1

    def _median_last_use(self) -> int:
        uses = []
        clause = LITERALS + 2
        while clause < self.arena_size:
            if self.arena[clause + GLUE] > KEEP_GLUE:
                uses.append(self.arena[clause + USED])
            clause += LITERALS + self.arena[clause + SIZE]
        uses.sort()
        return uses[len(uses) // 2]
