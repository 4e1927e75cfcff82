"""`make_unique` and `minimise`, judged by counts that share no code with them."""

from itertools import product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_solutions, islands_of, plain
from second_opinion import count_up_to_two
from strategies import HASHI_RULES, HIDATO_BOARDS, hashi_puzzles, hidato_puzzles, planted_hidato
from support import PATIENCE, type_of

import hashi
import hidato
from benchmarks import boards
from hashi_hidato.budget import Budget
from hashi_hidato.generators.hashi.editor import HashiEditor
from hashi_hidato.tasks import minimise as minimising
from hashi_hidato.tasks.explain import explain
from hashi_hidato.tasks.grader import SearchGrader
from hashi_hidato.tasks.make_unique import make_unique
from hashi_hidato.tasks.minimise import minimise
from hashi_hidato.tasks.revision import Change, change_words
from puzzle_model.errors import Ambiguous, GaveUp, Unsolvable
from puzzle_model.grades import GRADES

pytestmark = pytest.mark.once
CEILINGS = st.sampled_from([None, None, "easy", "medium"])


def revised(task, puzzle, grade=None):
    """The result, once its changes and its grade are seen to be as reported."""
    revision = task(type_of(puzzle), puzzle, grade, Budget(PATIENCE))
    result = revision.solution.puzzle
    assert result == puzzle.with_clues({cell: after for cell, _, after in revision.changes})
    assert all(puzzle.clues().get(cell) == old != new for cell, old, new in revision.changes)
    assert revision.grade == grade_of(result)
    assert GRADES.index(revision.grade) <= GRADES.index(grade or "expert")
    return revision


def grade_of(puzzle):
    return explain(type_of(puzzle), puzzle, Budget(PATIENCE)).grade


def without_each_clue(puzzle):
    return [puzzle.with_clues({cell: None}) for cell in puzzle.clues()]


def has_no_numbering(draft):
    """Is there no solution, whatever numbers stand where the draft has some?"""
    solutions = all_solutions(draft.with_clues(dict.fromkeys(draft.clues())))
    return not any(
        set(draft.clues()) <= {end for bridge in bridges for end in (bridge[:2], bridge[2:4])}
        for bridges in solutions
    )


@given(st.one_of(hashi_puzzles(), hidato_puzzles()), CEILINGS)
def test_any_small_draft_becomes_unique_and_then_minimal(draft, grade):
    solutions = all_solutions(draft)
    try:
        revision = revised(make_unique, draft, grade)
    except Unsolvable:
        assert not solutions
        if draft.title == "Hashi" and draft.board.link_count < 7:
            assert has_no_numbering(draft)
        return
    puzzle = revision.solution.puzzle
    assert all_solutions(puzzle) == {plain(revision.solution)}
    if len(solutions) == 1 and not grade:
        assert puzzle == draft
    if draft.title == "Hashi":
        assert islands_of(puzzle).keys() == islands_of(draft).keys()
        assert puzzle.clues().keys() >= draft.clues().keys()
    else:
        assert puzzle.clues().items() >= draft.clues().items()

    minimal = revised(minimise, puzzle, grade).solution.puzzle
    assert count_up_to_two(minimal) == 1
    assert minimal.clues().items() <= puzzle.clues().items()
    for thinner in without_each_clue(minimal):
        if count_up_to_two(thinner) == 1:
            assert GRADES.index(grade_of(thinner)) > GRADES.index(grade or "expert")


@pytest.mark.parametrize("seed", range(3))
def test_a_board_like_bridgens_keeps_most_of_its_clues(seed, compiled):
    draft = hashi.read(boards.scattered_hashi(20, seed))
    revision = revised(make_unique, draft)
    assert count_up_to_two(revision.solution.puzzle) == 1
    assert 0 < len(revision.changes) <= len(draft.clues()) / 5


@pytest.mark.parametrize("moves", HIDATO_BOARDS)
def test_a_sparse_hidato_gains_no_clue_that_it_can_spare(moves, compiled):
    draft = planted_hidato(Random(moves), 6, 6, moves, clues=2, links=1)
    revision = revised(make_unique, draft)
    puzzle = revision.solution.puzzle
    assert count_up_to_two(puzzle) == 1
    assert not any(hidato.is_unique(puzzle.with_clues({c.cell: None})) for c in revision.changes)


@pytest.mark.parametrize("grade", GRADES)
def test_the_grade_that_is_asked_for_is_reached(grade, compiled):
    """Not from every draft, as the search is short."""
    for drafts in (
        (hashi.read(boards.scattered_hashi(16, seed)) for seed in range(3)),
        (hidato.read(boards.path_hidato(8, 0.1, seed)) for seed in range(3)),
    ):
        assert any(revised(make_unique, draft, grade).grade == grade for draft in drafts)


