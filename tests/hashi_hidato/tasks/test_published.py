"""Rules that nobody named."""

import json
import shlex
from random import Random
from unittest.mock import patch

import pytest
from cases import CASES, CUT_OFF, NUMBRIX, PUBLISHED, TYPO
from hypothesis import given, settings
from oracles import all_solutions
from strategies import SEEDS, planted_hidato, small_hashi
from support import run, saved, type_of

import hashi
import hidato
from hashi_hidato.budget import Budget
from hashi_hidato.tasks import published
from hashi_hidato.tasks.published import RulesGuess
from puzzle_model.base import UNNAMED_RULES
from puzzle_model.hashi.rules import ASSIGNMENT, CLASSIC


def case(words):
    return run(*shlex.split(words), cwd=CASES)


@pytest.mark.parametrize("task", ["explain", "hint", "convert --format html"])
@pytest.mark.parametrize(
    ("words", "published_rules", "default_rules"),
    [
        ("hashi hashi.published", "--rules classic", "--rules assignment"),
        ("hashi hashi.published-odd", "--rules classic", "--rules assignment"),
        ("hidato hidato.numbrix", "--moves orthogonal", "--moves king"),
    ],
)
@pytest.mark.once
def test_it_is_played_by_the_published_rules(task, words, published_rules, default_rules):
    guessed, named = case(f"{words} {task}"), case(f"{words} {task} {published_rules}")
    assert (guessed.returncode, guessed.stdout) == (named.returncode, named.stdout)
    assert guessed.stderr.count(f"use {default_rules}") == 1
    assert "looks like" not in named.stderr


def test_a_mistyped_clue_is_repaired_under_the_published_rules():
    result = case("hashi explain hashi.published-odd")
    assert "Change the 3 at row 3, column 7 to 2 (one solution)" in result.stdout
    assert "Add a 9" not in result.stdout


def test_a_solution_that_only_the_default_rules_allow_names_the_likely_typo():
    result, named = (
        case("hashi hashi.published-typo"),
        case("hashi hashi.published-typo --rules assignment"),
    )
    assert (result.returncode, result.stdout, named.stderr) == (0, named.stdout, "")
    assert "if the 6 at row 4, column 1 were 4" in result.stderr
    with pytest.warns(UserWarning, match="row 4, column 1.*rules='classic'") as caught:
        assert hashi.solve(TYPO)
    assert caught[0].filename == __file__


def test_a_numbrix_gets_its_one_solution_without_diagonals():
    result = case("hidato hidato.numbrix")
    assert result.stdout == case("hidato hidato.numbrix --moves orthogonal").stdout
    assert "multiple solutions" in result.stderr
    assert "only this one with no diagonal step" in result.stderr


def test_an_answer_that_the_rules_disagree_on_gets_both_verdicts(tmp_path):
    result = case("hashi check hashi.published answer.cut-off")
    assert (result.returncode, result.stdout) == (2, "")
    assert "right with up to three" in result.stderr and "wrong with two bridges" in result.stderr
    with pytest.raises(hashi.PuzzleError, match="rules='classic' or rules='assignment'"):
        hashi.check(PUBLISHED, CUT_OFF)
    with pytest.raises(hashi.PuzzleError, match=r"wrong with up to three.*right with two"):
        hashi.check(TYPO, "No solution.")
    right = saved(tmp_path, "right", hashi.solve(PUBLISHED))
    marks = case(f"hashi check hashi.published answer.cut-off {right} hashi.published")
    assert [line.split()[1] for line in marks.stdout.splitlines()[:3]] == [
        "undecided.",
        "right",
        "unfinished",
    ]
    assert marks.stdout.endswith("1 of 3 right, and 1 undecided\n")
    assert marks.stderr.count("looks like") == 1


def test_only_a_right_answer_is_true():
    assert hashi.check("1.1", "1-1")
    assert not hashi.check("1.1", "1=1")
    assert not hashi.check("1.1", "1 1")
    assert hashi.check(PUBLISHED, iter(hashi.solve(PUBLISHED).bridges))


