"""What a task may take: time, which the user limits, and work, by which it limits its own searches.

Work is counted in the engine's units, never in seconds, so that the same input gives the same
result on any machine and either back end.
"""

from time import monotonic

from puzzle_model.base import Poll
from puzzle_model.errors import GaveUp, OutOfWork

WORK_PER_VARIABLE = 200  # to write a formula, or to solve an easy one
WORK_PER_SLOT = 400  # of local search, which solves most boards sooner than a pre-check refutes one


class Budget:
    """A task's searches share one. A step that may take some work stops at `spent + work`."""

    def __init__(self, timeout: float | None = None, on_poll: Poll | None = None) -> None:
        if timeout is not None and not timeout >= 0:
            raise ValueError("a time limit is a number of seconds, not below 0")
        self.start, self.timeout, self.on_poll = monotonic(), timeout, on_poll
        self.expired = False  # whether `poll` has said so
        self.spent = 0

    def elapsed(self) -> float:
        return monotonic() - self.start

    def poll(self) -> None:
        """Long loops call this, which is also where Ctrl-C and the progress line get through."""
        if self.timeout is not None and self.elapsed() >= self.timeout:
            self.expired = True
            raise out_of_time(self.timeout)
        if self.on_poll:
            self.on_poll()

    def spend(self, work: float) -> None:
        self.spent += int(work)

    def left(self, stop: float) -> float:
        """The work until `stop`; none if a step has overrun that."""
        return max(0, stop - self.spent)

    def check(self, stop: float) -> None:
        """Give up at the time limit, or if the work has reached `stop`."""
        self.poll()
        if self.spent >= stop:
            raise OutOfWork

    def prepaid(self) -> "Budget":
        """The same time limit, for a step whose work has been counted in advance."""
        return Budget(on_poll=self.poll)


def out_of_time(timeout: float) -> GaveUp:
    return GaveUp(f"gave up at the time limit of {timeout:g} s")
