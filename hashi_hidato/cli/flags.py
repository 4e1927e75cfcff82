"""The flags that only the command line has, and the values that they take."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any, Generic, TypeVar

from puzzle_model.grades import GRADES
from sat.support.options import G, checked
from sat.support.process import bad_value, is_digits

T = TypeVar("T")
MOST_PER_PAGE = 12


class UsageError(Exception):
    """The command line itself is wrong."""


class Flag(Generic[T]):
    """An attribute of a subcommand's class. On an instance, it is the value that the user gave.

    `keywords` are for argparse. A flag without a name is an operand.
    """

    def __init__(self, default: T, *names: str, **keywords: Any) -> None:
        self.default, self.names, self.keywords = default, names, keywords

    def __set_name__(self, _: type, name: str) -> None:
        self.dest = name

    def __get__(self, *_: object) -> T:
        return self.default


class Group(Generic[G]):
    """The same for the options that a TypedDict declares. Its value has those that were given."""

    def __init__(self, options: type[G]) -> None:
        self.options = options

    def __set_name__(self, _: type, name: str) -> None:
        self.dest = name

    def __get__(self, *_: object) -> G:
        return checked(self.options, {})


def switch(name: str, help: str) -> Flag[bool]:
    return Flag(False, name, action="store_true", help=help)


def yes_or_no(name: str, help: str) -> Flag[bool | None]:
    return Flag(None, name, action="yes or no", help=help)


def choice(name: str, choices: Collection[str], help: str, **more: Any) -> Flag[str | None]:
    return Flag(None, name, choices=choices, help=help, **more)


def value(name: str, metavar: str, read: Callable[[str], T], help: str) -> Flag[T | None]:
    return Flag(None, *name.split(), metavar=metavar, type=read, help=help)


def positive(text: str) -> int:
    if not (is_digits(text) and int(text)):
        raise bad_value(f"{text!r} is not a whole number above 0")
    return int(text)


def port(text: str) -> int:
    if not (is_digits(text, 5) and int(text) < 2**16):
        raise bad_value(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def size(text: str) -> tuple[int, int]:
    sides = text.lower().replace("×", "x").split("x")
    if len(sides) > 2 or not all(map(str.isdigit, sides)):
        raise bad_value(f"{text!r} is not a size such as 9x12")
    return positive(sides[0]), positive(sides[-1])


def per_page(text: str) -> int:
    if positive(text) > MOST_PER_PAGE:
        raise bad_value(f"a page holds {MOST_PER_PAGE} puzzles at most")
    return int(text)


def grades(text: str) -> list[str]:
    named = [word.strip() for word in text.split(",")]
    for word in named:
        if word not in GRADES:
            raise bad_value(f"{word!r} is not one of {', '.join(GRADES)}")
    return named
