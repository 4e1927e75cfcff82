"""The `hashi` command."""

from hashi_hidato.catalog.hashi import HASHI
from hashi_hidato.cli.program import Program
from hashi_hidato.formats.hashi import reading
from puzzle_model.base import Answer
from puzzle_model.hashi.checker import Checker
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import ASSIGNMENT, CLASSIC, UNNUMBERED


def advice(solution: Answer[Hashi]) -> str | None:
    """A remark for someone who may have meant other rules than the default."""
    puzzle = solution.puzzle
    if puzzle.notes.names_rules or puzzle.rules != ASSIGNMENT:
        return None
    if max(puzzle.grid.replace(bytes([UNNUMBERED]), b""), default=0) > 8:
        return None
    if not Checker(puzzle.board, solution.values).faults(CLASSIC, True):
        return None
    return (
        "this answer follows the assignment's rules. For a published puzzle "
        "(two bridges at most, all connected), use --rules classic"
    )


PROGRAM = Program(
    HASHI,
    is_inline=reading.is_inline,
    inline_forms=", a puzz.link URL or a Tatham game ID",
    advice=advice,
    published_advice="this follows the assignment's rules, which allow solutions that a published "
    "puzzle's do not. For those (two bridges at most, all connected), use --rules classic",
)
