"""Which method decides, and what `--stats` and `--trace` say of it."""

from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given
from oracles import all_solutions, obeys_rules, plain
from strategies import HIDATO_MOVES, hashi_puzzles, hidato_puzzles, lattice, nudged, planted_hidato
from support import EXAMPLES, forced, plain_search, run, search_of, solving

import hashi
import hidato
from encoders.hidato import edges, encoding
from hashi_hidato.budget import Budget
from hashi_hidato.portfolio import accelerators, schedule
from hashi_hidato.tasks import backbone
from hashi_hidato.tasks.count import Count
from puzzle_model.errors import OutOfWork
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE


@given(hashi_puzzles() | hidato_puzzles())
def test_the_engine_alone_finds_what_the_default_does(puzzle):
    alone = plain_search(puzzle)
    assert sorted(map(plain, alone.solutions())) == sorted(
        map(plain, search_of(puzzle).solutions())
    )
    assert alone.deciders == ["engine"]


@pytest.mark.parametrize(
    ("grid", "flags", "decider"),
    [
        ("1.1", [], "forced values"),
        ("1.1", ["--method", "sat"], "engine"),
        ("1.2", [], "pre-check"),
        ("1.2", ["--method", "sat"], "engine"),
        ("3.3\n...\n3.3", [], "engine"),
    ],
)
def test_stats_name_what_decided(grid, flags, decider):
    stats = run("hashi", "--stats", *flags, stdin=grid).stderr
    assert f"decided by: {decider}," in stats
    assert ("variables: " in stats) == (decider == "engine")


def test_local_search_goes_first_only_on_a_huge_formula():
    for huge, decider in (schedule.HUGE, "engine"), (100, "local search"):
        with patch.object(schedule, "HUGE", huge):
            search = search_of(lattice(19))
            assert search.find()
        assert search.deciders == [decider]


def test_an_unknown_method_is_refused():
    with pytest.raises(hashi.PuzzleError, match="auto, sat"):
        hashi.solve("1.1", method="magic")


def shape(random, rows, cols, moves, holes, ends):
    cells = planted_hidato(random, rows, cols, moves, rows * cols, holes).cells
    kept = [HOLE, *random.sample([1, max(cells)], ends)]
    return Hidato(rows, cols, [cell if cell in kept else BLANK for cell in cells], moves)


@pytest.mark.parametrize("moves", HIDATO_MOVES)
def test_the_edge_encoding_finds_each_path_once(moves):
    random, solvable = Random(moves), 0
    for _ in range(40):
        cells = list(shape(random, 3, 3 + (moves != "king"), moves, 2, random.randrange(3)).cells)
        random.shuffle(cells)
        puzzle = Hidato(3, len(cells) // 3, cells, moves)
        with patch.object(encoding, "EDGES_FROM", 2):
            search = search_of(puzzle)
        assert search.is_refuted() or isinstance(search._encoding, edges.EdgeEncoding)
        expected = all_solutions(puzzle)
        assert sorted(map(plain, search.solutions())) == sorted(expected)
        solvable += bool(expected)
    assert 0 < solvable < 40


@pytest.mark.parametrize("moves", ["orthogonal", "hex"])
def test_a_shape_with_only_its_ends_takes_the_engine_few_conflicts(moves):
    puzzle = shape(Random(3), 12, 12, moves, 30, 2)
    search = search_of(puzzle)
    assert obeys_rules(puzzle, plain(search.find()))
    assert search.deciders == ["engine"]
    assert search.counters()["conflicts"] < 300


@pytest.mark.parametrize("work", [0, 10**9])
@given(puzzle=hashi_puzzles() | hidato_puzzles())
def test_the_backbone_is_what_all_solutions_share(work, puzzle):
    """With no work for counterexamples, each move is tried alone."""
    solutions = list(search_of(puzzle).solutions())
    search = search_of(puzzle)
    if first := search.find():
        with patch.multiple(backbone, ALL_AT_ONCE=work, LARGE=work):
            common, unsettled = backbone.backbone(search, first.facts(), search._budget)
        shared = [move for move in first.facts() if all(s.satisfies(move) for s in solutions)]
        assert (sorted(common), unsettled) == (sorted(shared), [])


def test_a_backbone_with_no_work_left_claims_nothing():
    search = search_of(hidato.read([[1, 0, 0], [0, 0, 0], [0, 0, 9]]))
    with patch.multiple(backbone, ALL_AT_ONCE=0, ONE_BY_ONE=0):
        common, unsettled = backbone.backbone(search, search.find().facts(), search._budget)
    assert (common, bool(unsettled)) == ([], True)


def test_explain_says_what_it_gave_up_on(capsys, monkeypatch):
    path = EXAMPLES / "hashi_assignment.txt"
    monkeypatch.setattr("sys.argv", ["hashi", "explain", str(path)])
    with patch.multiple(backbone, ALL_AT_ONCE=0, ONE_BY_ONE=0):
        assert hashi.main() == 4
    assert "at least; the search gave up on" in capsys.readouterr().out


def test_a_count_on_the_edges_leaves_out_the_models_with_cycles():
    puzzle = Hidato(4, 4, [BLANK] * 16, "orthogonal")
    with patch.object(encoding, "EDGES_FROM", 2):
        assert isinstance(search_of(puzzle)._encoding, edges.EdgeEncoding)
        assert hidato.count(puzzle) == len(all_solutions(puzzle)) == 552


@given(hidato_puzzles(["orthogonal", "triangle"]))
def test_variables_for_the_edges_change_no_solution(puzzle):
    with patch.object(encoding, "STEPS_FROM", 0):
        assert sorted(map(plain, search_of(puzzle).solutions())) == sorted(all_solutions(puzzle))


@pytest.mark.once
def test_switching_modes_changes_a_long_search_and_not_its_count():
    puzzle, counters = planted_hidato(Random(1), 7, 7, "king", 13), []
    for without in (), "modes":
        count = Count(solving(puzzle, "sat", without))
        count.run()
        counters.append((count.total, count.search.counters()["decisions"]))
    assert counters[0][0] == counters[1][0] and counters[0] != counters[1]


def test_a_pre_check_counts_against_the_budget():
    instance, budget = forced(nudged(lattice(41), (20, 20), (20, 24))), Budget()
    with pytest.raises(OutOfWork):
        accelerators.Accelerators(budget, 0).start(instance, lambda _: False, 0, 10_000)
    assert budget.spent > 10_000
