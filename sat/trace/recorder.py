"""Turns what the engine reports into events."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import combinations

from sat.reporting import Reporter
from sat.trace.events import Event, Resolution, learnt_at


class Recorder:
    """It must hear the formula being given. The engine keeps neither a clause's rule nor its
    literals that are false at the root, so the recorder does.
    """

    def __init__(self, engine: Reporter, tell: Callable[[Event], object]) -> None:
        self.engine, self.tell = engine, tell
        self.formula: list[list[int]] = []  # the clauses that came before the search
        self._other_observer, engine.observer = engine.observer, self._observe
        self._sources: dict[frozenset[int], tuple[list[int], str]] = {}  # by what is stored
        self._groups: dict[int, list[tuple[set[int], str]]] = defaultdict(list)  # by member
        self._root: set[int] = set()
        self._decisions: dict[int, int] = {}  # the latest at each level
        self._resolvent: list[int] = []
        self._resolutions: list[Resolution] = []
        self._conflicts = 0
        self._last_step = ""
        self._has_begun = False

    def stop(self) -> None:
        self.engine.observer = self._other_observer

    def _observe(self, step: str, literals: list[int], level: int) -> None:
        if self._other_observer:
            self._other_observer(step, literals, level)
        for event in self._events(step, literals, level):
            self.tell(event)
        self._last_step = step

    def _events(self, step: str, literals: list[int], level: int) -> Iterator[Event]:
        if step in ("decide", "model", "refuted"):
            self._has_begun = True
        match step:
            case "clause":
                yield from self._take_clause(literals)
            case "at most one":
                yield from self._take_group(literals)
            case "decide":
                (literal,) = literals
                flipped = self._last_step == "backtrack" and self._decisions.get(level) == -literal
                self._decisions[level] = literal
                yield {"event": "decide", "literal": literal, "level": level, "flipped": flipped}
            case "propagate":
                yield from map(self._propagation, literals)
            case "conflict":
                clause, rule = self._source(literals)
                self._resolvent, self._resolutions = self._open(clause), []
                number = self._conflicts = self._conflicts + 1
                yield {"event": "conflict", "number": number, "clause": clause, "rule": rule}
            case "resolve":
                self._resolve(*literals)
            case "learn":
                yield self._learning(literals)
            case "backtrack" | "restart":
                yield {"event": "backtrack", "level": level, "restart": step == "restart"}
            case "model":
                yield {"event": "model"}
            case "refuted":
                yield {"event": "refuted"}

    def _take_clause(self, clause: list[int]) -> Iterator[Event]:
        rule = self.engine.current_rule or f"clause {self.engine.clause_count + 1}"
        self._sources.setdefault(frozenset(self._open(clause)), (clause, rule))
        if self._has_begun:
            yield {"event": "add", "clause": list(clause), "rule": rule}
        else:
            self.formula.append(clause)

    def _take_group(self, members: list[int]) -> Iterator[Event]:
        group, rule = set(members), self.engine.current_rule or "at most one"
        for member in members:
            self._groups[member].append((group, rule))
        for first, second in combinations(members, 2) if self._has_begun else ():
            yield {"event": "add", "clause": [-first, -second], "rule": rule}

    def _propagation(self, literal: int) -> Event:
        level = self.engine.level_of(literal)
        reason, rule = self._source(self.engine.reason_for(literal))
        if not level:
            self._root.add(literal)
        return {
            "event": "propagate",
            "literal": literal,
            "level": level,
            "reason": reason,
            "rule": rule,
        }

    def _resolve(self, literal: int) -> None:
        reason, rule = self._source(self.engine.reason_for(literal))
        joined = self._open(self._resolvent + reason)
        self._resolvent = [each for each in joined if abs(each) != abs(literal)]
        self._resolutions.append(
            {"literal": literal, "reason": reason, "rule": rule, "resolvent": list(self._resolvent)}
        )

    def _learning(self, clause: list[int]) -> Event:
        kept = frozenset(clause)
        self._sources[kept] = list(clause), learnt_at(self._conflicts)
        return {
            "event": "learn",
            "clause": clause,
            "uip": -clause[0],
            "resolutions": self._resolutions,
            "dropped": [literal for literal in self._resolvent if literal not in kept],
        }

    def _open(self, clause: list[int]) -> list[int]:
        """Its distinct literals, but for those that are false at the root."""
        return [literal for literal in dict.fromkeys(clause) if -literal not in self._root]

    def _source(self, stored: list[int]) -> tuple[list[int], str]:
        """The clause as it was given, and its rule. Two members of a group count as a clause."""
        if known := self._sources.get(frozenset(stored)):
            return list(known[0]), known[1]
        first, second = stored
        return stored, next(rule for group, rule in self._groups[-first] if -second in group)
