"""What the HTML pages have in common."""

import os
from collections.abc import Sequence

from hashi_hidato.render import legend, svg
from hashi_hidato.render.legend import SAMPLE_SIZE, Look
from hashi_hidato.render.svg import escaped


def page(title: str, body: str, *, styles: Sequence[str] = (), script: str | None = None) -> str:
    """An HTML document, with the named files from this folder copied into it."""
    css = "".join(map(_asset, ["page.css", *styles]))
    code = f"<script>\n{_asset(script)}</script>\n" if script else ""
    return (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escaped(title)}</title>\n<style>\n{css}</style>\n</head>\n"
        f"<body>\n{body}\n{code}</body>\n</html>"
    )


def _asset(name: str) -> str:
    with open(os.path.join(os.path.dirname(__file__), name), encoding="utf-8") as file:
        return file.read()


def tagged(tag: str, words: str, css_class: str = "") -> str:
    """An element that holds plain text; nothing if there is no text."""
    opening = f'{tag} class="{css_class}"' if css_class else tag
    return f"<{opening}>{escaped(words)}</{tag}>" if words else ""


def key(looks: Sequence[Look]) -> str:
    items = "".join(f"<li>{_icon(look)}{look.meaning}</li>" for look in looks)
    return f'<ul class="key">{items}</ul>' if items else ""


def _icon(look: Look) -> str:
    size = SAMPLE_SIZE
    return svg.element("svg", legend.sample(look), width=size, height=size, aria_hidden="true")
