"""Numbers that the compiled modules share. Each copies what it needs into C variables.

Outside the engine a literal is a signed integer, as in DIMACS. Inside, variable v is 2 * v and its
negation 2 * v + 1, so that a literal can index a buffer and `literal ^ 1` negates it.
"""

MAX_VARIABLE = 20_000_000

# A literal that an encoder knows to hold. -TRUE is one that cannot.
TRUE = 1 << 30

# A clause in the arena:   | SIZE | GLUE | USED | literal 0 | literal 1 | ...
#                          ^ the clause's reference
SIZE = 0
GLUE = 1  # how many decision levels it spanned when it was learnt; 0 for a given clause
USED = 2  # the last conflict that it took part in
LITERALS = 3

# A reason is the reference of a clause, or NO_CLAUSE for a decision, or minus the other literal of
# a binary clause.
NO_CLAUSE = -1

# A byte of `Engine.snapshot`.
OPEN, HOLDS, FAILS = 0, 1, 2

# What `Engine.search` returns; also the exit codes of the SAT competition.
UNKNOWN, SATISFIABLE, UNSATISFIABLE = 0, 10, 20
