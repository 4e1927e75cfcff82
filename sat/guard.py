"""Keeps a caller from an engine that is in the middle of a step."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Guard:
    """The engine's invariants hold only between its steps, such as taking a clause or searching
    for a slice. A step that raises is never finished, so no later one may begin.

    A `with` block holds the steps of one call, and keeps out calls from an observer or a signal
    handler. This class is compiled so that Ctrl-C, which only Python code notices, cannot fall
    between the end of a compiled step and the note that it has ended.
    """

    def __init__(self) -> None:
        self.is_in_call = self.is_in_step = False

    def __enter__(self) -> None:
        if self.is_in_call:
            raise RuntimeError("the solver cannot be used until its last call has returned")
        if self.is_in_step:
            raise RuntimeError("an exception stopped the solver in mid-step; make a new solver")
        self.is_in_call = True

    def __exit__(self, *_: object) -> None:
        self.is_in_call = False

    def run(self, step: Callable[..., T], *arguments: object) -> T:
        self.is_in_step = True
        result = step(*arguments)
        self.is_in_step = False
        return result
