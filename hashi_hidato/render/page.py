"""What the HTML pages have in common."""

from collections.abc import Sequence

from hashi_hidato.render import legend, styles, svg
from hashi_hidato.render.items import Picture
from hashi_hidato.render.legend import SAMPLE_SIZE, Look
from hashi_hidato.render.svg import escaped

ZOOM = '<label class="zoom"><input type="checkbox" autocomplete="off"> Zoom</label>'


def page(title: str, body: str, *, style: str = "", script: str = "") -> str:
    """An HTML document that needs no other file."""
    css = styles.PAGE + style
    code = f"<script>\n{script}</script>\n" if script else ""
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escaped(title)}</title>\n<style>\n{css}</style>\n</head>\n"
        f"<body>\n{body}\n{code}</body>\n</html>"
    )


def tagged(tag: str, words: str, css_class: str = "") -> str:
    """An element that holds plain text; nothing if there is no text."""
    opening = f'{tag} class="{css_class}"' if css_class else tag
    return f"<{opening}>{escaped(words)}</{tag}>" if words else ""


def board(picture: Picture, label: str) -> str:
    drawn = svg.document(picture, label)
    return f'<div class="board" style="--width: {picture.size[0]}px">\n{drawn}\n</div>'


def key(looks: Sequence[Look]) -> str:
    items = "".join(f"<li>{_icon(look)}{look.meaning}</li>" for look in looks)
    return f'<ul class="key">{items}</ul>' if items else ""


def _icon(look: Look) -> str:
    size = SAMPLE_SIZE
    return svg.element("svg", legend.sample(look), width=size, height=size, aria_hidden="true")
