"""Tables, spreadsheets, titles and answers as people and programs write them."""

import re
from pathlib import Path

import pytest
from support import run

import hashi
import hidato
from hashi_hidato.play.choices import index_html
from puzzle_model.errors import PuzzleError

pytestmark = pytest.mark.once
CASES = Path(__file__).parent / "cases"
PATH = hidato.read((CASES / "hidato.for-answers").read_text())
SEA = hashi.read((CASES / "hashi.for-answers").read_text())
SOLVED = "1 2 3\n6 5 4\n7 8 9"
CONTROLS = "\x1b\x07\x7f\x9b\x90\u202e\u2066"


def text_of(name):
    return (CASES / name).read_text()


def module_of(name):
    return hashi if name.startswith("hashi") else hidato


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("hashi.csv-row-dropped", "line 1, column 3: '#REF!'"),
        ("hidato.csv-row-dropped", "line 4, column 3: '#REF!'"),
        ("hashi.note-on-row", "line 5"),
        ("hashi.forum-tags", "line 1"),
        ("hidato.header-word", "'easy' is not a number"),
        ("hidato.star-blank", "13 holes, where three clues are repeated or above 12"),
        ("hidato.hole-99", "such as 99.*hole"),
        ("hidato.mask-all-ones", "eight clues are repeated"),
        ("hidato.clue-list-no-size", "a list of clues needs the size"),
        ("hashi.one-line", "1x25 board.*run together"),
        ("hashi.ruler-below", "last row counts like a ruler"),
    ],
)
def test_a_misreading_is_no_verdict(name, cause):
    with pytest.raises(PuzzleError, match=cause):
        module_of(name).solve(text_of(name))


@pytest.mark.parametrize(
    "name", ["hidato.hole-99", "hidato.mask-all-ones", "hashi.one-line", "hashi.ruler-below"]
)
def test_the_advised_flag_vouches_for_the_reading(name):
    module, text = module_of(name), text_of(name)
    flag = module.read(text).notes.doubt.message.advised()[-1]
    assert module.solve(module.read(text, **flag)) is None


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("hidato", "3 3\n1 1 --\n1 1 --\n-- 1 99"),
        ("hidato", "A title\n3 3\n1 1 --\n1 1 --\n-- 1 99"),
        ("hidato", "1,,3\n,3,\n,,90"),
        ("hashi", "A title\n9.9.9\n.....\n9.9.9"),
        ("hashi", "9 0 2\n0 0 0\n2 0 9"),
    ],
)
def test_a_plainly_typed_impossible_puzzle_exits_with_1(command, text):
    assert run(command, stdin=text).returncode == 1


@pytest.mark.parametrize(
    ("name", "size", "holes", "warning"),
    [
        ("hidato.beehive", (7, 7), "no holes", None),
        ("hidato.from-zero", (6, 6), "one hole", "numbered from 0"),
        ("hidato.csv-margin", (6, 6), "no holes", "one row at the top and one column on the left"),
        ("hidato.csv-empty-column", (4, 4), "no holes", "one column on the right"),
        ("hidato.sized-trailing-comma", (3, 3), "no holes", None),
        ("hidato.filled-minus-one", (3, 3), "three holes", "hole='-1'"),
        ("hidato.filled-minus-one-2", (3, 3), "no holes", "hole='-1'"),
        ("hidato.size-comment", (3, 3), "no holes", None),
        ("hashi.has-wrong-count", (3, 4), "three islands", "counts four islands"),
    ],
)
def test_a_file_is_solved_with_any_doubt_named(name, size, holes, warning):
    puzzle = module_of(name).read(text_of(name))
    assert (puzzle.rows, puzzle.cols) == size and puzzle.outline().endswith(holes)
    assert module_of(name).solve(puzzle)
    assert warning in str(puzzle.notes.warning) if warning else not puzzle.notes.warning


def test_a_beehive_needs_no_flag_and_its_side_may_be_its_header():
    beehive = hidato.read(text_of("hidato.beehive"))
    assert (beehive.moves, beehive.notes.names_rules) == ("hex-centred", True)
    assert hidato.read(text_of("hidato.hex-side-header"), moves="hex-centred").lengths == (2, 3, 2)


def test_moves_by_the_name_of_their_game():
    grid, beehive = text_of("hidato.for-answers"), text_of("hidato.beehive")
    for text, game, moves in (
        (grid, "numbrix", "orthogonal"),
        (grid, "rikudo", "hex"),
        (" 1 - -\n- - 6", "rikudo", "hex-even"),
        (beehive, "rikudo", "hex-centred"),
    ):
        assert hidato.read(text, moves=game).moves == moves
        assert hidato.read(f"# hidato: --moves {game}\n{text}").moves == moves
        assert f'value="{game}"' not in index_html()
    assert hidato.generate(3, 3, moves="rikudo", difficulty="easy", seed=1).lengths == (2, 3, 2)
    assert hidato.generate(3, 3, moves="numbrix", difficulty="easy", seed=1).moves == "orthogonal"


