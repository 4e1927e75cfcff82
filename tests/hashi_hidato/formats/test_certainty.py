"""A reading is certain, or the doubt is named."""

import re
import shlex
from contextlib import nullcontext
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from spellings import FILLERS, LAYOUTS, WATERS, spellings
from support import run

import hashi
import hidato
from hashi_hidato.formats import blocks, choice, reader
from puzzle_model.errors import PuzzleError

pytestmark = pytest.mark.once
CASES = Path(__file__).parent / "cases"
SPELLINGS = {hashi: spellings(WATERS), hidato: spellings(FILLERS)}
MODULES = pytest.mark.parametrize("module", SPELLINGS, ids=lambda module: module.__name__)


@cache
def generated(module, seed):
    random = Random(seed)
    rows, cols = random.randint(3, 6), random.randint(3, 6)
    flags = {"holes": random.choice([0, 0.2])} if module is hidato else {}
    return module.generate(rows, cols, seed=seed, difficulty="easy", **flags)


def is_misread(module, puzzles, spelling, layout):
    """Is it read as another puzzle, or refused, with no flag to settle that?"""
    text = "".join(layout.format(spelling.write(puzzle)) for puzzle in puzzles)
    try:
        found = module.read_all(text)
    except PuzzleError as error:
        return not error.message().advised()
    try:
        for each in found:
            module.solve(each)
    except PuzzleError:  # the doubt, in place of "No solution"
        return False
    return found != puzzles and not any(each.notes.warning for each in found)


@MODULES
@settings(max_examples=5 * settings().max_examples)
@given(data=st.data())
def test_a_puzzle_comes_back_as_itself_or_the_doubt_is_named(module, data):
    seeds = data.draw(st.lists(st.integers(0, 30), min_size=1, max_size=3))
    spelling = data.draw(st.sampled_from(SPELLINGS[module]))
    layout = data.draw(st.sampled_from(LAYOUTS[len(seeds) > 1 :]))
    assert not is_misread(module, [generated(module, seed) for seed in seeds], spelling, layout)


@pytest.mark.slow
@MODULES
def test_every_combination_of_spellings(module):
    random = Random(1)
    for spelling in SPELLINGS[module]:
        puzzle, layout = generated(module, random.randrange(30)), random.choice(LAYOUTS)
        assert not is_misread(module, [puzzle], spelling, layout), spelling.write(puzzle)


@MODULES
@pytest.mark.parametrize("chooser", [reader, blocks], ids=["a grid", "the cuts of a file"])
def test_a_reader_that_claims_certainty_is_caught(module, chooser, monkeypatch):
    def take_the_first(candidates, *evidence):
        return choice.choose([next(iter(candidates))], *evidence)[0], None

    monkeypatch.setattr(chooser, "choose", take_the_first)
    puzzles = [generated(module, 1), generated(module, 1)]
    assert any(is_misread(module, puzzles, each, LAYOUTS[1]) for each in SPELLINGS[module])


def case(words):
    return run(*shlex.split(words), cwd=CASES)


@pytest.mark.parametrize(
    ("words", "same"),
    [
        (
            "hidato hidato.x-blank --moves orthogonal",
            "hidato hidato.x-blank --moves orthogonal --blank X",
        ),
        ("hidato hidato.minus-one", "hidato hidato.minus-one --blank 0 --hole=-1"),
        ("hidato hidato.tsv", "hidato hidato.tsv --from grid"),
        ("hidato hidato.no-header", "hidato hidato.no-header --from grid"),
        ("hidato hidato.top-ruler", "hidato hidato.top-ruler --from rulers"),
        ("hidato hidato.clue-list", "hidato hidato.clue-list --from rowcol"),
        ("hidato hidato.clue-list-9x9", "hidato hidato.clue-list-9x9 --from rowcol"),
        (
            "hidato hidato.ampl-rulers --moves orthogonal",
            "hidato hidato.x-blank --moves orthogonal",
        ),
        ("hidato hidato.stray-pairs", "hidato hidato.small"),
        ("hidato hidato.table", "hidato hidato.small"),
    ],
)
def test_a_file_is_read_as_it_was_meant(words, same):
    result, wanted = case(words), case(same)
    assert (result.returncode, wanted.returncode, result.stdout) == (0, 0, wanted.stdout)


