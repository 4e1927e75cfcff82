"""Each literal has a list in a shared pool, and three offsets at `heads[head_of(literal)]`.

    pool    ... | item | item | item | free | free | ...
                ^ START              ^ END         ^ LIMIT

A watch is two items: a clause, and any other literal of it, the blocker. While the blocker is true,
so is the clause, and the arena need not be read.
"""

START, END, LIMIT = 0, 1, 2
WATCHED_CLAUSE, BLOCKER, WATCH_SIZE = 0, 1, 2


def head_of(literal: int) -> int:
    return 3 * literal