def drawn(rows, row, top="", between="", bottom="", heading=""):
    lines = [row.format(*cells) for cells in rows]
    body = [lines[0], heading, *lines[1:]] if heading else [f"\n{between}\n".join(lines)]
    return "\n".join([top, *(body if between or heading else lines), bottom]) + "\n"


TABLES = {
    "boxes": ("│ {:1} │ {:1} │ {:1} │", "┌───┬───┬───┐", "├───┼───┼───┤", "└───┴───┴───┘"),
    "double boxes": ("║ {:1} │ {:1} │ {:1} ║", "╔═══╤═══╤═══╗", "", "╚═══╧═══╧═══╝"),
    "dashes": ("|{:1}|{:1}|{:1}|", "-------", "-------", "-------"),
    "only bars": ("| {:1} | {:1} | {:1} |",),
    "no sides": (" {:1} | {:1} | {:1} ", "", "---+---+---"),
    "Markdown": ("| {} | {} | {} |", "", "", "", "| --- | :-: | --: |"),
    "Markdown, empty heading": ("| {} | {} | {} |", "| | | |\n|---|---|---|"),
    "Markdown, named columns": ("| {} | {} | {} |", "| Left | Mid | Right |\n|:--|:--|:--|"),
    "Org": ("| {:1} | {:1} | {:1} |", "|---+---+---|", "", "|---+---+---|"),
}


@pytest.mark.parametrize("borders", TABLES)
@pytest.mark.parametrize("empty", ["", ".", "-"])
def test_a_table_with_any_borders(borders, empty):
    for module, text in (hidato, "1.3\n6.4\n7.9"), (hashi, "3.2\n...\n1.."):
        rows = [[cell.replace(".", empty) for cell in row] for row in text.split()]
        wanted = module.read("\n".join(map(" ".join, text.split())))
        found = module.read("Monday | easy\n\n" + drawn(rows, *TABLES[borders]))
        assert (found, found.name, found.notes.warning) == (wanted, "Monday | easy", None)
    answer = drawn([row.split() for row in SOLVED.split("\n")], *TABLES[borders])
    assert hidato.check(PATH, f"Here it is:\n{answer}").status == "right"


@pytest.mark.parametrize(
    "text",
    [
        text_of("hidato.markdown"),
        text_of("hidato.dashed-table"),
        "-----\n1 . 3\n-----\n6 . 4\n-----\n7 . 9\n-----",
        "+-------+\n| 1 . 3 |\n| 6 . 4 |\n| 7 . 9 |\n+-------+",
        "3 3\n,,,\n,1,,3\n,6,,4\n,7,,9",
        "1,.,3,\n6,.,4,\n7,.,9,",
        *(f"# {size}\n1 . 3\n6 . 4\n7 . 9" for size in ("3x3", "3 3", "3 x 3", "n 3x3")),
    ],
)
def test_other_ways_to_write_one_hidato(text):
    found = hidato.read(text)
    assert (found, found.notes.warning) == (PATH, None)


def test_sizes_tell_a_margin_from_water():
    assert hashi.read("3 4\n3,,,2,\n,,,,\n1,,,,") == hashi.read("3..2\n....\n1...")


def test_a_row_of_dashes_in_a_table_is_a_row():
    assert hidato.read("| 1 | - | 3 |\n| - | - | - |\n| 7 | - | 9 |").rows == 3


def test_a_list_with_a_wrong_count_is_read_with_a_warning():
    found = hidato.read("3\n5\n0 0 1\n2 2 9", from_="rowcol")
    assert len(found.clues()) == 2 and "counts five clues" in str(found.notes.warning)


@pytest.mark.parametrize(
    ("module", "text", "options"),
    [
        (hashi, "x,y,n\n0,0,1\n2,0,2\n4,0,1 <- this is the last one", {}),
        (hidato, "3\n0 0 1\n2 2 9 <- this is the last one", {"from_": "rowcol"}),
        (hidato, "Top: | 1 | 2 |\n+---+---+\n|   |   |\n|   | 6 |\n+---+---+", {}),
        (hashi, "1 2 1\n\n1   1  <- start here", {}),
    ],
)
def test_a_note_drops_nothing_from_other_forms(module, text, options):
    with pytest.raises(PuzzleError, match="line"):
        module.read(text, **options)


@pytest.mark.parametrize(
    "title", ["2026-12-29", "29.12.2026", "1 2 3", "-5 below -- 7×7 … — a·b", "*Star*", "a/b.txt"]
)
def test_a_title_is_kept_as_it_was_written(title):
    for puzzle, module in (PATH, hidato), (SEA, hashi):
        assert module.read(f"# Title: {title}\n{puzzle}").name == title