@pytest.mark.parametrize(
    ("words", "code", "said"),
    [
        ("hashi hashi.top-ruler", 0, "warning.*3x3.*--from rulers"),
        ("hashi hashi.side-ruler", 0, "warning.*3x3.*--from rulers"),
        ("hidato hidato.clue-list", 0, "warning.*--from rowcol"),
        ("hidato hidato.clue-list-9x9", 0, "warning.*--from rowcol"),
        ("hashi hashi.list-comment --rules classic", 2, r"\A.*--from xy.*--from rowcol.*\n\Z"),
        ("hidato hidato.titled-numbrix", 0, "warning.*--moves orthogonal"),
        ("hidato hidato.link-typo --count", 0, "warning: line 3"),
        ("hidato hidato.count-first", 2, r"line 1: [^-]*above a grid"),
        ("hashi hashi.sizes-two-lines", 2, r"line 2: [^-]*above a grid"),
        ("hashi check hashi.small answer.prose", 0, r"\A\Z"),
        ("hidato check hidato.small answer.inline-matrix --moves king", 0, r"\A\Z"),
        ("hidato check hidato.impossible answer.gave-up", 2, "no grid"),
        ("hidato hidato.impossible", 1, "2x4 board with two clues and no holes"),
    ],
)
def test_what_is_said_of_a_file(words, code, said):
    result = case(words)
    assert result.returncode == code
    assert re.search(said, result.stderr), result.stderr


def test_tabs_and_rules_after_slashes():
    tabs = (CASES / "hidato.two-tsv").read_text()
    assert hidato.read_all(tabs) == hidato.read_all(tabs.replace("\t", ","))
    assert [puzzle.rows for puzzle in hidato.read_all(tabs)] == [4, 4]
    assert hidato.count((CASES / "hidato.slash-rules").read_text()) == 3


@pytest.mark.parametrize(
    ("module", "line"),
    [
        *(
            (hidato, line)
            for line in ("# --moves hex", "moves: orthogonal", "# hidatto: --moves hex")
        ),
        *((hidato, line) for line in ("# hidato: -moves hex", "# link 1,1 1,2", "lnk (1,1) (1,2)")),
        *((hashi, line) for line in ("# rules classic", "% --no-loops", "Rules: classic")),
    ],
)
def test_a_line_that_is_nearly_a_rule_or_a_link_is_named(module, line):
    with pytest.warns(UserWarning, match="line 3 was skipped"):
        module.read(
            f"1 - - - - -\n- - - - - 1\n{line}"
            if module is hashi
            else f"1 - - - - - - -\n- - - - - - - -\n{line}"
        )


@pytest.mark.parametrize(
    "text", ["1 - 2\n- - -", "1,0,2\n0,0,0", "1 - 1\n- - x", "1 . 9\n. . **", "2 2\n1 4\n4 --"]
)
def test_an_impossible_puzzle_that_is_plainly_typed_has_no_solution(text):
    assert hidato.read(text).notes.warning is hidato.solve(text) is None


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("3 2\n4 --\n-- --", "grid"),
        ("4\n0 0 1\n3 3 16", "rowcol"),
        ("4\n2\n1 1 1\n4 4 16", "rowcol"),
    ],
)
def test_a_refusal_advises_a_flag_that_works(text, form):
    with pytest.raises(PuzzleError, match=f"with from_='{form}'"):
        hidato.read(text)
    assert hidato.solve(hidato.read(text, from_=form))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3\n2 2\n0 0 1", "count the lines"),
        ("3\n0 0 1\n3 3 9", "counting from 1"),
        ("3\n0 0 1\n0 0 2", "this place too"),
        ("3\n0 0 1\n1 1", "a row, a column and a number"),
        ("3 2\n0 0 1\n1 1 2", "write 3x2"),
    ],
)
def test_faults_in_a_list_of_clues(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        hidato.read(text, from_="rowcol")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("+--+--+\n| 1|  |\n+--+--+\n  2|  |\n+--+--+", "starts and ends"),
        ("+--+\n| 1|\n+--+\n| 2|\n| 3|\n+--+\n|  |\n+--+", "none above this one"),
        ("  1  2  3\n+--+--+--+\n| 1|  |  |\n+--+--+--+", "outside the table"),
    ],
)
def test_faults_in_a_table(text, cause):
    with pytest.raises(PuzzleError, match=cause):
        hidato.read(text)


