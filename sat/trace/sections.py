"""The words of a frame on the page: its sentences first, and then what lies behind them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from sat.support.web.markup import escaped, tagged
from sat.trace.drawing import drawn
from sat.trace.events import Assignment, Conflict, Learn, Propagate, Trail
from sat.trace.frames import Frame, Kind, Sentence
from sat.trace.graph import Graph, implication_graph
from sat.trace.narrator import Narrator
from sat.trace.phrases import counted, facts, literals_in, spelt

MOST_ROWS = 150  # forced literals or resolution steps, in one list
MOST_NODES = 300  # of one graph
MOST_AT_ROOT = 20  # nodes in the open; at level 0 a graph may hold all that the rules force
ELSEWHERE = "--trace-to with a name that ends in {} has it in full."
MOST_OPEN = 3  # literals that only rule things out, and are shown since nothing else is forced
LEARNING = (
    "CDCL (conflict-driven clause learning) then finds the conflict's causes, learns a clause that "
    "forbids them, and jumps back to where that clause applies."
)
FLIPPING = (
    "DPLL (after Davis, Putnam, Logemann and Loveland) then flips its last decision. It learns "
    "nothing, so a conflict can come again."
)


def chips(literals: Sequence[int], more: str = "") -> str:
    """The script makes a button of each, once it is shown."""
    return f'<span data-literals="{" ".join(map(str, literals))}"{more}></span>'


class Sections:
    def __init__(self, narrator: Narrator, formula: list[list[int]], trail: Trail) -> None:
        """The caller keeps `trail` at the end of the frame that it asks for."""
        self.narrator, self.subject = narrator, narrator.subject
        self.formula, self.trail = formula, trail
        self._explained: set[str] = set()  # the notes that some graph has had in the open

    def html(self, frame: Frame) -> Iterator[str]:
        sentences = self._introduction() if frame.kind is Kind.START else frame.sentences
        for text, tone in sentences:
            yield f'<p class="{tone.name.lower()}">{self._with_buttons(text)}</p>'
        if frame.events and (first := frame.events[0])["event"] == "conflict":
            last = frame.events[-1]
            yield from self._conflict(first, last if last["event"] == "learn" else None)
            return
        forced = [each for each in frame.events if each["event"] == "propagate"]
        if frame.kind is Kind.BACK:  # whose sentence has told what the learnt clause forces
            told = [each for text, _ in frame.sentences for each in literals_in(text)]
            forced = [each for each in forced if each["literal"] not in told]
        yield from self._forced(forced)
        for event in frame.events:
            if event["event"] == "add":
                yield _folded("The clause", _cited(event["clause"], event["rule"]))

    def _introduction(self) -> Iterator[Sentence]:
        short = (each for each in self.formula if 2 <= len(each) <= 3 and min(each) > 0)
        example = f", such as “{facts(clause, 'or')}”" if (clause := next(short, None)) else ""
        then = LEARNING if self.narrator.learns else FLIPPING
        for text in (
            "A SAT solver knows only literals, which are facts that hold or do not, and clauses. "
            f"A clause is a list of facts of which at least one must hold{example}. All rules are "
            "written so: “if A, then B” is the clause “not A, or B”.",
            "If all facts of a clause but one fail, it forces the last. When nothing is forced, "
            "the search guesses. Each guess is a decision, and opens the next level.",
            f"A conflict is a dead end, where a clause cannot be met. {then}",
            f"{self.subject.terms.notation} Click any fact to see where it belongs.",
            "The chart below shows the level as time goes on; drag on it to move. Or use the keys: "
            "← and → step, and ↑ and ↓ go from conflict to conflict.",
        ):
            yield Sentence(text)

    def _forced(self, events: list[Propagate]) -> Iterator[str]:
        placing = [each for each in events if self.subject.is_placing(each["literal"])]
        others = [each for each in events if not self.subject.is_placing(each["literal"])]
        if placing:
            folded = {each["literal"] for each in others}
            amount = counted(len(placing), self.subject.terms.placed)
            yield tagged("h3", f"That forces {amount}:")
            yield _list((self._placement(each, folded) for each in placing), len(placing))
        if others:
            rows = (f"{self._reason(each)} {chips(each['reason'])}" for each in others)
            is_open = not placing and len(others) <= MOST_OPEN
            summary = f"What that rules out ({len(others):,})"
            yield _folded(summary, _list(rows, len(others)), is_open=is_open)

    def _placement(self, event: Propagate, folded: set[int]) -> str:
        """With the steps before it that are folded away, if those are few."""
        steps = [-literal for literal in event["reason"] if -literal in folded]
        since = f" (now that {facts(steps)})" if 0 < len(steps) <= 2 else ""
        return self._reason(event) + self._with_buttons(since)

    def _reason(self, event: Assignment) -> str:
        return f"{self._button(event['literal'])}, {escaped(self.narrator.why(event))}"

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
            yield (
                drawn(graph, self.subject, self._why)
                + f'<p class="note">{escaped(" ".join(new))}</p>'
            )
            behind += tagged("p", " ".join(text for text in notes.values() if text not in new))
        if learning:
            behind += self._resolutions(learning)
        yield _folded("Why each step was forced, and the clauses", behind)

    def _why(self, literal: int) -> str:
        return self.narrator.why(self.trail[literal])

    def _resolutions(self, learning: Learn) -> str:
        steps = learning["resolutions"]
        rows = (
            f"{self._reason(self.trail[step['literal']])}. "
            f"With {chips(step['reason'])} that leaves {chips(step['resolvent'])}"
            for step in steps
        )
        how = "Each step replaces the latest forced fact by its causes. That is called resolution."
        learnt = f"<p>The learnt clause: {chips(learning['clause'])}</p>"
        return tagged("p", how) + _list(rows, len(steps)) + learnt

    def _with_buttons(self, sentence: str) -> str:
        """Each button knows why its fact holds, if it does."""

        def button(literal: int) -> str:
            why = f' data-why="{escaped(self._why(literal))}"' if literal in self.trail else ""
            return self._button(literal, why)

        return spelt(escaped(sentence), button)

    def _button(self, literal: int, more: str = "") -> str:
        words = escaped(self.subject.fact(literal))
        return f'<span data-literal="{literal}" role="button" tabindex="0"{more}>{words}</span>'


def _notes(graph: Graph) -> dict[str, str]:
    """How to read this graph, by the name of what is explained."""
    notes = {"arrows": "Arrows lead from facts to what they force; click one to see why."}
    if not graph.reason_side:
        return notes
    literal = graph.learning["uip"] if graph.learning else graph.reason_side[-1]
    level = graph.levels[literal]
    notes["levels"] = (
        "The solver numbers its facts, with a minus for “not”: "
        f"{literal}@{level} is fact {literal}, of level {level}."
    )
    if graph.learning:
        notes["UIP"] = (
            f"The UIP (unique implication point) is the last fact that stands for all of level "
            f"{level}'s part in the conflict, so the clause needs no other of that level."
        )
        if graph.learning["dropped"]:
            notes["dropped"] = "A cause is dropped from the clause if the others force it anyway."
    return notes


def _list(rows: Iterable[str], total: int) -> str:
    more = f"The list stops at {MOST_ROWS}; {ELSEWHERE.format('.txt')}" if total > MOST_ROWS else ""
    items = "".join(f"<li>{row}" for row in islice(rows, MOST_ROWS))
    return f"<ul>{items}</ul>{tagged('p', more, 'note')}"


def _folded(summary: str, html: str, *, is_open: bool = False) -> str:
    return f"<details{' open' if is_open else ''}>{tagged('summary', summary)}{html}</details>"


def _cited(clause: list[int], rule: str) -> str:
    return f"{chips(clause)} {tagged('i', rule)}"
