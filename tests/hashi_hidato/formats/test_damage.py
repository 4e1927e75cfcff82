"""Files as people and spreadsheets damage them: each gives its puzzle, or the doubt is named."""

from functools import cache
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hashi
import hidato
from hashi_hidato.formats.grid_lines import RowPattern
from hashi_hidato.formats.reader import Reader
from puzzle_model.errors import PuzzleError

pytestmark = pytest.mark.once
MODULES = pytest.mark.parametrize("module", [hashi, hidato], ids=lambda module: module.__name__)
# A separator, and what stands for water or a blank.
STYLES = {
    hashi: [("", "."), ("", "0"), (" ", "."), (" ", "0"), (",", "0"), (",", ""), ("\t", "")],
    hidato: [(" ", "--"), (" ", "."), (" ", "0"), (",", "0"), (",", ""), (";", ""), ("\t", "")],
}
ERRORS = ["#REF!", "#N/A", "#DIV/0!", "Err:502"]
TYPOS = ["oops", "ten", "TBD", "l", "O", "1O", "!"]
NOTES = [
    "{}  <- start here",
    "{} (not sure about this one)",
    "{} # the tricky row",
    "{} // see page 12 of the book",
    "{} - is that right?",
    "[code]{}",
    "{}[/code]",
    "<pre>{}",
    "This row: {}",
]


@cache
def generated(module, seed):
    random = Random(seed)
    rows, cols = random.randint(3, 7), random.randint(3, 7)
    flags = {"holes": random.choice([0, 0.2])} if module is hidato else {}
    return module.generate(rows, cols, seed=seed, difficulty="easy", **flags)


def table(puzzle, blank):
    values = getattr(puzzle, "cells", None) or puzzle.grid
    cells = [{0: blank, -1: "**"}.get(value, str(value)) for value in values]
    return [cells[at : at + puzzle.cols] for at in range(0, len(cells), puzzle.cols)]


def bad_token(rows, separator, random):
    """A word alone in a spreadsheet's first column is how a title looks, so that is left out."""
    row = random.choice([rows[0], rows[-1], random.choice(rows)])
    column = random.randrange(len(row))
    is_alone = not any(row[:column] + row[column + 1 :])
    is_first = not any(any(other[:column]) for other in rows)
    row[column] = random.choice(ERRORS if is_alone and is_first else ERRORS + TYPOS)
    return rows


def note(rows, separator, random):
    at = random.choice([0, -1, random.randrange(len(rows))])
    rows[at] = [random.choice(NOTES).format(separator.join(rows[at]))]
    return rows


def ruler(rows, separator, random):
    side, first = random.choice(["top", "bottom", "left", "right"]), random.choice([0, 1])
    if side in ("top", "bottom"):
        labels = [str(first + n) for n in range(len(rows[0]))]
        return [labels, *rows] if side == "top" else [*rows, labels]
    numbered = ((str(n), row) for n, row in enumerate(rows, first))
    return [[label, *row] if side == "left" else [*row, label] for label, row in numbered]


def margin(rows, separator, random):
    top, left, bottom, right = (random.choice([0, 0, 1, 2]) for _ in range(4))
    empty = [[""] * len(rows[0])]
    return [[""] * left + row + [""] * right for row in empty * top + rows + empty * bottom]


def another_filler(rows, separator, random):
    """For water, blanks or holes. Left out is what plainly is another puzzle: a symbol that always
    means the other thing, and one number too large, which is a typo.
    """
    cells = [cell for row in rows for cell in row]
    fillers = sorted({cell for cell in cells if not cell.strip("0.-*")})
    old = random.choice(fillers or ["**"])
    others = ["o", "~"]
    if old == "**" or "**" not in fillers:
        others += ["*", "x", "#"]
    if old == "**" and cells.count(old) > 1:
        others += ["-1", "99"]
    new = random.choice(others if old == "**" else [*others, "_", "-1" if separator else "-"])
    return [[new if cell == old else cell for cell in row] for row in rows]


DAMAGES = [bad_token, note, ruler, margin, another_filler]


def damaged(puzzle, style, damage, random):
    separator, blank = style
    return "\n".join(map(separator.join, damage(table(puzzle, blank), separator, random))) + "\n"


def essence(puzzle):
    """Water around a Hashi changes nothing."""
    if puzzle.title == "Hidato":
        return puzzle
    top, left = (min(cell[axis] for cell in puzzle.clues()) for axis in (0, 1))
    return {(row - top, column - left): clue for (row, column), clue in puzzle.clues().items()}


def is_misread(module, puzzle, text):
    try:
        found = module.read(text)
        if essence(found) == essence(puzzle):
            return False
        is_solved = module.solve(found) is not None
    except PuzzleError:
        return False
    return not (is_solved and found.notes.warning)


@MODULES
@settings(max_examples=4 * settings().max_examples)
@given(data=st.data())
def test_a_damaged_file_gives_its_puzzle_or_names_the_doubt(module, data):
    puzzle = generated(module, data.draw(st.integers(0, 30)))
    style, damage = data.draw(st.sampled_from(STYLES[module])), data.draw(st.sampled_from(DAMAGES))
    text = damaged(puzzle, style, damage, Random(data.draw(st.integers(0, 10**6))))
    assert not is_misread(module, puzzle, text), text


@MODULES
@pytest.mark.parametrize(
    "check",
    [(RowPattern, "_has_separators"), (RowPattern, "_holds_row"), (Reader, "_unbelievable")],
    ids=lambda check: check[1],
)
def test_without_either_check_a_damaged_file_is_misread(module, check, monkeypatch):
    monkeypatch.setattr(*check, lambda *_: None)
    random = Random(1)
    puzzles = (generated(module, seed) for seed in range(30))
    assert any(
        is_misread(module, puzzle, damaged(puzzle, style, damage, random))
        for puzzle in puzzles
        for style, damage in product(STYLES[module], DAMAGES)
    )


@MODULES
@given(data=st.data())
def test_a_typo_or_two_leave_no_doubt(module, data):
    """So that "No solution" can still be said."""
    puzzle = generated(module, data.draw(st.integers(0, 30)))
    random = Random(data.draw(st.integers(0, 10**6)))
    numbers = random.sample(range(4, 10 if module is hashi else 60), random.choice([1, 2]))
    typed = puzzle.with_clues(
        dict(zip(random.sample(sorted(puzzle.clues()), 2), numbers, strict=False))
    )
    rows = table(typed, "." if module is hashi else "--")
    for text in str(typed), "\n".join(map(" ".join, rows)):
        found = module.read(text)
        assert (essence(found), found.notes.doubt) == (essence(typed), None), text
