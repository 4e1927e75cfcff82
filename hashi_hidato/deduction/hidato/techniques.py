"""The techniques of Hidato, easiest first."""

ONLY_PLACE, ONLY_NUMBER, DEAD_END = range(3)