@pytest.mark.parametrize("flags", ["--unique", "--count", "--all", "make-unique", "minimise"])
@pytest.mark.once
def test_a_count_or_a_proof_keeps_the_default_rules_and_gives_the_other_verdict(flags):
    result = case(f"hashi hashi.published {flags} --format json")
    named = case(f"hashi hashi.published {flags} --format json --rules assignment")
    lines, named_lines = ([*map(json.loads, each.stdout.splitlines())] for each in (result, named))
    assert (result.returncode, len(lines)) == (named.returncode, len(named_lines))
    for key in "status", "unique", "count", "puzzle", "rules":
        assert lines[0].get(key) == named_lines[0].get(key)
    assert lines[0]["rules"] == "--rules assignment"
    assert "one with two bridges at most" in result.stderr and "classic" not in named.stderr


def test_a_formula_does_not_depend_on_the_guess():
    words = "hashi hashi.published --emit-cnf"
    assert case(words).stdout == case(f"{words} --rules assignment").stdout


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        ("hashi explain hashi.published", "--rules classic"),
        ("hidato check hidato.numbrix hidato.numbrix", "--moves orthogonal"),
        ("hidato hidato.numbrix", "--moves king"),
        ("hashi generate 5 --max-bridges 2", "--max-bridges 2"),
    ],
)
def test_json_names_the_rules_that_were_used(words, rules):
    assert json.loads(case(f"{words} --format json").stdout)["rules"] == rules


def test_default_rules_that_were_named_are_written_where_they_would_not_be_guessed():
    assert case("hidato convert hidato.numbrix").stdout.startswith("7 7")
    assert case("hidato convert hidato.numbrix --moves king").stdout.startswith(
        "# hidato: --moves king"
    )


def test_python_plays_by_the_published_rules_and_says_so():
    with pytest.warns(UserWarning, match="looks like a Numbrix.*moves='king'") as caught:
        assert hidato.explain(NUMBRIX).status == "unique"
    assert caught[0].filename == __file__
    assert not hidato.is_unique(NUMBRIX)


def test_where_the_work_runs_out_the_default_rules_stand():
    puzzle = hidato.read(NUMBRIX)
    with patch.object(published, "SOLVING_WORK", 0):
        assert RulesGuess(type_of(puzzle), puzzle, Budget()).meant() == (puzzle, None)


def looks_published(puzzle, strict, clues):
    """The definition, by brute force, but for the size."""
    changes = (strict.with_clues({cell: n}) for cell in strict.clues() for n in clues)
    count = len(all_solutions(strict))
    fits = count == 1 or (not count and any(len(all_solutions(each)) == 1 for each in changes))
    return fits and len(all_solutions(puzzle)) != 1


@settings(max_examples=settings().max_examples // 2)
@given(SEEDS)
def test_the_guess_at_a_hashi_follows_its_definition(seed):
    planted = small_hashi(Random(seed), 3, 3, CLASSIC)
    puzzle = planted.with_rules(ASSIGNMENT).with_notes(UNNAMED_RULES)
    with patch("puzzle_model.hashi.puzzle.FEWEST_ISLANDS", 0):
        guessed = RulesGuess(type_of(puzzle), puzzle, Budget()).looks_published()
    assert guessed == looks_published(puzzle, planted, range(1, 9))


@settings(max_examples=settings().max_examples // 2)
@given(SEEDS)
def test_the_guess_at_a_hidato_follows_its_definition(seed):
    random = Random(seed)
    moves = random.choice(["king", "orthogonal"])
    planted = planted_hidato(random, 3, 3, moves, random.randint(2, 4), links=seed % 2)
    puzzle = planted.with_moves("king").with_notes(UNNAMED_RULES)
    with patch.multiple("puzzle_model.hidato.puzzle", FEWEST_CELLS=0, FEWEST_CLUES=0):
        guessed = RulesGuess(type_of(puzzle), puzzle, Budget()).looks_published()
    is_orthogonal = all(other - one == 3 or one // 3 == other // 3 for one, other in puzzle.links)
    assert guessed == (
        is_orthogonal and looks_published(puzzle, planted.with_moves("orthogonal"), range(1, 10))
    )


def test_a_small_puzzle_keeps_the_default_rules_with_a_remark():
    result = run("hashi", "explain", stdin="2.2\n...\n2.2")
    assert result.returncode == 4
    assert "exactly one with two bridges at most" in result.stderr


def test_the_advice_on_several_solutions_leads_to_them():
    assert "run 'hidato explain --moves king'" in case("hidato hidato.numbrix").stderr
    assert "run 'hidato explain'." in run("hidato", stdin="2 2\n1 --\n-- --").stderr


def test_an_export_advises_the_rules_that_a_published_puzzle_has():
    assert "use --rules classic" in case("hashi convert hashi.published --format tatham").stderr
