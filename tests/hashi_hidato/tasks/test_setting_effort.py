"""Bounds on the work of setting a Hidato, and checks on the parts that save it."""

from random import Random
from unittest.mock import patch

import pytest
from strategies import HIDATO_BOARDS, planted_hidato

import hidato
from benchmarks import boards
from hashi_hidato.budget import Budget
from hashi_hidato.catalog.hidato import HIDATO
from hashi_hidato.deduction.hidato.sentences import HidatoNarrator
from hashi_hidato.generators.hidato import editor
from hashi_hidato.generators.hidato.narrowing import Narrowing
from hashi_hidato.generators.hidato.rigidity import Rigidity
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.tasks import grader
from hashi_hidato.tasks.selectors import Selectors
from puzzle_model.grades import EASY, MEDIUM


def calls_of(owner, name, task):
    original, calls = getattr(owner, name), []

    def counted(*arguments):
        calls.append(None)
        return original(*arguments)

    with patch.object(owner, name, counted):
        task()
    return len(calls)


@pytest.mark.once
def test_generating_takes_few_looks_for_each_clue(compiled):
    looks = calls_of(HidatoNarrator, "findings", lambda: hidato.generate(20, seed=1))
    assert looks < 20 * 20**2


@pytest.mark.parametrize("level", [EASY, MEDIUM])
@pytest.mark.parametrize("moves", ["king", "orthogonal"])
def test_halving_keeps_the_clues_that_trying_each_in_turn_does(moves, level):
    solution = hidato.solve(planted_hidato(Random(1), 5, 5, moves, 4))
    values, judge = solution.values, grader.SearchGrader(HIDATO, Budget())
    groups = [(fact,) for fact in Rng("order").shuffled(solution.facts())]
    kept = groups
    for group in groups:
        fewer = [other for other in kept if other != group]
        cells = solution.puzzle.blank_answer().after([move for (move,) in fewer]).values
        if not judge.attempt(solution.puzzle.with_cells(cells).answer(values), level).unsolved:
            kept = fewer
    assert kept and judge.needed(solution, groups, level) == kept


@pytest.mark.once
def test_making_unique_seldom_searches(compiled):
    draft = boards.path_hidato(20, 0.25, 1)
    assert calls_of(grader, "Portfolio", lambda: hidato.make_unique(draft)) < 120


@pytest.mark.once
def test_a_rigid_solution_needs_fewer_clues(compiled):
    def clues():
        drafts = (boards.path_hidato(16, 0.25, seed) for seed in range(3))
        return sum(len(hidato.make_unique(draft).clues()) for draft in drafts)

    with patch.object(editor, "SWEEPS", 0):
        plain = clues()
    assert clues() < plain


@pytest.mark.once
def test_minimising_searches_for_under_half_of_the_clues(compiled):
    puzzle = hidato.generate(12, difficulty="hard", seed=1)
    searches = calls_of(Selectors, "rival_without", lambda: hidato.minimise(puzzle))
    assert searches < len(puzzle.clues()) / 2


@pytest.mark.parametrize("moves", HIDATO_BOARDS)
def test_annealing_leaves_a_solution_after_every_sweep(moves):
    draft = planted_hidato(Random(moves), 5, 5, moves, clues=3, links=2)
    rigidity = Rigidity(draft.board, list(draft.cells), hidato.solve(draft).values, Rng(moves))
    for _ in range(10):
        rigidity.sweep(1)
        assert not draft.answer(rigidity.values()).faults()


def test_a_clue_in_the_only_gap_rules_out_what_the_domains_lose():
    draft = hidato.read(["1 -- -- --", "-- -- -- --", "-- -- -- 12"])
    narrowing = Narrowing(draft.board, list(draft.cells))
    for cell, number, _ in hidato.solve(draft).facts():
        edited = draft.with_clues({draft.board.spot(cell): number})
        lost = draft.domains().variable_count - edited.domains().variable_count
        assert narrowing.by_clues(edited.cells) == lost
