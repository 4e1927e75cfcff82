"""Hashi, as the workbench sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from encoders.hashi.encoding import HashiEncoding
from encoders.kind import Kind
from puzzles.hashi import reading, writing
from puzzles.hashi.rules import MOST_BRIDGES, RULE_SETS

if TYPE_CHECKING:
    from puzzles.setter import Setter


def _setter(rows: int, cols: int, **rule_flags: Any) -> Setter:
    from puzzles.hashi.setter import HashiSetter

    return HashiSetter(rows, cols, reading.read(".", **rule_flags).rules)


HASHI = Kind(
    command="hashi",
    read=reading.read,
    encode=HashiEncoding,
    setter=_setter,
    rule_flags={
        "--rules": {
            "choices": list(RULE_SETS),
            "help": "assignment (default): up to 3 bridges, need not connect; "
            "classic: up to 2, all connected",
        },
        "--max-bridges": {
            "type": int,
            "choices": range(1, MOST_BRIDGES + 1),
            "help": "the most bridges between two islands",
        },
        "--connected": {"action": "store_const", "const": True, "help": "all islands connect"},
        "--no-loops": {"action": "store_const", "const": True, "help": "bridges form no loop"},
    },
    reading_flags={
        "--from": {"dest": "from_", "choices": reading.FORMS, "help": "how the file is written"},
    },
    shape_flags={},
    exports={"tatham": writing.as_tatham, "puzzlink": writing.as_puzzlink},
    is_inline=reading.is_inline,
    prompts=False,
    checks_uniqueness=False,
)
