"""The techniques of Hashi, easiest first. BLOCKING makes marks."""

from hashi_hidato.deduction.techniques import Technique
from puzzle_model.grades import EASY, HARD, MEDIUM
from puzzle_model.hashi.rules import Rules

ALL = range(9)
COUNTING, LEFTOVER, ISOLATION, ONLY_EXIT, CLOSED_LOOP, SEALING, ONLY_LINK, RIVAL, BLOCKING = ALL

# The name of a COUNTING or an ISOLATION depends on what limits the island's links.
NAMES = {
    LEFTOVER: Technique.LEFTOVER,
    ONLY_EXIT: Technique.ISOLATION,
    CLOSED_LOOP: Technique.LOOP,
    SEALING: Technique.SEALING,
    ONLY_LINK: Technique.ONLY_LINK,
    RIVAL: Technique.RIVAL,
    BLOCKING: Technique.BLOCKING,
}


def levels(rules: Rules) -> dict[Technique, int]:
    return {
        Technique.COUNTING: EASY,
        Technique.CROSSING: EASY,
        Technique.LEFTOVER: EASY if rules.connected or rules.no_loops else MEDIUM,
        Technique.ISOLATION: MEDIUM,
        Technique.LOOP: MEDIUM,
        Technique.SEALING: MEDIUM,
        Technique.ONLY_LINK: MEDIUM,
        Technique.RIVAL: MEDIUM,
        Technique.BLOCKING: HARD,
        Technique.WHAT_IF: HARD,
    }
