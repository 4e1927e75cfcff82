"""The `hidato` command."""

from hashi_hidato.catalog.hidato import HIDATO
from hashi_hidato.cli.flags import choice, switch, value
from hashi_hidato.cli.program import SPLIT, Program
from hashi_hidato.formats.hidato import reading
from puzzle_model.hidato.rules import TILINGS

PROGRAM = Program(
    "hidato",
    HIDATO,
    rule_flags=[
        choice(
            "--moves",
            TILINGS,
            "king (default); orthogonal, as in Numbrix; hex, laid out as the file is "
            "indented, or else with the second row set right; hex-even, with the first; "
            "hex-centred, a beehive; triangle; triangle-corners, which also touch at corners",
            metavar="MOVES",
        )
    ],
    reading_flags=[
        choice("--from", reading.FORMS, "how the file is written", dest="from_"),
        SPLIT,
        value("--blank", "TOKEN", str, "what the file writes for an empty cell"),
        value("--hole", "TOKEN", str, "what the file writes for a hole"),
    ],
    shape_flags=[
        value("--holes", "FRACTION", float, "the share of holes, 0 to 0.5"),
        switch("--links", "give links in place of some clues, as in Rikudo"),
    ],
    is_inline=reading.is_inline,
    inline_forms=" or an Ascent game ID",
    prompts=True,
    checks_uniqueness=True,
)
