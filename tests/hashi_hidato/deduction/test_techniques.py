"""The techniques of a player, and their sentences."""

import re

import pytest
from support import ROOT

import hashi
import hidato
from hashi_hidato.deduction.techniques import Technique

CLASSIC = "# hashi: --rules classic\n"
# The positions in the pictures of docs/explaining.md.
PICTURED = [
    (hashi, "counting", CLASSIC + "2.1\n...\n4.3", '2 1\n"  \n4=3'),
    (
        hashi,
        "crossing",
        CLASSIC + "2.4.3\n.1...\n..2..\n.3..4\n2.1..",
        '2 4-3\n 1  "\n |2 "\n 3==4\n2 1  ',
    ),
    (hashi, "leftover", CLASSIC + "2.2\n...\n3.3", "2 2\n|  \n3-3"),
    (hashi, "isolation", CLASSIC + "1.1\n...\n2.2", "1 1\n   \n2-2"),
    (hashi, "loop", "# hashi: --rules classic --no-loops\n2.2\n...\n3.3", "2 2\n| |\n3-3"),
    (
        hashi,
        "sealing",
        CLASSIC + "2.4.4\n.....\n4.6.4\n.....\n2.4.2",
        '2 4=4\n    "\n4 6 4\n     \n2 4 2',
    ),
    (
        hashi,
        "only link",
        CLASSIC + "3.3.2....\n.........\n2.3.4.3.2\n.........\n......2.3\n.........\n......2.3",
        "3-3 2    \n|        \n2 3 4 3 2\n         \n      2 3\n        |\n      2-3",
    ),
    (
        hashi,
        "rival",
        CLASSIC + ".2..3\n2.1..\n.1..4\n.....\n3.3.3",
        " 2--3\n2 1 |\n|1  4\n|   |\n3-3-3",
    ),
    (
        hashi,
        "blocking",
        CLASSIC + ".1..2\n2..2.\n....3\n.2.3.\n3.3.3",
        " 1  2\n2  2|\n|  |3\n|2-3|\n3-3-3",
    ),
    (
        hashi,
        "what-if",
        CLASSIC + "2..2.2\n......\n......\n4..3.3\n......\n3.3..2",
        "2  2 2\n|    |\n|    |\n4  3 3\n|     \n3-3--2",
    ),
    (
        hidato,
        "only place",
        "3 4\n--  6  5 --\n-- --  8 --\n10 --  2  1",
        "--  6  5 --\n-- --  8 --\n10 --  2  1",
    ),
    (
        hidato,
        "link",
        "3 4\n-- 12 --  5\n 1 --  4 --\n-- -- --  8\nlink 2,1 3,1\nlink 2,3 3,2",
        "-- 12 --  5\n 1 --  4 --\n-- -- --  8",
    ),
    (
        hidato,
        "only number",
        "3 4\n-- 11 --  6\n-- -- --  3\n 9 -- -- --",
        "12 11 --  6\n-- -- --  3\n 9 -- -- --",
    ),
    (
        hidato,
        "dead end",
        "3 4\n--  8 -- 11\n-- --  2 --\n-- --  3 --",
        "--  8 10 11\n--  9  2 12\n--  4  3  1",
    ),
    (
        hidato,
        "only route",
        "3 4\n--  5 -- --\n--  3  9 12\n-- -- 11 --",
        "--  5 -- --\n--  3  9 12\n-- -- 11 10",
    ),
    (
        hidato,
        "pocket",
        "4 5\n-- ** ** 11 --\n-- -- -- 12 14\n-- -- -- -- --\n-- -- -- -- --",
        "-- ** ** 11 --\n-- -- -- 12 14\n-- -- -- -- --\n-- -- -- -- --",
    ),
    (
        hidato,
        "subset",
        "3 4\n--  8 -- 11\n-- --  2 --\n-- --  3 --",
        "--  8 -- 11\n-- --  2 --\n-- --  3 --",
    ),
    (
        hidato,
        "only run",
        "3 4\n 1 -- 11 --\n-- --  5 --\n--  6 -- --",
        " 1 -- 11 --\n-- --  5 --\n--  6  7 --",
    ),
    (
        hidato,
        "cut cell",
        "3 4\n-- 12 -- 10\n-- -- 11  8\n--  4 -- --",
        "-- 12  9 10\n-- -- 11  8\n--  4 -- --",
    ),
    (
        hidato,
        "what-if",
        "3 4\n-- --  6 --\n--  4 --  2\n-- -- -- --",
        "-- --  6 --\n--  4 --  2\n-- -- -- --",
    ),
]


