"""What the steps of a puzzle add up to."""

from collections import Counter
from collections.abc import Sequence

from hashi_hidato.deduction.base import Step


def score(steps: Sequence[Step]) -> int:
    return sum(s.rule.weight + sum(score(case.steps) for case in s.cases) for s in steps)


def tally(steps: Sequence[Step]) -> dict[str, int]:
    """How many have each technique, the commonest first."""
    return dict(Counter(str(step.rule) for step in steps).most_common())
