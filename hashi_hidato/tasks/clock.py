"""Time limits and progress. Long loops call `poll`, which is also where Ctrl-C gets through."""

from time import monotonic

from puzzle_model.base import Poll
from puzzle_model.errors import GaveUp


class Clock:
    def __init__(self, timeout: float | None = None, on_poll: Poll | None = None) -> None:
        if timeout is not None and not timeout >= 0:
            raise ValueError("a time limit is a number of seconds, not below 0")
        self.start = monotonic()
        self.timeout, self.on_poll = timeout, on_poll
        self.expired = False

    def elapsed(self) -> float:
        return monotonic() - self.start

    def poll(self) -> None:
        if self.timeout is not None and self.elapsed() >= self.timeout:
            self.expired = True
            raise GaveUp(f"gave up at the time limit of {self.timeout:g} s")
        if self.on_poll:
            self.on_poll()
