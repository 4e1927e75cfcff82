"""Tells the engine's steps in the puzzle's words."""

from collections.abc import Callable

from encoders.base import Encoding

MOST_LINES = 200
MOST_LITERALS = 6  # of one step
HEADINGS = {
    "given": "the clues force",
    "decide": "decide, at level {level}",
    "propagate": "that forces",
    "conflict": "conflict: one of these must hold, and none does",
    "learn": "learn that one of these holds",
    "backjump": "jump back to level {level}, and conclude",
    "restart": "restart",
    "refuted": "no decision is left to take back, so there is no solution left",
    "cut": "that model breaks a lazy rule; add that one of these holds",
    "exclude": "that is a solution; any other has one of these",
}


class Tracer:
    def __init__(self, encoding: Encoding, tell: Callable[[str], None]) -> None:
        self.encoding, self.tell = encoding, tell
        self.lines = 0

    def observe(self, step: str, literals: list[int], level: int) -> None:
        if self.lines > MOST_LINES or step not in HEADINGS:
            return
        if not literals and step in ("given", "propagate"):
            return
        if step in ("given", "propagate"):  # what is true says more than what is not
            literals = sorted(literals, key=lambda literal: literal < 0)
        words = [self.encoding.words(literal) for literal in literals[:MOST_LITERALS]]
        words += [f"and {len(literals) - MOST_LITERALS} more"] * (len(literals) > MOST_LITERALS)
        heading = HEADINGS[step].format(level=level)
        lines = [": ".join([heading, *words])] if len(words) < 2 else [f"{heading}:", *words]
        self.lines += len(lines)
        if self.lines > MOST_LINES:
            self.tell(f"the trace stops at {MOST_LINES} lines; the search goes on")
        else:
            self.tell("\n    ".join(lines))
