"""What sets the `hashi` and `hidato` commands apart."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic

from hashi_hidato.catalog.base import PuzzleType
from puzzle_model.base import P


class Program(Generic[P]):
    """
    is_inline           whether a FILE argument is the puzzle itself
    inline_forms        for the help, after "a file"
    """

    def __init__(
        self,
        puzzle_type: PuzzleType[P],
        is_inline: Callable[[str], bool],
        inline_forms: str,
        *,
        prompts: bool = False,
        checks_uniqueness: bool = False,
    ) -> None:
        self.name, self.puzzle_type = puzzle_type.name, puzzle_type
        self.is_inline, self.inline_forms = is_inline, inline_forms
        self.prompts, self.checks_uniqueness = prompts, checks_uniqueness
