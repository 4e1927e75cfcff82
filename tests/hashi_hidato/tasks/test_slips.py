"""Slips in copying a puzzle, and the changes that `explain` offers for them."""

import json

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from oracles import all_solutions
from strategies import hashi_puzzles, hidato_puzzles
from support import run, type_of

import hashi
import hidato
from benchmarks.miscopying import BOARDS, RULES, impossible_copies, original
from hashi_hidato.budget import Budget
from hashi_hidato.tasks import repair
from hashi_hidato.tasks.explain import changes
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hidato.puzzle import Hidato

MODULES = {"Hashi": hashi, "Hidato": hidato}
MISSING_ISLAND = """\
# hashi: --rules classic
3.2.2.2
.3.3.1.
3.1.1.4
...3.4.
......4
2.4..4.
.1.3..4"""


@pytest.mark.once
@pytest.mark.parametrize("variety", RULES + BOARDS)
def test_the_true_repair_is_offered(variety, compiled):
    kinds = set()
    for seed, (side, grade) in enumerate([(9, "medium"), (15, "easy"), (7, "hard")]):
        puzzle = original(variety, side, grade, seed)
        for kind, copy in impossible_copies(puzzle, seed):
            slips = MODULES[puzzle.title].explain(copy).slips
            assert [slip.unique for slip in slips if slip.puzzle == str(puzzle)] == [True], kind
            kinds.add(kind)
    assert len(kinds) == (3 if variety in RULES else 6)


@pytest.mark.once
@given(st.one_of(hashi_puzzles(), hidato_puzzles()))
def test_slips_agree_with_brute_force(puzzle):
    """Each one works, and no island, clue or hole that could come or go is left out."""
    assume(not all_solutions(puzzle))
    slips = MODULES[puzzle.title].explain(puzzle).slips
    offered = {slip.puzzle: slip.unique for slip in slips}
    assert len(offered) == len(slips)
    assert list(offered.values()) == sorted(offered.values(), reverse=True)
    for changed in one_cell_changed(puzzle):
        count = len(all_solutions(changed))
        assert offered.get(str(changed)) == (count == 1 if count else None)
    for text, unique in offered.items():
        count = len(all_solutions(MODULES[puzzle.title].read(text)))
        assert (count > 0, count == 1) == (True, unique)


def one_cell_changed(puzzle):
    if puzzle.title == "Hashi":
        for at, clue in enumerate(puzzle.grid):
            for value in [0] if clue else range(1, 9):
                grid = bytes([*puzzle.grid[:at], value, *puzzle.grid[at + 1 :]])
                if any(grid):
                    yield Hashi(puzzle.rows, puzzle.cols, grid, puzzle.rules)
        return
    for at in (at for row in puzzle.typed_rows() for at in row):
        cells = [*puzzle.cells[:at], 0 if puzzle.cells[at] else -1, *puzzle.cells[at + 1 :]]
        if max(cells) >= 0 and (puzzle.cells[at] or not puzzle.board.partners(at)):
            yield Hidato(*puzzle.__reduce__()[1][:2], cells, *puzzle.__reduce__()[1][3:])


def test_text_and_json_have_both_kinds_of_change():
    record = json.loads(run("hashi", "explain", "--format", "json", stdin=MISSING_ISLAND).stdout)
    assert record["repairs"] == [{"cell": [1, 1], "value": 1, "unique": True}]
    (slip,) = (each for each in record["slips"] if each["text"] == "Add a 2 at row 4, column 2")
    assert (slip["puzzle"], slip["unique"]) == (MISSING_ISLAND.replace("...3.4", ".2.3.4"), True)
    listed = run("hashi", "explain", stdin=MISSING_ISLAND).stdout.split("solvable:\n")[1]
    is_unique = [line.endswith("(one solution)") for line in listed.splitlines()]
    assert len(is_unique) == 1 + len(record["slips"])
    assert is_unique == sorted(is_unique, reverse=True)
    assert not all(is_unique)


def test_a_search_for_slips_that_runs_out_of_work_says_so(monkeypatch):
    everything = hashi.explain(MISSING_ISLAND)
    monkeypatch.setattr(repair, "SLIPS_WORK", 50_000)
    some = hashi.explain(MISSING_ISLAND)
    assert (everything.all_repairs, some.all_repairs) == (True, False)
    assert 0 < len(some.slips) < len(everything.slips)
    assert some.repairs == everything.repairs


@pytest.mark.parametrize(
    ("draft", "had_choice"), [(MISSING_ISLAND, True), ("3.3\n...\n3.3", False), ("1.1", False)]
)
def test_make_unique_says_when_it_chose_among_repairs(draft, had_choice):
    done = run("hashi", "make-unique", stdin=draft)
    assert done.returncode == 0
    assert ("several repairs" in done.stderr) == had_choice


def test_the_only_repair_is_no_choice():
    puzzle = hidato.read("1 3\n1 2 4")
    assert len(changes(puzzle, hidato.explain(puzzle))) == 2  # another number, or none
    repairer = repair.Repairer(type_of(puzzle), puzzle, Budget())
    assert repairer.has_other_than(puzzle.with_clues({(0, 2): 3}))
    puzzle = hashi.read("124")
    (only,) = changes(puzzle, hashi.explain(puzzle))
    repairer = repair.Repairer(type_of(puzzle), puzzle, Budget())
    assert not repairer.has_other_than(hashi.read(only.puzzle))


def test_make_unique_points_to_explain_when_only_an_island_is_to_blame():
    copies = (
        copy
        for seed in range(40)
        for _, copy in impossible_copies(original("classic", 7, "easy", seed), seed)
    )
    codes = set()
    for copy in copies:
        explanation = hashi.explain(copy)
        if not explanation.repairs and len(explanation.slips) == 1:
            done = run("hashi", "make-unique", stdin=str(copy))
            assert "explain" in done.stderr
            codes.add(done.returncode)
            if codes == {0, 1}:
                return
    raise AssertionError("no draft was renumbered, or none was refused")


def test_the_page_says_how_to_follow_the_forced_moves():
    page = run("hashi", "explain", "--format", "html", stdin=MISSING_ISLAND).stdout
    assert "Press Next to follow them." in page
