"""The pre-checks may say nothing, but never something false."""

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
    HIDATO_MOVES,
    SEEDS,
    hashi_puzzles,
    hidato_puzzles,
    planted_hashi,
)
from support import EXAMPLES, forced, search_of, type_of

import hashi
import hidato
from hashi_hidato.budget import Budget
from hashi_hidato.pipeline import Pipeline
from hashi_hidato.portfolio import search
from puzzle_model.hashi.rules import UNNUMBERED
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE

SOME_WORK = 20_000


def cause_of(puzzle):
    return search_of(puzzle).why_not()


def assert_sound(puzzle, solvable):
    """Asks before the engine starts, and with what it has proved after a search."""
    instance = type_of(puzzle).instance(puzzle)
    causes = [instance.domains.clash or instance.fix_forced(), cause_of(puzzle)]
    if not causes[0]:
        pipeline = Pipeline(instance.encode(), Budget())
        pipeline.engine.search(SOME_WORK)
        if (proved := pipeline.proved()) is not None:
            causes.append(instance.narrowed(proved).refute(None, lambda: None))
    for cause in filter(None, causes):
        assert not solvable, f"{cause.text}\n{puzzle}"
        assert all(0 <= r < puzzle.rows and 0 <= c < puzzle.cols for r, c in cause.cells)


@pytest.mark.parametrize("rules", HASHI_RULES, ids=str)
@settings(max_examples=settings().max_examples // 3)
@given(data=st.data())
def test_no_solvable_hashi_is_refuted(rules, data):
    puzzle = data.draw(hashi_puzzles([rules]))
    assert_sound(puzzle, all_solutions(puzzle))


@given(SEEDS, st.sampled_from(HASHI_RULES))
def test_no_larger_hashi_that_the_plain_engine_solves_is_refuted(seed, rules):
    """Sparse boards have the cut islands and odd cycles that the smallest ones lack."""
    random = Random(seed)
    islands = random.sample(list(product(range(9), range(11))), random.randint(15, 35))
    puzzle = planted_hashi(random, 9, 11, islands, rules, density=0.9)
    unnumbered = random.sample(islands, random.choice((0, 0, 1, 3)))
    puzzle = puzzle.with_clues(dict.fromkeys(unnumbered, UNNUMBERED))
    with patch.object(search.Portfolio, "_accelerated", return_value=None):
        solution = hashi.solve(puzzle)
    assert_sound(puzzle, solution)


@pytest.mark.parametrize("moves", HIDATO_BOARDS)
@settings(max_examples=settings().max_examples // 4)
@given(data=st.data())
def test_no_solvable_hidato_is_refuted(moves, data):
    puzzle = data.draw(hidato_puzzles([moves]))
    assert_sound(puzzle, all_solutions(puzzle))


@pytest.mark.parametrize("moves", [*HIDATO_MOVES, "triangle"])
def test_no_solvable_shape_is_refuted(moves):
    """Boards that are nearly half holes are full of doors and dead ends."""
    random, refuted = Random(moves), 0
    for _ in range(1000):
        cells = random.choices([BLANK, BLANK, HOLE], k=15)
        for _ in range(random.randrange(3)):
            cells[random.randrange(15)] = random.randint(1, cells.count(BLANK) + 1)
        puzzle = Hidato(*random.choice([(3, 5), (5, 3)]), cells, moves)
        if cause := cause_of(puzzle):
            refuted += 1
            assert not all_solutions(puzzle), f"{cause.text}\n{puzzle}"
    assert 100 < refuted < 1000


# Three groups with odd totals, which meet only at the island in the middle.
HUB_TOO_SMALL = "....23.../....23.../....23.../......332/333.1.223/233......"
HUB_TOO_LARGE = "....33.../....33.../....32.../......333/332.4.223/232......"
HASHI_CAUSES = [
    ("344/433", {}, "add up to 21, which is odd"),
    (".1", {}, "has no neighbour"),
    ("44", {}, "can get at most three bridges"),
    ("13/44", {}, "is forced by its neighbours to take"),
    ("222.../342.../...434/...433", {}, "can only be joined within itself"),
    (HUB_TOO_SMALL, {}, "only by taking at least 3"),
    (HUB_TOO_LARGE, {"max_bridges": 2}, "only by taking none"),
    ("222/242", {}, "the neighbouring islands can take only 6"),
    ("11/11", {"rules": "classic"}, "cutting two islands off"),
    ("22../22../..22/..22", {"rules": "classic"}, "cannot reach the rest"),
    ("12.1/2212/12.2", {"rules": "classic"}, "too few to connect"),
]
HIDATO_CAUSES = [
    ("1 1", "king", "appears twice"),
    ("-- 3", "king", "too large"),
    ("2 -- 1", "king", "is not next to"),
    ("4 2/-- --", "orthogonal", "no route of two steps"),
    ("-- -- 2/-- -- 5", "king", "can reach row 1, column 1"),
    ("-- ** 2", "king", "in two pieces"),
    ("-- -- --/** -- **", "orthogonal", "3 cells of one and 1 of the other"),
    ("3 1 --", "orthogonal", "is on the wrong colour"),
    ("-- ** --/** 3 **/-- ** --", "king", "only way between four parts"),
    ("2 -- -- --", "king", "one part holds all the numbers before it"),
    ("-- -- -- --/** -- -- --/** -- ** --", "orthogonal", "too many of one colour"),
    ("-- -- -- --/** -- -- **/-- -- -- --", "orthogonal", "dead ends behind"),
]


@pytest.mark.parametrize(("grid", "rules", "words"), HASHI_CAUSES)
def test_each_cause_of_an_impossible_hashi(grid, rules, words):
    puzzle = hashi.read(grid.replace("/", "\n"), **rules)
    assert not all_solutions(puzzle)
    assert words in cause_of(puzzle).text


@pytest.mark.parametrize(("grid", "moves", "words"), HIDATO_CAUSES)
def test_each_cause_of_an_impossible_hidato(grid, moves, words):
    rows = grid.split("/")
    text = "\n".join([f"{len(rows)} {len(rows[0].split())}", *rows])
    puzzle = hidato.read(text, moves=moves)
    assert not all_solutions(puzzle)
    assert words in cause_of(puzzle).text


@pytest.mark.parametrize("name", ["hashi_classic", "hidato_assignment"])
def test_forced_values_get_no_variables(name):
    puzzle = (hashi if "hashi" in name else hidato).read((EXAMPLES / f"{name}.txt").read_text())
    assert forced(puzzle).domains.variable_count < 0.7 * puzzle.domains().variable_count
