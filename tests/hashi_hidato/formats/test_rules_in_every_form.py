"""However a puzzle is written, the rules that a flag or a line names are those that it gets."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from oracles import all_solutions
from strategies import HASHI_RULES, HIDATO_BOARDS, SEEDS, planted_hashi, planted_hidato

import hashi
import hidato
from puzzle_model.hidato.puzzle import Hidato

HEADERS = ["", "{r} {c}\n", "{r},{c}\n", "{r}x{c}\n"]


def grid(rows, separator=" "):
    return "\n".join(separator.join(map(str, row)) for row in rows)


def table(rows):
    border = "+----" * len(rows[0]) + "+"
    lines = ["|" + "".join(f"{cell:^4}|" for cell in row) for row in rows]
    return "\n".join([border, *(part for line in lines for part in (line, border))])


def with_rulers(rows):
    return grid([["", *"ABCDEFG"[: len(rows[0])]], *([n, *r] for n, r in enumerate(rows, 1))], ",")


def janko(name, rows):
    sizes = f"rows {len(rows)}\ncols {len(rows[0])}"
    return f"begin\npuzzle {name}\n{sizes}\nproblem\n{grid(rows)}\nend"


def hidato_forms(puzzle):
    """Each text, with the form that settles any doubt about its layout."""
    r, c, size = puzzle.rows, puzzle.cols, puzzle.board.size
    rows = [
        [{0: "--", -1: "**"}.get(puzzle.cells[n], puzzle.cells[n]) for n in row]
        for row in puzzle.typed_rows()
    ]
    for header in [*HEADERS, "{size} {r} {c}\n", *(["{r}\n"] if r == c else [])]:
        for separator in " ,\t":
            text = header.format(r=r, c=c, size=size) + grid(rows, separator)
            yield text, "sized" if header else "grid"
            if header and not puzzle.lengths:
                yield text, None
    yield json.dumps(rows), None
    if puzzle.lengths:
        return
    yield f"{r} {c} " + grid(rows).replace("\n", " "), None
    yield table(rows), None
    yield with_rulers(rows), "rulers"
    yield janko("hidoku", rows), None
    yield f"Q,CA,{r},{c}\n" + grid(rows, ",").replace("--", "?").replace("**", "#"), None
    yield hidato.convert(Hidato(r, c, puzzle.cells), "ascent"), None
    if size == r * c:
        clues = [(*cell, clue) for cell, clue in puzzle.clues().items()]
        yield f"{r}x{c}\n{grid(clues)}", "rowcol"


def hashi_forms(puzzle):
    r, c, classic = puzzle.rows, puzzle.cols, hashi.read(str(puzzle), rules="classic")
    rows = [list(puzzle.grid[at : at + c]) for at in range(0, r * c, c)]
    dots = [[".123456789abcdefg"[clue] for clue in row] for row in rows]
    clues = [(*cell, clue) for cell, clue in puzzle.clues().items()]
    for header in [*HEADERS, f"{r} {c} {len(clues)}\n"]:
        for body in grid(dots, ""), grid(rows), grid(rows, ","):
            yield header.format(r=r, c=c) + body, None
    yield grid(dots, "").replace(".", " "), "spaces"
    yield json.dumps(rows), None
    yield table(dots), None
    yield with_rulers(rows), "rulers"
    yield janko("hashi", rows), None
    yield grid(clues, ","), "rowcol"
    yield f"# {c}:{r} (xy)\n" + grid([(x, y, n) for y, x, n in clues], ","), None
    yield f"pzprv3\nhashi\n{r}\n{c}\n" + grid([[n or "." for n in row] for row in rows]), None
    yield hashi.convert(classic, "tatham"), None
    yield hashi.convert(classic, "puzzlink"), None


def assert_counts(module, puzzle, forms, keywords, flags):
    expected = len(all_solutions(puzzle))
    for text, form in forms:
        by_flag = module.read(text, from_=form, **keywords)
        by_line = module.read(f"# {module.__name__}: {flags}\n{text}", from_=form)
        assert (module.count(by_flag), module.count(by_line)) == (expected, expected), text


@pytest.mark.once
@pytest.mark.parametrize("moves", HIDATO_BOARDS)
@settings(max_examples=settings().max_examples // 15)
@given(seed=SEEDS)
def test_a_hidato_in_every_form_on_every_board(moves, seed):
    random = Random(seed)
    rows, cols = random.choice([(3, 3), (3, 4), (4, 4)])
    puzzle = planted_hidato(random, rows, cols, moves, rows * cols // 3, random.randrange(2))
    assert_counts(hidato, puzzle, hidato_forms(puzzle), {"moves": moves}, f"--moves {moves}")


@pytest.mark.once
@pytest.mark.parametrize("rules", HASHI_RULES, ids=str)
@settings(max_examples=settings().max_examples // 30)
@given(seed=SEEDS)
def test_a_hashi_in_every_form_under_every_rule_set(rules, seed):
    random = Random(seed)
    islands = random.sample([(r, c) for r in (0, 2, 4) for c in (0, 2, 4)], 8)
    puzzle = planted_hashi(random, 5, 5, islands, rules, density=1)
    flags = " ".join(["--rules assignment", *rules.flags()])
    assert_counts(hashi, puzzle, hashi_forms(puzzle), rules._asdict(), flags)