@pytest.mark.parametrize("rules", HASHI_RULES[5::3], ids=str)
def test_a_layout_gets_a_number_on_every_island(rules, compiled):
    rows = ["?.?.?.?", ".......", "?.?...?", "....?..", "?.?.?.?"]
    draft = hashi.read(rows, **rules._asdict())
    puzzle = revised(make_unique, draft).solution.puzzle
    assert puzzle.clues().keys() == islands_of(draft).keys()
    assert count_up_to_two(puzzle) == 1


def test_one_typo_in_a_hashi_is_mended_by_few_changes(compiled):
    puzzle = hashi.generate(13, 13, rules="classic", seed=1)
    for cell, clue in list(puzzle.clues().items())[::9]:
        revision = revised(make_unique, puzzle.with_clues({cell: clue + 1}))
        assert count_up_to_two(revision.solution.puzzle) == 1
        assert len(revision.changes) == 1


def test_a_symmetric_hidato_stays_symmetric(compiled):
    solution = hidato.solve(boards.path_hidato(7, 0.3, 1))
    cells = [(0, 1), (6, 5), (2, 4), (4, 2)]
    empty = hidato.read(boards.empty_hidato(7))
    puzzle = hidato.make_unique(empty.with_clues({(r, c): solution.grid[r][c] for r, c in cells}))
    assert count_up_to_two(puzzle) == 1
    assert set(puzzle.clues()) == {(6 - r, 6 - c) for r, c in puzzle.clues()}


def test_an_empty_hidato_is_a_draft_too(compiled):
    assert count_up_to_two(hidato.make_unique(boards.empty_hidato(6))) == 1


@pytest.mark.parametrize("module", [hashi, hidato])
def test_clues_that_take_several_engines(module, monkeypatch, compiled):
    monkeypatch.setattr(minimising, "BATCH", 4)
    minimal = module.minimise(module.generate(7, 7, difficulty="easy", seed=3))
    assert count_up_to_two(minimal) == 1
    assert not any(map(module.is_unique, without_each_clue(minimal)))


@pytest.mark.parametrize(("module", "grade"), list(product([hashi, hidato], GRADES)))
def test_the_quick_grade_is_that_of_explain(module, grade, compiled):
    solution = module.solve(module.generate(8, 8, difficulty=grade, seed=2))
    grader = SearchGrader(type_of(solution.puzzle), Budget())
    level = GRADES.index(module.explain(solution.puzzle).grade)
    assert [grader.level(solution, top) for top in range(3)] == [min(level, n) for n in (1, 2, 3)]


def test_refusals_say_why():
    with pytest.raises(Ambiguous, match="make_unique"):
        hashi.minimise("2.2\n...\n2.2")
    with pytest.raises(Unsolvable, match="the 2 at row 1, column 1"):
        hashi.minimise("2.2\n...\n2.3")
    with pytest.raises(Unsolvable, match=r"row 1, column 3 .* explain"):
        hidato.make_unique("1 4\n1 -- -- 3")
    with pytest.raises(Unsolvable, match="the 1 at row 2, column 2 has no neighbour"):
        hashi.make_unique("1.1\n.1.")
    with pytest.raises(Unsolvable, match="connected"):
        hashi.make_unique(hashi.read(".?.\n?.?\n.?.", rules="classic"))
    with pytest.raises(hashi.PuzzleError, match="difficulty takes easy"):
        hashi.make_unique("1.1", difficulty="fiendish")
    with pytest.raises(hidato.PuzzleError, match="is medium already"):
        hidato.minimise(hidato.generate(5, seed=1), difficulty="easy")
    with pytest.raises(GaveUp, match="time limit"):
        hidato.make_unique(boards.empty_hidato(20), timeout=0.01)


def test_a_change_in_words():
    changes = [Change((0, 1), 4, 5), Change((0, 1), None, 5), Change((0, 1), 4, None)]
    assert list(map(change_words, changes)) == [
        "The 4 at row 1, column 2 becomes 5.",
        "The clue 5 is added at row 1, column 2.",
        "The 4 at row 1, column 2 is taken away.",
    ]


def test_a_search_that_finds_no_unique_puzzle_gives_up(monkeypatch):
    monkeypatch.setattr(HashiEditor, "tightened", lambda *_: None)
    with pytest.raises(GaveUp, match="It may be that none do"):
        hashi.make_unique("2.2\n...\n2.2")


def test_several_typos_leave_most_clues_alone(compiled):
    text = str(hashi.generate(15, rules="classic", seed=1)).partition("\n")[2]
    revision = revised(make_unique, hashi.read(boards.with_typos(text, 3, 1), rules="classic"))
    assert count_up_to_two(revision.solution.puzzle) == 1
    assert len(revision.changes) <= len(revision.solution.puzzle.clues()) / 8


def test_a_bare_layout_is_numbered_afresh_if_its_first_bridges_lead_nowhere():
    layout = hashi.read("?.?\n...\n?.?", max_bridges=2, no_loops=True)
    assert hashi.explain(hashi.make_unique(layout, difficulty="easy")).grade == "easy"
