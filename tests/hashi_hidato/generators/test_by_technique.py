"""`generate --technique`."""

import json
import re

import pytest
from support import ROOT, run, type_of

import hashi
import hidato
from hashi_hidato.deduction.base import MARKING
from hashi_hidato.deduction.what_if import WhatIf
from puzzle_model.grades import GRADES, MEDIUM

pytestmark = pytest.mark.once
CLASSIC = {"rules": "classic"}


def table(heading):
    """The techniques as the manual lists them, each with its level."""
    text = (ROOT / "docs" / "explaining.md").read_text(encoding="utf-8")
    rows = text.split(f"### {heading}\n")[1].split("###")[0]
    return {n: GRADES.index(g) for n, g in re.findall(r"^\| \*\*(.*?)\*\*, (\w+)", rows, re.M)}


TABLES = {hashi: table("Hashi"), hidato: table("Hidato")}
REQUESTS = [
    *((hashi, name, {**CLASSIC, "no_loops": name == "loop"}) for name in TABLES[hashi]),
    *((hidato, name, {}) for name in TABLES[hidato]),
    (hidato, "cut cell", {"moves": "hex", "symmetry": "rotate"}),
    (hidato, "only route", {"moves": "orthogonal"}),
    (hashi, "rival", {"symmetry": "rotate"}),
]


def solves(puzzle, solution, allowed):
    """Makes every step and mark whose sentence goes by an allowed name, until there is none."""
    position = type_of(puzzle).position(puzzle)
    while position.remaining(solution.values):
        for level in 0, MEDIUM, MARKING:
            found = [f for f in position.findings(level) if position.tell(f).rule in allowed]
            if sum(position.write(*entry) for f in found for entry in f.entries):
                break
        else:
            settled = "what-if" in allowed and WhatIf(position, solution, lambda: None).any_plain()
            if not settled:
                return False
            position.write(*settled[0])
    return True


@pytest.mark.parametrize(
    ("module", "name", "rules"), REQUESTS, ids=lambda each: getattr(each, "__name__", str(each))
)
def test_the_technique_is_needed_and_enough(module, name, rules):
    levels = TABLES[module]
    puzzle = module.generate(8, technique=name, seed=1, **rules)
    explanation = module.explain(puzzle)
    assert explanation.grade == GRADES[levels[name]]
    assert name in explanation.techniques
    up_to_it = list(levels)[: list(levels).index(name) + 1]
    assert solves(puzzle, explanation.solution, [*up_to_it, "crossing"])
    others = {each for each, level in levels.items() if level <= levels[name]} - {name}
    if name == "blocking":  # as the manual says
        others.remove("what-if")
    assert not solves(puzzle, explanation.solution, others)


@pytest.mark.parametrize("name", ["counting", "isolation"])
def test_a_large_board(name, compiled):
    assert name in hashi.explain(hashi.generate(20, technique=name, seed=1, **CLASSIC)).techniques


def test_leftover_is_medium_where_bridges_need_not_connect():
    assert hashi.explain(hashi.generate(7, technique="leftover", seed=1)).grade == "medium"


@pytest.mark.parametrize("module", [hashi, hidato])
def test_an_expert_what_if(module):
    explanation = module.explain(
        module.generate(7, technique="What_If", difficulty="expert", seed=1)
    )
    assert explanation.grade == "expert"
    assert "what-if" in explanation.techniques and "search" not in explanation.techniques


@pytest.mark.parametrize(
    ("module", "keywords", "words"),
    [
        (hashi, {"technique": "pocket"}, "the names are counting, crossing, .* only-link, "),
        (hidato, {"technique": ""}, "the names are only-place, link, "),
        (hidato, {"technique": "search"}, "difficulty='expert'"),
        (hashi, {"technique": "sealing"}, "all islands connect; use rules='classic'"),
        (hashi, {"technique": "blocking"}, "connecting or loops"),
        (hashi, {"technique": "loop", **CLASSIC}, "no_loops=True"),
        (hashi, {"technique": "rival", "difficulty": "easy"}, "is medium, and not easy"),
        (hashi, {"technique": "crossing", "rows": 3, "cols": 20}, "at least 4 rows"),
        (hashi, {"technique": "rival", "rows": 3}, "cells, and this has 9"),
        (hashi, {"technique": "rival", "rows": None, "shape": "x.x\n...\n..x"}, "ring"),
        (hashi, {"technique": "crossing", "rows": None, "shape": "x.x\n...\nx.x"}, "cross"),
        (hidato, {"technique": "pocket", "rows": 2}, "cells, and this has 4"),
        (hidato, {"technique": "subset", "rows": 1, "cols": 30}, "single line"),
    ],
)
def test_what_cannot_be_is_refused_before_any_try(module, keywords, words):
    with pytest.raises(module.PuzzleError, match=words):
        module.generate(**{"rows": 8, **keywords})


def test_techniques_share_a_set_and_each_line_can_be_made_again():
    words = ["generate", 6, "--format", "json"]
    made = run("hidato", *words, "--technique", "dead-end,cut cell", "-n", 3, "--seed", 2)
    lines = list(map(json.loads, made.stdout.splitlines()))
    assert [line["technique"] for line in lines] == ["dead end", "dead end", "cut cell"]
    again = hidato.generate(6, technique=lines[2]["technique"], seed=lines[2]["seed"])
    assert f"{again}\n" == lines[2]["puzzle"]


def test_the_first_lesson_shows_a_board_that_its_pupil_can_reach():
    page = run(
        "hashi",
        "generate",
        7,
        "--rules",
        "classic",
        "--technique",
        "counting",
        "--seed",
        2,
        "--format",
        "html",
    ).stdout
    (reason,) = re.findall(r'class="reason">(.*?)<', page)
    assert " more " not in reason  # no bridge is drawn yet


def test_a_booklet_names_the_technique_and_shows_its_step():
    words = ["generate", 7, "--rules", "classic", "--technique", "sealing", "-n", 2, "--seed", 1]
    page = run("hashi", *words, "--format", "html").stdout
    lines = run("hashi", *words, "--format", "json").stdout
    assert run("hashi", "convert", "--format", "html", stdin=lines).stdout == page
    assert [each.name for each in hashi.read_all(run("hashi", *words).stdout)] == [
        "Practises: sealing"
    ] * 2
    front, puzzles, solutions = page.split('class="page', 3)[1:]
    assert "<b>Sealing.</b>" in front
    assert puzzles.count("Practises: sealing") == 2
    assert solutions.count("where sealing is needed</span>") == 2
    assert len(re.findall(r'class="reason">If the .*? would seal off', solutions)) == 2
