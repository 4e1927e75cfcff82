"""The techniques, by the names that a step gives as its `rule`."""

from enum import Enum


class Technique(str, Enum):
    """In the order in which to learn them. Each is also its name, as a string."""

    rank: int  # in that order
    weight: int  # by how much a player has to hold in mind

    def __new__(cls, name: str, weight: int) -> "Technique":
        technique = str.__new__(cls, name)
        technique._value_, technique.weight = name, weight
        technique.rank = len(cls.__members__)
        return technique

    def __str__(self) -> str:
        return str.__str__(self)

    def __repr__(self) -> str:
        return str.__repr__(self)

    # One clue.
    COUNTING = "counting", 1
    CROSSING = "crossing", 1
    ONLY_PLACE = "only place", 1
    LINK = "link", 1
    # And a comparison.
    LEFTOVER = "leftover", 2
    ONLY_NUMBER = "only number", 2
    # A rule about the whole board, seen in one place.
    ISOLATION = "isolation", 5
    LOOP = "loop", 5
    DEAD_END = "dead end", 5
    # A pattern of several clues.
    SEALING = "sealing", 15
    ONLY_LINK = "only link", 15
    ONLY_ROUTE = "only route", 15
    SUBSET = "subset", 15
    # A bound carried from clue to clue.
    RIVAL = "rival", 25
    BLOCKING = "blocking", 25
    ONLY_RUN = "only run", 25
    CUT_CELL = "cut cell", 25
    POCKET = "pocket", 25
    # The steps of its cases are added to this.
    WHAT_IF = "what-if", 30
    SEARCH = "search", 300
