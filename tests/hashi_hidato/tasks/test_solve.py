"""The engine and its accelerators together, on boards that would stall the engine alone."""

from itertools import islice
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from hypothesis import given
from oracles import all_solutions, obeys_rules, plain
from strategies import HIDATO_MOVES, hashi_puzzles, hidato_puzzles, lattice, nudged, planted_hidato
from support import PATIENCE, search_of

import hashi
import hidato
from hashi_hidato.portfolio import accelerators, schedule
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE


@given(hashi_puzzles() | hidato_puzzles())
def test_solutions_from_local_search_and_from_the_engine_are_counted_once(puzzle):
    """With the thresholds this low, local search gets the first turn even on a small board."""
    with patch.multiple(schedule, FIRST_TURN=100, HUGE=-1), patch.object(accelerators, "WINDOW", 2):
        solutions = search_of(puzzle).solutions()
        assert sorted(map(plain, solutions)) == sorted(all_solutions(puzzle))


def test_a_full_lattice_is_solved_twice():
    puzzle = lattice(50)
    first, second = map(plain, islice(hashi.solutions(puzzle, timeout=PATIENCE), 2))
    assert first != second
    assert obeys_rules(puzzle, first)
    assert obeys_rules(puzzle, second)


@pytest.mark.parametrize("typos", [[(20, 20)], [(10, 10), (30, 30)]], ids=["parity", "flow"])
def test_a_lattice_with_typos_is_refuted(typos):
    """Coloured like a chessboard, the lattice now has more bridge ends on one colour."""
    assert hashi.solve(nudged(lattice(40), *typos), timeout=PATIENCE) is None


@pytest.mark.parametrize("moves", HIDATO_MOVES)
def test_a_large_empty_hidato_is_solved(moves):
    puzzle = Hidato(20, 21, [BLANK] * 420, moves)
    assert obeys_rules(puzzle, plain(hidato.solve(puzzle, timeout=PATIENCE)))


@pytest.mark.once
@pytest.mark.parametrize(("side", "clues"), [(15, 22), (20, 40), (30, 270)])
def test_a_sparse_hidato_is_solved(compiled, side, clues):
    puzzle = planted_hidato(Random(side), side, side, "king", clues)
    assert obeys_rules(puzzle, plain(hidato.solve(puzzle, timeout=PATIENCE)))


@pytest.mark.parametrize("has_door", [False, True])
def test_a_hidato_with_both_ends_on_one_side_of_a_wall_is_refuted(has_door):
    cells = [HOLE if column == 4 else BLANK for _ in range(9) for column in range(9)]
    cells[40] = BLANK if has_door else HOLE
    cells[0], cells[72] = 1, cells.count(BLANK)
    assert hidato.solve(Hidato(9, 9, cells), timeout=PATIENCE) is None


def test_local_search_cannot_pass_off_a_solution_without_the_given_moves():
    search = search_of(hashi.read("3.3\n...\n3.3"), [(0, 2, 3)])
    ring = SimpleNamespace(run=lambda _: True, values=lambda: [1, 2, 2, 1])
    with patch.object(type(search._instance), "local_search", return_value=ring):
        assert search_of(search.puzzle).sample(1).values == ring.values()
        assert search.sample(1) is None


def test_an_exclusion_that_takes_the_place_of_another_reaches_the_engine():
    search = search_of(hidato.read("2 3\n1 -- --\n-- -- --"))
    first = search.find()
    search.exclude(first.facts())
    search.find()
    search.exclude(first.facts()[:1])
    others = list(search.solutions())
    assert others and not any(other.satisfies(first.facts()[0]) for other in others)


def test_exclusions_outlast_a_change_of_encoding():
    with patch("encoders.hidato.encoding.EDGES_FROM", 2):
        search = search_of(hidato.read("2 3\n1 -- --\n-- -- --"))
    first = search.find()
    search.exclude(first.facts())
    second = search.find()
    differing = next(fact for fact in second.facts() if not first.satisfies(fact))
    search.exclude([differing])  # which edges cannot express
    others = list(search.solutions())
    assert others and first not in others
    assert not any(other.satisfies(differing) for other in others)