@pytest.mark.parametrize("title", ["Easy - 001", "(c) 2024 Ann", "Easy....", "Why??? Because"])
def test_a_title_may_hold_a_number_or_stops(title):
    for grid in "201\n000\n100", "2.1\n...\n1..":
        assert hashi.read(f"{title}\n{grid}") == hashi.read(grid)
    assert hidato.read("Hidato 3 x 3 (easy)\n1 . 3\n6 . 4\n7 . 9") == PATH


def test_a_lost_clue_is_not_surely_a_hole():
    with pytest.raises(PuzzleError, match="hole='null'"):
        hidato.solve("NaN,,3\n6,,4\n7,,9")


def test_a_bare_year_above_a_sheet_is_no_proof_that_there_is_no_solution():
    with pytest.raises(hidato.PuzzleError, match="2024, may be a title"):
        hidato.solve("2024,,\n1,,3\n6,,\n7,,9")
    assert hidato.solve("4 3\n2024 -- --\n1 -- 3\n6 -- --\n7 -- 9") is None


def test_a_date_is_a_title():
    assert hidato.read(text_of("hidato.dated-title")).name == "2026-12-29"
    for above in "2026-12-29", "# 2026-12-29":
        assert hidato.read(f"{above}\n{PATH}").name == hashi.read(f"{above}\n{SEA}").name
        assert hashi.read(f"{above}\n{SEA}").name == "2026-12-29"


@pytest.mark.parametrize("control", CONTROLS, ids=ascii)
def test_no_control_character_is_in_a_title_or_a_message(control):
    for module, text in [
        (hashi, "Title: Isle\n# hashi: --rules classic\n1.1"),
        (hashi, 'name = "Isle"\ngrid = [[1, 0, 1]]'),
        (hashi, "begin\npuzzle hashi\ntitle Isle\nsize 1\nproblem\n-\nend"),
        (hashi, "pzprv3\nhashikake\n1\n3\n1 . 1"),
        (hashi, "https://puzz.link/p?hashi/4/3/3h2j1i"),
        (hashi, "SAVEFILE:1:S\nGAME    :7:Bridges\nCPARAMS :5:3x1m2\nDESC    :3:1a1\nSTATEPOS:1:1"),
        (hidato, "Numbrix\n1 2\n1 --\nlink 1,1 1,2"),
        (hidato, "2x2mR:1b4"),
    ]:
        for at in range(len(text)):
            try:
                notes = module.read(text[:at] + control + text[at + 1 :]).notes
                said = f"{notes.name} {notes.warning}"
            except PuzzleError as error:
                said = str(error)
            assert said.isprintable()


def test_no_control_character_reaches_the_terminal(tmp_path):
    name = f"a{CONTROLS}.txt"
    (tmp_path / name).write_text("Title: a\x9b2J\u202eb\n1 . .\n. . .\n. . 9", encoding="utf-8")
    for words in (
        ["make-unique", name],
        [name, name],
        [name, "--emit-cnf", "-"],
        ["check", name, name],
        [f"no-{name}"],
        [name, f"--{CONTROLS}"],
    ):
        result = run("hidato", *words, cwd=tmp_path)
        assert not re.search(f"[{CONTROLS}]", result.stdout + result.stderr), words
    assert not re.search(f"[{CONTROLS}]", run("sat", name, name, cwd=tmp_path).stderr)


