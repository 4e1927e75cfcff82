"""A clause is known by its offset in one buffer, the arena. Literals 0 and 1 are the watched ones.

| SIZE | GLUE | USED | literal 0 | literal 1 | ...
"""

SIZE = 0
GLUE = 1  # how many decision levels it spanned when it was learnt; 0 for a given clause
USED = 2  # the last conflict that it took part in
LITERALS = 3

# Binary clauses are not in the arena. One that is in conflict is copied to the arena's start.
BINARY_CONFLICT = 0
FIRST_CLAUSE = BINARY_CONFLICT + LITERALS + 2
NO_CONFLICT = -1
