"""A literal inside the engine. The sign is the lowest bit, so that a literal can index a buffer.

in DIMACS     1  -1   2  -2   3  -3
inside        2   3   4   5   6   7
"""

IS_FALSE, UNASSIGNED, IS_TRUE = -1, 0, 1  # its value


def positive(variable: int) -> int:
    return 2 * variable


def negate(literal: int) -> int:
    return literal ^ 1


def variable_of(literal: int) -> int:
    return literal >> 1


def is_negative(literal: int) -> int:
    return literal & 1


def from_signed(number: int) -> int:
    return 2 * number if number > 0 else 1 - 2 * number


def to_signed(literal: int) -> int:
    return -(literal >> 1) if literal & 1 else literal >> 1
