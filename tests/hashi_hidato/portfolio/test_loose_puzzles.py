"""A puzzle with solutions to spare costs the engine little work, and its verdicts stay exact."""

from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given
from strategies import hidato_puzzles
from support import forced, plain_search, search_of

import hidato
from benchmarks.boards import minimal_hidato, path_hidato
from hashi_hidato.budget import Budget
from hashi_hidato.catalog.hidato import HIDATO
from hashi_hidato.portfolio import schedule
from hashi_hidato.portfolio import search as portfolio
from hashi_hidato.tasks.backbone import backbone


def sparse(size, share, seed, moves="king"):
    return hidato.read(path_hidato(size, share, seed, moves=moves), moves=moves)


def backbone_of(puzzle):
    budget = Budget()
    search = portfolio.Portfolio(HIDATO, puzzle, budget)
    solution = search.find()
    return search, backbone(search, solution.facts(), budget) if solution else None


@pytest.mark.once
@pytest.mark.parametrize(("size", "share"), [(8, 0.1), (12, 0.1), (15, 0.2)])
def test_two_solutions_of_a_sparse_board_need_no_formula(size, share):
    search = search_of(sparse(size, share, 1))
    search.exclude(search.find().facts())
    assert search.find()
    assert "propagations" not in search.counters()


@pytest.mark.once
@pytest.mark.parametrize("moves", ["king", "hex", "orthogonal"])
def test_a_puzzle_with_no_spare_clue_is_left_to_the_engine(moves):
    puzzle = minimal_hidato(10, 1, moves)
    instance = forced(puzzle)
    assert 0.5 < instance.looseness(instance.domains.variable_count) < schedule.LOOSE
    search = search_of(puzzle)
    assert search.find()
    assert search.deciders == ["engine"]


@pytest.mark.once
def test_detours_settle_the_last_cells_of_a_sparse_board():
    search, (_, unsettled) = backbone_of(sparse(15, 0.15, 3))
    assert unsettled == []
    assert search.counters()["conflicts"] < 10_000


@pytest.mark.once
def test_many_solutions_of_a_huge_formula_come_by_small_moves():
    search = search_of(sparse(20, 0.05, 1))
    with patch.object(portfolio.Portfolio, "_near", side_effect=AssertionError):
        found = {solution for solution, _ in zip(search.solutions(), range(120), strict=False)}
    assert len(found) == 120


@given(hidato_puzzles())
def test_the_backbone_is_exact_when_every_puzzle_counts_as_loose(puzzle):
    solutions = list(plain_search(puzzle).solutions())
    with (
        patch.multiple(schedule, LOOSE=-1, SMALL=0, LOOSE_TURN=2_000),
        patch.multiple(portfolio, LOOSE=-1, DETOUR=500),
        patch("hashi_hidato.portfolio.accelerators.SLICE", 500),
    ):
        _, found = backbone_of(puzzle)
    if not solutions:
        assert found is None
        return
    common = set.intersection(*(set(solution.facts()) for solution in solutions))
    assert (set(found[0]), found[1]) == (common, [])


@given(hidato_puzzles())
def test_a_solution_without_a_move_has_one_of_its_alternatives(puzzle):
    solutions = list(plain_search(puzzle).solutions())
    for move in solutions[0].facts() if solutions else ():
        others = forced(puzzle).alternatives(move)
        for solution in solutions:
            assert solution.satisfies(move) != any(map(solution.satisfies, others))


@pytest.mark.once
def test_a_puzzle_that_is_tight_by_its_links_gets_all_its_repairs(compiled):
    explanation = hidato.explain((Path(__file__).parent / "slipped_link.txt").read_text())
    assert explanation.all_repairs and sum(bool(slip.unique) for slip in explanation.slips) == 6
