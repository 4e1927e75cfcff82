"""Where a trace goes, in which form, and how long it may be."""

import gc
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import inf
from time import monotonic

from sat.methods import Method
from sat.reporting import Reporter
from sat.support import files
from sat.trace.events import Conflict, Event, Learn, Trail
from sat.trace.graph import dot_lines, implication_graph
from sat.trace.page import add_to_frames
from sat.trace.recorder import Recorder
from sat.trace.subject import Frame, Subject
from sat.trace.text import json_lines, text_lines
from sat.trace.timely import Record, page_by

# The limits, if --trace-limit sets none.
TERMINAL_LINES, FILE_LINES, GRAPHS, FRAMES = 10_000, 1_000_000, 1_000, 1_000
PAGE_SIZE = 600_000  # literals, an event counting as 20; a page of FRAMES ends sooner past this
Write = Callable[[str], object]  # takes a line without its end


class Form(ABC):
    unit: str

    def __init__(self, subject: Subject, write: Write, limit: int) -> None:
        self.subject, self.write, self.limit = subject, write, limit
        self.is_cut = False

    @abstractmethod
    def take(self, event: Event) -> None: ...

    def finish(self, method: str, formula: list[list[int]], deadline: float) -> list[str]:
        """Write whatever had to wait for the end. Gives sentences on what there was no time for."""
        return []

    def has_room_for(self, total: int) -> bool:
        self.is_cut = 0 < self.limit < total
        return not self.is_cut

    def cut_words(self) -> str:
        return (
            f"the trace stops at its limit of {self.limit:,} {self.unit}; --trace-limit 0 has none"
        )


class Text(Form):
    unit, count = "lines", 0

    def lines(self, event: Event) -> Iterator[str]:
        return text_lines(event, self.subject)

    def take(self, event: Event) -> None:
        for line in self.lines(event):
            self.count += 1
            if self.has_room_for(self.count):
                self.write(line)


class Json(Text):
    def lines(self, event: Event) -> Iterator[str]:
        return json_lines(event, self.subject)


class Graphs(Form):
    unit = "graphs"

    def __init__(self, subject: Subject, write: Write, limit: int) -> None:
        super().__init__(subject, write, limit)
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
        levels = (self.trail[-literal]["level"] for literal in conflict["clause"])
        return event["event"] == "backtrack" and max(levels, default=0) <= event["level"]

    def _draw(self, learning: Learn | None) -> None:
        if self.waiting:
            graph = implication_graph(self.trail, self.waiting, learning)
            self.write("\n".join(dot_lines(graph, self.subject)))
        self.waiting = None


class Page(Form):
    unit = "frames"

    def __init__(self, subject: Subject, write: Write, limit: int) -> None:
        super().__init__(subject, write, limit)
        self.frames: list[Frame] = [[]]
        self.room = PAGE_SIZE if limit == FRAMES else inf

    def take(self, event: Event) -> None:
        add_to_frames(self.frames, event)
        self.room -= 20
        if event["event"] == "learn":
            self.room -= sum(len(step["resolvent"]) for step in event["resolutions"])
        if self.room < 0:
            self.limit = min(self.limit, len(self.frames))
        if not self.has_room_for(len(self.frames)):
            self.frames.pop()

    def finish(self, method: str, formula: list[list[int]], deadline: float) -> list[str]:
        record = Record(self.frames, self.subject, method, formula, self._ending(deadline))
        page, lacks = page_by(deadline, record)
        self.write(page)
        return lacks

    def _ending(self, deadline: float) -> str:
        if self.is_cut:
            return f"T{self.cut_words()[1:]}."
        if any(each["event"] in ("model", "refuted") for each in self.frames[-1]):
            return ""
        if monotonic() >= deadline:
            return "The search gave up at the time limit, without a verdict."
        return "The search gave up here, without a verdict."


def form_for(path: str | None, subject: Subject, write: Write, limit: int | None) -> Form:
    """By the ending of the file's name. Without a file, it is text for a terminal."""
    forms: dict[str, tuple[type[Form], int]] = {
        **dict.fromkeys((".jsonl", ".json"), (Json, FILE_LINES)),
        **dict.fromkeys((".dot", ".gv"), (Graphs, GRAPHS)),
        **dict.fromkeys((".html", ".htm"), (Page, FRAMES)),
    }
    text = Text, FILE_LINES if path else TERMINAL_LINES
    form, default = forms.get(os.path.splitext(path or "")[1].lower(), text)
    return form(subject, write, default if limit is None else limit)


class Trace:
    """What `--trace`, `--trace-to` and `--trace-limit` ask for, as a context around one search."""

    def __init__(
        self, path: str | None, limit: int | None, inputs: Sequence[str], deadline: float
    ) -> None:
        """`deadline` is when `--timeout` runs out, by `time.monotonic`, or infinity."""
        if path == "-":
            raise OSError(0, "--trace-to needs a file's name; --trace writes to stderr", path)
        if path:
            files.refuse_to_overwrite(path, inputs)
        self.path, self.limit, self.deadline = path, limit, deadline
        self._target = files.Replacement(path) if path else None
        self._forms: list[Form] = []
        self._recorder: Recorder | None = None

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
        forms = self._forms = [form_for(None, subject, say, self.limit)] if say else []
        if self._target:
            write = partial(print, file=self._target.file)
            forms.append(form_for(self.path, subject, write, self.limit))

        def take(event: Event) -> None:
            for form in forms:
                if not form.is_cut:
                    form.take(event)
                    if form.is_cut:
                        note(form.cut_words())
            if all(form.is_cut for form in forms):
                recorder.stop()  # so that the search goes on at its usual speed

        recorder = self._recorder = Recorder(engine, take)

    def finish(self, method: Method) -> None:
        if self._target and self._recorder:
            for lack in self._forms[-1].finish(str(method), self._recorder.formula, self.deadline):
                self._note(lack)
            self._target.commit()
