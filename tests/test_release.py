"""What the releases promised. 9413359 wrote `release_1/` and ef3e43f `release_2/`.

Those files must never change. The stored games are opened in `play/test_page.py`.
"""

import inspect
import json
import re
from pathlib import Path
from pkgutil import resolve_name

import pytest
from support import run

import hashi
import hidato

RELEASES = FIRST, SECOND = [Path(__file__).parent / f"release_{n}" for n in (1, 2)]
pytestmark = pytest.mark.once


def rows(name):
    tables = {folder.name: (folder / name).read_text().splitlines()[1:] for folder in RELEASES}
    return [[release, *line.split("\t")] for release, lines in tables.items() for line in lines]


@pytest.mark.parametrize(
    ("release", "command", "flags"), rows("flags.tsv"), ids=lambda text: text[:15]
)
def test_every_flag_and_choice_is_still_offered(release, command, flags):
    options = run(*command.split(), "--help").stdout.partition("options:")[2]
    assert set(flags.split()) <= set(re.findall(r"[\w-]+", options.partition("examples:")[0]))


@pytest.mark.parametrize(("release", "command", "code", "status", "keys"), rows("runs.tsv"))
def test_exit_codes_and_json_keys_stay(release, command, code, status, keys):
    result = run(*command.split(), "--format", "json", cwd=FIRST.parent / release)
    record = json.loads(result.stdout.splitlines()[0])
    assert (result.returncode, record.get("status", "-")) == (int(code), status)
    for outer, _, inner in (key.partition(".") for key in keys.split()):
        assert outer in record
        assert not inner or (record[outer] and all(inner in item for item in record[outer]))


@pytest.mark.parametrize(("release", "name", "parameters"), rows("names.tsv"))
def test_public_names_take_the_same_arguments(release, name, parameters):
    module, public = name.split(".")[:2]
    assert public in resolve_name(module).__all__
    positional = [each for each in parameters.split() if each[0] != "*"]
    keywords = [each[1:] for each in parameters.split() if each[0] == "*"]
    if name == "sat.Solver":  # PySAT's name may come first; `test_pysat_names.py` tries each order
        positional, keywords = [], keywords + positional
    if parameters:
        signature = inspect.signature(resolve_name(name))
        assert list(signature.parameters)[: len(positional)] == positional
        signature.bind(*positional, **dict.fromkeys(keywords))


def test_results_keep_their_documented_attributes():
    step = hashi.hint("2.2")
    assert (step.link, step.min, step.max, step.rule) == ([0, 0, 0, 2], 2, 2, "counting")
    assert step.text and step.because
    assert (hidato.hint("1 2\n1 --").cell, hidato.hint("1 2\n1 --").value) == ([0, 1], 2)
    assert (hashi.explain("2.2").grade, len(hashi.explain("2.2").steps)) == ("easy", 1)
    assert len(hashi.explain("2.2\n...\n2.2").open) == 4
    impossible = hashi.explain("1.2")
    assert impossible.status == "unsolvable" and impossible.reason.text
    assert ((0, 0), 2, True) in [(r.cell, r.value, r.unique) for r in impossible.repairs]
    assert hashi.check("1.1", "1=1").faults[0].cells


@pytest.mark.parametrize(
    "puzzle", sorted(FIRST.parent.glob("release_*/*.puzzle")), ids=lambda path: path.stem
)
def test_a_puzzle_its_answers_and_a_model_of_its_formula_still_open(puzzle):
    command, picture = puzzle.name.split("-")[0], puzzle.with_suffix(".answer").read_text()
    assert run(command, "convert", puzzle).stdout == puzzle.read_text()
    assert run(command, puzzle).stdout == picture
    assert run(command, puzzle, "--model", puzzle.with_suffix(".model")).stdout == picture
    for ending in (".answer", ".json"):
        assert run(command, "check", puzzle, puzzle.with_suffix(ending)).returncode == 0


def test_titles_sets_and_game_ids_still_open():
    for module, title in (hashi, "Ring"), (hidato, "Strip"):
        puzzle = module.read((SECOND / f"{module.__name__}-titled.txt").read_bytes())
        assert puzzle.name == title and module.is_unique(puzzle)
        puzzles = module.read_all((SECOND / f"{module.__name__}-set.txt").read_bytes())
        assert list(map(module.is_unique, puzzles)) == [True, True]
    assert hidato.read((SECOND / "hidato-ascent.txt").read_bytes()) == puzzle
    explanation = hashi.explain("2.2")
    assert (explanation.score, explanation.techniques) == (1, {"counting": 1})


def test_the_result_of_check_still_unpacks_into_two():
    status, faults = hashi.check("1.1", "1-1")
    assert (status, list(faults)) == ("right", [])
