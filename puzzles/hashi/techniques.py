"""The techniques of Hashi, easiest first."""

COUNTING, LEFTOVER, ISOLATION, ONLY_EXIT, CLOSED_LOOP = range(5)

# Written to a link, this supposes that it gets no more bridges.
NO_MORE = -1
