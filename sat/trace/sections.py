"""The words of a frame on the page: its sentences first, and then what lies behind them."""

from collections.abc import Iterator, Sequence

from sat.support.web.markup import escaped, tagged
from sat.trace.drawing import drawn
from sat.trace.events import Conflict, Learn, Propagate, Trail
from sat.trace.frames import Frame, Kind
from sat.trace.graph import Graph, implication_graph
from sat.trace.narrator import Narrator
from sat.trace.phrases import counted, fact, spelt

MOST_ROWS = 150  # forced literals or resolution steps, in one table
MOST_NODES = 300  # of one graph
MOST_AT_ROOT = 20  # nodes in the open; at level 0 a graph may hold all that the rules force
ELSEWHERE = "--trace-to with a name that ends in {} has it in full."
LEARNING = (
    "CDCL then finds the conflict's causes, learns a clause that forbids them, and jumps back to "
    "where that clause applies."
)
FLIPPING = "DPLL then flips its last decision. It learns nothing, so a conflict can come again."


def chips(literals: Sequence[int], more: str = "") -> str:
    """The script makes a button of each, once it is shown."""
    return f'<span data-literals="{" ".join(map(str, literals))}"{more}></span>'


class Sections:
    def __init__(self, narrator: Narrator, trail: Trail) -> None:
        """The caller keeps `trail` at the end of the frame that it asks for."""
        self.narrator, self.subject, self.trail = narrator, narrator.subject, trail
        self._explained: set[str] = set()  # the notes that some graph has had in the open

    def html(self, frame: Frame) -> Iterator[str]:
        for text, is_main in frame.sentences:
            opening = '<p class="main">' if is_main else "<p>"
            yield f"{opening}{self._with_buttons(text)}</p>"
        if frame.kind is Kind.START:
            yield from (tagged("p", text) for text in self._introduction())
        elif frame.events and (first := frame.events[0])["event"] == "conflict":
            last = frame.events[-1]
            yield from self._conflict(first, last if last["event"] == "learn" else None)
        else:
            yield from self._forced([each for each in frame.events if each["event"] == "propagate"])
            for event in frame.events:
                if event["event"] == "add":
                    yield _folded("The clause", _cited(event["clause"], event["rule"]))

    def _introduction(self) -> Iterator[str]:
        yield (
            "A SAT solver knows only literals, which are facts that hold or do not, and clauses. "
            "A clause lists some literals, of which at least one must hold. If all but one of "
            "them fail, it forces the last."
        )
        yield (
            "When nothing is forced, the search guesses. Each guess is a decision, and opens the "
            "next level. The chart below shows the level as time goes on; drag on it to move."
        )
        then = LEARNING if self.narrator.learns else FLIPPING
        yield f"A conflict is a dead end, where a clause cannot be met. {then}"
        yield f"{self.subject.terms.notation} Choose any fact to see where it belongs."
        yield "Keys: ← and → step, ↑ and ↓ go from conflict to conflict, Home and End to the ends."

    def _forced(self, events: list[Propagate]) -> Iterator[str]:
        placing = [each for each in events if self.subject.is_placing(each["literal"])]
        others = [each for each in events if not self.subject.is_placing(each["literal"])]
        if placing:
            amount = counted(len(placing), self.subject.terms.placed)
            yield self._reasons(f"That forces {amount}", placing)
        if others:
            summary = f"What else is forced, which only rules things out ({len(others):,})"
            yield _folded(summary, self._reasons("Forced", others))

    def _reasons(self, heading: str, events: list[Propagate]) -> str:
        rows = [
            self._reason(each["literal"], each["reason"], each["rule"])
            for each in events[:MOST_ROWS]
        ]
        return _table([heading, "or else", "by the clause"], rows, len(events))

    def _reason(self, literal: int, clause: list[int], rule: str) -> list[str]:
        breach = escaped(self.narrator.breach(clause, rule))
        return [self._with_buttons(fact(literal)), breach, chips(clause)]

    def _conflict(self, conflict: Conflict, learning: Learn | None) -> Iterator[str]:
        graph = implication_graph(self.trail, conflict, learning)
        behind = f"<p>The false clause: {_cited(conflict['clause'], conflict['rule'])}</p>"
        if len(graph.levels) > MOST_NODES:
            size = f"The implication graph has {len(graph.levels):,} nodes, too many to draw here. "
            behind += tagged("p", size + ELSEWHERE.format(".dot"), "note")
        elif not graph.reason_side and not 1 < len(graph.levels) <= MOST_AT_ROOT:
            behind += drawn(graph, self.subject, self._why)
        else:
            notes = _notes(graph)
            new = [text for name, text in notes.items() if name not in self._explained]
            self._explained.update(notes)
            yield drawn(graph, self.subject, self._why) + tagged("p", " ".join(new), "note")
            behind += tagged("p", " ".join(text for text in notes.values() if text not in new))
        if learning:
            behind += self._resolutions(learning)
        yield _folded("Why each step was forced, and the clauses", behind)

    def _why(self, literal: int) -> str:
        event = self.trail[literal]
        if event["event"] == "decide":
            return "It is a guess."
        return f"Or else {self.narrator.breach(event['reason'], event['rule'])}."

    def _resolutions(self, learning: Learn) -> str:
        steps = learning["resolutions"]
        rows = [
            [*self._reason(step["literal"], step["reason"], step["rule"]), chips(step["resolvent"])]
            for step in steps[:MOST_ROWS]
        ]
        how = "Each row replaces the latest forced fact by its causes. That is called resolution."
        table = _table(["Forced", "or else", "by the clause", "which leaves"], rows, len(steps))
        return f"{tagged('p', how)}{table}<p>The learnt clause: {chips(learning['clause'])}</p>"

    def _with_buttons(self, sentence: str) -> str:
        return spelt(escaped(sentence), self._button)

    def _button(self, literal: int) -> str:
        words = escaped(self.subject.fact(literal))
        return f'<span data-literal="{literal}" role="button" tabindex="0">{words}</span>'


def _notes(graph: Graph) -> dict[str, str]:
    """How to read this graph, by the name of what is explained."""
    notes = {"arrows": "Arrows lead from facts to what they force; choose one to see why."}
    if not graph.reason_side:
        return notes
    literal = graph.learning["uip"] if graph.learning else graph.reason_side[-1]
    level = graph.levels[literal]
    notes["levels"] = f"{literal}@{level} is literal {literal} at level {level}."
    if graph.learning:
        notes["UIP"] = (
            f"The UIP (unique implication point) is the last fact through which every path from "
            f"level {level}'s decision to the conflict runs."
        )
        if graph.learning["dropped"]:
            notes["dropped"] = "A cause is dropped from the clause if the others force it anyway."
    return notes


def _table(head: list[str], rows: list[list[str]], total: int) -> str:
    more = f"The list stops at {len(rows)}; {ELSEWHERE.format('.txt')}" if total > len(rows) else ""
    body = "".join(f"<tr><td>{'<td>'.join(row)}" for row in rows)
    return f"<table><tr><th>{'<th>'.join(head)}{body}</table>{tagged('p', more, 'note')}"


def _folded(summary: str, html: str) -> str:
    return f"<details>{tagged('summary', summary)}{html}</details>"


def _cited(clause: list[int], rule: str) -> str:
    return f"{chips(clause)} {tagged('i', rule)}"
