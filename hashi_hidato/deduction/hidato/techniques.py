"""The techniques of Hidato, easiest first. The last two make marks."""

from hashi_hidato.deduction.techniques import Technique
from puzzle_model.grades import EASY, HARD, MEDIUM

ALL = range(9)
LINK, ONLY_PLACE, ONLY_NUMBER, DEAD_END, ONLY_ROUTE, POCKET, SUBSET, ONLY_RUN, CUT_CELL = ALL

LEVELS = {
    Technique.LINK: EASY,
    Technique.ONLY_PLACE: EASY,
    Technique.ONLY_NUMBER: EASY,
    Technique.DEAD_END: EASY,
    Technique.ONLY_ROUTE: MEDIUM,
    Technique.POCKET: MEDIUM,
    Technique.SUBSET: MEDIUM,
    Technique.ONLY_RUN: MEDIUM,
    Technique.CUT_CELL: MEDIUM,
    Technique.WHAT_IF: HARD,
}
NAMES = dict(zip(ALL, LEVELS, strict=False))  # a what-if is no finding
