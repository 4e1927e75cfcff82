"""`--emit-cnf` and `--model`, through solvers that are not ours."""

import json
import sys
from itertools import product
from random import Random

import pytest
from oracles import all_solutions, obeys_rules
from strategies import HASHI_RULES, HIDATO_MOVES, planted_hashi, small_hashi, small_hidato
from support import EXAMPLES, capture, program, run, saved

import hashi
import hidato
from encoders.hashi import forest
from puzzle_model.hashi.rules import CLASSIC

SOLVERS = ["cadical", "minisat", "picosat", "cryptominisat5"]
SATISFIABLE, UNSATISFIABLE = 10, 20
HAS_FOREST = [rules for rules in HASHI_RULES if rules.connected or rules.no_loops]


def outside(solver, formula, folder):
    """The exit code, and the answer in that solver's dialect."""
    path = saved(folder, "formula.cnf", formula)
    if solver == "minisat":
        code = capture([program(solver), path, folder / "answer"]).returncode
        return code, (folder / "answer").read_text()
    result = capture([program(solver), path])
    return result.returncode, result.stdout


@pytest.fixture
def ours(monkeypatch, capsys, tmp_path):
    """Runs a command in this process, which is quicker and lets a test patch it."""

    def call(puzzle, *flags, model=None):
        words = [saved(tmp_path, "puzzle", puzzle), *flags]
        if model is not None:
            words += ["--model", saved(tmp_path, "model", model), "--format", "json"]
        monkeypatch.setattr(sys, "argv", ["test", *map(str, words)])
        code = (hashi if puzzle.title == "Hashi" else hidato).main()
        return code, capsys.readouterr().out

    return call


def with_solutions(wanted, rules):
    """A seeded board with none, one or (for 2) several, and those solutions."""
    for seed in range(10_000):
        make = small_hidato if rules in HIDATO_MOVES else small_hashi
        puzzle = make(Random(seed), 3, 4, rules)
        solutions = all_solutions(puzzle)
        if min(2, len(solutions)) == wanted and len(puzzle.clues()) > 1:
            return puzzle, solutions
    raise AssertionError("no such board")


def printed_solution(output):
    record = json.loads(output)
    return tuple(map(tuple, record.get("grid") or record["bridges"]))


@pytest.mark.once
@pytest.mark.parametrize("wanted", [0, 1, 2], ids=["none", "one", "several"])
@pytest.mark.parametrize(
    ("rules", "by_depth"),
    [*product(HASHI_RULES + HIDATO_MOVES, [False]), *product(HAS_FOREST, [True])],
    ids=str,
)
def test_the_round_trip_under_every_rule_set(ours, monkeypatch, tmp_path, rules, by_depth, wanted):
    if by_depth:
        monkeypatch.setattr(forest, "ELIMINATE_UP_TO", 0)
    puzzle, solutions = with_solutions(wanted, rules)
    code, formula = ours(puzzle, "--emit-cnf")
    assert code == 0
    assert ("depth" in formula) == by_depth
    for solver in SOLVERS:
        verdict, answer = outside(solver, formula, tmp_path)
        assert verdict == (SATISFIABLE if solutions else UNSATISFIABLE), solver
        code, output = ours(puzzle, model=answer)
        assert code == (0 if solutions else 1), solver
        assert printed_solution(output) in solutions if solutions else "claims" in output

    code, formula = ours(puzzle, "--emit-cnf", "--unique")
    assert code == (0 if solutions else 1)
    for solver in SOLVERS[:2]:
        verdict, answer = outside(solver, formula, tmp_path)
        assert verdict == (SATISFIABLE if wanted == 2 else UNSATISFIABLE), solver
        code, output = ours(puzzle, "--unique", model=answer)
        assert code == [1, 0, 4][wanted], solver
        assert not solutions or printed_solution(output) in solutions


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("command", ["hashi", "hidato"])
def test_the_assignments_go_through_a_pipe(command, solver, tmp_path):
    example = EXAMPLES / f"{command}_assignment.txt"
    _, answer = outside(solver, run(command, example, "--emit-cnf").stdout, tmp_path)
    result = run(command, example, "--model", "-", stdin=answer)
    assert result.returncode == 0
    assert result.stdout in run(command, example, "--all").stdout
    assert result.stdout.count("\n") == 10


