"""The search as a page: the board or the clauses, the trail, and each conflict's graph."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from sat.support.web import zoom
from sat.support.web.markup import escaped, resource, tagged
from sat.support.web.stepper import stepping_page, steps
from sat.trace.drawing import drawn
from sat.trace.events import Assignment, Conflict, Event, Learn, Propagate, Trail
from sat.trace.graph import implication_graph
from sat.trace.subject import Board, Frame, Subject

MOST_CLAUSES = 2_000  # of a formula, in place of a board
MOST_LISTED = 150  # forced literals or resolution steps, in one frame
MOST_NODES = 300  # of one graph
JUMPS = """\
<button id="previous-conflict" type="button">&uarr; Previous conflict</button>
<button id="next-conflict" type="button">Next conflict &darr;</button>
"""
ELSEWHERE = "--trace-to with a name that ends in {} has it in full."


def add_to_frames(frames: list[Frame], event: Event) -> None:
    """A frame is a decision or a jump back, with what that forces; a conflict; or a verdict."""
    last = frames[-1][-1]["event"] if frames[-1] else None
    if event["event"] == "learn" and last == "backtrack":  # to the conflict's level, to analyse it
        frames[-2:] = [frames[-2] + frames[-1]]
    is_flip = event["event"] == "decide" and event["flipped"]
    is_late_clause = event["event"] == "add" and last in ("backtrack", "add", "propagate")
    if last and (event["event"] in ("propagate", "learn") or is_flip or is_late_clause):
        frames[-1].append(event)
    else:
        frames.append([event])


class Drawing:
    """A page that grows by a frame at a time, so that it can stop when time runs out."""

    def __init__(self, subject: Subject, board: Board, method: str) -> None:
        self.subject, self.board, self.method = subject, board, method
        self.frames: list[Frame] = []
        self._trail = Trail()
        self._sections: list[str] = []  # without their end tags

    def add(self, frame: Frame) -> None:
        for event in frame:
            self._trail.follow(event)
        focus = self.board.add(frame, len(self.frames))
        told = _told(frame, self._trail, self.subject) if self.frames else [_start(self.method)]
        kind = ' class="conflict"' if _is_conflict(frame) else ""
        self._sections.append(f'<section{kind} data-focus="{focus}">{"".join(told)}')
        self.frames.append(frame)

    def page(self, ending: str) -> str:
        """`ending` says why the frames stop before the search's verdict, if they do."""
        frames, subject, board = self.frames, self.subject, self.board
        *earlier, last = self._sections
        sections = [
            f"{each}</section>\n" for each in [*earlier, last + tagged("p", ending, "failure")]
        ]
        conflicts = sum(1 for frame in frames if _is_conflict(frame))
        summary = (
            f"{self.method}: {len(frames):,} frames, {conflicts:,} of them conflicts. {ending}"
        )
        beside = f"""\
<div class="subject">{board.html(len(frames))}
<p id="chosen" aria-live="polite" data-variables="{_glossary(frames, subject)}"></p>
{board.key()}</div>"""
        return stepping_page(
            subject.title,
            summary,
            beside,
            sections,
            controls=JUMPS + zoom.SWITCH,
            below=f'<ol id="trail" aria-label="The trail">{"".join(_trail(frames, subject))}</ol>',
            style=resource(__package__, "page.css"),
            script=resource(__package__, "page.js"),
        )


def _is_conflict(frame: Frame) -> bool:
    return bool(frame) and frame[0]["event"] == "conflict"


def _start(method: str) -> str:
    return tagged("h2", "Start") + "".join(
        tagged("p", text)
        for text in (
            f"No variable has a value yet. The method is {method}.",
            "A literal is a variable's number if that is true, and its negative if it is false. "
            "The trail below lists the true literals, level by level. Choose any literal to see "
            "where it belongs.",
            "Keys: ← and → step, ↑ and ↓ go from conflict to conflict, Home and End to the ends.",
        )
    )


def _told(frame: Frame, trail: Trail, subject: Subject) -> Iterator[str]:
    first, last = frame[0], frame[-1]
    if first["event"] == "conflict":
        yield from _conflict(first, last if last["event"] == "learn" else None, trail, subject)
        return
    yield tagged("h2", _heading(first))
    forced: list[Propagate] = []
    for event in frame:
        if event["event"] == "propagate":
            forced.append(event)
        elif event["event"] == "decide":
            verb = "Flip the decision, and suppose" if event["flipped"] else "Suppose"
            yield f"<p>{verb} {_named(event['literal'], subject)}.</p>"
        elif event["event"] == "add":
            yield f"<p>Add {_cited(event['clause'], event['rule'])}</p>"
        elif event["event"] == "model":
            yield tagged("p", "Every variable has a value, and every clause is true.")
        elif event["event"] == "refuted":
            yield tagged("p", "No decision is left to take back, so no model is left to find.")
    rows = [
        f"<td>{_named(each['literal'], subject)}<td>{_cited(each['reason'], each['rule'])}"
        for each in forced[:MOST_LISTED]
    ]
    yield _table(f"<th>Propagation forces {len(forced):,}<th>by the clause", rows, len(forced))


def _heading(event: Event) -> str:
    if event["event"] == "decide":
        return f"Decision at level {event['level']}"
    if event["event"] == "backtrack":
        return f"{'Restart: back' if event['restart'] else 'Back'} to level {event['level']}"
    if event["event"] == "propagate":
        return "Before any decision"
    return {"add": "A new clause", "model": "A model", "refuted": "Refuted"}[event["event"]]


