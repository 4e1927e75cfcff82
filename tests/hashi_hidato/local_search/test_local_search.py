"""Each local search alone, within a budget of work that it misses if a part of it is broken."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import obeys_rules, plain
from strategies import HIDATO_MOVES, hashi_puzzles, hidato_puzzles, planted_hidato
from support import forced, search_of

import hashi
import hidato
from benchmarks.boards import holed_hidato, scattered_hashi
from hashi_hidato.local_search.hidato.annealing import PathAnnealer
from hashi_hidato.local_search.rng import Rng
from puzzle_model.hidato.puzzle import Hidato


def found_by_local_search(puzzle, work):
    local = forced(puzzle).local_search("seed")
    return puzzle.answer(local.values()) if local.run(work) else None


@given(hashi_puzzles() | hidato_puzzles())
def test_only_connectivity_and_loops_are_left_to_the_engine(puzzle):
    if not search_of(puzzle).is_refuted() and (guess := found_by_local_search(puzzle, 20_000)):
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


@pytest.mark.parametrize("moves", ["orthogonal", "hex"])
@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize("has_ends", [True, False])
def test_a_board_with_many_holes_and_few_clues_is_solved(moves, seed, has_ends):
    puzzle = hidato.read(holed_hidato(14, 0.25, seed, moves, 3, has_ends), moves=moves)
    assert obeys_rules(puzzle, plain(found_by_local_search(puzzle, 10_000_000)))


@given(st.integers(0, 999), st.sampled_from(HIDATO_MOVES), st.integers(1, 6), st.integers(0, 4))
def test_annealing_alone_keeps_clues_and_links(seed, moves, clues, links):
    random = Random(seed)
    full = planted_hidato(random, 3, 4, moves, 99, holes=1, links=links)
    last = max(full.cells)
    ends = random.sample([1, last], random.randrange(3))
    shown = {*ends, *random.choices(range(1, last + 1), k=clues)}
    puzzle = full.with_cells([each if each in shown else min(each, 0) for each in full.cells])
    annealer = PathAnnealer(puzzle.domains().board, puzzle.cells, Rng("seed"))
    assert annealer.run(5_000_000)
    assert obeys_rules(puzzle, plain(puzzle.answer(annealer.values())))


@pytest.mark.parametrize("seed", "abcdefgh")
def test_annealing_gives_each_end_its_colour(seed):
    puzzle = Hidato(4, 4, [0] * 5 + [6] + [0] * 10, "orthogonal")
    assert PathAnnealer(puzzle.domains().board, puzzle.cells, Rng(seed)).run(100_000)


def test_annealing_drops_no_link_to_reach_a_path():
    puzzle = hidato.read("2 2\n1 2\n-- 4\nlink 1,1 2,1")
    assert not PathAnnealer(puzzle.domains().board, puzzle.cells, Rng("seed")).run(10_000)