@pytest.mark.once
@pytest.mark.parametrize("by_depth", [False, True])
def test_a_larger_connected_board_goes_round(ours, monkeypatch, tmp_path, by_depth):
    monkeypatch.setattr(forest, "ELIMINATE_UP_TO", 0 if by_depth else 1000)
    puzzle = planted_hashi(
        Random(0), 13, 15, list(product(range(0, 13, 2), range(0, 15, 2))), CLASSIC
    )
    _, answer = outside("cadical", ours(puzzle, "--emit-cnf")[1], tmp_path)
    assert obeys_rules(puzzle, printed_solution(ours(puzzle, model=answer)[1]))


@pytest.mark.parametrize("command", ["hashi", "hidato"])
def test_a_dump_explains_every_variable_and_rule(command):
    flags = ["--connected", "--no-loops"] if command == "hashi" else []
    formula = run(command, EXAMPLES / f"{command}_assignment.txt", "--emit-cnf", *flags).stdout
    lines = formula.splitlines()
    (header,) = [line for line in lines if line.startswith("p ")]
    explained = [line.split()[2] for line in lines if line.startswith("c variable ")]
    assert explained == [f"{v}:" for v in range(1, int(header.split()[2]) + 1)]
    first_clause = next(k for k, line in enumerate(lines) if line[0] not in "cp")
    assert any(line.startswith("c rule: ") for line in lines[:first_clause])


@pytest.mark.parametrize(
    ("command", "solved", "other"),
    [
        ("hashi", "2.2\n...\n2.2", "1.1"),
        ("hashi", "1.1", "2.2\n...\n2.2"),
        ("hashi", "3.3", "1.1.1.1"),
        ("hidato", "1 3\n1 -- --", "2 3\n1 -- --\n-- -- 6"),
        ("hidato", "2 3\n1 -- --\n-- -- 6", "1 3\n1 -- --"),
    ],
)
def test_the_model_of_another_puzzle_is_refused(command, solved, other, tmp_path):
    answer = run("sat", stdin=run(command, "-", "--emit-cnf", stdin=solved).stdout).stdout
    result = run(command, saved(tmp_path, "other", other), "--model", "-", stdin=answer)
    assert (result.returncode, result.stdout) == (2, "")
    assert "does not fit" in result.stderr


@pytest.mark.parametrize(
    ("answer", "code", "words"),
    [
        ("c hello\ns SATISFIABLE\nv 1\nv 2 0\n", 0, ""),
        ("SAT\r\n1 2 0\r\n", 0, ""),
        ("s UNSATISFIABLE\n", 1, "claims"),
        ("UNSAT\n", 1, "claims"),
        ("s UNKNOWN\n", 3, "gave up"),
        ("", 2, "no verdict"),
        ("SATISFIABLE\n", 2, "no model"),
        ("s SATISFIABLE\nv 1 2", 2, "cut short"),
        ("s SATISFIABLE\nv 1 -1 0\n", 2, "both true and false"),
        ("s SATISFIABLE\nv 1 two 0\n", 2, "line 2"),
        ("s SATISFIABLE\nv 1 -2 0\n", 2, "does not fit"),
        ("s SATISFIABLE\nv 1 2 0\ns UNSATISFIABLE\n", 2, "contradicts"),
    ],
)
def test_what_another_solver_may_say(answer, code, words, tmp_path):
    result = run("hashi", saved(tmp_path, "puzzle", "2.2"), "--model", "-", stdin=answer)
    assert (result.returncode, result.stdout) == (
        code,
        {0: "2=2\n", 1: "No solution.\n"}.get(code, ""),
    )
    assert words in result.stderr