def test_a_formula_without_zeros():
    result = run("sat", CASES / "sat.no-zeros.cnf")
    assert "no line ends in 0" in result.stderr and not result.stdout


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        (text_of("answer.withdrawn"), "wrong"),
        (text_of("answer.corrected"), "right"),
        (text_of("answer.markdown"), "right"),
        (f"<answer>No solution.</answer>\nWait.\n<ANSWER>{SOLVED}</ANSWER>", "right"),
        (f"I will use <answer> tags.\n<answer>\n{SOLVED}\n</answer>\nTimed out", "right"),
        (f"<answer>No solution</answer><think><answer>{SOLVED}</answer></think>", "wrong"),
        (f"1 5 3\n6 2 4\n7 8 9\n</think>\n{SOLVED}", "right"),
        (f"<think>\n{SOLVED}\n</think>\nNo solution.", "wrong"),
        (f"<thinking>\n{SOLVED}\n</thinking>\nNo solution.", "wrong"),
        ("\\boxed{\\text{No solution}}", "wrong"),
        (f"No solution.\nWait, there is one:\n{SOLVED}", "right"),
        (f"{SOLVED}\nThe path is 1, 2, 3, 4, 5, 6, 7, 8, 9.", "right"),
        (f"{SOLVED}\nCheck: 1 (1,1) -> 2 (1,2) -> 3 (1,3) -> 4 (2,3) -> 5 (2,2)", "right"),
        ('<answer>{"answer": [[1, 2, 3], [6, 5, 4], [7, 8, 9]]}</answer>', "right"),
        ("| | A | B | C |\n|-|-|-|-|\n|1|1|2|3|\n|2|6|5|4|\n|3|7|8|9|", "right"),
        ("| 1 | 2 | 3 |\n|---|---|---|\n| 6 |   | 4 |\n| 7 |   | 9 |", "unfinished"),
    ],
)
def test_what_counts_of_an_answer(answer, status):
    assert hidato.check(PATH, answer).status == status


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (f"<think>\n{SOLVED}\n", "empty"),
        (f"{SOLVED}\n<answer></answer>", "line 4: the last <answer> is empty"),
        (f"{SOLVED}\n<answer>\nSee above.</answer>", "line 5: no grid"),
        (f"Draft:\n{SOLVED}\nFinal:\n1 2 3\n5 6 4\n7 9", "line 6: a second"),
        (f"Draft:\n{SOLVED}\nFinal answer: 1 2 3 5 6 4 7 8 9", "line 5: a second"),
        (f"{SOLVED}\nSo:\n1 & 2 & 3 \\\\ 5 & 6 & 4 \\\\ 7 & 8 & 9", "line 5: a second"),
        (f"{SOLVED}\nWait, that fails.\nThe puzzle has no solution.", "line 5: this denies"),
        ("No solution.\nWait, there is one:\n1 3 2\n4 5 6\n7 8", "line 5"),
        ("No solution: could not open file", "no grid"),
        ("No solution (not implemented)", "no grid"),
        ("No solution.\nI was wrong: it is solvable.", "no grid"),
    ],
)
def test_a_draft_is_no_answer(answer, cause):
    with pytest.raises(PuzzleError, match=cause):
        hidato.check(PATH, answer)


@pytest.mark.parametrize(
    "answer",
    [
        *(text_of(f"answer.{name}") for name in ("h-double", "dollar", "quoted-cells")),
        "[['3', '-', '-', '1'], ['\"', '', '', ''], ['2', '', '', '']]",
        '[\n ["3", "-", "-", "1"],\n ["\\"", "0", "0", "0"],\n ["2", "0", "0", "0"]\n]',
        "| 3 | - | - | 1 |\n|---|---|---|---|\n| ║ | | | |\n| **2** | | | |",
        '$ ./solve\n3--1\n"\n2\n$',
    ],
)
def test_other_pictures_of_one_hashi(answer):
    classic = hashi.read(str(SEA), rules="classic")
    assert hashi.check(classic, answer).status == "right"
    assert hashi.check(classic, answer.replace("-", "=")).status == "wrong"


def test_h_is_four_bridges_where_the_rules_allow_four():
    assert hashi.check(hashi.read("4\n.\n4", max_bridges=4), "4\nH\n4").status == "right"
    assert hashi.check("4\n.\n4", "4\nH\n4").status == "wrong"


def test_a_bar_in_a_markdown_cell():
    assert hashi.check("1.\n..\n1.", "| 1 | |\n|---|---|\n| \\| | |\n| 1 | |").status == "right"


@pytest.mark.parametrize(
    "answer",
    [text_of("answer.semicolon"), "No solution: the sum is odd", "No solution - the sum is odd"],
)
def test_no_solution_with_a_reason(answer):
    assert hashi.check(text_of("hashi.odd"), answer).status == "right"


def test_a_final_picture_with_another_clue_does_not_leave_the_draft_as_the_answer():
    with pytest.raises(PuzzleError, match="line 6: a second"):
        hashi.check(SEA, 'Draft:\n3--1\n"\n2\nFinal:\n4==2\n"\n2')


def test_a_long_dash_is_one_cell_of_a_bridge():
    assert hashi.check(SEA, '3\u2014\u20141\n"\n2')


@pytest.mark.parametrize("module", [hashi, hidato])
@pytest.mark.parametrize("blank", [" ", ".", "0"])
def test_borders_of_underscores_are_no_rows(module, blank):
    rows = ["1.2", "...", "..1"] if module is hashi else ["1..", "..4", "9.."]
    table = "".join(f"| {' | '.join(row)} |\n|___|___|___|\n" for row in rows)
    clean = module.read("\n".join(map(" ".join, rows)))
    assert module.read(f" {'_' * 11}\n{table.replace('.', blank)}") == clean


def test_a_row_of_digits_after_words_is_not_dropped():
    with pytest.raises(PuzzleError, match="line 1"):
        hashi.read("My puzzle is 20002\n00000\n30302")
