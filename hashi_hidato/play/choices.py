"""Fills the page's lists with the choices that the options declare.

In index.html, `<!-- hashi from_ -->` stands for an <option> for each choice of that option.
With `as radios` at its end, it stands for a radio button for each.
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
    return re.sub(r"<!-- (hashi|hidato) (\w+)(?:=(\w+))?( as radios)? -->", _choices, text)


def _choices(place: re.Match[str]) -> str:
    """After `=` comes the one that is selected at first."""
    puzzle_type = ADAPTERS[place[1]].puzzle_type
    groups = puzzle_type.reading_options, puzzle_type.making_options, Grading
    option = next(each for group in groups for each in declared(group) if each.name == place[2])
    control = _radio if place[4] else _option
    values = (value for value in map(str, option.choices) if value not in GAMES)
    return "".join(control(option.name, value, value == place[3]) for value in values)


def _option(_name: str, value: str, is_chosen: bool) -> str:
    state = " selected" if is_chosen else ""
    return f'<option value="{value}"{state}>{escaped(_WORDS.get(value, value))}</option>'


def _radio(name: str, value: str, is_chosen: bool) -> str:
    state = " checked" if is_chosen else ""
    button = f'<input type="radio" name="{name}" value="{value}"{state}>'
    return f"<label>{button} {escaped(value.capitalize())}</label>"
