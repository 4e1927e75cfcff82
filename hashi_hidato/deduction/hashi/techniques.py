"""The techniques of Hashi, easiest first. BLOCKING makes marks."""

ALL = range(9)
COUNTING, LEFTOVER, ISOLATION, ONLY_EXIT, CLOSED_LOOP, SEALING, ONLY_LINK, RIVAL, BLOCKING = ALL
