"""Results as pictures with captions: one SVG document, or an HTML page."""

import textwrap
import unicodedata
from collections.abc import Sequence

from hashi_hidato.render import legend, svg
from hashi_hidato.render.items import Figure, Picture, heading
from hashi_hidato.render.legend import SAMPLE_SIZE, Look
from hashi_hidato.render.page import board, key
from sat.support.web import zoom
from sat.support.web.markup import page, resource, tagged

_MARGIN = 10
_NARROWEST_CAPTION = 380
_WIDEST_CAPTION = 720
_TITLE_SIZE = 18
_TEXT_SIZE = 15
_LETTER_WIDTH = 0.54  # in ems; on the wide side, since the viewer chooses the font
_KEY_ITEM_WIDTH = 160
_MOST_IN_FOCUS = 24


def report(figures: Sequence[Figure], title: str) -> str:
    parts = [tagged("h1", title)]
    headings = [heading(figure.title) for figure in figures]
    if len(set(headings)) < len(figures):  # only the paths tell them apart
        headings = [figure.title for figure in figures]
    for figure, name in zip(figures, headings, strict=True):
        points = figure.picture.focus[:_MOST_IN_FOCUS] if figure.picture else ()
        focus = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
        is_marked = bool(figure.picture) and any(figure.marks)
        classes, switch = ("figure marked", zoom.SWITCH) if is_marked else ("figure", "")
        parts.append(f'<section class="{classes}" data-focus="{focus}">')
        if len(figures) > 1 or figure.title != title:
            parts.append(tagged("h2", name))
        if figure.picture:
            parts.append(board(figure.picture, figure.title))
        words = "".join(tagged("p", line) for line in figure.lines)
        parts.append(f"<div>{switch}{words}{key(_looks_shown(figure))}</div>")
        parts.append("</section>")
    zooms = any(figure.picture and any(figure.marks) for figure in figures)
    script = zoom.script() + resource(__package__, "figures.js") if zooms else ""
    style = resource(__package__, "figures.css") + zoom.style()
    return page(title, "\n".join(parts), style=style, script=script)


def sheet(figures: Sequence[Figure]) -> str:
    widest = max((figure.picture.size[0] for figure in figures if figure.picture), default=0)
    has_words = len(figures) != 1 or figures[0].picture is None or figures[0].lines
    has_key = any(map(_looks_shown, figures))
    column = _Column(max(widest, _NARROWEST_CAPTION) if has_words or has_key else widest)
    for index, figure in enumerate(figures):
        if index:
            column.skip(2 * _MARGIN)
        if len(figures) > 1 or figure.picture is None:
            column.write(figure.title, _TITLE_SIZE, "bold")
        if figure.picture:
            column.place(svg.document(figure.picture, figure.title), figure.picture.size[1])
        for line in figure.lines:
            column.write(line, _TEXT_SIZE, "normal")
        column.add_key(_looks_shown(figure))
    return column.document(", ".join(figure.title for figure in figures))


def _looks_shown(figure: Figure) -> list[Look]:
    return [] if figure.picture is None else legend.looks_used(figure.marks)


class _Column:
    """Stacks pictures and text from the top down, since SVG lays out nothing by itself."""

    def __init__(self, width: float) -> None:
        self.width = width
        self.height = 0.0
        self.parts: list[str] = []
        # Words grow with a large board, which will be viewed from further away.
        self.zoom = max(1.0, round(width / _WIDEST_CAPTION, 2))
        self.text_width = width / self.zoom - 2 * _MARGIN

    def skip(self, height: float) -> None:
        self.height += height * self.zoom

    def place(self, markup: str, height: float, zoom: float = 1) -> None:
        position = f"translate(0 {self.height:.0f}) scale({zoom:g})"
        self.parts.append(svg.element("g", markup, transform=position))
        self.height += height * zoom

    def write(self, words: str, size: int, weight: str) -> None:
        has_wide_letters = any(unicodedata.east_asian_width(letter) in "WF" for letter in words)
        ems = 1 if has_wide_letters else _LETTER_WIDTH * (1.15 if weight == "bold" else 1)
        for line in textwrap.wrap(words, int(self.text_width / (size * ems))):
            drawn = svg.text((_MARGIN, size), line, size, fill=svg.INK, font_weight=weight)
            self.place(drawn, 1.4 * size, self.zoom)
        self.skip(_MARGIN)

    def add_key(self, looks: Sequence[Look]) -> None:
        across = int(self.text_width // _KEY_ITEM_WIDTH)
        for index, look in enumerate(looks):
            beside = (SAMPLE_SIZE + 7, SAMPLE_SIZE / 2)
            item = legend.sample(look) + svg.text(beside, look.meaning, 14, fill=svg.GREY)
            position = f"translate({_MARGIN + index % across * _KEY_ITEM_WIDTH} 2)"
            ends_row = (index + 1) % across == 0 or index + 1 == len(looks)
            height = SAMPLE_SIZE + _MARGIN if ends_row else 0
            self.place(svg.element("g", item, transform=position, class_="key"), height, self.zoom)

    def document(self, label: str) -> str:
        size = (self.width, max(1, round(self.height)))
        # Screen readers would not look for the captions inside an image.
        return svg.document(Picture("\n".join(self.parts), (0, 0), size), label, role="group")
