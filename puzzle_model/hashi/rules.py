"""The rule sets of Hashi, as data."""

from typing import NamedTuple

WATER = 0
LARGEST_CLUE = 16
UNNUMBERED = 17
MOST_BRIDGES = 4
BRIDGE_LIMITS = range(1, MOST_BRIDGES + 1)


class Rules(NamedTuple):
    max_bridges: int = 3
    connected: bool = False
    no_loops: bool = False

    def flags(self) -> list[str]:
        """The command-line words that choose these rules."""
        base = CLASSIC if self.connected and self.max_bridges != 3 else ASSIGNMENT
        words = ["--rules", "classic"] if base is CLASSIC else []
        if self.max_bridges != base.max_bridges:
            words += ["--max-bridges", str(self.max_bridges)]
        if self.connected and not base.connected:
            words.append("--connected")
        if self.no_loops:
            words.append("--no-loops")
        return words


ASSIGNMENT = Rules()
CLASSIC = Rules(max_bridges=2, connected=True)
RULE_SETS = {"assignment": ASSIGNMENT, "classic": CLASSIC}
