"""Outside puzzles and formulas, from the folder that HASHI_HIDATO_CORPUS names.

Its `expected.tsv` has a heading and then a row for each file: path, flags (or -) and verdict.
"""

import json
import os
import re
from collections import defaultdict
from pathlib import Path

import pytest
from oracles import obeys_rules
from support import printed_model, run

import hashi
import hidato
from sat.support import backend

CORPUS = Path(os.environ.get("HASHI_HIDATO_CORPUS", ""))
if not os.environ.get("HASHI_HIDATO_CORPUS"):
    pytest.skip("HASHI_HIDATO_CORPUS is not set", allow_module_level=True)

pytestmark = pytest.mark.slow

ROWS = [line.split("\t") for line in (CORPUS / "expected.tsv").read_text().splitlines()[1:]]
COMPILED = backend.BACKEND == "native"
BATCH = 50  # files in one call
LARGE = 8000  # bytes; a larger file is left to the compiled back end
TIMEOUT = 100
SLOW_FORMULAS = ("uuf2", "uf250", "hole8")  # when interpreted


def batches():
    """Interpreted, every fifth puzzle of a large family is enough."""
    families = defaultdict(list)
    for path, flags, verdict in ROWS:
        family = path.rpartition("/")[0]
        if family != "satlib" and not family.endswith("cliffs") and verdict != "refused":
            families[family, flags].append((path, verdict))
    for (family, flags), rows in families.items():
        if not COMPILED:
            rows = [row for row in rows if (CORPUS / row[0]).stat().st_size < LARGE]
            rows = rows[:: 5 if len(rows) > BATCH else 1]
        for start in range(0, len(rows), BATCH):
            yield pytest.param(flags, rows[start : start + BATCH], id=f"{family}-{start}")


def assert_verdicts(flags, rows, method="auto"):
    command = rows[0][0].partition("/")[0]
    words = [] if flags == "-" else flags.split()
    keywords = {flag[2:]: value for flag, value in zip(words[::2], words[1::2], strict=True)}
    counted = any(verdict != "solvable" for _, verdict in rows)
    words += ["--unique" if counted else "--no-unique", "--format", "json", "--timeout", TIMEOUT]
    result = run(command, *(path for path, _ in rows), *words, "--method", method, cwd=CORPUS)
    records = map(json.loads, result.stdout.splitlines())
    for (path, verdict), record in zip(rows, records, strict=True):
        assert record["status"] == ("unsolvable" if verdict == "unsolvable" else "solved"), record
        if verdict in ("unique", "multiple"):
            assert record["unique"] is (verdict == "unique"), path
        module = hashi if command == "hashi" else hidato
        puzzle = module.read((CORPUS / path).read_bytes(), **keywords)
        solutions = [record[key] for key in ("bridges", "grid", "other") if key in record]
        assert all(obeys_rules(puzzle, solution) for solution in solutions), path
        if verdict == "multiple":
            assert solutions[0] != solutions[1], path


@pytest.mark.parametrize(("flags", "rows"), list(batches()))
def test_puzzles_get_their_verdicts(flags, rows):
    assert_verdicts(flags, rows)


@pytest.mark.once
@pytest.mark.parametrize(("flags", "rows"), list(batches()))
def test_the_engine_alone_gives_the_same_verdicts(compiled, flags, rows):
    assert_verdicts(flags, rows, "sat")


@pytest.mark.once
@pytest.mark.parametrize(("path", "flags", "verdict"), [row for row in ROWS if "cliffs" in row[0]])
def test_cliffs_get_their_verdicts(compiled, path, flags, verdict):
    assert_verdicts(flags, [(path, verdict)])


@pytest.mark.once
@pytest.mark.parametrize("path", [path for path, _, verdict in ROWS if verdict == "refused"])
def test_a_form_that_we_need_not_read_is_refused_or_solved(path):
    command = path.partition("/")[0]
    result = run(command, path, cwd=CORPUS)
    if result.returncode:
        assert (result.returncode, result.stdout) == (2, "")
        assert result.stderr.startswith(f"{command}: {path}: ")
    elif "multiple solutions" in result.stderr:  # which a lost clue would cause too
        clues = re.findall(r"\d+", run(command, "convert", path, cwd=CORPUS).stdout)[2:]
        assert clues == re.findall(r"\d+", (CORPUS / path).read_text().partition("\n")[2])


@pytest.mark.once
@pytest.mark.parametrize("command", ["hashi", "hidato"])
def test_typed_files_convert_to_the_same_grid_as_their_clean_twins(command):
    paths = [CORPUS / path for path, _, _ in ROWS if path.startswith(command)]
    typed = [path for path in paths if path.with_suffix(".clean").exists()]
    twins = [path.with_suffix(".clean") for path in typed]
    result = run(command, "convert", *typed, *twins, "--format", "json")
    texts = [json.loads(line)["puzzle"] for line in result.stdout.splitlines()]
    # A form such as puzz.link also brings its rules, which a twin does not state.
    grids = [[row for row in text.splitlines() if not row.startswith("#")] for text in texts]
    assert len(grids) == 2 * len(typed) > 0
    assert grids[: len(typed)] == grids[len(typed) :]


def clauses_in(path):
    lines = path.read_text(errors="replace").partition("\n%")[0].splitlines()
    clause = set()
    for line in lines:
        for literal in [] if line.lstrip().startswith(("c", "p")) else map(int, line.split()):
            if literal:
                clause.add(literal)
            else:
                yield clause
                clause = set()


@pytest.mark.parametrize(
    ("path", "verdict"),
    [
        (path, verdict)
        for path, _, verdict in ROWS
        if path.startswith("satlib") and (COMPILED or not Path(path).name.startswith(SLOW_FORMULAS))
    ],
)
def test_formulas_get_their_verdicts(path, verdict):
    result = run("sat", CORPUS / path)
    assert result.returncode == {"sat": 10, "unsat": 20}[verdict]
    if verdict == "sat":
        model = set(printed_model(result.stdout))
        assert len(set(map(abs, model))) == len(model)
        assert all(clause & model for clause in clauses_in(CORPUS / path))
