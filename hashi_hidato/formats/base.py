"""What the module that writes a puzzle offers."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from puzzle_model.base import Move


class Writer(Protocol):
    EXPORTS: Mapping[str, Callable[[Any], str]]  # other programs' formats

    def puzzle_text(self, puzzle: Any) -> str: ...

    def answer_text(self, answer: Any, open_slots: Sequence[int] = ()) -> str:
        """The assignment's picture. Any open slots are marked, and a last line says how."""

    def answer_json(self, answer: Any) -> dict[str, object]: ...

    def move_json(self, puzzle: Any, move: Move) -> dict[str, Any]: ...
