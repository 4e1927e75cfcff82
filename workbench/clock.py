"""Time limits and progress. Long loops call `pulse`, which is also where Ctrl-C gets through."""

from collections.abc import Callable
from time import monotonic

from puzzles.errors import GaveUp


class Clock:
    def __init__(
        self, timeout: float | None = None, on_pulse: Callable[[float], None] | None = None
    ) -> None:
        if timeout is not None and not timeout >= 0:
            raise ValueError("a time limit is a number of seconds, not below 0")
        self.start = monotonic()
        self.timeout = timeout
        self.on_pulse = on_pulse
        self.expired = False

    def elapsed(self) -> float:
        return monotonic() - self.start

    def pulse(self) -> None:
        if self.timeout is not None and self.elapsed() >= self.timeout:
            self.expired = True
            raise GaveUp(f"gave up at the time limit of {self.timeout:g} s")
        if self.on_pulse:
            self.on_pulse(self.elapsed())
