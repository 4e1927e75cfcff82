"""The techniques, by the names that a step gives as its `rule`."""

from enum import Enum


class Technique(str, Enum):
    """In the order in which to learn them. Each is also its name, as a string."""

    rank: int  # in that order
    weight: int  # by how much a player has to hold in mind
    idea: str  # for a worksheet

    def __new__(cls, name: str, weight: int, idea: str) -> "Technique":
        technique = str.__new__(cls, name)
        technique._value_, technique.weight, technique.idea = name, weight, idea
        technique.rank = len(cls.__members__)
        return technique

    def __str__(self) -> str:
        return str.__str__(self)

    def __repr__(self) -> str:
        return str.__repr__(self)

    # One clue.
    COUNTING = "counting", 1, "an island needs all that it can get"
    CROSSING = "crossing", 1, "a bridge blocks the way"
    ONLY_PLACE = "only place", 1, "a number reaches just one cell"
    LINK = "link", 1, "linked cells hold consecutive numbers"
    # And a comparison.
    LEFTOVER = "leftover", 2, "what fits nowhere else must go here"
    ONLY_NUMBER = "only number", 2, "just one number reaches a cell"
    # A rule about the whole board, seen in one place.
    ISOLATION = "isolation", 5, "no bridge may cut a group off"
    LOOP = "loop", 5, "no bridge may close a loop"
    DEAD_END = "dead end", 5, "a cell with two ways uses both"
    # A pattern of several clues.
    SEALING = "sealing", 15, "do not use up a whole group"
    ONLY_LINK = "only link", 15, "one link joins two parts"
    ONLY_ROUTE = "only route", 15, "all routes agree on a cell"
    SUBSET = "subset", 15, "two numbers share two cells"
    # A bound carried from clue to clue.
    RIVAL = "rival", 25, "two islands share two neighbours"
    BLOCKING = "blocking", 25, "rule out a bridge that does harm"
    ONLY_RUN = "only run", 25, "just one run can fill a cell"
    CUT_CELL = "cut cell", 25, "one run needs a cell for itself"
    POCKET = "pocket", 25, "all ways but one lead nowhere"
    # The steps of its cases are added to this.
    WHAT_IF = "what-if", 30, "try a move, and see it fail"
    SEARCH = "search", 300, "the engine proves a move"
