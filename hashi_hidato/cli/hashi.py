"""The `hashi` command."""

from hashi_hidato import catalog
from hashi_hidato.cli.main import run
from hashi_hidato.cli.program import SPLIT, SYMMETRY, Program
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


HASHI = Program(
    "hashi",
    catalog.hashi(),
    rule_flags={
        "--rules": {
            "choices": list(RULE_SETS),
            "help": "assignment (default): up to 3 bridges, need not connect; "
            "classic: up to 2, all connected",
        },
        "--max-bridges": {
            "type": int,
            "choices": BRIDGE_LIMITS,
            "help": "the most bridges between two islands",
        },
        "--connected": {"action": "store_const", "const": True, "help": "all islands connect"},
        "--no-loops": {"action": "store_const", "const": True, "help": "bridges form no loop"},
    },
    reading_flags={
        "--from": {"dest": "from_", "choices": reading.FORMS, "help": "how the file is written"},
        "--split": SPLIT,
    },
    shape_flags={
        "--symmetry": SYMMETRY,
        "--shape": {
            "metavar": "FILE",
            "help": "keep the islands of this puzzle, or of a mask: x..x",
        },
    },
    is_inline=reading.is_inline,
    inline_forms=", a puzz.link URL or a Tatham game ID",
    advice=advice,
    published_advice="this follows the assignment's rules, which allow solutions that a published "
    "puzzle's do not. For those (two bridges at most, all connected), use --rules classic",
)


def main() -> int:
    return run(HASHI)
