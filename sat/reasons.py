"""The reason why a literal is true:

    above 0       the clause that forced it, as its literal 0
    NO_REASON     none: it is a decision, or holds at the root
    below 0       a binary clause, given by its other literal

An implication of a literal is another literal, or else an at-most-one group that it is in. A group
is known by its offset, above 0, in the buffer of groups:  | size | literal 0 | literal 1 | ...
"""

NO_REASON = 0


def binary_reason(other: int) -> int:
    return -other


def is_binary(reason: int) -> int:
    return reason < 0


def other_literal(reason: int) -> int:
    return -reason


def group_implication(group: int) -> int:
    return -group


def is_group(implication: int) -> int:
    return implication < 0


def group_of(implication: int) -> int:
    return -implication
