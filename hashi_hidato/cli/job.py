"""One puzzle's turn in a command: its clock, what it prints, and how it ends."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol

from hashi_hidato.cli.command import Reporting
from hashi_hidato.cli.output import Output, Recording, T
from hashi_hidato.cli.sources import Source
from hashi_hidato.tasks.clock import Clock
from hashi_hidato.tasks.published import verdicts_differ
from puzzle_model.base import Answer, Puzzle
from puzzle_model.errors import GaveUp, PuzzleError
from sat.support import process

if TYPE_CHECKING:
    from hashi_hidato.render.frames import Frame
    from hashi_hidato.render.items import Marks

DONE, NO_SOLUTION, GAVE_UP, SEVERAL = 0, 1, 3, 4  # the other exit codes are in `process`
ALARM_GRACE = 0.05  # seconds for the clock's own polls to act first


class Watched(Protocol):
    """What `--stats` reports on."""

    deciders: list[str]

    def counters(self) -> dict[str, int]: ...


class Ending:
    """`is_result` is false for a refusal, and for work that was cut short."""

    def __init__(self, name: str, code: int, is_result: bool) -> None:
        self.name, self.code, self.is_result = name, code, is_result


class Job:
    """A task says each thing in every format; the job keeps what the chosen format needs."""

    def __init__(self, command: Reporting, source: Source, task: Callable[[Job], int]) -> None:
        self.command, self.source, self.task = command, source, task
        self.program, self.puzzle_type = command.program, command.puzzle_type
        self.format, self.title = command.format, source.name
        self._culprit = source.name  # for a PuzzleError
        self._puzzle: Puzzle | None = None
        self._watched: list[Watched] = []
        self._has_failed = self._is_emitting = False

    def run(self, output: Output | Recording, on_poll: Callable[[], None] | None = None) -> Ending:
        timeout = self.command.timeout
        self._output, self.clock = output, Clock(timeout, on_poll)
        try:
            # The alarm stops the stages that never poll, such as reading a huge grid.
            with process.alarm(timeout and timeout + ALARM_GRACE, self._ring):
                code = self.task(self)
                self._compare_rules()
        except PuzzleError as error:
            code = self.fail(process.BAD_INPUT, "error", str(error))
        except (GaveUp, MemoryError) as error:
            code = self.fail(GAVE_UP, "unknown", gave_up_words(error))
        except OSError:
            raise
        except Exception as error:
            code = self.fail(process.INTERNAL_ERROR, "error", f"internal error: {error!r}")
        if self.command.stats:
            self.note(self._stats())
        return Ending(self.source.name, code, not self._has_failed and code != GAVE_UP)

    def _compare_rules(self) -> None:
        advice = self.program.published_advice
        if self._puzzle and advice and self.command.judges_all_solutions():
            with suppress(GaveUp):  # the result stands without the advice
                if verdicts_differ(self.puzzle_type, self._puzzle, self.clock):
                    self.note(advice)

    def _ring(self) -> None:
        if not self._is_emitting and not self.clock.expired:
            self.clock.poll()

    def watch(self, search: Watched) -> None:
        self._watched.append(search)

    def _stats(self) -> str:
        deciders = dict.fromkeys(name for each in self._watched for name in each.deciders)
        first, *later = deciders or ["nothing"]
        stats = [f"decided by: {first}"] * bool(self._watched)
        stats += [f"then by: {' and '.join(later)}"] * bool(later)
        totals: Counter[str] = Counter()
        for each in self._watched:
            totals.update(each.counters())
        stats += [f"{name}: {total}" for name, total in totals.items()]
        return ", ".join([*stats, f"seconds: {self.clock.elapsed():.3f}"])

    def fail(self, code: int, status: str, reason: str) -> int:
        self._has_failed = True
        self.emit(Output.note, f"{self.program.name}: {process.printable(self._culprit)}: {reason}")
        self.record(status=status, reason=reason)
        self.figure(None, lines=[reason])
        return code

    def puzzle(self) -> Puzzle:
        text = self.source.part or self.source.content()
        puzzle: Puzzle = self.puzzle_type.read(text, **self.command.keywords())
        self._puzzle = puzzle
        if puzzle.warning:
            self.note(f"warning: {puzzle.warning}", Output.note_once)
        return puzzle

    def read(self, source: Source, read: Callable[[bytes], T]) -> T:
        """Another file than the puzzle's, which gets the blame if it cannot be used."""
        self._culprit = source.name
        content = read(source.content())
        self._culprit = self.source.name
        return content

    def emit(self, channel: Callable[[Output, T], None], payload: T) -> None:
        self._is_emitting = True
        try:
            self._output.emit(channel, payload)
        finally:
            self._is_emitting = False

    def text(self, result: object) -> None:
        if self.format == "text":
            self.emit(Output.write, f"{result}\n")

    def record(self, answer: Answer | None = None, /, **keys: object) -> None:
        if self.format == "json":
            from json import dumps

            content = self.puzzle_type.answer_json(answer) if answer else {}
            line = {"source": self.source.name, **keys, **content}
            self.emit(Output.write, f"{dumps(line, default=self._json_of)}\n")

    def _json_of(self, answer: Answer) -> object:
        (content,) = self.puzzle_type.answer_json(answer).values()
        return content

    def figure(
        self, answer: Answer | None, marks: Marks | None = None, lines: Sequence[str] = ()
    ) -> None:
        if self.format in ("svg", "html"):
            from hashi_hidato.render.items import Figure, Marks

            marks = marks or Marks()
            picture = None
            if answer:
                picture = self.puzzle_type.renderer(answer.puzzle).picture(answer.values, marks)
            self.emit(Output.collect, Figure(self.title, picture, marks, lines))

    def has_own_page(self) -> bool:
        """If so, it may write frames to step through. Several jobs share a page of figures."""
        return self.format == "html" and self.source.is_alone

    def page_title(self) -> str:
        from hashi_hidato.render.items import heading

        return self.command.title or heading(self.source.name)

    def frames(self, start: Answer, frames: Sequence[Frame], summary: str) -> None:
        from hashi_hidato.render.walkthrough import page_of_frames

        renderer = self.puzzle_type.renderer(start.puzzle)
        page = page_of_frames(renderer, start, frames, self.page_title(), summary)
        self.emit(Output.write, f"{page}\n")

    def note(self, message: str, channel: Callable[[Output, str], None] = Output.note) -> None:
        self.emit(channel, f"{self.program.name}: {process.printable(self.source.name)}: {message}")


def gave_up_words(error: Exception) -> str:
    return "gave up: out of memory" if isinstance(error, MemoryError) else str(error)
