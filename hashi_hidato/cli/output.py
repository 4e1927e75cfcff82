"""Where results, notes and progress go."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from io import TextIOWrapper
from time import monotonic
from typing import Any

from hashi_hidato.catalog import document
from sat import process

PROGRESS_AFTER = 1.0  # seconds
PROGRESS_EVERY = 0.2
ERASE_LINE = "\r\x1b[K"


class Output:
    """Text and JSON are streamed. Pictures are collected, as they make one document."""

    def __init__(self, options: Namespace, path: str | None, inputs: Sequence[str] = ()) -> None:
        if path:
            process.refuse_to_overwrite(path, inputs)
        self.options = options
        self.target = target = process.Replacement(path) if path else None
        self.file = target.file if target else sys.stdout
        if options.format in ("svg", "html") and isinstance(self.file, TextIOWrapper):
            self.file.reconfigure(encoding="utf-8")  # as the document says, whatever the code page
        self.collected: list[Any] = []
        self.at_terminal = bool(sys.stderr) and sys.stderr.isatty()
        self.activity = "working"
        self._started = monotonic()
        self._next_progress = self._started + PROGRESS_AFTER
        self._progress_shown = False

    def __enter__(self) -> "Output":
        return self

    def __exit__(self, *_: object) -> None:
        self.erase_progress()
        if self.target:
            self.target.__exit__()

    def emit(self, channel: str, payload: object) -> None:
        if channel != "collect":  # which prints nothing
            self.erase_progress()
        getattr(self, channel)(payload)

    def replay(self, events: list[tuple[str, object]]) -> None:
        for channel, payload in events:
            self.emit(channel, payload)

    def write(self, text: str) -> None:
        self.file.write(text)
        self.file.flush()

    def note(self, message: str) -> None:
        process.tell(message)

    def advice(self, message: str) -> None:
        """A note for a person, which would only be noise in a script's log."""
        if self.at_terminal:
            self.note(message)

    def collect(self, item: object) -> None:
        self.collected.append(item)

    def show_progress(self) -> None:
        if self.at_terminal and monotonic() >= self._next_progress:
            self._next_progress = monotonic() + PROGRESS_EVERY
            line = f"{self.activity}, {monotonic() - self._started:.0f} s (Ctrl-C stops)"
            self._progress_shown = True  # first, as Ctrl-C may come at any point of the print
            print(ERASE_LINE + line, end="", file=sys.stderr, flush=True)

    def erase_progress(self) -> None:
        if self._progress_shown:
            self._progress_shown = False
            print(ERASE_LINE, end="", file=sys.stderr, flush=True)

    def _document(self) -> str:
        options = self.options
        layout = {name: vars(options).get(name) for name in ("paper", "per_page", "order", "cover")}
        return document(self.collected, options.format, options.heading, **layout, warn=self.note)

    def finish(self, complete: int, incomplete: int) -> None:
        """Close the document. `-o` replaces an older file only if every result is complete."""
        self.erase_progress()
        if any(item.picture for item in self.collected):
            self.write(self._document() + "\n")
        target = self.target
        if not target:
            return
        name = process.printable(self.options.output)
        tally = f"{complete} of {complete + incomplete} results"
        if not incomplete:
            target.commit()
        elif complete and not os.path.exists(target.path):
            target.commit()
            self.note(f"{name} has only {tally}")
        elif target.temporary and self.file.tell():
            self.note(f"{name} was not written, as only {tally} are complete")
            # A page or half a formula is of no use on a terminal.
            if not self.collected and not getattr(self.options, "emit_cnf", False):
                with open(target.temporary, encoding="utf-8") as partial:
                    sys.stdout.writelines(partial)
