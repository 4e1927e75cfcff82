"""Fills the page's lists with the choices that the options declare.

In index.html, `<!-- hashi from_ -->` stands for an <option> for each choice of that option.
"""

import re
from importlib.resources import files

from hashi_hidato.options.common import Grading
from hashi_hidato.options.hidato import GAMES
from hashi_hidato.play.question import ADAPTERS
from sat.support.options import declared
from sat.support.web.markup import escaped

_WORDS = {
    "king": "Squares, with diagonals",
    "orthogonal": "Squares, sides only (Numbrix)",
    "hex": "Hexagons, second row set right",
    "hex-even": "Hexagons, first row set right",
    "hex-centred": "Beehive (Rikudo)",
    "triangle": "Triangles, sides only",
    "triangle-corners": "Triangles, with corners",
    "rotate": "Half turn",
    "mirror": "Mirror",
}


def index_html() -> str:
    text = files(__package__).joinpath("page").joinpath("index.html").read_text(encoding="utf-8")
    return re.sub(r"<!-- (hashi|hidato) (\w+)(?:=(\w+))? -->", _choices, text)


def _choices(place: re.Match[str]) -> str:
    """After `=` comes the one that is selected at first."""
    puzzle_type = ADAPTERS[place[1]].puzzle_type
    groups = puzzle_type.reading_options, puzzle_type.making_options, Grading
    option = next(each for group in groups for each in declared(group) if each.name == place[2])
    return "".join(
        f'<option value="{value}"{" selected" if value == place[3] else ""}>'
        f"{escaped(_WORDS.get(value, value))}</option>"
        for value in map(str, option.choices)
        if value not in GAMES
    )
