"""The `hidato` command."""

from hashi_hidato import catalog
from hashi_hidato.cli.main import run
from hashi_hidato.cli.program import SPLIT, SYMMETRY, Program
from hashi_hidato.formats.hidato import reading
from puzzle_model.hidato.rules import TILINGS

HIDATO = Program(
    "hidato",
    catalog.hidato(),
    rule_flags={
        "--moves": {
            "choices": list(TILINGS),
            "help": "king (default); orthogonal, as in Numbrix; hex, laid out as the file is "
            "indented, or else with the second row set right; hex-even, with the first; "
            "hex-centred, a beehive; triangle; triangle-corners, which also touch at corners",
            "metavar": "MOVES",
        }
    },
    reading_flags={
        "--from": {"dest": "from_", "choices": reading.FORMS, "help": "how the file is written"},
        "--split": SPLIT,
        "--blank": {"metavar": "TOKEN", "help": "what the file writes for an empty cell"},
        "--hole": {"metavar": "TOKEN", "help": "what the file writes for a hole"},
    },
    shape_flags={
        "--symmetry": SYMMETRY,
        "--holes": {"type": float, "metavar": "FRACTION", "help": "the share of holes, 0 to 0.5"},
        "--shape": {"metavar": "FILE", "help": "take the holes from this puzzle, or a mask: x..x"},
        "--links": {
            "action": "store_true",
            "help": "give links in place of some clues, as in Rikudo",
        },
    },
    is_inline=reading.is_inline,
    inline_forms=" or an Ascent game ID",
    prompts=True,
    checks_uniqueness=True,
)


def main() -> int:
    return run(HIDATO)
