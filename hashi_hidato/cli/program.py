"""What sets the `hashi` and `hidato` commands apart."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from hashi_hidato.catalog.base import AnyPuzzleType
from hashi_hidato.cli.flags import Flag, yes_or_no

SPLIT = yes_or_no("--split", "whether empty lines part several puzzles")


class Program(NamedTuple):
    """Each of its flags becomes the keyword of that name, for the puzzle's reader or generator."""

    name: str
    puzzle_type: AnyPuzzleType
    rule_flags: Sequence[Flag[Any]]
    reading_flags: Sequence[Flag[Any]]
    shape_flags: Sequence[Flag[Any]]
    is_inline: Callable[[str], bool]  # whether a FILE argument is the puzzle itself
    inline_forms: str  # for the help, after "a file"
    advice: Callable[[Any], str | None] | None = None  # on a solution, for a person at a terminal
    published_advice: str | None = None  # where a published puzzle's rules give another verdict
    prompts: bool = False
    checks_uniqueness: bool = False
