"""A board and its key, as parts of a page."""

from collections.abc import Sequence

from hashi_hidato.render import legend, svg
from hashi_hidato.render.items import Picture
from hashi_hidato.render.legend import SAMPLE_SIZE, Look


def board(picture: Picture, label: str) -> str:
    drawn = svg.document(picture, label)
    return f'<div class="board" style="--width: {picture.size[0]}px">\n{drawn}\n</div>'


def key(looks: Sequence[Look]) -> str:
    items = "".join(map(key_item, looks))
    return f'<ul class="key">{items}</ul>' if items else ""


def key_item(look: Look, attributes: str = "") -> str:
    size = SAMPLE_SIZE
    icon = svg.element("svg", legend.sample(look), width=size, height=size, aria_hidden="true")
    return f"<li{attributes}>{icon}{look.meaning}</li>"
