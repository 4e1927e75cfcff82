"""The techniques of Hashi, easiest first."""

COUNTING, LEFTOVER, ISOLATION, ONLY_EXIT, CLOSED_LOOP = ALL = range(5)
