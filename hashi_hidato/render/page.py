"""A board and its key, as parts of a page."""

from collections.abc import Sequence

from hashi_hidato.render import legend, svg
from hashi_hidato.render.items import Picture
from hashi_hidato.render.legend import SAMPLE_SIZE, Look


def board(picture: Picture, label: str) -> str:
    drawn = svg.document(picture, label)
    return f'<div class="board" style="--width: {picture.size[0]}px">\n{drawn}\n</div>'


def key(looks: Sequence[Look]) -> str:
    items = "".join(f"<li>{_icon(look)}{look.meaning}</li>" for look in looks)
    return f'<ul class="key">{items}</ul>' if items else ""


def _icon(look: Look) -> str:
    size = SAMPLE_SIZE
    return svg.element("svg", legend.sample(look), width=size, height=size, aria_hidden="true")
