"""The search as a page: the board or the clauses, a chart, each frame's words, and the trail."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from sat.support.web import zoom
from sat.support.web.markup import escaped, resource, tagged
from sat.support.web.stepper import during, stepping_page
from sat.trace.chart import chart, sign
from sat.trace.events import Trail
from sat.trace.frames import Frame, Kind, Sentence, tally
from sat.trace.narrator import Narrator
from sat.trace.phrases import counted
from sat.trace.sections import Sections, chips
from sat.trace.subject import Board

JUMPS = """\
<button id="previous-conflict" type="button">&uarr; <span>Previous conflict</span></button>
<button id="next-conflict" type="button"><span>Next conflict</span> &darr;</button>
"""
TRAIL = """\
<div id="trail"><div><b>The trail: what holds now, by level</b>
<label><input type="checkbox" autocomplete="off"> with what is ruled out</label></div>
<ol>{}</ol></div>"""


class Record(NamedTuple):
    """A search that has ended."""

    frames: list[Frame]
    verdict: Frame
    narrator: Narrator
    method: str
    formula: list[list[int]]
    is_whole: bool  # no limit has cut its frames short


class _Search(NamedTuple):
    name: str
    start: int
    frames: list[Frame]


class Drawing:
    """A page that grows by a frame at a time, so that it can stop when time runs out."""

    def __init__(self, record: Record, board: Board) -> None:
        self.record, self.board, self.subject = record, board, record.narrator.subject
        self.frames: list[Frame] = []
        self._searches = _searches(record)
        self._trail = Trail()
        self._words = Sections(record.narrator, record.formula, self._trail)
        self._sections: list[str] = []

    def add(self, frame: Frame, more: str = "") -> None:
        for event in frame.events:
            self._trail.follow(event)
        number = len(self.frames)
        focus = self.board.add(frame, number)
        heading = tagged("h2", frame.heading)
        if self._searches[1:] and frame.kind not in (Kind.START, Kind.VERDICT):
            search = self._searches[0 if number < self._searches[1].start else 1]
            heading += tagged("span", search.name, "rule")
        self._sections.append(
            f'<section class="{frame.kind.name.lower()}" data-focus="{focus}">'
            f"<div>{heading}</div>{''.join(self._words.html(frame))}{more}</section>\n"
        )
        self.frames.append(frame)

    def page(self, lacks: list[str]) -> str:
        """Ends it with the verdict. `lacks` are sentences on what there was no time for."""
        verdict, frames = self.record.verdict, self.frames
        if len(frames) < len(self.record.frames):
            lacks = [*lacks, "What follows, like the counts, is about all that was recorded."]
        sentences = [*map(Sentence, lacks), *verdict.sentences]
        self.add(Frame(verdict.kind, verdict.heading, sentences, verdict.events), self._table())
        beside = f"""\
<div class="subject">{self.board.html(len(frames))}
<p id="chosen" aria-live="polite" data-literals-known="{self._glossary()}"></p></div>
{self.board.key(len(frames))}"""
        second = self._searches[1].start if self._searches[1:] else len(frames)
        return stepping_page(
            self.subject.title,
            self._summary(),
            beside,
            self._sections,
            controls=JUMPS + zoom.SWITCH + chart(frames, second) + self._caption(),
            below=TRAIL.format("".join(_levels(frames))),
            style=resource(__package__, "page.css"),
            script=resource(__package__, "page.js"),
        )

    def _summary(self) -> str:
        decisions, conflicts, learnt = tally(self.record.frames)
        counts = (
            f"{counted(decisions, 'decision')}, {counted(conflicts, 'conflict')}, "
            f"{counted(learnt, 'learnt clause')}"
        )
        end = "" if self.record.is_whole else ", up to the trace's limit"
        return f"{self.record.method}: {counts}{end}"

    def _caption(self) -> str:
        first, *later = (
            f'<a href="#{start}">{escaped(name)}<span>: {sign(Kind.CONFLICT)} '
            f"{counted(tally(frames).conflicts, 'conflict')}</span></a>"
            for name, start, frames in self._searches
        )
        kinds, noun = {frame.kind for frame in self.frames}, self.subject.terms.solution
        meanings = {Kind.SOLUTION: f"a {noun}", Kind.FLAWED: f"not a {noun}"}
        key = " ".join(f"{sign(kind)} {words}" for kind, words in meanings.items() if kind in kinds)
        return f'<div class="searches">{first}<span>{key}</span>{"".join(later)}</div>'

    def _table(self) -> str:
        rows = (
            f"<tr><td>{escaped(name)}{''.join(f'<td>{count:,}' for count in tally(frames))}"
            for name, _, frames in self._searches
        )
        head = "<tr><th><th>decisions<th>conflicts<th>learnt clauses"
        return f"<table>{head}{''.join(rows)}</table>"

    def _glossary(self) -> str:
        """For each literal whose variable gets a value, what the script must know of it."""
        subject = self.subject
        variables = {
            abs(event["literal"])
            for frame in self.frames
            for event in frame.events
            if event["event"] == "decide" or event["event"] == "propagate"
        }
        known = {
            literal: [
                subject.place(variable),
                subject.words(literal) or subject.fact(literal),
                subject.label(literal),
                subject.is_placing(literal),
            ]
            for variable in sorted(variables)
            for literal in (variable, -variable)
        }
        return escaped(json.dumps(known, separators=(",", ":")))


def _searches(record: Record) -> list[_Search]:
    """The one for the first solution, and any that goes on from there."""
    frames, noun = record.frames, record.narrator.subject.terms.solution
    ends = (k for k, frame in enumerate(frames, 1) if frame.kind is Kind.SOLUTION)
    end = next(ends, len(frames))
    first = _Search(f"Finding a {noun}", 0, frames[:end])
    if end == len(frames):
        return [first]
    is_proof = record.narrator.findings.is_unique()
    second = "Proving it unique" if is_proof else "Looking for more"
    return [first, _Search(second, end, frames[end:])]


@dataclass
class _Level:
    """One stretch of frames in which a level is open."""

    number: int
    heading: str
    first: int
    last: int
    forced: dict[int, list[int]] = field(default_factory=dict)  # by the frame that adds them


def _levels(frames: list[Frame]) -> Iterator[str]:
    end = len(frames) - 1
    levels = [_Level(0, "certain", 0, end)]
    current = {0: levels[0]}
    for number, frame in enumerate(frames):
        for event in frame.events:
            if event["event"] == "decide":
                word = "flipped" if frame.kind is Kind.FLIP else "decision"
                heading = f"<b>{word} {chips([event['literal']])}</b>"
                levels.append(_Level(event["level"], heading, number, end))
                current[event["level"]] = levels[-1]
            elif event["event"] == "propagate":
                current[event["level"]].forced.setdefault(number, []).append(event["literal"])
            elif event["event"] == "backtrack":
                for above in [level for level in current if level > event["level"]]:
                    current.pop(above).last = number - 1
    for level in sorted(levels, key=lambda level: level.number):
        forced = "".join(
            chips(literals, during([(first, level.last)]))
            for first, literals in level.forced.items()
        )
        opening = f'<li value="{level.number}"{during([(level.first, level.last)])}>'
        yield f"{opening}{level.heading} {forced}</li>\n"
