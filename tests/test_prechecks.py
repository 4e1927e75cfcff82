"""The methods that assist the engine: they may say nothing, but never something false."""

from itertools import islice, product
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import all_solutions, obeys_rules, plain
from strategies import (
    HASHI_RULES,
    HIDATO_MOVES,
    SEEDS,
    hashi_puzzles,
    hidato_puzzles,
    planted_hashi,
    planted_hidato,
)

import hashi
import hidato
from encoders.hashi.kind import HASHI
from encoders.hidato.kind import HIDATO
from puzzles.hashi.rules import UNNUMBERED
from puzzles.hidato.puzzle import Hidato
from puzzles.hidato.rules import BLANK, HOLE
from sat.engine import Engine
from workbench import search
from workbench.clock import Clock

KINDS = {"Hashi": HASHI, "Hidato": HIDATO}
SOME_WORK = 20_000


def assert_sound(puzzle, solvable):
    """Asks for advice before the engine starts, after it propagates, and after it searches."""
    encoding = KINDS[puzzle.title].encode(puzzle, ())
    causes = [encoding.cause, encoding.refutation()]
    if not encoding.cause:
        engine = Engine()
        encoding.write(engine)
        snapshots = [None, engine.snapshot(0)]
        engine.search(SOME_WORK)
        engine.return_to_root()
        for proved in [*snapshots, engine.snapshot(0)][: 1 if engine.refuted else 3]:
            cause, guess = encoding.assist(proved, SOME_WORK, lambda: None)
            causes.append(cause)
            if guess:
                assert all(0 < abs(each) <= encoding.size for each in encoding.phases(guess))
                # A guess at a Hashi may be disconnected, for example; the checker must notice.
                is_solution = obeys_rules(puzzle, plain(guess))
                assert is_solution == (not guess.faults())
                assert is_solution or puzzle.title == "Hashi"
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
    with patch.object(search.Search, "_assist", return_value=None):
        solution = hashi.solve(puzzle)
    assert_sound(puzzle, solution)


@pytest.mark.parametrize("moves", HIDATO_MOVES)
@settings(max_examples=settings().max_examples // 2)
@given(data=st.data())
def test_no_solvable_hidato_is_refuted_and_local_search_finds_only_solutions(moves, data):
    puzzle = data.draw(hidato_puzzles([moves]))
    assert_sound(puzzle, all_solutions(puzzle))


@pytest.mark.parametrize("moves", HIDATO_MOVES)
def test_no_solvable_shape_is_refuted(moves):
    """Boards that are nearly half holes are full of doors and dead ends."""
    random, refuted = Random(moves), 0
    for _ in range(1000):
        cells = random.choices([BLANK, BLANK, HOLE], k=15)
        for _ in range(random.randrange(3)):
            cells[random.randrange(15)] = random.randint(1, cells.count(BLANK) + 1)
        puzzle = Hidato(*random.choice([(3, 5), (5, 3)]), cells, moves)
        if cause := HIDATO.encode(puzzle, ()).refutation():
            refuted += 1
            assert not all_solutions(puzzle), f"{cause.text}\n{puzzle}"
    assert 100 < refuted < 1000


@pytest.mark.parametrize("moves", HIDATO_MOVES)
@pytest.mark.parametrize(("clues", "holes"), [(0, 0), (0, 5), (12, 0), (12, 5)])
def test_local_search_alone_solves_a_sparse_board(moves, clues, holes):
    puzzle = planted_hidato(Random(1), 6, 7, moves, clues, holes)
    advice = HIDATO.encode(puzzle, ()).assist(None, 50_000_000, lambda: None)
    assert obeys_rules(puzzle, plain(advice.guess))


@given(hashi_puzzles() | hidato_puzzles())
def test_solutions_from_local_search_and_from_the_engine_are_counted_once(puzzle):
    """With the thresholds this low, local search gets the first turn even on a small board."""
    with (
        patch(f"encoders.{puzzle.title.lower()}.encoding.LARGE_FORMULA", -1),
        patch.multiple(search, FIRST_TURN=100, WINDOW=2),
    ):
        solutions = search.Search(KINDS[puzzle.title], puzzle, Clock()).solutions()
        assert sorted(map(plain, solutions)) == sorted(all_solutions(puzzle))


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
    assert words in HASHI.encode(puzzle, ()).refutation().text


@pytest.mark.parametrize(("grid", "moves", "words"), HIDATO_CAUSES)
def test_each_cause_of_an_impossible_hidato(grid, moves, words):
    rows = grid.split("/")
    text = "\n".join([f"{len(rows)} {len(rows[0].split())}", *rows])
    puzzle = hidato.read(text, moves=moves)
    assert not all_solutions(puzzle)
    assert words in HIDATO.encode(puzzle, ()).refutation().text


# Cliffs: boards on which the engine alone would run for hours.

PATIENCE = 120  # seconds


def lattice(side, rules=HASHI_RULES[8]):
    islands = list(product(range(0, side, 2), repeat=2))
    return planted_hashi(Random(side), side, side, islands, rules, density=0.9)


def nudged(puzzle, *cells):
    clues = puzzle.clues()
    return puzzle.with_clues({cell: clues[cell] + 1 for cell in cells})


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


@pytest.mark.parametrize("moves", HIDATO_MOVES)
@pytest.mark.parametrize("ends", [{27: 1}, {27: 100}, {27: 1, 62: 100}], ids=str)
def test_local_search_alone_keeps_the_given_ends(moves, ends):
    puzzle = Hidato(10, 10, [ends.get(cell, 0) for cell in range(100)], moves)
    advice = HIDATO.encode(puzzle, ()).assist(None, 5_000_000, lambda: None)
    assert obeys_rules(puzzle, advice.guess.grid)
