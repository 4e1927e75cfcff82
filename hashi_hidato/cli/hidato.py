"""The `hidato` command."""

from hashi_hidato.catalog.hidato import HIDATO
from hashi_hidato.cli.program import Program
from hashi_hidato.formats.hidato import reading

PROGRAM = Program(
    HIDATO,
    is_inline=reading.is_inline,
    inline_forms=" or an Ascent game ID",
    prompts=True,
    checks_uniqueness=True,
)
