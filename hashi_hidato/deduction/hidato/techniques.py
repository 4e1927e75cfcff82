"""The techniques of Hidato, easiest first. The last two make marks."""

ALL = range(9)
LINK, ONLY_PLACE, ONLY_NUMBER, DEAD_END, ONLY_ROUTE, POCKET, SUBSET, ONLY_RUN, CUT_CELL = ALL
