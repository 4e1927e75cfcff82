"""Reading and writing hexagons, triangles and links."""

import json
from contextlib import nullcontext
from random import Random

import pytest
from hypothesis import given
from oracles import plain
from strategies import SEEDS, hidato_puzzles, planted_hidato
from support import EXAMPLES

import hidato
from hidato import PuzzleError, read, read_all

EVEN_ROWS = "   --  11   1  --\n --  --  12   3\n    8  --   5  --\n"
BEEHIVE = """\
     16  15  14
   17  --   6  --
  1  19  --  --  12
    2  --  --  --
     --  --  --
"""
RIKUDO = """\
# hidato: --moves hex-centred
     17  --  --
   --  --  --  --
 19  --   8  --  --
   --   4  --  --
     --   1  --
link 5,2 5,1
link 3,5 2,4
link 3,3 3,4
"""
SMALL = "2 3\n1 -- --\n-- -- **\n"


def numbers(solution):
    return " / ".join(" ".join(str(n) for n in row if n) for row in solution.grid)


@pytest.mark.parametrize(
    ("text", "moves", "answer"),
    [
        (EVEN_ROWS, "hex", "10 11 1 2 / 9 7 12 3 / 8 6 5 4"),
        ("3 4\n" + EVEN_ROWS, "hex", "10 11 1 2 / 9 7 12 3 / 8 6 5 4"),
        (BEEHIVE, "hex", "16 15 14 / 17 18 6 13 / 1 19 5 7 12 / 2 4 8 11 / 3 9 10"),
        (RIKUDO, None, "17 16 15 / 18 6 7 14 / 19 5 8 9 13 / 3 4 10 12 / 2 1 11"),
        ("T,C,3,5\n?,?,?,13,12\n?,?,1,?,?\n#,?,?,?,#", None, "4 3 2 13 12 / 5 6 1 10 11 / 7 8 9"),
        ("3x2mO:1b6b", None, "1 2 3 / 6 5 4"),
        ("3x3mH:A1b7a5aA", None, "1 2 / 6 7 3 / 5 4"),
        ("3x3mCdn:A1bA6a4b9A", None, "1 2 3 / 6 5 4 / 7 8 9"),
        ("2:1_2a4", None, "1 2 / 3 4"),
    ],
)
def test_each_form_has_its_one_solution(text, moves, answer):
    puzzle = read(text, moves=moves)
    assert list(map(numbers, hidato.solutions(puzzle))) == [answer]
    assert puzzle.notes.doubt is puzzle.notes.warning is None
    assert hidato.check(puzzle, text).status == "unfinished"


@given(hidato_puzzles())
def test_what_is_written_reads_back(puzzle):
    again = read(str(puzzle), from_=None if puzzle.is_plausible() else "sized")
    assert again == puzzle
    assert again.notes.doubt is again.notes.warning is None
    if solution := hidato.solve(puzzle):
        for answer in (
            solution,
            solution.grid,
            json.dumps({"grid": solution.grid}),
            f"Got it:\n{solution}",
        ):
            assert hidato.check(puzzle, answer).status == "right"


