"""The `hashi` command."""

from hashi_hidato.catalog.hashi import HASHI
from hashi_hidato.cli.program import Program
from hashi_hidato.formats.hashi import reading

PROGRAM = Program(HASHI, reading.is_inline, ", a puzz.link URL or a Tatham game ID")
