"""An option is declared once, as a key of a TypedDict:

    class TimeLimit(TypedDict, total=False):
        timeout: Annotated[float | None, Option("then give up", "SECONDS", read=seconds)]

That makes the flag `--timeout`, the keyword `timeout=` with its type, and a field of the page.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar, cast, get_args, get_type_hints

if TYPE_CHECKING:
    from argparse import ArgumentParser

Settings = Mapping[str, object]  # values of options by name, which `checked` has not seen yet
G = TypeVar("G", bound=Settings)


class Option:
    """`read` turns a flag's word into its value, and `action` is argparse's. `label` names the
    option on the page.
    """

    name: str  # `declared` takes these two from the TypedDict
    kind: type

    def __init__(
        self,
        help: str,
        metavar: str | None = None,
        *,
        choices: Collection[object] = (),
        read: Callable[[str], object] | None = None,
        action: str | None = None,
        label: str = "",
    ) -> None:
        self.help, self.metavar, self.label = help, metavar, label
        self.choices, self.read, self.action = choices, read, action

    def check(self, value: object) -> None:
        """None passes: it means that the option was not given."""
        choices = (True, False) if self.kind is bool else self.choices
        if value is None or not choices:
            return
        if not any(type(value) is type(choice) and value == choice for choice in choices):
            *others, last = map(str, choices)
            shown = repr(value[:24]) if isinstance(value, str) else str(value)[:24]
            raise OptionError(self.name, f"takes {', '.join(others)} or {last}, not {shown}")


class OptionError(ValueError):
    def __init__(self, name: str, cause: str) -> None:
        super().__init__(f"{name} {cause}")
        self.name, self.cause = name, cause


@cache
def declared(group: type) -> list[Option]:
    options = []
    for name, hint in get_type_hints(group, include_extras=True).items():
        kinds, option = get_args(hint)
        option.name, option.kind = name, (get_args(kinds) or [kinds])[0]
        options.append(option)
    return options


def checked(group: type[G], given: Settings) -> G:
    """The options that were given. One that the group lacks is a TypeError, as in any call."""
    options = {option.name: option for option in declared(group)} if given else {}
    for name, value in given.items():
        if name not in options:
            raise TypeError(f"unexpected keyword {name!r}; the keywords are {', '.join(options)}")
        options[name].check(value)
    return cast("G", {name: value for name, value in given.items() if value is not None})


def part(group: type[G], given: Settings) -> G:
    """Those of the given options that belong to this group."""
    names = [option.name for option in declared(group) if option.name in given] if given else []
    return checked(group, {name: given[name] for name in names})


def flag(name: str) -> str:
    """`max_bridges` is `--max-bridges`, and `from_` is `--from`."""
    return f"--{name.rstrip('_').replace('_', '-')}"


def add_flags(parser: ArgumentParser, group: type) -> None:
    from argparse import BooleanOptionalAction

    parser.register("action", "yes or no", BooleanOptionalAction)
    for option in declared(group):
        keywords: dict[str, Any] = {"dest": option.name, "default": None, "help": option.help}
        if option.kind is bool:
            keywords["action"] = option.action or "store_true"
        else:
            keywords["action"], keywords["type"] = option.action, option.read or option.kind
            keywords["metavar"], keywords["choices"] = option.metavar, option.choices or None
        parser.add_argument(flag(option.name), **keywords)
