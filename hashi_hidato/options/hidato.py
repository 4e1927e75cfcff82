"""The options of Hidato. They override what a file says."""

from typing import Annotated, TypedDict

from hashi_hidato.options.common import Arranging, Splitting
from puzzle_model.hidato.rules import DEFAULT_MOVES, TILINGS
from sat.support.options import Option

FORMS = ("sized", "grid", "rulers", "indented", "rowcol")
GAMES = {"numbrix": "orthogonal", "rikudo": "hex"}  # other names for some moves


class HidatoRules(TypedDict, total=False):
    moves: Annotated[
        str | None,
        Option(
            "king (default); orthogonal or numbrix; hex or rikudo, laid out as the file is "
            "indented, or else with the second row set right; hex-even, with the first; "
            "hex-centred, a beehive, which rikudo means for a new puzzle; triangle; "
            "triangle-corners, which also touch at corners",
            "MOVES",
            choices=(*TILINGS, *GAMES),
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


def moves_to_read(options: HidatoRules) -> str | None:
    """One of TILINGS, if the options name any moves."""
    moves = options.get("moves")
    return GAMES.get(moves, moves) if moves else None


def moves_to_make(options: HidatoRules) -> str:
    """One of TILINGS, for a new board, which has no file to lay it out."""
    if options.get("moves") == "rikudo":
        return "hex-centred"
    return moves_to_read(options) or DEFAULT_MOVES
