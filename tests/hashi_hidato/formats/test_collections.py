"""Random puzzles, alone and several in a file, in every form: the same come back, or a doubt."""

import json
from urllib.parse import quote

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from strategies import hashi_puzzles, hidato_puzzles

import hashi
import hidato
from hashi_hidato.formats.hashi.writing import as_puzzlink
from hashi_hidato.formats.text import MAX_PUZZLES
from puzzle_model.errors import OtherPuzzle, PuzzleError
from puzzle_model.hashi.rules import ASSIGNMENT, CLASSIC, UNNUMBERED

pytestmark = pytest.mark.once
few = settings(max_examples=settings().max_examples // 5)  # for each of many forms
RING = "2.2\n...\n2.2"


def table(puzzle, spelling):
    cells = [
        spelling.get(cell, str(cell)) for cell in getattr(puzzle, "cells", None) or puzzle.grid
    ]
    return [cells[start : start + puzzle.cols] for start in range(0, len(cells), puzzle.cols)]


def lines(rows, gap=" "):
    return "\n".join(map(gap.join, rows))


def brackets(rows, gap=", "):
    return "[" + gap.join(f"[{', '.join(row)}]" for row in rows) + "]"


def with_rulers(rows, names):
    top = ["", *names[: len(rows[0])]]
    return lines([top, *([str(n), *row] for n, row in enumerate(rows, 1))], ",")


def janko(name, rows):
    sizes = f"rows {len(rows)}\ncols {len(rows[0])}"
    return f"begin\npuzzle {name}\n{sizes}\n[problem]\n{lines(rows)}\n[solution]\n1 2\nend"


def sea(puzzle, water, unnumbered="?"):
    return table(puzzle, {0: water, UNNUMBERED: unnumbered})


def dots(puzzle):
    return str(hashi.read(str(puzzle), rules="assignment"))


def islands(puzzle):
    rows = enumerate(sea(puzzle, ""))
    return [(str(x), str(y), clue) for y, row in rows for x, clue in enumerate(row) if clue]


def pzprv3(puzzle):
    return f"pzprv3\nhashikake\n{puzzle.rows}\n{puzzle.cols}\n{lines(sea(puzzle, '.', '-'))}"


def tatham_id(puzzle):
    return f"{puzzle.cols}x{puzzle.rows}:" + "".join("a123456789ABCDEFG"[c] for c in puzzle.grid)


def save(parameters, cells):
    records = {"SAVEFILE": "Simon", "GAME": "Bridges", "CPARAMS": parameters, "DESC": cells}
    return "".join(f"{k:8}:{len(v)}:{v}\n" for k, v in (records | {"STATEPOS": "1"}).items())


def board(puzzle, blank, hole):
    return table(puzzle, {0: blank, -1: hole})


# Forms that say where a puzzle starts, and which must always be read.
MARKED_HASHI = {
    "url": lambda p: as_puzzlink(hashi.read(str(p), rules="classic")),
    "pzprv3": pzprv3,
    "pzprv3 url": lambda p: "https://puzz.link/p?" + quote(pzprv3(p).replace("\n", "/")),
    "xy": lambda p: f"# {p.cols}:{p.rows} (xy)\n{lines(islands(p), ',')}",
    "plain": lambda p: f"# {p.cols}:{p.rows} (plain)\n{dots(p).replace('.', ' ')}",
    "janko": lambda p: janko("hashi", sea(p, "-")),
    "results": lambda p: f"==> name <==\n{p}",
    "tatham": tatham_id,
    "save": lambda p: save(*tatham_id(p).split(":")),
}
MARKED_HIDATO = {
    "assignment": str,
    "one line": lambda p: " ".join(str(p).split()),
    "upc": lambda p: f"Q,CA,{p.rows},{p.cols}\n{lines(board(p, '?', '#'), ',')}\nTRUE",
    "janko": lambda p: janko("hidoku", board(p, "-", "x")),
    "prolog": lambda p: f"puzzle({brackets(board(p, '_', 'x'))}).",
    "python": lambda p: "grid = " + brackets(board(p, "0", "'#'"), ",\n  "),
}
OTHER_HASHI = {
    "dots": dots,
    "stars": lambda p: dots(p).replace(".", "*"),
    "sized": lambda p: f"{p.rows} {p.cols}\n{dots(p)}",
    "slashes": lambda p: dots(p).replace("\n", "/") + "/",
    "cells": lambda p: lines(sea(p, "0"), ","),
    "decimals": lambda p: lines(table(p, {n: f"{n}.0" for n in range(17)} | {17: "?"}), ";"),
    "rulers": lambda p: with_rulers(sea(p, ""), "ABCDE"),
    "json": lambda p: json.dumps({"grid": sea(p, 0)}, indent=1),
    "prolog": lambda p: f"puzzle({brackets(sea(p, '_'))}).",
    "minizinc": lambda p: "clues = [|" + lines(sea(p, "0"), ",").replace("\n", "\n|") + "|];",
}
OTHER_HIDATO = {
    "bare": lambda p: lines(board(p, "--", "**")),
    "double-spaced": lambda p: lines(board(p, "--", "**")).replace("\n", "\n\n") + "\n",
    "cells": lambda p: lines(board(p, "0", "x"), "\t"),
    "rulers": lambda p: with_rulers(board(p, "", "x"), "12345"),
    "json": lambda p: json.dumps(p.blank_answer().grid),
}
LAYOUTS = st.sampled_from(["{}\n\n", "Puzzle one\n{}\n", "\n# from a book\n\n{}\n\n"])


def shapes(puzzles):
    return [(p.rows, p.cols, list(getattr(p, "cells", None) or p.grid)) for p in puzzles]


def written(puzzles, write, layout):
    return "".join(layout.format(write(puzzle)) for puzzle in puzzles)


def starts_with_sizes(puzzle):
    cells = getattr(puzzle, "cells", [0, 0])
    return len(cells) > 2 and cells[0] * cells[1] == len(cells) - 2


def each_form(hashi_forms, hidato_forms):
    hashis = st.lists(hashi_puzzles([ASSIGNMENT, CLASSIC]), min_size=1, max_size=3)
    hidatos = st.lists(hidato_puzzles(["king"], links=[0]), min_size=1, max_size=3)
    cases = [pytest.param(hashi, hashis, f, id=f"hashi {n}") for n, f in hashi_forms.items()]
    cases += [pytest.param(hidato, hidatos, f, id=f"hidato {n}") for n, f in hidato_forms.items()]
    return pytest.mark.parametrize(("module", "collections", "write"), cases)


@each_form(MARKED_HASHI, MARKED_HIDATO)
@few
@given(data=st.data())
def test_a_form_that_announces_itself_reads_back(module, collections, write, data):
    puzzles = data.draw(collections)
    if write in (MARKED_HASHI["tatham"], MARKED_HASHI["save"]):  # these have no `?`
        puzzles = [hashi.read(str(puzzle).replace("?", "1")) for puzzle in puzzles]
    text = written(puzzles, write, data.draw(LAYOUTS))
    assert shapes(module.read_all(text)) == shapes(puzzles), text


@each_form(OTHER_HASHI, OTHER_HIDATO)
@few
@given(data=st.data())
def test_any_other_form_reads_back_or_names_a_doubt(module, collections, write, data):
    puzzles = data.draw(collections)
    # A single line of cells can be nearly anything; and the assignment says that a Hidato which
    # starts with two numbers, and has that many cells after them, has that size.
    puzzles = [p for p in puzzles if min(p.rows, p.cols) > 1 and not starts_with_sizes(p)]
    assume(puzzles)
    text = written(puzzles, write, data.draw(LAYOUTS))
    try:
        found = module.read_all(text)
    except PuzzleError as error:
        assert error.message().advised() or isinstance(error, OtherPuzzle), text
    else:
        assert shapes(found) == shapes(puzzles) or any(p.notes.doubt for p in found), text


@pytest.mark.parametrize(
    "text",
    [
        f"{RING}\n\n{RING}",
        f"{RING}\n-----\n{RING}",
        f"#1\n{RING}\n#2\n{RING}",
        f"3 3\n{RING}\n3 3\n{RING}",
        "2.2\n\n...\n\n2.2\n\n\n2.2\n\n...\n\n2.2",
        f"First\n{RING}\nSecond\n{RING}",
        "One,,\n,,\n2,,2\n,,\n2,,2\n,,\nTwo,,\n,,\n2,,2\n,,\n2,,2",
        "2,0,2\n0,0,0\n2,0,2\n,,\n2,0,2\n0,0,0\n2,0,2",
        "[[[2,0,2],[0,0,0],[2,0,2]], [[2,0,2],[0,0,0],[2,0,2]]]",
        "3:2a2c2a2\nThe second\nhttps://puzz.link/p?hashi/3/3/2g2i2g2",
    ],
)
def test_two_rings(text):
    assert shapes(hashi.read_all(text)) == shapes([hashi.read(RING)] * 2)
    with pytest.raises(PuzzleError, match="holds 2 puzzles"):
        hashi.read(text)


def test_a_line_of_rules_is_for_the_file_or_else_for_the_next_puzzle():
    classic = f"# hashi: --rules classic\n{RING}"
    for text, rules in [
        (f"{classic}\n\n{RING}", [CLASSIC, CLASSIC]),
        (f"{RING}\n\n{classic}\n\n{RING}", [ASSIGNMENT, CLASSIC, ASSIGNMENT]),
        (f"==> a <==\n{classic}\n==> b <==\n{RING}", [CLASSIC, ASSIGNMENT]),
    ]:
        assert [puzzle.rules for puzzle in hashi.read_all(text)] == rules


@pytest.mark.parametrize(
    ("module", "text", "flag", "keywords"),
    [
        (hashi, "puzz.link/p?hashi/v:/3/1/3g3", "rules=", {"rules": "classic"}),
        (hidato, "A B C\n1 . 2\n. . .", "from_='rulers'", {"from_": "rulers"}),
        (hidato, " 1 --  2\n   -- --", "from_='indented'", {"from_": "indented"}),
    ],
)
def test_no_solution_never_rests_on_a_guess(module, text, flag, keywords):
    with pytest.raises(PuzzleError, match=flag):
        module.solve(module.read_all(text)[0])
    assert module.solve(module.read_all(text, **keywords)[0]) is None


def test_a_separator_at_the_end_of_each_row_may_be_no_column():
    assert hidato.read("1,,\n,4,") == hidato.read("1,\n,4")
    assert "from_='grid'" in str(hidato.read("1,,\n,4,").notes.warning)
    assert (
        hidato.read("1,,\n,4,", from_="grid").notes.warning
        is hidato.read("1,\n,4").notes.warning
        is None
    )


def test_rows_of_one_length_that_are_indented_by_whole_cells():
    text = " 1 -- --\n   -- -- --\n      -- --  9"
    with pytest.raises(PuzzleError, match=r"from_='grid'.*from_='indented'"):
        hidato.read(text)
    assert hidato.read(text, from_="indented").blank_answer().grid[2] == [None, None, 0, 0, 9]
    assert hidato.read(text, from_="grid").cols == hidato.read(text, moves="hex").cols == 3


@pytest.mark.parametrize("puzzle", ["3:1a1f\n", "[[1,1]] ", "==> a <==\n"])
def test_too_many_puzzles(puzzle):
    with pytest.raises(PuzzleError, match="limit of 10,000 puzzles"):
        hashi.read_all(puzzle * (MAX_PUZZLES + 1))


@pytest.mark.parametrize(
    "grids", [["2.2\n...\n2.2"], ["Monday\n2.2\n...\n2.2", "Tuesday\n1.1\n..."]]
)
def test_grids_above_a_url_are_puzzles_too(grids):
    found = hashi.read_all("\n\n".join([*grids, "https://puzz.link/p?hashi/3/3/2g1i1h"]))
    assert [len(puzzle.clues()) for puzzle in found] == [*[4, 2][: len(grids)], 3]


def test_two_grids_without_water_are_not_run_together():
    assert [each.rows for each in hashi.read_all("4531\n4543\n\n4531\n4543\n")] == [2, 2]
