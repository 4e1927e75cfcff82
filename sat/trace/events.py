"""The events of a search. Literals are signed, and every clause stands as it was given."""

from collections import defaultdict
from typing import Literal, TypedDict


class Decide(TypedDict):
    event: Literal["decide"]
    literal: int
    level: int
    flipped: bool  # it reverses the decision that has just been undone


class Propagate(TypedDict):
    event: Literal["propagate"]
    literal: int
    level: int
    reason: list[int]
    rule: str  # where that clause came from


class Conflict(TypedDict):
    event: Literal["conflict"]
    number: int
    clause: list[int]
    rule: str


class Resolution(TypedDict):
    literal: int
    reason: list[int]
    rule: str
    resolvent: list[int]  # without the literals of level 0, which are false for good


class Learn(TypedDict):
    event: Literal["learn"]
    clause: list[int]
    uip: int  # as it is on the trail, so the clause has its negation
    resolutions: list[Resolution]
    dropped: list[int]  # from the last resolvent, by minimisation


class Backtrack(TypedDict):
    event: Literal["backtrack"]
    level: int
    restart: bool


class Add(TypedDict):
    event: Literal["add"]
    clause: list[int]
    rule: str


class Verdict(TypedDict):
    event: Literal["model", "refuted"]


Event = Decide | Propagate | Conflict | Learn | Backtrack | Add | Verdict
Assignment = Decide | Propagate


def learnt_at(conflict: int) -> str:
    """The rule of a learnt clause."""
    return f"learnt at conflict {conflict}"


class Trail(dict[int, Assignment]):
    """The true literals in their order, each with the event that assigned it."""

    def __init__(self) -> None:
        self._levels: dict[int, list[int]] = defaultdict(list)

    def follow(self, event: Event) -> list[int]:
        """Gives the literals that the event assigned or undid."""
        if event["event"] == "decide" or event["event"] == "propagate":
            self[event["literal"]] = event
            self._levels[event["level"]].append(event["literal"])
            return [event["literal"]]
        if event["event"] != "backtrack":
            return []
        above = [level for level in self._levels if level > event["level"]]
        undone = [literal for level in above for literal in self._levels.pop(level)]
        for literal in undone:
            del self[literal]
        return undone

    def level_of(self, false_clause: list[int]) -> int:
        """The highest among its literals."""
        return max((self[-literal]["level"] for literal in false_clause), default=0)

    def decisions_behind(self, false_clause: list[int]) -> list[Decide]:
        """Those that the reasons of its literals lead back to, the earliest first."""
        waiting = [-literal for literal in false_clause]
        seen, decisions = set(waiting), []
        while waiting:
            event = self[waiting.pop()]
            if event["event"] == "decide":
                decisions.append(event)
            elif event["level"]:
                causes = {-each for each in event["reason"] if each != event["literal"]} - seen
                seen |= causes
                waiting += causes
        return sorted(decisions, key=lambda decision: decision["level"])