@given(SEEDS)
def test_indentation_chooses_the_layout_however_the_cells_are_set(seed):
    random = Random(seed)
    moves = random.choice(["hex", "hex-even", "hex-centred"])
    puzzle = planted_hidato(random, random.randint(3, 6), random.randint(4, 6), moves, clues=6)
    pitch, align = random.choice([4, 6]), random.choice([str.rjust, str.ljust])
    blank = random.choice([".", "--"])
    lines = [f"{puzzle.rows} {puzzle.cols}"] * random.randrange(2)
    for row in puzzle.typed_rows():
        cells = [{0: blank, -1: "**"}.get(n, str(n)) for n in puzzle.cells[row.start : row.stop]]
        indent = " " * (puzzle.board.place_on_page(row.start)[0] * pitch // 2)
        lines.append(indent + "".join(align(cell, pitch) for cell in cells))
    assert read("\n".join(lines), moves="hex") == puzzle, "\n".join(lines)


@pytest.mark.parametrize(
    "text",
    [" 1 -- --\n-- -- --\n 9 -- --", "  10 . .\n  1 . .\n  11 . .\n  . . .", "3 3 1" + " --" * 8],
)
def test_without_indentation_the_odd_rows_are_set_right(text):
    assert read(text, moves="hex").moves == "hex"


def test_a_layout_that_is_named_overrides_the_indentation():
    assert read("1 . .\n . . .\n. . 9", moves="hex-even").moves == "hex-even"
    flush = "\n".join(map(str.strip, BEEHIVE.split("\n")))
    assert read(flush, moves="hex-centred") == read(BEEHIVE, moves="hex")


@pytest.mark.parametrize(
    ("text", "moves", "words"),
    [
        ("H,C,2,2\n1,3\n?,2", None, "second row"),
        ("1 . 2\n . . .\n  . . 9", "hex", "fits no layout"),
        ("1 . 2\n . .\n. . 8", "hex", "may lack a cell"),
    ],
)
def test_no_solution_does_not_rest_on_a_guessed_layout(text, moves, words):
    with pytest.raises(PuzzleError, match=words):
        hidato.solve(read(text, moves=moves))


@pytest.mark.parametrize("header", ["", "3 4\n"])
def test_squares_that_are_indented_like_hexagons_say_so(header):
    (puzzle,) = read_all(header + EVEN_ROWS)
    assert puzzle.moves == "king"
    assert "moves='hex'" in str(puzzle.notes.warning)
    assert read_all(header + EVEN_ROWS, moves="king")[0].notes.warning is None


def test_each_puzzle_of_a_file_keeps_its_own_links():
    one, two, three = read_all(f"{RIKUDO}{BEEHIVE}\nThird\n{BEEHIVE}Link (1,1)-(1,2) # given\n")
    assert (one, two) == (read(RIKUDO), read(BEEHIVE, moves="hex"))
    assert three == two.with_links([(0, 1)])


def test_a_collection_of_upc_boards():
    text = "Triangles\n// easy\nT,CA,1,3\n1,?,?,\nTRUE\n\nHexagons\nH,C,2,2\n1,0\n?,4\nFALSE\n"
    assert [puzzle.moves for puzzle in read_all(text)] == ["triangle-corners", "hex"]


def test_a_title_is_neither_a_link_nor_a_game_id():
    assert read(f"5x5:easy\n{SMALL}Link to the site: example.org/1,2") == read(SMALL)


@pytest.mark.parametrize(
    ("text", "moves", "words", "line"),
    [
        (SMALL + "link 1,1 1,3", None, "do not touch", 4),
        (SMALL + "link 1,1 1,2\nlink 1,1 2,2", "orthogonal", "do not touch", 5),
        (SMALL + "link 1,2 2,3", None, "is a hole", 4),
        (SMALL + "link 1,1 1,1", None, "to itself", 4),
        (SMALL + "link 0,0 0,1", None, "count from 1", 4),
        (SMALL + "link 1,1 2,x", None, "such as: link", 4),
        (SMALL + "link r1c1 r1c2", None, "such as: link", 4),
        (BEEHIVE + "link 1,3 1,4", "hex", "not on the board", 6),
        (
            BEEHIVE.replace("\n ", "\n").replace("\n  ", "\n").lstrip(),
            None,
            "moves='hex-centred'",
            1,
        ),
        (BEEHIVE.replace("  19", ""), "hex", "cannot interlock", 3),
        ("  1 . .\n. . . . .\n  . . .", "hex", "cannot interlock", 2),
        (SMALL, "hex-centred", "cannot interlock", 3),
        ("Q,C,2,2\n1,?\n?,?", "hex-centred", "cannot interlock", 1),
        ("4 5\n" + BEEHIVE, "hex", "do not fit", 1),
        (f"5 5\n{BEEHIVE}" * 2, "hex-centred", "empty line", 7),
        ("3x2mE:1b6b", None, "another puzzle", 1),
        ("3x2mO:1b6", None, "should have six cells", 1),
        ("3x2mO:1b6c", None, "more than", 1),
        ("3x2mO:1b6!a", None, "'!'", 1),
        ("9999x9999mH:a", None, "past the limit", 1),
    ],
)
def test_errors_name_the_cause_and_the_line(text, moves, words, line):
    with pytest.raises(PuzzleError, match=words) as error:
        read(text, moves=moves)
    assert error.value.line == line


def test_a_broken_link_is_a_fault():
    puzzle = read(RIKUDO)
    right = plain(hidato.solve(puzzle))
    wrong = next(each for each in hidato.solutions(puzzle.with_links(())) if plain(each) != right)
    assert "is linked to" in hidato.check(puzzle, wrong.grid).faults[0].text


@pytest.mark.parametrize(
    ("links", "words"),
    [
        (["1,1 1,2", "1,2 1,3", "1,2 2,2"], "three links"),
        (["1,1 1,2", "1,2 2,2", "1,1 2,2"], "loop"),
    ],
)
def test_links_that_no_path_can_follow_are_the_reason(links, words):
    text = SMALL + "\n".join(f"link {link}" for link in links)
    assert words in hidato.explain(text).reason.text


@pytest.mark.once
def test_the_example_rikudo_needs_its_links():
    puzzle = read((EXAMPLES / "hidato_rikudo.txt").read_text())
    assert hidato.is_unique(puzzle)
    assert not hidato.is_unique(puzzle.with_links(()))


@given(hidato_puzzles())
def test_an_ascent_game_id_holds_the_same_clues_on_the_same_graph(puzzle):
    def graph(each):
        cells = [cell for cell, clue in enumerate(each.cells) if clue >= 0]
        return [(each.cells[c], [*map(cells.index, each.board.neighbours(c))]) for c in cells]

    if puzzle.links or "triangle" in puzzle.moves:
        with pytest.raises(hidato.PuzzleError, match="cannot hold"):
            hidato.convert(puzzle, "ascent")
    elif min(puzzle.rows, puzzle.cols) > 2 and puzzle.is_plausible():
        assert graph(hidato.read(hidato.convert(puzzle, "ascent"))) == graph(puzzle)


@pytest.mark.parametrize(
    ("rows", "cols", "clue", "fits"),
    [
        (2, 50, 100, True),
        (27, 37, 1, True),
        (1, 5, 1, False),
        (2, 51, 1, False),
        (25, 40, 1, False),
        (2, 2, 5, False),
    ],
)
def test_we_write_no_id_that_ascent_refuses(rows, cols, clue, fits):
    text = f"{rows} {cols}\n{clue}" + " --" * (rows * cols - 1)
    with nullcontext() if fits else pytest.raises(PuzzleError, match="Ascent takes"):
        assert read(hidato.convert(text, "ascent")) == read(text)


def test_ascent_game_ids_are_written_as_they_are_read():
    for game in "3x2mO:1b6b", "3x3mC:A1bA6a4b9A", "6x6mR:1_2zcE":
        assert hidato.convert(game, "ascent") == game


def test_a_header_that_counts_the_cells_keeps_the_moves():
    text = "9 3 3\n1 -- --\n-- -- --\n-- --  9\n"
    assert hidato.count(read(text, moves="orthogonal")) == 2
    assert hidato.count(f"# hidato: --moves orthogonal\n{text}") == 2
