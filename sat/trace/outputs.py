"""Where a trace goes, in which form, and how long it may be."""

import gc
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import inf
from time import monotonic

from sat.methods import DPLL, Method
from sat.reporting import Reporter
from sat.support import files
from sat.trace.events import Conflict, Event, Learn, Trail
from sat.trace.frames import Frame, Kind, add_to_frames
from sat.trace.graph import dot_lines, implication_graph
from sat.trace.narrator import Narrator
from sat.trace.page import Record
from sat.trace.recorder import Recorder
from sat.trace.subject import Outcome, Subject
from sat.trace.text import json_lines, text_lines, told_lines
from sat.trace.timely import page_by
from sat.trace.verdict import cut_off, verdict, verdict_beyond

# The limits, if --trace-limit sets none.
TERMINAL_LINES, FILE_LINES, GRAPHS, FRAMES = 10_000, 1_000_000, 1_000, 1_000
PAGE_SIZE = 600_000  # literals, an event counting as 20; a page of FRAMES ends sooner past this
Write = Callable[[str], object]  # takes a line without its end


class Form(ABC):
    unit: str

    def __init__(self, subject: Subject, method: Method, write: Write, limit: int) -> None:
        self.subject, self.method, self.write, self.limit = subject, method, write, limit
        self.narrator = Narrator(subject, learns=method.name != DPLL)
        self.is_cut = False

    @abstractmethod
    def take(self, event: Event) -> None: ...

    def finish(
        self, formula: list[list[int]], outcome: Outcome | None, deadline: float
    ) -> list[str]:
        """Write whatever had to wait for the end. Gives sentences on what it had to leave out."""
        return []

    def verdict(self, deadline: float) -> Frame:
        where = "at the time limit" if monotonic() >= deadline else "here"
        return verdict(self.narrator.findings, self.subject, f"The search gave up {where}.")

    def has_room_for(self, total: int) -> bool:
        self.is_cut = 0 < self.limit < total
        return not self.is_cut

    def cut_words(self) -> str:
        return (
            f"the trace stops at its limit of {self.limit:,} {self.unit}; --trace-limit 0 has none"
        )


class Lines(Form):
    unit, count = "lines", 0

    def write_lines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.count += 1
            if self.has_room_for(self.count):
                self.write(line)


class Text(Lines):
    def take(self, event: Event) -> None:
        self.write_lines(text_lines(event, self.subject))
        if sentences := self.narrator.tell(event).sentences:
            self.write_lines(told_lines(sentences, self.subject))

    def finish(
        self, formula: list[list[int]], outcome: Outcome | None, deadline: float
    ) -> list[str]:
        if self.is_cut:
            return []
        end = self.verdict(deadline)
        self.write_lines([end.heading, *told_lines(end.sentences, self.subject)])
        return [self.cut_words()] if self.is_cut else []


class Json(Lines):
    def take(self, event: Event) -> None:
        self.write_lines(json_lines(event, self.subject))


class Graphs(Form):
    unit = "graphs"

    def __init__(self, subject: Subject, method: Method, write: Write, limit: int) -> None:
        super().__init__(subject, method, write, limit)
        self.trail = Trail()
        self.waiting: Conflict | None = None  # for what is learnt from it, if anything is
        write("// The implication graph of each conflict. `dot -Tsvg -O FILE` draws them all.")

    def take(self, event: Event) -> None:
        if event["event"] == "conflict":
            self.waiting = event if self.has_room_for(event["number"]) else None
        elif event["event"] == "learn":
            self._draw(event)
        elif self.waiting and not self._stays_false(self.waiting, event):
            self._draw(None)
        self.trail.follow(event)

    def _stays_false(self, conflict: Conflict, event: Event) -> bool:
        level = self.trail.level_of(conflict["clause"])
        return event["event"] == "backtrack" and level <= event["level"]

    def _draw(self, learning: Learn | None) -> None:
        if self.waiting:
            graph = implication_graph(self.trail, self.waiting, learning)
            self.write("\n".join(dot_lines(graph, self.subject)))
        self.waiting = None


