"""The pieces of a trace's sentences.

A sentence names a literal as `{42}`. The text puts its words there, and the page a button.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

MOST_LISTED = 4  # facts in a sentence
_LITERAL = re.compile(r"\{(-?\d+)\}")


def fact(literal: int) -> str:
    return f"{{{literal}}}"


def spelt(sentence: str, spell: Callable[[int], str]) -> str:
    return _LITERAL.sub(lambda match: spell(int(match[1])), sentence)


def literals_in(sentence: str) -> list[int]:
    return list(map(int, _LITERAL.findall(sentence)))


def facts(literals: Sequence[int], joint: str = "and") -> str:
    if len(literals) <= MOST_LISTED:
        return listed([*map(fact, literals)], joint)
    first, rest = literals[: MOST_LISTED - 1], len(literals) - MOST_LISTED + 1
    others = f"one of {rest:,} more" if joint == "or" else f"{rest:,} more facts hold"
    return listed([*map(fact, first), others], joint)


def listed(items: Sequence[str], joint: str = "and") -> str:
    *first, last = items
    return f"{', '.join(first)} {joint} {last}" if first else last


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"


def levels(numbers: Iterable[int]) -> str:
    """Such as "level 2" or "levels 1, 2 and 4 to 6"."""
    rising = sorted(set(numbers))
    parts = []
    for _, pairs in groupby(enumerate(rising), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        parts += [f"{run[0]} to {run[-1]}"] if run[2:] else run
    return f"{'levels' if rising[1:] else 'level'} {listed(parts)}"
