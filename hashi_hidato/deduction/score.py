"""The score of a puzzle: the sum of the weights of its steps."""

from collections.abc import Sequence

from hashi_hidato.deduction.base import Step

# By how much a player has to hold in mind.
_TIERS = {
    1: ("counting", "crossing", "only place", "link"),  # one clue
    2: ("leftover", "only number"),  # and a comparison
    5: ("isolation", "loop", "dead end"),  # a rule about the whole board, seen in one place
    15: ("sealing", "only link", "only route", "pocket", "subset"),  # a pattern of several clues
    25: ("rival", "blocking", "only run", "cut cell"),  # a bound carried from clue to clue
    30: ("what-if",),  # to which the steps of its cases are added
    300: ("search",),
}
WEIGHTS = {rule: weight for weight, rules in _TIERS.items() for rule in rules}


def score(steps: Sequence[Step]) -> int:
    return sum(WEIGHTS[s.rule] + sum(score(case.steps) for case in s.cases) for s in steps)
