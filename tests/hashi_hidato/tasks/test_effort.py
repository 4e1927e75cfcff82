"""Budgets of work, each of which is missed if one aid to the search is switched off."""

from random import Random
from unittest.mock import patch

import pytest
from strategies import lattice, planted_hidato
from support import forced, plain_search, search_of

import hashi
from benchmarks.boards import scattered_hashi
from encoders.hidato.edges import EdgeEncoding
from hashi_hidato.local_search.hidato.routing import NegotiatedRouter
from hashi_hidato.local_search.rng import Rng
from hashi_hidato.portfolio import schedule
from hashi_hidato.tasks import backbone
from puzzle_model.hashi.rules import Rules
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK
from sat.engine import Engine


def total(counter, puzzles):
    searches = list(map(search_of, puzzles))
    assert all(search.find() for search in searches)
    return sum(search.counters()[counter] for search in searches)


def chosen_search(puzzle):
    return forced(puzzle).local_search("seed")


def router_alone(puzzle):
    domains = forced(puzzle).domains
    return NegotiatedRouter(domains.board, domains.numbers(), Rng("seed"))


def local_work(puzzles, most, start=chosen_search):
    """In all, to the nearest thousand, but no more than just over `most`."""
    work = 0
    for local in map(start, puzzles):
        while work <= most and not local.run(1000):
            work += 1000
    return work


def shape(seed, moves, holes):
    cells = planted_hidato(Random(seed), 20, 20, moves, 0, holes).cells
    return Hidato(20, 20, [min(cell, BLANK) for cell in cells], moves)


def test_warnsdorffs_order_saves_conflicts():
    boards = [planted_hidato(Random(seed), 7, 7, "king", 12) for seed in range(4)]
    assert total("conflicts", boards) < 300


def test_needless_clauses_are_left_out():
    puzzle = planted_hidato(Random(1), 12, 12, "king", 55)
    search, plain, lean = search_of(puzzle), Engine(), Engine()
    forced(puzzle).encode().write(plain)
    search._encoding.write(lean)
    assert lean.clause_count < plain.clause_count


def test_a_board_with_no_clues_gets_the_edge_encoding():
    assert isinstance(search_of(shape(1, "hex", 40))._encoding, EdgeEncoding)


def test_sealed_pairs_need_no_cut():
    puzzle = hashi.read("11\n11", rules="classic")
    search = plain_search(puzzle)
    assert (search.find(), search.cut_rounds) == (None, 0)


def test_a_few_cuts_at_a_time_take_fewer_rounds():
    assert total("cut rounds", [lattice(side, Rules(2, False, True)) for side in (25, 31)]) < 25


@pytest.mark.once
def test_cuts_go_back_to_the_best_model(compiled):
    assert total("cut rounds", [lattice(41, Rules(2, False, True))]) < 52


def test_a_second_solution_is_sought_in_a_window_of_the_first():
    with patch.object(schedule, "HUGE", -1):
        search = search_of(lattice(41))
        first = search.find()
        search.exclude(first.facts())
        second = search.find()
    assert sum(a != b for a, b in zip(first.values, second.values, strict=True)) <= 24


def test_samples_rule_out_most_of_what_is_not_in_the_backbone():
    search = search_of(hashi.read(scattered_hashi(30, 1)))
    with patch.object(backbone, "LARGE", 0):
        backbone.backbone(search, search.find().facts(), search._budget)
    assert len(search.deciders) < 30


def test_augmenting_paths_avoid_bridges_and_remember_those_they_ripped_up():
    boards = [hashi.read(scattered_hashi(50, seed)) for seed in range(3)]
    assert local_work(boards, 170_000) < 170_000


def test_the_router_needs_its_prices_bonuses_and_untangling():
    boards = [planted_hidato(Random(seed), 9, 9, "orthogonal", 10) for seed in range(5)]
    assert local_work(boards, 750_000, router_alone) < 750_000


def test_rotations_need_warnsdorffs_rule_and_detours():
    boards = [
        shape(seed, moves, 40) for seed in range(4) for moves in ("king", "hex", "orthogonal")
    ]
    assert local_work(boards, 180_000) < 180_000
