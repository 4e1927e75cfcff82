"""Counting by elimination and by enumeration, against brute force."""

from itertools import product
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import all_solutions
from strategies import (
    HASHI_RULES,
    HIDATO_BOARDS,
    SEEDS,
    hashi_puzzles,
    hidato_puzzles,
    lattice,
    planted_hashi,
    planted_hidato,
)
from support import run, solving

import hashi
import hidato
from hashi_hidato.tasks import count, elimination


def counted(puzzle):
    """As if a single solution were many, so that the quick methods take over at once."""
    with patch.object(count, "FEW", 1):
        return {"Hashi": hashi, "Hidato": hidato}[puzzle.title].count(puzzle)


@pytest.mark.parametrize("rules", HASHI_RULES, ids=str)
@settings(max_examples=settings().max_examples // 5)
@given(data=st.data())
def test_a_hashi_count_agrees_with_brute_force(rules, data):
    puzzle = data.draw(hashi_puzzles([rules]))
    assert counted(puzzle) == len(all_solutions(puzzle))


@given(hidato_puzzles())
def test_a_hidato_count_agrees_with_brute_force(puzzle):
    assert counted(puzzle) == len(all_solutions(puzzle))


@pytest.mark.parametrize("moves", HIDATO_BOARDS)
@settings(max_examples=settings().max_examples // 10)
@given(seed=SEEDS)
def test_counting_one_direction_and_doubling_agrees_with_brute_force(moves, seed):
    random = Random(seed)
    puzzle = planted_hidato(random, 2, 4, moves, 0, random.randrange(3), random.randrange(2))
    assert counted(puzzle) == len(all_solutions(puzzle))


@pytest.mark.parametrize("seed", range(8))
def test_elimination_agrees_with_enumeration_where_bridges_cross(seed):
    random = Random(seed)
    islands = random.sample(list(product(range(8), repeat=2)), 26)
    puzzle = planted_hashi(random, 8, 8, islands, HASHI_RULES[8], density=0.9)
    assert counted(puzzle) == hashi.count(puzzle, method="sat")


def test_a_large_count_takes_few_models():
    counter = count.Count(solving(lattice(13)))
    counter.run()
    assert counter.is_exact and counter.total > 10**6
    assert counter.search.deciders[1:] == ["elimination"]


def test_a_count_that_does_not_fit_is_a_lower_bound():
    counter = count.Count(solving(lattice(13)))
    with patch.object(elimination, "MOST_ROWS", 40), pytest.raises(hashi.GaveUp, match="memory"):
        counter.run()
    assert count.FEW <= counter.total < hashi.count(lattice(13))


@pytest.mark.once
def test_an_empty_hidato_has_the_known_number_of_paths(compiled):
    assert hidato.count([[0] * 3] * 3) == 784
    assert hidato.count(hidato.read([[0] * 5] * 5, moves="orthogonal")) == 8648


def test_a_count_that_runs_out_of_time_says_at_least():
    result = run("hidato", "--count", "--timeout", "1", stdin="6 6\n" + "0 0 0 0 0 0\n" * 6)
    assert (result.returncode, result.stdout.split()[:2]) == (3, ["at", "least"])
