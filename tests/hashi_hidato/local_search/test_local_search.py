"""Each local search alone, within a budget of work that it misses if a part of it is broken."""

from random import Random

import pytest
from hypothesis import given
from oracles import obeys_rules, plain
from strategies import HIDATO_MOVES, hashi_puzzles, hidato_puzzles, planted_hidato
from support import search_of, type_of

import hashi
from benchmarks.boards import scattered_hashi
from puzzle_model.hidato.puzzle import Hidato


def found_by_local_search(puzzle, work):
    local = type_of(puzzle).local_search(search_of(puzzle).domains, "seed")
    return puzzle.answer(local.values()) if local.run(work) else None


@given(hashi_puzzles() | hidato_puzzles())
def test_only_connectivity_and_loops_are_left_to_the_engine(puzzle):
    if not search_of(puzzle).cause and (guess := found_by_local_search(puzzle, 20_000)):
        if puzzle.title == "Hashi":
            puzzle = hashi.read(str(puzzle), connected=False, no_loops=False)
        assert obeys_rules(puzzle, plain(guess))


@pytest.mark.parametrize("seed", range(3))
def test_augmenting_paths_solve_a_large_hashi(seed):
    puzzle = hashi.read(scattered_hashi(50, seed))
    assert obeys_rules(puzzle, plain(found_by_local_search(puzzle, 400_000)))


@pytest.mark.parametrize("moves", HIDATO_MOVES)
@pytest.mark.parametrize(("clues", "holes"), [(0, 0), (0, 5), (12, 0), (12, 5)])
def test_a_sparse_hidato_is_solved(moves, clues, holes):
    puzzle = planted_hidato(Random(1), 6, 7, moves, clues, holes)
    assert obeys_rules(puzzle, plain(found_by_local_search(puzzle, 5_000_000)))


@pytest.mark.parametrize("moves", HIDATO_MOVES)
@pytest.mark.parametrize("ends", [{27: 1}, {27: 100}, {27: 1, 62: 100}], ids=str)
def test_the_given_ends_are_kept(moves, ends):
    puzzle = Hidato(10, 10, [ends.get(cell, 0) for cell in range(100)], moves)
    assert obeys_rules(puzzle, plain(found_by_local_search(puzzle, 5_000_000)))


@pytest.mark.parametrize("moves", ["hex-centred", "triangle-corners"])
@pytest.mark.parametrize("clues", [0, 10])
def test_links_are_kept(moves, clues):
    puzzle = planted_hidato(Random(1), 6, 7, moves, clues, links=6)
    assert obeys_rules(puzzle, plain(found_by_local_search(puzzle, 5_000_000)))
