"""The subcommands. Each is imported only when it is asked for, to keep start-up short."""

from __future__ import annotations

from typing import Any

from hashi_hidato.cli.command import Command

NAMES = "solve check hint explain generate make-unique minimise convert play".split()  # noqa: SIM905


def named(name: str) -> type[Command[Any]]:
    kind: type[Command[Any]]
    match name:
        case "check":
            from hashi_hidato.cli.commands.check import Check as kind
        case "hint":
            from hashi_hidato.cli.commands.hint import Hint as kind
        case "explain":
            from hashi_hidato.cli.commands.explain import Explain as kind
        case "generate":
            from hashi_hidato.cli.commands.generate import Generate as kind
        case "make-unique":
            from hashi_hidato.cli.commands.revising import MakeUnique as kind
        case "minimise":
            from hashi_hidato.cli.commands.revising import Minimise as kind
        case "convert":
            from hashi_hidato.cli.commands.convert import Convert as kind
        case "play":
            from hashi_hidato.cli.commands.play import Play as kind
        case _:
            from hashi_hidato.cli.commands.solve import Solve as kind
    return kind
