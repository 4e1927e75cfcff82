"""What sets the `hashi` and `hidato` commands apart."""

from argparse import BooleanOptionalAction
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from hashi_hidato.catalog import PuzzleType
from puzzle_model.symmetry import SYMMETRIES

# A command-line flag, and its keywords for `argparse`.
Flags = Mapping[str, Mapping[str, Any]]
SYMMETRY = {
    "choices": SYMMETRIES,
    "help": "the layout looks the same after a half turn, or left to right",
}
SPLIT = {"action": BooleanOptionalAction, "help": "whether empty lines part several puzzles"}


class Program(NamedTuple):
    name: str
    puzzle_type: PuzzleType
    rule_flags: Flags
    reading_flags: Flags
    shape_flags: Flags
    is_inline: Callable[[str], bool]  # whether a FILE argument is the puzzle itself
    inline_forms: str  # for the help, after "a file"
    advice: Callable[[Any], str | None] | None = None  # on a solution, for a person at a terminal
    published_advice: str | None = None  # where a published puzzle's rules give another verdict
    prompts: bool = False
    checks_uniqueness: bool = False