def _conflict(
    conflict: Conflict, learning: Learn | None, trail: Trail, subject: Subject
) -> Iterator[str]:
    heading = tagged("h2", f"Conflict {conflict['number']}")
    clause = _cited(conflict["clause"], conflict["rule"])
    yield f'<div class="short">{heading} This clause is false: {clause}</div>'
    if learning:
        learnt = " or ".join(_named(literal, subject, brief=True) for literal in learning["clause"])
        yield f'<p class="short learnt"><b>Learn:</b> {learnt}</p>'
    graph = implication_graph(trail, conflict, learning)
    if len(graph.levels) > MOST_NODES:
        size = f"The implication graph has {len(graph.levels):,} nodes, too many to draw here. "
        yield tagged("p", size + ELSEWHERE.format(".dot"), "note")
    else:
        yield f'<div class="graph">{drawn(graph, subject)}</div>'
    if learning:
        how = (
            "The literals before the cut lead to the conflict, so they cannot all hold. After @ "
            "stands a literal's level, and only the first UIP is of the conflict's. Minimisation "
            "drops a literal that the others imply. Each row below moves the cut one node back."
        )
        rows = [
            f"<td>{_chips([step['literal']])}<td>{_cited(step['reason'], step['rule'])}"
            f"<td>{_chips(step['resolvent'])}"
            for step in learning["resolutions"][:MOST_LISTED]
        ]
        table = _table("<th>on<th>with its reason<th>gives", rows, len(learning["resolutions"]))
        summary = tagged("summary", "How to read the graph, and the resolution steps")
        yield f"<details>{summary}{tagged('p', how)}{table}</details>"


def _table(head: str, rows: list[str], total: int) -> str:
    more = f"The list stops at {len(rows)}; {ELSEWHERE.format('.txt')}" if total > len(rows) else ""
    table = f"<table><tr>{'<tr>'.join([head, *rows])}</table>{tagged('p', more, 'note')}"
    return table if rows else ""


def _chips(literals: Sequence[int], more: str = "") -> str:
    """The script makes a button of each, once it is shown."""
    return f'<span data-literals="{" ".join(map(str, literals))}"{more}></span>'


def _named(literal: int, subject: Subject, *, brief: bool = False) -> str:
    words = (
        subject.label(literal).replace(" ", "\N{NO-BREAK SPACE}")
        if brief
        else subject.words(literal)
    )
    return f"{_chips([literal])} {escaped(words)}".strip()


def _cited(clause: list[int], rule: str) -> str:
    return f"{tagged('i', rule)} {_chips(clause)}"


def _assignments(frame: Frame) -> Iterator[Assignment]:
    return (each for each in frame if each["event"] == "decide" or each["event"] == "propagate")


def _glossary(frames: list[Frame], subject: Subject) -> str:
    """For each variable that gets a value: its place, and the words of its two literals."""
    variables = {abs(event["literal"]) for frame in frames for event in _assignments(frame)}
    known = {v: [subject.place(v), subject.words(v), subject.words(-v)] for v in sorted(variables)}
    return escaped(json.dumps(known, separators=(",", ":")))


@dataclass
class _Level:
    """One stretch of frames in which a level is open."""

    number: int
    heading: str
    first: int
    last: int
    forced: dict[int, list[int]] = field(default_factory=dict)  # by the frame that adds them


def _trail(frames: list[Frame], subject: Subject) -> Iterator[str]:
    end = len(frames) - 1
    levels = [_Level(0, "", 0, end)]
    current = {0: levels[0]}
    for number, frame in enumerate(frames):
        for event in frame:
            if event["event"] == "decide":
                heading = tagged("b", "flipped" if event["flipped"] else "decision")
                heading += f" {_named(event['literal'], subject, brief=True)}"
                levels.append(_Level(event["level"], heading, number, end))
                current[event["level"]] = levels[-1]
            elif event["event"] == "propagate":
                current[event["level"]].forced.setdefault(number, []).append(event["literal"])
            elif event["event"] == "backtrack":
                for above in [level for level in current if level > event["level"]]:
                    current.pop(above).last = number - 1
    for level in sorted(levels, key=lambda level: level.number):
        forced = "".join(
            _chips(literals, _during(first, level.last)) for first, literals in level.forced.items()
        )
        opening = f'<li value="{level.number}"{_during(level.first, level.last)}>'
        yield f"{opening}{level.heading} {forced}</li>\n"


def _during(first: int, last: int) -> str:
    attribute = f' data-steps="{steps([(first, last)])}"'
    return f"{attribute} hidden" if first else attribute


class Clauses(Board):
    """A formula in place of a board. The script colours each literal by its value."""

    def __init__(self, formula: list[list[int]]) -> None:
        self.formula = formula
        self.later: list[tuple[int, list[int]]] = []  # each with the frame that adds it

    def add(self, frame: Frame, number: int) -> str:
        for event in frame:
            if event["event"] == "learn" or event["event"] == "add":
                self.later.append((number, event["clause"]))
        return ""

    def html(self, frame_count: int) -> str:
        items = [f"<li>{_chips(clause)}</li>" for clause in self.formula[:MOST_CLAUSES]]
        for number, clause in self.later:
            items.append(f'<li class="new"{_during(number, frame_count - 1)}>{_chips(clause)}</li>')
        html = f'<ol id="clauses">{"".join(items)}</ol>'
        if len(self.formula) > MOST_CLAUSES:
            html += tagged("p", f"Only the first {MOST_CLAUSES:,} clauses are shown.", "note")
        return html

    def key(self) -> str:
        words = (
            "A true literal is green and underlined, and a false one is red. A true clause is "
            "pale, a false one is red, and L marks a learnt one."
        )
        return tagged("p", words, "key")
