"""One puzzle's turn in a command: its clock, what it prints, and how it ends."""

import json
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from hashi_hidato.cli.arguments import keywords
from hashi_hidato.cli.program import Program
from hashi_hidato.cli.sources import Source
from hashi_hidato.render.items import Figure, Marks, Picture
from hashi_hidato.tasks.clock import Clock
from hashi_hidato.tasks.published import verdicts_differ
from hashi_hidato.tasks.solve import Search
from puzzle_model.base import Answer, Puzzle
from puzzle_model.errors import GaveUp, PuzzleError
from sat import process

DONE, NO_SOLUTION, GAVE_UP, SEVERAL = 0, 1, 3, 4  # the other exit codes are in `process`
UNMARKED = Marks()
ALARM_GRACE = 0.05  # seconds for the clock's own polls to act first

# Takes a channel (a method of `Output`) and what to put on it.
Emit = Callable[[str, Any], None]


class Job:
    """A task says each thing in every format; the job keeps what the chosen format needs."""

    def __init__(
        self,
        program: Program,
        options: Namespace,
        source: Source,
        emit: Emit,
        on_poll: Callable[[float], None] | None = None,
    ) -> None:
        self.program = program
        self.puzzle_type = program.puzzle_type
        self.options, self.source = options, source
        self.clock = Clock(options.timeout, on_poll)
        self.draws = options.format in ("svg", "html")
        self.stats: dict[str, object] = {}
        self.culprit = source.name  # for a PuzzleError
        self.is_marking = len(getattr(options, "answers", ())) > 1  # one of several answers
        self._puzzle: Puzzle | None = None
        self._emit = emit
        self._emitting = False

    def run(self, task: Callable[["Job"], int]) -> int:
        timeout = self.options.timeout
        try:
            # The alarm stops the stages that never poll, such as reading a huge grid.
            with process.alarm(timeout and timeout + ALARM_GRACE, self._ring):
                code = task(self)
                self._compare_rules()
        except PuzzleError as error:
            code = self.fail(process.BAD_INPUT, "error", str(error), self.culprit)
        except (GaveUp, MemoryError) as error:
            code = self.fail(GAVE_UP, "unknown", gave_up_words(error))
        except OSError:
            raise
        except Exception as error:
            reason = f"internal error: {error!r}"
            code = self.fail(process.INTERNAL_ERROR, "error", reason)
        if self.options.stats:
            stats = {**self.stats, "seconds": f"{self.clock.elapsed():.3f}"}
            self.note(", ".join(f"{name}: {value}" for name, value in stats.items()))
        return code

    def _compare_rules(self) -> None:
        """After a verdict on all the solutions: would the rules of a published puzzle change it?"""
        options, advice = self.options, self.program.published_advice
        if not (self._puzzle and advice) or self.is_marking or options.command == "convert":
            return
        if options.command == "solve":
            is_verdict = options.unique or options.count or options.all
            if not is_verdict or options.emit_cnf or options.model:
                return
        with suppress(GaveUp):  # the result stands without the advice
            if verdicts_differ(self.puzzle_type, self._puzzle, self.clock):
                self.note(advice)

    def _ring(self) -> None:
        if not self._emitting and not self.clock.expired:
            self.clock.poll()

    def fail(self, code: int, status: str, reason: str, name: str | None = None) -> int:
        name = name or self.source.name
        if self.is_marking and self.options.format == "text":
            self.mark(f"{'unreadable' if code == process.BAD_INPUT else status}. {reason}")
        else:
            self.emit("note", f"{self.program.name}: {process.printable(name)}: {reason}")
        self.record(status=status, reason=reason)
        self.figure(None, lines=[reason])
        return code

    def puzzle(self) -> Puzzle:
        flags = keywords(self.options, self.program.rule_flags, self.program.reading_flags)
        text = self.source.part or self.source.content()
        puzzle = self._puzzle = self.puzzle_type.read(text, **flags)
        if puzzle.warning and not self.is_marking:
            self.note(f"warning: {puzzle.warning}")
        return puzzle

    def search(self, puzzle: Puzzle) -> Search:
        """The search that the flags of `solve` ask for."""
        search = Search(self.puzzle_type, puzzle, self.clock, method=self.options.method)
        if self.options.trace:
            search.tell = lambda line: self.emit("note", line)
        return search

    def emit(self, channel: str, payload: object) -> None:
        self._emitting = True
        try:
            self._emit(channel, payload)
        finally:
            self._emitting = False

    def text(self, result: object) -> None:
        if self.options.format == "text":
            self.emit("write", f"{result}\n")

    def mark(self, verdict: str) -> None:
        """The line for one of several answers."""
        self.text(f"{process.printable(self._title())}: {verdict}")

    def _title(self) -> str:
        return (self.source.answer if self.is_marking and self.source.answer else self.source).name

    def record(self, answer: Answer | None = None, /, **keys: object) -> None:
        if self.options.format == "json":
            answer_json = self.puzzle_type.writer.answer_json
            if self.source.answer and self.options.command == "check":
                keys = {"answer": self.source.answer.name, **keys}
            line = {"source": self.source.name, **keys, **(answer_json(answer) if answer else {})}
            self.emit("write", f"{json.dumps(line, default=self._json_of)}\n")

    def _json_of(self, answer: Answer) -> object:
        (content,) = self.puzzle_type.writer.answer_json(answer).values()
        return content

    def figure(
        self, answer: Answer | None, marks: Marks = UNMARKED, lines: Sequence[str] = ()
    ) -> None:
        if self.draws:
            picture = self.picture(answer, marks) if answer else None
            self.emit("collect", Figure(self._title(), picture, marks, lines))

    def picture(self, answer: Answer, marks: Marks = UNMARKED) -> Picture:
        return self.puzzle_type.renderer(answer.puzzle).picture(answer.values, marks)

    def note(self, message: str, channel: str = "note") -> None:
        self.emit(channel, f"{self.program.name}: {process.printable(self.source.name)}: {message}")


def gave_up_words(error: Exception) -> str:
    return "gave up: out of memory" if isinstance(error, MemoryError) else str(error)
