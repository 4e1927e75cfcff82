"""Hidato, as the workbench sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from encoders.hidato.encoding import HidatoEncoding
from encoders.kind import Kind
from puzzles.errors import PuzzleError
from puzzles.hidato import reading
from puzzles.hidato.rules import STEPS

if TYPE_CHECKING:
    from puzzles.setter import Setter


def _setter(rows: int, cols: int, **flags: Any) -> Setter:
    from puzzles.hidato.setter import HidatoSetter

    setter = HidatoSetter(rows, cols, **flags)
    if fault := HidatoEncoding(setter.outline).refutation():
        raise PuzzleError(f"no path covers this shape. {fault.text}")
    return setter


HIDATO = Kind(
    command="hidato",
    read=reading.read,
    encode=HidatoEncoding,
    setter=_setter,
    rule_flags={
        "--moves": {
            "choices": list(STEPS),
            "help": "king (default); orthogonal, as in Numbrix; hex, with odd rows set right",
        },
    },
    reading_flags={
        "--from": {"dest": "from_", "choices": reading.FORMS, "help": "how the file is written"},
        "--blank": {"metavar": "TOKEN", "help": "what the file writes for an empty cell"},
        "--hole": {"metavar": "TOKEN", "help": "what the file writes for a hole"},
    },
    shape_flags={
        "--holes": {"type": float, "metavar": "FRACTION", "help": "the share of holes, 0 to 0.5"},
        "--shape": {"metavar": "FILE", "help": "take the holes from this puzzle"},
    },
    exports={},
    is_inline=None,
    prompts=True,
    checks_uniqueness=True,
)
