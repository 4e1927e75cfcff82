"""What a task hands over to be put in a document. It is quick to import, unlike the rest."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from puzzle_model.base import Cell, Move, Puzzle

if TYPE_CHECKING:
    from hashi_hidato.deduction.techniques import Technique

Point = tuple[float, float]
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "a5": (148, 210), "6x9": (152.4, 228.6)}  # mm
DEFAULT_PAPER = "a4"
NO_BRIDGE = "×"


class Marks(NamedTuple):
    """What a picture points out."""

    causes: Sequence[Cell] = ()
    faults: Sequence[Cell] = ()
    new_slots: Sequence[int] = ()
    open_slots: Sequence[int] = ()
    tentative: Sequence[tuple[int, int]] = ()  # a slot, and the value that it would have
    pencil: Sequence[tuple[int, str]] = ()  # a slot, and a note on it
    repairs: Sequence[Cell] = ()
    supposed: Sequence[int] = ()  # the slots whose tentative move or note starts a what-if
    numbered: Sequence[tuple[int, str]] = ()  # a slot, and its places in a list of consequences
    rubbed_out: Sequence[int] = ()  # slots to show as empty

    def hidden(self) -> list[int]:
        """The slots whose writing these marks replace."""
        return list(dict.fromkeys([*self.rubbed_out, *dict(self.tentative)]))


def supposing(puzzle: Puzzle, values: Sequence[int], moves: Sequence[Move]) -> Marks:
    """Moves that are not on the board: tentative if they write something, or else in pencil."""
    tentative: dict[int, int] = {}
    notes: dict[int, str] = {}
    for slot, low, high in moves:
        is_link = len(puzzle.slot_cells(slot)) > 1
        if not is_link and low < high:
            if not values[slot]:  # or it would hide the number
                notes[slot] = f"{low}–{high}"
        elif low > tentative.get(slot, values[slot]):
            tentative[slot] = low
            notes.pop(slot, None)
        else:
            notes[slot] = f"≤{high}" if high else NO_BRIDGE
    return Marks(tentative=list(tentative.items()), pencil=list(notes.items()))


def path_and_number(name: str) -> tuple[str, str]:
    """Of a source's name. The number is empty if its file has one puzzle."""
    path, mark, number = name.rpartition("#")
    return (path, number) if mark and number.isdigit() else (name, "")


def heading(name: str) -> str:
    """A source's name for readers: `games/big_one.txt#2` is "big one, puzzle 2"."""
    path, number = path_and_number(name)
    stem = os.path.splitext(os.path.basename(path))[0].replace("_", " ").strip()
    if path == "<stdin>" or not stem:
        return f"Puzzle {number}".strip()
    return f"{stem}, puzzle {number}" if number else stem


class Picture(NamedTuple):
    """SVG shapes that lie within `size` from `corner`."""

    markup: str
    corner: Point
    size: Point
    focus: Sequence[Point] = ()  # what a zoomed view should show first


class Figure(NamedTuple):
    """`picture` is None when there is nothing to draw. `lines` are the caption's sentences."""

    title: str
    picture: Picture | None
    marks: Marks
    lines: Sequence[str]


class KeyStep(NamedTuple):
    """Where a puzzle needs the technique that it practises."""

    technique: "Technique"
    picture: Picture  # the board just after that step
    text: str


class Entry(NamedTuple):
    """A puzzle of a booklet."""

    kind: str  # Hashi or Hidato
    cells: tuple[int, int]  # rows and columns
    picture: Picture
    solution: Picture | None
    rules_name: str
    rules: str
    example: tuple[Picture, Picture]  # a small puzzle under those rules, and its solution
    flaw: str  # that it has no solution, or several
    grade: str | None
    score: int | None
    name: str = ""
    number: int = 0  # if it is not to be numbered by its place
    key_step: KeyStep | None = None
