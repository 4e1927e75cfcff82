"""The options of Hidato. They override what a file says."""

from typing import Annotated, TypedDict

from hashi_hidato.options.common import Arranging, Splitting
from puzzle_model.hidato.rules import TILINGS
from sat.support.options import Option

FORMS = ("sized", "grid", "rulers", "indented", "rowcol")


class HidatoRules(TypedDict, total=False):
    moves: Annotated[
        str | None,
        Option(
            "king (default); orthogonal, as in Numbrix; hex, laid out as the file is "
            "indented, or else with the second row set right; hex-even, with the first; "
            "hex-centred, a beehive; triangle; triangle-corners, which also touch at corners",
            "MOVES",
            choices=TILINGS,
            label="Board",
        ),
    ]


class HidatoReading(HidatoRules, Splitting, total=False):
    from_: Annotated[str | None, Option("how the file is written", choices=FORMS, label="Form")]
    blank: Annotated[
        str | None, Option("what the file writes for an empty cell", "TOKEN", label="Blank")
    ]
    hole: Annotated[str | None, Option("what the file writes for a hole", "TOKEN", label="Hole")]


class HidatoMaking(HidatoRules, Arranging, total=False):
    holes: Annotated[
        float | None, Option("the share of holes, 0 to 0.5", "FRACTION", label="Holes")
    ]
    links: Annotated[bool, Option("give links in place of some clues, as in Rikudo", label="Links")]
