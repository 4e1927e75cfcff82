"""Rules that each look at only a few slots. Solutions to those can be counted by elimination."""

from collections.abc import Callable
from typing import NamedTuple

# Some slots, and a test of their values.
Constraint = tuple[list[int], Callable[[tuple[int, ...]], bool]]


class LocalRules(NamedTuple):
    values: range  # that a slot can hold
    constraints: list[Constraint]
