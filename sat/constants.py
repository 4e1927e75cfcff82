"""Numbers that the engine shares with its callers, to whom a literal is a signed integer."""

MAX_VARIABLE = 20_000_000

# A literal that an encoder knows to hold. -TRUE is one that cannot.
TRUE = 1 << 30

# A byte of `Engine.snapshot`.
OPEN, HOLDS, FAILS = 0, 1, 2

# What `Engine.search` returns; also the exit codes of the SAT competition.
UNKNOWN, SATISFIABLE, UNSATISFIABLE = 0, 10, 20

SLICE = 100_000  # of work, between two looks at the clock: about a millisecond when compiled
