"""The values that flags take: each function reads one for argparse, or says what is wrong."""

from argparse import ArgumentTypeError

from puzzle_model.grades import GRADES

MOST_PER_PAGE = 12


def positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 19 and int(text)):
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 6 and int(text) < 2**16):
        raise ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def size(text: str) -> tuple[int, int]:
    sides = text.lower().replace("×", "x").split("x")
    if len(sides) > 2 or not all(map(str.isdigit, sides)):
        raise ArgumentTypeError(f"{text!r} is not a size such as 9x12")
    return positive(sides[0]), positive(sides[-1])


def per_page(text: str) -> int:
    if positive(text) > MOST_PER_PAGE:
        raise ArgumentTypeError(f"a page holds {MOST_PER_PAGE} puzzles at most")
    return int(text)


def grades(text: str) -> list[str]:
    named = [word.strip() for word in text.split(",")]
    for word in named:
        if word not in GRADES:
            raise ArgumentTypeError(f"{word!r} is not one of {', '.join(GRADES)}")
    return named
