"""Everything that the workbench needs to know about one kind of puzzle."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from encoders.base import Encoding
from puzzles.base import Puzzle

if TYPE_CHECKING:
    from puzzles.setter import Setter

# A command-line flag, and its keywords for `argparse`.
Flags = Mapping[str, Mapping[str, Any]]


class Kind(NamedTuple):
    command: str
    read: Callable[..., Puzzle]  # takes the text, and the rule and reading flags as keywords
    encode: Callable[..., Encoding]  # takes the puzzle, the given moves, and `plain`
    setter: Callable[..., Setter]  # takes rows, columns, and the rule and shape flags as keywords
    rule_flags: Flags
    reading_flags: Flags
    shape_flags: Flags
    exports: Mapping[str, Callable[[Any], str]]  # other programs' formats
    is_inline: Callable[[str], bool] | None  # whether a FILE argument is the puzzle itself
    prompts: bool
    checks_uniqueness: bool