@pytest.mark.parametrize(
    "wrapping",
    [
        "{}",
        "There is no solution but this:\n{}\nDone.",
        "```\n{}\n```",
        "<answer>{}</answer>",
        "Final answer: {}",
        "No solution.\nSorry, there is one:\n<a>\n{}\n</a>",
    ],
)
def test_an_answer_counts_wherever_it_stands(wrapping):
    for module, text in (hashi, "3.2\n...\n1.."), (hidato, "1 - -\n- 5 -\n7 - 9"):
        solution = module.solve(text)
        rows = solution.bridges if module is hashi else solution.grid
        for answer in solution, rows, list(map(tuple, rows)):
            assert module.check(text, wrapping.format(answer)).status == "right"


@pytest.mark.parametrize(
    ("words", "is_claim"),
    [
        *(
            (words, True)
            for words in (
                "No solution.",
                "UNSAT",
                "**There is no solution.**",
                "Answer: no solution",
                "Hmm.\nThis puzzle has no valid solution, because 1 is alone.",
                "<answer>unsolvable</answer>",
            )
        ),
        *(
            (words, False)
            for words in (
                "I found no solution yet.",
                "Maybe there is no solution?",
                "If there is no solution, I stop.",
                "Timed out.\nNo solution found.",
                "No solution yet",
                "It is not unsolvable.",
            )
        ),
    ],
)
def test_only_a_plain_statement_claims_that_there_is_no_solution(words, is_claim):
    for module, text in (hashi, "1.2"), (hidato, "1 - 2"):
        with nullcontext() if is_claim else pytest.raises(PuzzleError, match="no grid"):
            assert module.check(text, words).status == "right"


@pytest.mark.parametrize(
    "wrapping",
    [
        "```\n{}\n```\n\n---\n\nDone",
        "Path:\n1 2 3 4 5 6 7 8 9 10\n```\n{}\n```",
        "### 3\n```text\n{}\n```\n- 3 = 2 + 1",
        "3 - 2\n<answer>\n{}\n</answer>",
    ],
)
def test_a_fence_sets_off_the_answer_from_text_that_looks_like_part_of_it(wrapping):
    assert hashi.check("3..2\n....\n1...", wrapping.format("3==2\n|\n1")).status == "right"
    puzzle = "1 . 3\n. . 4\n7 . 9"
    assert hidato.check(puzzle, wrapping.format("1 2 3\n6 5 4\n7 8 9")).status == "right"
    assert hidato.check(puzzle, wrapping.format("1 6 3\n2 5 4\n7 8 9")).status == "wrong"


def test_json_may_have_the_answer_beside_other_keys_or_in_a_fence():
    for text in (
        '{"answer": "1 2\\n3 4", "status": "ok"}',
        '```json\n{"answer": [[1, 2], [3, 4]]}\n```',
    ):
        assert hidato.check("2 2\n1 2\n3 --", text).status == "right"


def test_a_claim_that_is_doubted_or_taken_back_is_none():
    assert hashi.check("1.2", "1 is not 2, so there is no solution.").status == "right"
    for text in "Max iterations reached\nNo solution", "No solution.\nNo, there is a solution.":
        with pytest.raises(hashi.PuzzleError, match="no grid"):
            hashi.check("1.2", text)


def test_a_table_is_read_as_drawn_or_refused():
    line, empty = "+---+---+\n", "|   |   |\n"
    tall = f"{line}{empty}| 1 | 2 |\n{empty}{line}{empty}| 3 |   |\n{empty}{line}"
    assert hidato.read(tall) == hidato.read("2 2\n1 2\n3 --")
    for text, cause in (
        ("+-----+\n|1    |\n|  5  |\n|    9|\n+-----+", "a frame"),
        (f"{line}| 1 | 2 |\n{line}{line}| 1 | 2 |\n{line}", "a second table"),
    ):
        with pytest.raises(hidato.PuzzleError, match=cause):
            hidato.read(text)


def test_two_plain_rulers_are_never_taken_for_one():
    text = "    1  2  3\n 1  2  .  3\n 2  .  .  .\n 3  3  .  3\n 4  .  .  .\n 5  3  .  1"
    assert hashi.solve(text) is None and hashi.read(text, from_="rulers").cols == 3


def test_rules_without_their_dashes_are_named():
    for line in "# hashi: no-loops", "# hashi: classic":
        assert "looks like rules" in str(hashi.read(f"{line}\n2.2\n...\n2.2").notes.warning)
