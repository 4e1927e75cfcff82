"""A switch that enlarges a board, and keeps in view what a sentence is about."""

from sat.support.web.markup import resource

SWITCH = '<label class="zoom"><input type="checkbox" autocomplete="off"> Zoom</label>'


def style() -> str:
    return resource(__package__, "zoom.css")


def script() -> str:
    return resource(__package__, "zoom.js")