@pytest.mark.parametrize(("module", "rule", "puzzle", "progress"), PICTURED)
def test_the_manual_quotes_the_hint_for_each_technique(module, rule, puzzle, progress):
    step = module.hint(puzzle, progress)
    assert step.rule == rule
    assert step.text in (ROOT / "docs" / "explaining.md").read_text(encoding="utf-8")
    assert bool(step.marks) == (rule in ("blocking", "only run", "cut cell"))
    assert bool(step.cases) == (rule == "what-if")


def test_every_technique_is_pictured():
    assert {rule for _, rule, _, _ in PICTURED} == set(Technique) - {"search"}


@pytest.mark.once
@pytest.mark.parametrize(("module", "rules"), [(hashi, {"rules": "classic"}), (hidato, {})])
def test_the_score_rises_with_the_grade(module, rules, compiled):
    scores = [
        sum(
            module.explain(module.generate(8, 8, difficulty=grade, seed=seed, **rules)).score
            for seed in range(3)
        )
        for grade in ("easy", "medium", "hard")
    ]
    assert scores[0] < scores[1] < scores[2]


@pytest.mark.once
@pytest.mark.parametrize("grade", ["hard", "expert"])
@pytest.mark.parametrize(
    ("module", "size", "rules"),
    [
        (hashi, 9, {"rules": "classic"}),
        (hashi, 9, {"no_loops": True}),
        (hidato, 6, {}),
        (hidato, 6, {"moves": "hex"}),
    ],
)
def test_hints_finish_a_puzzle_that_needs_the_upper_levels(module, size, rules, grade):
    puzzle = module.generate(size, size, difficulty=grade, seed=4, **rules)
    progress, used = puzzle.blank_answer(), set()
    while step := module.hint(puzzle, progress):
        progress = progress.after(step.moves)
        used.add(step.rule)
    assert progress == module.solve(puzzle)
    assert used & {"what-if", "blocking", "search"}
    assert "search" not in used or grade == "expert"


@pytest.mark.parametrize(
    ("module", "text", "rule", "sentence"),
    [
        (
            hashi,
            "# hashi: --rules classic\n4.3\n...\n3.2",
            "counting",
            "The 4 at row 1, column 1 has two neighbours, so it needs two bridges to each.",
        ),
        (
            hashi,
            "# hashi: --rules classic\n2.2\n...\n2.2",
            "isolation",
            "Two bridges to the 2 on its right would cut two islands off from the rest",
        ),
        (
            hidato,
            "2 3\n1 -- 3\n** ** --",
            "only place",
            "The 1 at row 1, column 1 has one empty neighbour, so 2 goes at row 1, column 2.",
        ),
    ],
)
def test_a_hint_is_a_players_sentence(module, text, rule, sentence):
    step = module.hint(text)
    assert step.rule == rule
    assert sentence in step.text


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.once
def test_a_sentence_cites_the_written_numbers_around_its_own_gap(seed):
    puzzle = hidato.generate(6, 6, difficulty="hard", seed=seed)
    written = set(puzzle.clues().values())
    cited = 0
    for step in hidato.explain(puzzle).steps:
        if opening := re.match(r"The (\d+) must be ([^.]*)", step.text):
            number = int(opening[1])
            around = [max(n for n in written if n < number), min(n for n in written if n > number)]
            assert list(map(int, re.findall(r"the (\d+) at", opening[2]))) == around
            cited += 1
        written.add(step.moves[0][1])
    assert cited
