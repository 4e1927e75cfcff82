"""Where results, notes and progress go."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from io import TextIOWrapper
from itertools import count
from time import monotonic
from typing import Any, TypeVar

from hashi_hidato.cli.command import Reporting
from puzzle_model.errors import GaveUp
from sat.support import files, process

T = TypeVar("T")
PROGRESS_AFTER = 1.0  # seconds
PROGRESS_EVERY = 0.2
DOCUMENT_GRACE = 0.25  # seconds for each puzzle, besides what is left of their time limits
ERASE_LINE = "\r\x1b[K"


class Recording(list[tuple[Callable[["Output", Any], None], Any]]):
    """Stands in for an Output in a worker process, and is replayed in the order of the input."""

    def emit(self, channel: Callable[[Output, T], None], payload: T) -> None:
        self.append((channel, payload))


class Output:
    """Text and JSON are streamed. Pictures are collected, as they make one document."""

    def __init__(self, command: Reporting[Any], path: str | None) -> None:
        if path:
            files.refuse_to_overwrite(path, [name for name in command.inputs() if name])
        self.command = command
        self.target: files.Replacement | None = None
        self._open(path)
        self.at_terminal = bool(sys.stderr) and sys.stderr.isatty()
        self._noted: set[str] = set()
        self._started = monotonic()
        self._next_progress = self._started + PROGRESS_AFTER
        self._progress_shown = False

    def _open(self, path: str | None) -> None:
        """Results go to this file from now on, or else to stdout."""
        self._close()
        self.path, self.target = path, files.Replacement(path) if path else None
        self.file = self.target.file if self.target else sys.stdout
        if self.command.format in ("svg", "html") and isinstance(self.file, TextIOWrapper):
            self.file.reconfigure(encoding="utf-8")  # as the document says, whatever the code page
        self.collected: list[Any] = []
        self._opened = monotonic()

    def _close(self) -> None:
        if target := self.target:
            self.target = None
            target.__exit__()

    def __enter__(self) -> Output:
        return self

    def __exit__(self, *_: object) -> None:
        self._close()  # first, as the terminal may be gone
        self.erase_progress()

    def begin(self, name: str, *, is_headed: bool) -> None:
        """The results that follow are those of the puzzle with this name."""
        if is_headed:
            self.write(f"==> {process.printable(name)} <==\n")

    def end(self, *, is_result: bool) -> None:
        """That puzzle has had its turn."""

    def emit(self, channel: Callable[[Output, T], None], payload: T) -> None:
        """A channel is one of the methods below."""
        channel(self, payload)

    def replay(self, recording: Recording) -> None:
        for channel, payload in recording:
            channel(self, payload)

    def write(self, text: str) -> None:
        self.erase_progress()
        self.file.write(text)
        self.file.flush()

    def note(self, message: str) -> None:
        self.erase_progress()
        process.tell(message)

    def note_once(self, message: str) -> None:
        """For a puzzle that is read again with each of several answers."""
        if message not in self._noted:
            self._noted.add(message)
            self.note(message)

    def collect(self, item: object) -> None:
        self.collected.append(item)

    def show_progress(self, activity: str) -> None:
        if self.at_terminal and monotonic() >= self._next_progress:
            self._next_progress = monotonic() + PROGRESS_EVERY
            line = f"{activity}, {monotonic() - self._started:.0f} s (Ctrl-C stops)"
            self._progress_shown = True  # first, as Ctrl-C may come at any point of the print
            print(ERASE_LINE + line, end="", file=sys.stderr, flush=True)

    def erase_progress(self) -> None:
        if self._progress_shown:
            self._progress_shown = False
            print(ERASE_LINE, end="", file=sys.stderr, flush=True)

    def finish(self, complete: int, incomplete: int) -> bool:
        """Close the document. False if the time ran out before it could be put together."""
        try:
            self._write_document(complete + incomplete)
        except GaveUp as error:
            self.note(f"{self.command.program.name}: {error}, while putting the pictures together")
            return False
        self._keep(complete, incomplete)
        return True

    def _keep(self, complete: int, incomplete: int) -> None:
        """`-o` replaces an older file only if every result is complete."""
        target = self.target
        if not (target and target.temporary and self.file.tell()):
            return
        name = process.printable(self.path or "")
        tally = f"{complete} of {complete + incomplete} results"
        if not incomplete:
            target.commit()
        elif complete and not os.path.exists(target.path):
            target.commit()
            self.note(f"{name} has only {tally}")
        else:
            refusal = f"{name} was not written, as only {tally} are complete"
            if self.command.is_shown_in_part():
                self.note(refusal)
                self._show_part(target.temporary)
            elif complete:
                self.note(f"{refusal}; they are in {process.printable(self._set_aside(target))}")
            else:
                self.note(refusal)

    def _show_part(self, temporary: str) -> None:
        with open(temporary, encoding="utf-8") as partial:
            sys.stdout.writelines(partial)

    def _set_aside(self, target: files.Replacement) -> str:
        stem, ending = os.path.splitext(self.path or "")
        return target.commit_as_new(f"{stem}.partial{n or ''}{ending}" for n in count())

    def rescue(self) -> str | None:
        """After an interrupt: keep what there is under a new name, and give that name."""
        if not (self.target and self.target.temporary):
            return None
        self._write_document(None)
        return self._set_aside(self.target)

    def _write_document(self, puzzles: int | None) -> None:
        """Within the time that so many puzzles have left; or, for None, however long it takes."""
        if not any(item.picture for item in self.collected):
            return
        timeout, seconds, warnings = self.command.timeout, None, list[str]()
        if timeout and puzzles:
            left = puzzles * timeout - (monotonic() - self._opened)
            seconds = max(0, left) + puzzles * DOCUMENT_GRACE
        with self.command.at_most(seconds):
            document = self.command.document(self.collected, warnings.append)
        for warning in warnings:
            self.note(warning)
        self.write(document + "\n")
