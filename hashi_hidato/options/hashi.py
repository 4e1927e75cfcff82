"""The options of Hashi. They override what a file says."""

from typing import Annotated, TypedDict

from hashi_hidato.options.common import Arranging, Splitting
from puzzle_model.hashi.rules import BRIDGE_LIMITS, RULE_SETS, Rules
from sat.support.options import Option

FORMS = ("dots", "spaces", "cells", "sized", "has", "rulers", "xy", "rowcol", "tatham", "puzzlink")


class HashiRules(TypedDict, total=False):
    rules: Annotated[
        str | None,
        Option(
            "assignment (default): up to 3 bridges, need not connect; "
            "classic: up to 2, all connected",
            choices=RULE_SETS,
            label="Rules",
        ),
    ]
    max_bridges: Annotated[
        int | None, Option("between two islands", choices=BRIDGE_LIMITS, label="Most bridges")
    ]
    connected: Annotated[bool | None, Option("all islands connect", label="All connected")]
    no_loops: Annotated[bool | None, Option("bridges form no loop", label="No loops")]


class HashiReading(HashiRules, Splitting, total=False):
    from_: Annotated[str | None, Option("how the file is written", choices=FORMS, label="Form")]


class HashiMaking(HashiRules, Arranging, total=False):
    pass


def named_rules(options: HashiRules, usual: Rules) -> Rules | None:
    """None if the options say nothing of the rules."""
    if options.keys().isdisjoint(HashiRules.__optional_keys__):
        return None
    base = RULE_SETS[name] if (name := options.get("rules")) else usual
    return Rules(
        options.get("max_bridges") or base.max_bridges,
        bool(options.get("connected", base.connected)),
        bool(options.get("no_loops", base.no_loops)),
    )
