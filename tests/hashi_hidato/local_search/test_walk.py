"""Small moves lead from a solution only to solutions, and spare the engine a search."""

from itertools import islice

import pytest
from hypothesis import given
from oracles import obeys_rules, plain
from strategies import hidato_puzzles
from support import plain_search, search_of

import hidato
from hashi_hidato.catalog.hidato import HIDATO
from puzzle_model.hidato.rules import TILINGS


def walked(puzzle, solution, sweeps):
    steps = HIDATO.instance(puzzle).walk(solution, "seed")
    return [puzzle.answer(values) for values in islice(steps, sweeps)]


@given(hidato_puzzles())
def test_every_step_of_a_walk_is_a_solution(puzzle):
    if solution := plain_search(puzzle).find():
        assert all(obeys_rules(puzzle, plain(each)) for each in walked(puzzle, solution, 20))


@pytest.mark.parametrize("moves", TILINGS)
def test_a_walk_keeps_clues_and_links_on_every_board(moves):
    solution = hidato.solve(hidato.generate(7, 7, moves=moves, seed=1))
    cells = [number if number < 0 or number == 20 else 0 for number in solution.values]
    link = solution.values.index(7), solution.values.index(8)
    puzzle = solution.puzzle.with_cells(cells).with_links([link])
    found = walked(puzzle, puzzle.answer(solution.values), 50)
    assert len(set(found)) > 1
    assert not any(each.faults() for each in found)


def test_a_walk_from_the_only_solution_ends_at_once():
    puzzle = hidato.generate(6, 6, seed=1)
    assert walked(puzzle, hidato.solve(puzzle), 5) == []


def test_a_second_solution_next_door_needs_no_formula():
    puzzle = hidato.read([[1, 0, 0], [0, 0, 6]])
    known, search = plain_search(puzzle).find(), search_of(puzzle)
    search.start_from(known)
    search.exclude(known.facts())
    other = search.find()
    assert other != known
    assert obeys_rules(puzzle, plain(other))
    assert search.deciders == ["local search"]
    assert "propagations" not in search.counters()


def test_no_walk_starts_from_a_guess_that_is_no_solution():
    puzzle = hidato.read([[1, 0, 0], [0, 0, 6]])
    search = search_of(puzzle)
    search.start_from(puzzle.answer([1, 99, 0, 2, 2, 6]))
    assert search.by_small_moves() is None
