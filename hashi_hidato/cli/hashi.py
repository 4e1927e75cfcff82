"""The `hashi` command."""

from hashi_hidato.catalog.hashi import HASHI
from hashi_hidato.cli.flags import Flag, choice
from hashi_hidato.cli.program import SPLIT, Program
from hashi_hidato.formats.hashi import reading
from puzzle_model.hashi.checker import Checker
from puzzle_model.hashi.puzzle import Bridges
from puzzle_model.hashi.rules import ASSIGNMENT, BRIDGE_LIMITS, CLASSIC, RULE_SETS, UNNUMBERED


def advice(solution: Bridges) -> str | None:
    """A remark for someone who may have meant other rules than the default."""
    puzzle = solution.puzzle
    if puzzle.rules_chosen or puzzle.rules != ASSIGNMENT:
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
    "hashi",
    HASHI,
    rule_flags=[
        choice(
            "--rules",
            RULE_SETS,
            "assignment (default): up to 3 bridges, need not connect; "
            "classic: up to 2, all connected",
        ),
        Flag(None, "--max-bridges", type=int, choices=BRIDGE_LIMITS, help="between two islands"),
        Flag(None, "--connected", action="store_true", help="all islands connect"),
        Flag(None, "--no-loops", action="store_true", help="bridges form no loop"),
    ],
    reading_flags=[choice("--from", reading.FORMS, "how the file is written", dest="from_"), SPLIT],
    shape_flags=[],
    is_inline=reading.is_inline,
    inline_forms=", a puzz.link URL or a Tatham game ID",
    advice=advice,
    published_advice="this follows the assignment's rules, which allow solutions that a published "
    "puzzle's do not. For those (two bridges at most, all connected), use --rules classic",
)