class Page(Form):
    unit = "frames"

    def __init__(self, subject: Subject, method: Method, write: Write, limit: int) -> None:
        super().__init__(subject, method, write, limit)
        self.frames = [Frame(Kind.START, "Start")]
        self.room = PAGE_SIZE if limit == FRAMES else inf

    def take(self, event: Event) -> None:
        add_to_frames(self.frames, event, self.narrator.tell(event))
        self.room -= 20
        if event["event"] == "learn":
            self.room -= sum(len(step["resolvent"]) for step in event["resolutions"])
        if self.room < 0:
            self.limit = min(self.limit, len(self.frames))
        if not self.has_room_for(len(self.frames)):
            self.frames.pop()

    def finish(
        self, formula: list[list[int]], outcome: Outcome | None, deadline: float
    ) -> list[str]:
        end = self.verdict(deadline)
        limit = f"T{self.cut_words()[1:]}."
        if self.is_cut and outcome:
            end = verdict_beyond(outcome, self.subject, limit)
        elif self.is_cut:
            found = sum(1 for frame in self.frames if frame.kind is Kind.SOLUTION)
            end = cut_off(found, self.subject, limit)
        method, is_whole = str(self.method), not self.is_cut
        page, lacks = page_by(
            deadline, Record(self.frames, end, self.narrator, method, formula, is_whole)
        )
        self.write(page)
        return lacks


def form_for(
    path: str | None, subject: Subject, method: Method, write: Write, limit: int | None
) -> Form:
    """By the ending of the file's name. Without a file, it is text for a terminal."""
    forms: dict[str, tuple[type[Form], int]] = {
        **dict.fromkeys((".jsonl", ".json"), (Json, FILE_LINES)),
        **dict.fromkeys((".dot", ".gv"), (Graphs, GRAPHS)),
        **dict.fromkeys((".html", ".htm"), (Page, FRAMES)),
    }
    text = Text, FILE_LINES if path else TERMINAL_LINES
    form, default = forms.get(os.path.splitext(path or "")[1].lower(), text)
    return form(subject, method, write, default if limit is None else limit)


class Trace:
    """What `--trace`, `--trace-to` and `--trace-limit` ask for, as a context around one search."""

    def __init__(
        self,
        path: str | None,
        limit: int | None,
        method: Method,
        inputs: Sequence[str],
        deadline: float,
    ) -> None:
        """`deadline` is when `--timeout` runs out, by `time.monotonic`, or infinity."""
        if path == "-":
            raise OSError(0, "--trace-to needs a file's name; --trace writes to stderr", path)
        if path:
            files.refuse_to_overwrite(path, inputs)
        self.path, self.limit, self.method, self.deadline = path, limit, method, deadline
        self._target = files.Replacement(path) if path else None
        # The command sets it, since a trace that reaches its limit hears no more of the search.
        self.outcome: Outcome | None = None
        self._terminal: Form | None = None
        self._file: tuple[Form, Recorder] | None = None

    def __enter__(self) -> "Trace":
        if self._target:
            # Millions of events may be kept, none of them garbage. A collection would look at
            # them all, for seconds in which no alarm can ring.
            gc.disable()
        return self

    def __exit__(self, *_: object) -> None:
        if self._target:
            gc.freeze()
            gc.enable()
            self._target.__exit__()

    def follow(self, engine: Reporter, subject: Subject, say: Write | None, note: Write) -> None:
        """Before the engine has any clause. `say` gets the text that is meant for a terminal."""
        self._note = note
        forms = []
        if say:
            self._terminal = form_for(None, subject, self.method, say, self.limit)
            forms.append(self._terminal)
        if self._target:
            write = partial(print, file=self._target.file)
            forms.append(form_for(self.path, subject, self.method, write, self.limit))

        def take(event: Event) -> None:
            for form in forms:
                if not form.is_cut:
                    form.take(event)
                    if form.is_cut:
                        note(form.cut_words())
            if all(form.is_cut for form in forms):
                recorder.stop()  # so that the search goes on at its usual speed

        recorder = Recorder(engine, take)
        if self._target:
            self._file = forms[-1], recorder

    def tell_verdict(self) -> None:
        """On the terminal, once the search that is being followed has ended."""
        if terminal := self._terminal:
            self._terminal = None
            for lack in terminal.finish([], None, self.deadline):
                self._note(lack)

    def finish(self) -> None:
        """Write the file."""
        if self._target and self._file:
            form, recorder = self._file
            for lack in form.finish(recorder.formula, self.outcome, self.deadline):
                self._note(lack)
            self._target.commit()
