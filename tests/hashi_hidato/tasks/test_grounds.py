"""What a search step names: an outside solver confirms that it is enough, and all needed."""

import json
from random import Random
from unittest.mock import patch

import pytest
from pysat.solvers import Glucose4
from strategies import planted_hidato
from support import EXAMPLES, PATIENCE, run, saved, type_of

import hashi
import hidato
from hashi_hidato.budget import Budget
from hashi_hidato.cli.hidato import PROGRAM
from hashi_hidato.cli.main import _main
from hashi_hidato.pipeline import Pipeline
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.tasks import grounds as module
from hashi_hidato.tasks.grounds import grounds, in_words
from puzzle_model.errors import OutOfWork
from sat.constants import TRUE
from sat.dimacs import write_dimacs

pytestmark = pytest.mark.once


def is_possible(puzzle, clues, moves, broken=()):
    """With only these clues, by Glucose on the dump."""
    loose = puzzle.with_clues(dict.fromkeys(puzzle.clues().keys() - clues))
    encoding, lines = type_of(puzzle).instance(loose).encode(), []

    def write(sink):
        encoding.write_in_full(sink)
        for literal in encoding.excluding(moves):
            sink.clause([-literal])
        sink.clause(encoding.excluding(broken) if broken else [TRUE])

    write_dimacs(write, [], lines.append)
    clauses = [list(map(int, line.split()))[:-1] for line in lines if line[0] not in "cp"]
    return Glucose4(bootstrap_with=clauses).solve() if all(clauses) else False


def assert_minimal(puzzle, found, forcing=(), against=()):
    clues, moves = set(found.clues), [*found.moves, *against]
    assert found.is_minimal and not is_possible(puzzle, clues, moves, forcing)
    for clue in clues:
        assert is_possible(puzzle, clues - {clue}, moves, forcing)
    for move in found.moves:
        assert is_possible(puzzle, clues, [each for each in moves if each != move], forcing)


@pytest.fixture(scope="module")
def deep():
    """A small Hidato that needs a search step, and its explanation."""
    for seed in range(100):
        puzzle = hidato.minimise(planted_hidato(Random(seed), 6, 6, "king", 36))
        if "search" in (explanation := hidato.explain(puzzle)).techniques:
            return puzzle, explanation
    raise AssertionError("no puzzle needed a search")


def test_a_search_step_names_a_minimal_set(deep):
    puzzle, explanation = deep
    progress = puzzle.blank_answer()
    for step in explanation.steps:
        assert len(step.text.split()) <= 120 or not step.cases
        if step.rule == "search":
            assert_minimal(puzzle, step.grounds, forcing=step.moves)
            assert all(map(progress.satisfies, step.grounds.moves))
            assert len(step.because) == len(step.grounds.clues) + len(step.grounds.moves)
            assert "None of them can be spared." in step.text
        progress = progress.after(step.moves)


def test_json_and_a_hint_name_it_too(deep, tmp_path):
    puzzle, explanation = deep
    first = [step.rule for step in explanation.steps].index("search")
    progress = puzzle.blank_answer().after([m for s in explanation.steps[:first] for m in s.moves])
    paths = saved(tmp_path, "puzzle", puzzle), saved(tmp_path, "progress", progress)
    hint = json.loads(run("hidato", "hint", *paths, "--format", "json").stdout)
    assert hint["rule"] == "search" and hint["grounds"]["minimal"]
    cells = hint["grounds"]["clues"] + [move["cell"] for move in hint["grounds"]["moves"]]
    assert hint["because"] == cells


def _deep_mistake(puzzle, explanation):
    wrong = (
        puzzle.blank_answer().after([(cell, number, number)])
        for cell, value in enumerate(explanation.solution.values)
        for number in range(1, 37)
        if not puzzle.cells[cell] and number != value and number not in puzzle.cells
    )
    judged = ((answer, hidato.check(puzzle, answer).faults[0]) for answer in wrong)
    return next(each for each in judged if "a search rules" in each[1].text)


def test_a_mistake_too_deep_to_follow_gets_the_numbers_that_rule_it_out(deep):
    puzzle, (answer, fault) = deep[0], _deep_mistake(*deep)
    found = grounds(type_of(puzzle), answer, Budget(PATIENCE), against=answer.moves())
    assert_minimal(puzzle, found, against=answer.moves())
    assert set(fault.cells) > set(found.clues)


def test_a_hashi_names_islands_and_bridges(monkeypatch):
    puzzle = hashi.read((EXAMPLES / "hashi_classic.txt").read_text())
    steps = hashi.explain(puzzle).steps
    progress = puzzle.blank_answer().after([move for step in steps[:8] for move in step.moves])
    arguments = type_of(puzzle), progress, Budget(PATIENCE)
    assert_minimal(puzzle, grounds(*arguments, forcing=steps[-1].moves), forcing=steps[-1].moves)
    monkeypatch.setattr(module, "WORK", 1)
    assert "may be spare" in in_words(grounds(*arguments, forcing=steps[-1].moves), puzzle)


def test_the_words_tell_of_links_that_the_set_needs():
    puzzle = hidato.read("2 2\n1 --\n-- --\nlink 1,1 1,2")
    found = grounds(type_of(puzzle), puzzle.blank_answer(), Budget(), forcing=[(1, 2, 2)])
    assert in_words(found, puzzle).startswith(", given the links, with just the written 1.")
    assert in_words(found, puzzle.with_links([])).startswith(" with just the written 1.")


def test_a_time_limit_in_naming_a_set_keeps_the_result(deep, monkeypatch):
    def late(encoding, budget):
        budget.timeout = 0
        return Pipeline(encoding, budget)

    monkeypatch.setattr(module, "Pipeline", late)
    puzzle, explanation = deep
    steps = hidato.explain(puzzle).steps
    assert [step.moves for step in steps] == [step.moves for step in explanation.steps]
    first = [step.rule for step in steps].index("search")
    progress = puzzle.blank_answer().after([move for step in steps[:first] for move in step.moves])
    assert "may be spare" in steps[first].text
    assert "may be spare" in hidato.hint(puzzle, progress).text
    assert "may be spare" in _deep_mistake(*deep)[1].text


def test_several_facts_share_an_engine(deep):
    puzzle, explanation = deep
    move = explanation.solution.facts()[0]
    with patch.object(module, "Pipeline", wraps=Pipeline) as made:
        found = grounds(type_of(puzzle), puzzle.blank_answer(), Budget(), forcing=[move])
    assert_minimal(puzzle, found, forcing=[move])
    assert 0 < made.call_count <= len(puzzle.clues()) // 3


@pytest.mark.parametrize(("form", "is_named"), [("svg", False), ("html", True), ("text", True)])
def test_a_set_is_named_only_where_the_steps_are_shown(deep, tmp_path, form, is_named):
    path = saved(tmp_path, "puzzle", deep[0])
    with patch("hashi_hidato.tasks.explain.with_grounds", wraps=module.with_grounds) as naming:
        assert _main(PROGRAM, ["explain", str(path), "--format", form]) == 0
    assert naming.called == is_named


def test_an_engine_that_overruns_its_share_leaves_local_search_no_work():
    puzzle = hidato.read(("-- " * 12 + "\n") * 12)
    budget = Budget()
    budget.spend(2e6)
    with pytest.raises(OutOfWork):
        Portfolio(type_of(puzzle), puzzle, budget).find_without_engine(budget.left(1e6))
