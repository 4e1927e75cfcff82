"""The caller's numbers for the variables, where the engine has auxiliary ones among them."""

from bisect import bisect_left


class Numbering:
    """A caller may use any number next, so an encoding's variables must take none from it.

    the engine's    1  2  3  4  5  6
    the caller's    1  2  3  .  .  4
    """

    def __init__(self) -> None:
        self.hidden: list[int] = []  # by the engine's numbers: [4, 5]
        self._after: list[int] = []  # the caller's last variable before each: [3, 3]

    def hide(self, variables: range) -> None:
        """These are the engine's latest."""
        for variable in variables:
            self._after.append(variable - 1 - len(self.hidden))
            self.hidden.append(variable)

    def inward(self, literals: list[int]) -> list[int]:
        if not self.hidden:
            return literals
        return [_moved(each, bisect_left(self._after, abs(each))) for each in literals]

    def outward(self, literals: list[int]) -> list[int]:
        """Without those that are hidden."""
        if not self.hidden:
            return literals
        visible = []
        for literal in literals:
            before = bisect_left(self.hidden, abs(literal))
            if self.hidden[before : before + 1] != [abs(literal)]:
                visible.append(_moved(literal, -before))
        return visible


def _moved(literal: int, distance: int) -> int:
    return literal + distance if literal > 0 else literal - distance
