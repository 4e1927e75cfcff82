"""Whichever method has the turn, a search heeds its given moves, its exclusions and its budget."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import all_solutions, obeys_rules, plain
from strategies import hashi_puzzles, hidato_puzzles, lattice, small_hashi, small_hidato
from support import plain_search, search_of, type_of

import hashi
import hidato
from encoders.hidato import edges
from hashi_hidato import pipeline
from hashi_hidato.portfolio import accelerators, schedule
from hashi_hidato.portfolio import search as portfolio
from puzzle_model.errors import GaveUp, OutOfWork, PuzzleError
from puzzle_model.hashi.rules import CLASSIC

SQUARE = hashi.read("3.3\n...\n3.3")  # its top link may have any count from 0 to 3
STRIP = hidato.read([[1, 0, 0], [0, 0, 0]])


def tops(search):
    return sorted(solution.values[0] for solution in search.solutions())


@pytest.mark.parametrize("is_running", [False, True])
def test_exclusions_reach_the_pipeline_whenever_it_is_made(is_running):
    search = search_of(SQUARE)
    if is_running:
        search.find()
    search.exclude([(0, 0, 0)])
    search.exclude([(0, 2, 2)])
    assert tops(search) == [1, 3]
    assert set(search.deciders) == {"engine"}


def test_local_search_is_not_trusted_to_keep_the_given_moves(monkeypatch):
    free = type_of(SQUARE).instance(SQUARE)
    start = free.local_search
    monkeypatch.setattr(type(free), "local_search", lambda _, seed: start(seed))
    found = set()
    for count in range(4):
        search = search_of(SQUARE, [(0, count, count)])
        samples = filter(None, (search.sample(10**6) for _ in range(10)))
        found |= {(count, sample.values[0]) for sample in samples}
    assert found
    assert all(given == top for given, top in found)


def test_a_forced_solution_can_be_excluded():
    search = search_of(hashi.read("1.1"))
    search.exclude(search.find().facts())
    assert search.find() is None
    assert search.deciders == ["forced values"] * 2


def test_the_edges_give_way_to_numbers_only_when_part_of_a_path_is_excluded(monkeypatch):
    monkeypatch.setattr("encoders.hidato.encoding.EDGES_FROM", 6)
    search = search_of(STRIP)
    first = search.find()
    search.exclude(first.facts())
    assert isinstance(search._encoding, edges.EdgeEncoding)
    search.exclude([(5, 6, 6)])
    assert not isinstance(search._encoding, edges.EdgeEncoding)
    expected = {grid for grid in all_solutions(STRIP) if grid[1][2] != 6} - {plain(first)}
    assert sorted(map(plain, search.solutions())) == sorted(expected)


@pytest.mark.parametrize("puzzle", [SQUARE, STRIP], ids=["hashi", "hidato"])
def test_each_solution_comes_once_when_local_search_finds_the_first(monkeypatch, puzzle):
    monkeypatch.setattr(schedule, "HUGE", 0)
    search = search_of(puzzle)
    assert sorted(map(plain, search.solutions())) == sorted(all_solutions(puzzle))
    assert (search.deciders[0], search.deciders[-1]) == ("local search", "engine")


@pytest.mark.parametrize("make", [small_hashi, small_hidato])
@pytest.mark.parametrize("seed", range(12))
def test_short_turns_do_not_change_a_verdict(monkeypatch, seed, make):
    for module in pipeline, portfolio, accelerators:
        monkeypatch.setattr(module, "SLICE", 20)
    monkeypatch.setattr(schedule, "FIRST_TURN", 20)
    monkeypatch.setattr(schedule, "WORK_PER_VARIABLE", 0)
    puzzle = make(Random(seed), 3, 4, CLASSIC if make is small_hashi else "king")
    search, found = search_of(puzzle), []
    while solution := search.find():
        found.append(plain(solution))
        search.exclude(solution.facts())
    assert sorted(found) == sorted(all_solutions(puzzle))


@pytest.mark.parametrize("fixed", [0, 2])
def test_solutions_near_the_last_keep_the_given_moves_and_every_exclusion(monkeypatch, fixed):
    monkeypatch.setattr(schedule, "HUGE", 0)
    puzzle = lattice(9)
    given = plain_search(puzzle).find().facts()[:fixed]
    search, found = search_of(puzzle, given), set()
    for _ in range(8):
        solution = search.find()
        assert obeys_rules(puzzle, plain(solution))
        assert all(map(solution.satisfies, given))
        found.add(plain(solution))
        search.exclude(solution.facts())
    assert len(found) == 8


def test_a_formula_that_does_not_fit_gives_no_false_verdict(monkeypatch):
    for module in portfolio, schedule:
        monkeypatch.setattr(module, "MAX_VARIABLES", 1)
    monkeypatch.setattr(portfolio, "WORK_WITHOUT_ENGINE", 10**6)
    search = search_of(SQUARE)
    assert plain(search.find()) in all_solutions(SQUARE)
    search.exclude([(0, 0, 3)])
    with pytest.raises(GaveUp, match="no other solution"):
        search.find()
    search = search_of(SQUARE)
    search.exclude([(0, 0, 3)])
    with pytest.raises(PuzzleError, match="found nothing"):
        search.find()


def test_a_formula_of_exactly_the_largest_size_fits(monkeypatch):
    size = search_of(SQUARE).size
    for module in pipeline, portfolio, schedule:
        monkeypatch.setattr(module, "MAX_VARIABLES", size)
    search = search_of(SQUARE)
    assert tops(search) == [0, 1, 2, 3]
    assert search.deciders == ["engine"]


@pytest.mark.parametrize("search_for", [search_of, plain_search])
def test_a_spent_budget_is_no_verdict(monkeypatch, search_for):
    for module in pipeline, portfolio, accelerators:
        monkeypatch.setattr(module, "SLICE", 1)
    puzzle = lattice(9, CLASSIC)
    search = search_for(puzzle)
    for budget in 0, 5:
        with pytest.raises(OutOfWork, match="ran out"):
            search.find(budget)
    monkeypatch.undo()
    assert obeys_rules(puzzle, plain(search.find()))


def test_a_core_has_the_assumptions_that_clash_and_they_do_not_last():
    search = plain_search(hashi.read("?.1.?"))  # a variable for each of the two links
    solution, core = search.find_assuming([1, 2], 10**9)
    assert (solution, sorted(core)) == (None, [1, 2])
    solution, core = search.find_assuming([2], 10**9)
    assert (solution.values, core) == ([0, 1], [])
    assert tops(search) == [0, 1]


def test_a_pre_check_ends_the_turns_of_a_board_with_no_solution(monkeypatch):
    """Each bridge has one end on a side, but the sides add up to 12 and the others to 16."""
    monkeypatch.setattr(schedule, "HUGE", 0)
    monkeypatch.setattr(schedule, "FIRST_TURN", 1000)
    puzzle = hashi.read("3.3.3\n.....\n3.4.3\n.....\n3.3.3")
    search = search_of(puzzle)
    assert not search.is_refuted()
    assert search.find() is None
    assert search.deciders == ["pre-check"]


def test_a_window_that_runs_out_of_work_is_passed_over(monkeypatch):
    puzzle = lattice(9)
    known = plain_search(puzzle).find()
    monkeypatch.setattr(schedule, "HUGE", 0)
    for is_excluded in False, True:
        search = search_of(puzzle)
        search.start_from(known)
        if is_excluded:
            search.exclude(known.facts())
            for module in pipeline, portfolio:
                monkeypatch.setattr(module, "SLICE", 1)
        solution = search.find()
        assert obeys_rules(puzzle, plain(solution))
        assert solution != known or not is_excluded


def test_an_accelerator_gets_no_more_than_is_left_of_the_budget(monkeypatch):
    monkeypatch.setattr(schedule, "EVEN_SIZE", 1)
    monkeypatch.setattr(schedule, "FIRST_TURN", 1_000)
    monkeypatch.setattr(schedule, "WORK_PER_VARIABLE", 0)
    monkeypatch.setattr(accelerators, "WORK_PER_SLOT", 0)
    monkeypatch.setattr(accelerators.Accelerators, "_local_searches", lambda *_: iter(()))
    monkeypatch.setattr(pipeline, "SLICE", 1)
    search = search_of(hidato.read([[1] + [0] * 5, *[[0] * 6] * 4, [0] * 5 + [17]]))
    with pytest.raises(OutOfWork):
        search.find(2_000)
    assert search._budget.spent <= 2_000 + accelerators.PRE_CHECK_WORK


@pytest.mark.parametrize("search_for", [search_of, plain_search])
@given(puzzle=hashi_puzzles() | hidato_puzzles(), data=st.data())
def test_a_question_about_one_move_agrees_with_all_the_solutions(search_for, puzzle, data):
    solutions = list(plain_search(puzzle).solutions())
    moves = sorted({move for solution in solutions for move in solution.facts()})
    search = search_for(puzzle)
    for move in data.draw(st.lists(st.sampled_from(moves), max_size=4)) if moves else ():
        assert search.find_with(move, 10**9).satisfies(move)
        other = search.find_without(move, 10**9)
        assert not other.satisfies(move) if other else all(s.satisfies(move) for s in solutions)
