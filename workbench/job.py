"""One puzzle's turn in a command: its clock, what it prints, and how it ends."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import Any

from encoders.kind import Kind
from native import process
from puzzles.base import Answer, Marks, Puzzle
from puzzles.errors import GaveUp, PuzzleError
from workbench.arguments import keywords
from workbench.clock import Clock
from workbench.sources import Source

DONE, NO_SOLUTION, GAVE_UP, SEVERAL = 0, 1, 3, 4  # the other exit codes are in `process`
ALARM_GRACE = 0.05  # seconds for the clock's own pulses to act first

# Takes a channel (a method of `Output`) and what to put on it.
Emit = Callable[[str, Any], None]


class Job:
    """A task says each thing in every format; the job keeps what the chosen format needs."""

    def __init__(
        self,
        kind: Kind,
        options: Namespace,
        source: Source,
        emit: Emit,
        on_pulse: Callable[[float], None] | None = None,
    ) -> None:
        self.kind = kind
        self.options = options
        self.source = source
        self.clock = Clock(options.timeout, on_pulse)
        self.draws = options.format in ("svg", "html")
        self.stats: dict[str, object] = {}
        self.blamed = source.name  # for a PuzzleError
        self._emit = emit
        self._emitting = False

    def run(self, task: Callable[[Job], int]) -> int:
        timeout = self.options.timeout
        try:
            # The alarm stops the stages that never pulse, such as reading a huge grid.
            with process.alarm(timeout and timeout + ALARM_GRACE, self._ring):
                code = task(self)
        except PuzzleError as error:
            code = self._fail(process.BAD_INPUT, "error", str(error), self.blamed)
        except (GaveUp, MemoryError) as error:
            code = self._fail(GAVE_UP, "unknown", gave_up_words(error), self.source.name)
        except OSError:
            raise
        except Exception as error:
            reason = f"internal error: {error!r}"
            code = self._fail(process.INTERNAL_ERROR, "error", reason, self.source.name)
        if self.options.stats:
            stats = {**self.stats, "seconds": f"{self.clock.elapsed():.3f}"}
            self.note(", ".join(f"{name}: {value}" for name, value in stats.items()))
        return code

    def _ring(self) -> None:
        if not self._emitting and not self.clock.expired:
            self.clock.pulse()

    def _fail(self, code: int, status: str, reason: str, name: str) -> int:
        self.emit("note", f"{self.kind.command}: {process.printable(name)}: {reason}")
        self.record(status=status, reason=reason)
        self.figure(None, lines=[reason])
        return code

    def puzzle(self) -> Puzzle:
        flags = keywords(self.options, self.kind.rule_flags, self.kind.reading_flags)
        return self.kind.read(self.source.content(), **flags)

    def emit(self, channel: str, payload: object) -> None:
        self._emitting = True
        try:
            self._emit(channel, payload)
        finally:
            self._emitting = False

    def text(self, result: object) -> None:
        if self.options.format == "text":
            self.emit("write", f"{result}\n")

    def record(self, answer: Answer | None = None, /, **keys: object) -> None:
        if self.options.format == "json":
            import json

            line = {"source": self.source.name, **keys, **(answer.json() if answer else {})}
            self.emit("write", f"{json.dumps(line, default=_answer_json)}\n")

    def figure(
        self, answer: Answer | None, marks: Marks | None = None, lines: Sequence[str] = ()
    ) -> None:
        if self.draws:
            from puzzles.pages import Figure

            self.emit("collect", Figure(self.source.name, answer, marks or Marks(), lines))

    def note(self, message: str, channel: str = "note") -> None:
        self.emit(channel, f"{self.kind.command}: {process.printable(self.source.name)}: {message}")


def gave_up_words(error: Exception) -> str:
    return "gave up: out of memory" if isinstance(error, MemoryError) else str(error)


def _answer_json(answer: Answer) -> object:
    (content,) = answer.json().values()
    return content
