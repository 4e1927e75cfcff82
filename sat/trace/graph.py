"""The implication graph of a conflict, cut down to what led there, and its form for Graphviz.

An arrow leads from each literal of a reason to the literal that it forced. Literals of level 0 are
left out unless the conflict is there, since no decision has a part in them.
"""

import json
from collections.abc import Iterator
from typing import NamedTuple

from sat.trace.events import Conflict, Learn, Trail
from sat.trace.subject import Subject

CONFLICT = 0  # the last node; every other is a true literal
REASON_SIDE, DECISION, CONFLICT_SIDE, FALSE_CLAUSE = "#e9edf2", "#ffe59a", "#ffffff", "#ffd0cc"


class Graph(NamedTuple):
    """The cut runs between the two sides. Unless minimisation drops some, the learnt clause
    negates the nodes on the reason side.
    """

    number: int
    reason_side: list[int]
    causes: dict[int, list[int]]  # of each node on the conflict side, in the trail's order
    levels: dict[int, int]
    rules: dict[int, str]
    decisions: set[int]
    learning: Learn | None

    def fill(self, node: int) -> str:
        if node in self.decisions:
            return DECISION
        if node == CONFLICT:
            return FALSE_CLAUSE
        return CONFLICT_SIDE if node in self.causes else REASON_SIDE

    def role(self, node: int) -> str:
        roles = ["guess"] if node in self.decisions else []
        if self.learning and node == self.learning["uip"]:
            roles.append("UIP")
        elif self.learning and -node in self.learning["dropped"]:
            roles.append("dropped")
        return ", ".join(roles)


def implication_graph(trail: Trail, conflict: Conflict, learning: Learn | None) -> Graph:
    """If nothing is learnt, it goes back to the decision of the conflict's level."""
    top = trail.level_of(conflict["clause"])

    def causes_in(clause: list[int], forced: int) -> list[int]:
        others = (-literal for literal in dict.fromkeys(clause) if literal != forced)
        return [cause for cause in others if trail[cause]["level"] or not top]

    causes = {CONFLICT: causes_in(conflict["clause"], CONFLICT)}
    levels, rules = {CONFLICT: top}, {CONFLICT: conflict["rule"]}
    wanted, reason_side = set(causes[CONFLICT]), []
    for node, event in reversed(trail.items()):
        if node not in wanted:
            continue
        levels[node] = event["level"]
        rules[node] = event["rule"] if event["event"] == "propagate" else "a decision"
        is_uip = learning and node == learning["uip"]
        if event["event"] == "decide" or is_uip or event["level"] < top:
            reason_side.append(node)
        else:
            causes[node] = causes_in(event["reason"], node)
            wanted.update(causes[node])
    in_order = dict(reversed(causes.items()))
    decisions = {node for node in reason_side if trail[node]["event"] == "decide"}
    return Graph(
        conflict["number"], reason_side[::-1], in_order, levels, rules, decisions, learning
    )


def dot_lines(graph: Graph, subject: Subject) -> Iterator[str]:
    caption = f"Conflict {graph.number}."
    if graph.learning:
        learnt = "\nor ".join(map(subject.named, graph.learning["clause"]))
        caption += f" The red arrows cross the cut. Learn:\n{learnt}"
    yield f"digraph conflict_{graph.number} {{"
    yield f"  rankdir=LR; label={_quoted(caption)}; node [shape=box, style=filled];"
    for node in [*graph.reason_side, *graph.causes]:
        name = subject.named(node) if node else "conflict"
        parts = name, f"level {graph.levels[node]}: {graph.rules[node]}", graph.role(node)
        label = _quoted("\n".join(filter(None, parts)))
        yield f'  "{node or name}" [label={label}, fillcolor="{graph.fill(node)}"];'
    for node, causes in graph.causes.items():
        for cause in causes:
            is_cut = graph.learning is not None and cause not in graph.causes
            colour = " [color=red]" if is_cut else ""
            yield f'  "{cause}" -> "{node or "conflict"}"{colour};'
    yield "}"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
