"""HTML and SVG elements, and a whole page."""

import html
import re

# What XML or HTML forbids even as a reference. Surrogates come from undecodable file names.
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"


def resource(package: str, name: str) -> str:
    """The text of a style sheet or a script that lies in a package."""
    from importlib.resources import files  # slow to import, and a picture needs none

    return files(package).joinpath(name).read_text(encoding="utf-8")


def escaped(words: str) -> str:
    """Text for XML or HTML, in ASCII so that it survives the encoding of any output stream."""
    safe = html.escape(_FORBIDDEN.sub("\ufffd", words))
    return safe.encode("ascii", "xmlcharrefreplace").decode()


def element(tag: str, content: str = "", **attributes: str | float) -> str:
    """`stroke_width=2` gives stroke-width="2", `class_` gives class. Nothing is escaped."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{plain(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"


def plain(value: str | float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)


def page(title: str, body: str, *, style: str = "", script: str = "") -> str:
    """An HTML document that needs no other file."""
    css = resource(__package__, "page.css") + style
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
