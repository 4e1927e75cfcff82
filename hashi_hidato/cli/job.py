"""One puzzle's turn in a command: its budget, the writing of its reports, and how it ends."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Generic

from hashi_hidato.budget import Budget
from hashi_hidato.cli.command import Reporting
from hashi_hidato.cli.output import Output, Recording, T
from hashi_hidato.cli.report import DONE, GAVE_UP, Report, Scene
from hashi_hidato.cli.sources import Source
from hashi_hidato.tasks.published import RulesGuess
from hashi_hidato.tasks.solve import Solving
from puzzle_model.advice import Message, Words
from puzzle_model.base import Answer, P, Puzzle
from puzzle_model.errors import GaveUp, PuzzleError
from sat.support import process

ALARM_GRACE = 0.05  # seconds for the budget's own polls to act first
WRITING_GRACE = 0.4  # seconds past the limit, to write what was found in time


class Ending:
    """`is_result` is false for a refusal, and for work that was cut short."""

    def __init__(self, name: str, code: int, is_result: bool, status: object) -> None:
        self.name, self.code, self.is_result, self.status = name, code, is_result, status


class Job(Generic[P]):
    def __init__(
        self, command: Reporting[P], source: Source, task: Callable[[Job[P]], Iterable[Report[P]]]
    ) -> None:
        self.command, self.source, self.task = command, source, task
        self.program, self.puzzle_type = command.program, command.puzzle_type
        self.format, self.title = command.format, source.name
        self.name = source.name  # above its results, or of their file
        self.is_alone = source.is_alone or bool(command.folder)  # in its document
        self.keys: Mapping[str, object] = {"source": source.name}  # of each line of JSON
        self.solving: Solving[P] | None = None  # for `--stats`
        self._culprit = source.name  # for a PuzzleError
        self._status: object = None  # as in its JSON
        self._has_failed = self._is_writing = self._is_emitting = False

    def run(self, output: Output | Recording, on_poll: Callable[[], None] | None = None) -> Ending:
        self._output, self.budget = output, Budget(self.command.timeout, on_poll)
        self.budget.start -= self.source.seconds
        try:
            code = self._reported()
        except PuzzleError as error:
            code = self._write(self.failure(process.BAD_INPUT, "error", error.message()))
        except (GaveUp, MemoryError) as error:
            code = self._write(self.failure(GAVE_UP, "unknown", gave_up_words(error)))
        except OSError:
            raise
        except Exception as error:
            cause = f"internal error: {error!r}"
            code = self._write(self.failure(process.INTERNAL_ERROR, "error", cause))
        if self.command.measuring.get("stats"):
            from hashi_hidato.cli import stats

            self.note(stats.in_words(self.solving, self.budget.elapsed()))
        is_result = not self._has_failed and code != GAVE_UP
        return Ending(self.name, code, is_result, self._status)

    def _reported(self) -> int:
        """The alarm stops the stages that never poll, such as reading or drawing a huge grid."""
        code, timeout = DONE, self.budget.timeout
        delay = timeout and max(0, timeout - self.budget.elapsed()) + ALARM_GRACE
        with process.alarm(delay, self._ring):
            if self.source.seconds:
                self.budget.poll()
            for report in self.task(self):
                code = self._write(report)
        return code

    def _ring(self) -> None:
        """Once a task has been told, it has a moment to wind up and be written."""
        budget = self.budget
        is_winding_up = budget.expired or self._is_writing
        has_grace = is_winding_up and budget.elapsed() < (budget.timeout or 0) + WRITING_GRACE
        if not (has_grace or self._is_emitting):
            budget.poll()

    def failure(self, code: int, status: str, cause: Words) -> Report[P]:
        self._has_failed, reason = True, self.worded(cause)
        self.emit(Output.note, f"{self.program.name}: {process.printable(self._culprit)}: {reason}")
        return Report(
            code, record={"status": status, "reason": reason}, scenes=[Scene(None, [reason])]
        )

    # Reading.

    def puzzle(self) -> P:
        text = self.source.part or self.source.content()
        puzzle = self.puzzle_type.read(text, self.command.puzzle_options)
        if puzzle.notes.warning:
            self.note(Message("warning: ", puzzle.notes.warning), Output.note_once)
        self.follows(puzzle)
        return puzzle

    def follows(self, puzzle: P) -> None:
        """The results are under this puzzle's rules."""
        self.keys = {**self.keys, "rules": puzzle.rules_line()}

    def guess(self, puzzle: P) -> RulesGuess[P]:
        return RulesGuess(self.puzzle_type, puzzle, self.budget)

    def meant(self, guess: RulesGuess[P]) -> P:
        """The puzzle under the rules that it is played by."""
        puzzle, remark = guess.meant()
        if remark:
            self.note(remark, Output.note_once)
        self.follows(puzzle)
        return puzzle

    def remark(self, find: Callable[[], Words | None]) -> None:
        """Beside a result, which stands even if there is no time for this."""
        with suppress(GaveUp):
            if words := find():
                self.note(words)

    def read(self, source: Source, read: Callable[[bytes], T]) -> T:
        """Another file than the puzzle's, which gets the blame if it cannot be used."""
        self._culprit = source.name
        content = read(source.content())
        self._culprit = self.source.name
        return content

    # Writing.

    def _write(self, report: Report[P]) -> int:
        self._is_writing = True
        self._status = (report.record or {}).get("status", self._status)
        if self.format == "json":
            self._write_json(report)
        elif self.format in ("svg", "html"):
            self._draw(report)
        elif report.text is not None:
            self.emit(Output.write, f"{report.text}\n")
        for note in report.notes:
            self.note(note)
        self._is_writing = False
        return report.code

    def _write_json(self, report: Report[P]) -> None:
        from json import dumps

        if report.record is not None:
            solution = report.solution.json() if report.solution else {}
            line = {**self.keys, **report.record, **solution}
            if self.command.measuring.get("stats"):
                from hashi_hidato.cli import stats

                line["stats"] = stats.as_json(self.solving, self.budget.elapsed())
            self.emit(Output.write, f"{dumps(line, default=_values_json)}\n")

    def _draw(self, report: Report[P]) -> None:
        from hashi_hidato.render.items import Figure, Marks, heading

        if report.entry:
            self.emit(Output.collect, report.entry)
        elif report.page and self.format == "html" and self.is_alone:
            self.emit(Output.write, report.page(self.command.title or heading(self.title)) + "\n")
        else:
            for scene in report.scenes:
                marks, picture = scene.marks or Marks(), None
                if answer := scene.answer:
                    picture = self.puzzle_type.renderer(answer.puzzle).picture(answer.values, marks)
                self.emit(Output.collect, Figure(self.title, picture, marks, scene.lines))

    def worded(self, words: Words) -> str:
        from hashi_hidato.cli.wording import worded

        return worded(words, self.program.name)

    def note(self, words: Words, channel: Callable[[Output, str], None] = Output.note) -> None:
        place = f"{self.program.name}: {process.printable(self.source.name)}"
        self.emit(channel, f"{place}: {self.worded(words)}")

    def emit(self, channel: Callable[[Output, T], None], payload: T) -> None:
        """The alarm waits meanwhile, so that no line is cut in two."""
        self._is_emitting = True
        try:
            self._output.emit(channel, payload)
        finally:
            self._is_emitting = False


def _values_json(answer: Answer[Puzzle]) -> object:
    (values,) = answer.json().values()
    return values


def gave_up_words(error: Exception) -> str:
    return "gave up: out of memory" if isinstance(error, MemoryError) else str(error)
