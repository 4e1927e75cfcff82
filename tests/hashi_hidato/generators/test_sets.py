"""`generate -n`: puzzles that really differ, with their solutions."""

import cmath
import json
import math
import re

import pytest
from support import run, saved

import hashi
import hidato
from hashi_hidato.catalog.hidato import HIDATO

pytestmark = pytest.mark.once
HEIGHT = math.sqrt(3) / 2  # of a triangle with sides of 1
SCALE = 1000 * math.e  # so that no point lies halfway between two whole numbers


def centre(puzzle, row, column):
    """In the plane, as the manual draws each board."""
    if puzzle.moves == "hex":
        return complex(column + row % 2 / 2, row * HEIGHT)
    if puzzle.moves == "hex-centred":
        return complex(column - puzzle.lengths[row] / 2, row * HEIGHT)
    if puzzle.moves.startswith("triangle"):
        points_up = (row + column) % 2 == 0
        return complex(column / 2, (row + (2 / 3 if points_up else 1 / 3)) * HEIGHT)
    return complex(column, row)


def figures(puzzle):
    """Lists of labelled points; for a Hidato, one for each direction of its path."""
    if isinstance(puzzle, hashi.Hashi):
        return [[(complex(*cell), clue) for cell, clue in puzzle.clues().items()]]
    at = {k: centre(puzzle, *divmod(k, puzzle.cols)) for k, n in enumerate(puzzle.cells) if n >= 0}
    links = [((at[one] + at[other]) / 2, "link") for one, other in puzzle.links]
    return [
        [(point, label(puzzle.cells[k])) for k, point in at.items()] + links
        for label in (lambda n: n, lambda n: n and len(at) + 1 - n)
    ]


def images(puzzle):
    """About its centre of mass: after each twelfth of a turn, with and without a mirror."""
    for figure in figures(puzzle):
        middle = sum(point for point, _ in figure) / len(figure)
        for twelfth in range(12):
            turn = cmath.exp(1j * math.pi * twelfth / 6)
            for flip in complex.conjugate, complex:
                moved = ((flip(point - middle) * turn, label) for point, label in figure)
                yield frozenset((round(z.real * SCALE), round(z.imag * SCALE), n) for z, n in moved)


def classes(puzzles):
    return {frozenset(images(puzzle)) for puzzle in puzzles}


def test_the_comparison_sees_turns_mirrors_and_both_directions():
    same = ["2.3\n...\n..1", "1..\n...\n3.2", "3.2\n...\n1.."]
    assert len(classes(map(hashi.read, same))) == 1
    assert len(classes(map(hashi.read, [same[0], "3.2\n...\n..1"]))) == 2
    rows = ["1 2 --\n-- -- 6", "6 5 --\n-- -- 1", "1 -- --\n2 -- 6"]
    assert [len(classes(hidato.read(f"2 3\n{r}") for r in rows[:n])) for n in (2, 3)] == [1, 2]


@pytest.mark.parametrize(
    ("module", "words"),
    [
        (hashi, "5 --rules classic -n 60"),
        (hidato, "3 -n 30 --difficulty easy"),
        (hidato, "3 -n 30 --difficulty easy --moves hex-centred"),
        (hidato, "2x4 -n 12 --difficulty easy --moves triangle-corners"),
    ],
)
def test_no_two_of_a_set_are_alike(module, words):
    result = run(module.__name__, "generate", *words.split(), "--seed", 3, "--jobs", 1)
    puzzles = module.read_all(result.stdout)
    assert len(classes(puzzles)) == len(puzzles) >= 10


@pytest.mark.parametrize(
    ("size", "options"),
    [
        ((3, 3), {"moves": "orthogonal"}),
        ((2, 3), {"links": True}),
        ((3, 3), {"moves": "hex", "holes": 0.2}),
        ((3, 3), {"moves": "hex-centred", "links": True}),
        ((2, 3), {"moves": "triangle", "holes": 0.1}),
        ((2, 3), {"moves": "triangle-corners", "holes": 0.2}),
    ],
)
def test_puzzles_are_taken_for_the_same_exactly_if_they_are(size, options):
    puzzles = {hidato.generate(*size, difficulty="easy", seed=n, **options) for n in range(40)}
    fingerprint = HIDATO.generator(*size, None, options).fingerprint
    pairs = {(fingerprint(puzzle), *classes([puzzle])) for puzzle in puzzles}
    assert len(pairs) == len(dict(pairs)) == len(classes(puzzles)) < len(puzzles)


def test_a_size_with_too_few_keeps_those_that_it_has(tmp_path):
    book = saved(tmp_path, "book.html", "older")
    words = ["generate", "1x3", "--difficulty", "easy", "-n", 9, "--seed", 1]
    text, pages = run("hashi", *words), run("hashi", *words, "-o", book)
    assert (text.returncode, pages.returncode) == (3, 3)
    assert sorted(map(str, hashi.read_all(text.stdout))) == ["1.1", "2.2", "3.3"]
    assert "3 of 9" in text.stderr
    assert book.read_text() == "older\n"
    assert (tmp_path / "book.partial.html").read_text().count("Solution on page") == 3


def test_a_puzzle_that_is_out_of_time_leaves_the_others():
    result = run("hashi", "generate", 9, "-n", 3, "--seed", 1, "--timeout", "1e-9")
    assert result.returncode == 3
    assert result.stderr.count("time limit") == 3 and "0 of 3" in result.stderr


def test_a_line_without_a_puzzle_spoils_no_other():
    good, failed = '{"source": "a", "puzzle": "1.1\\n"}', '{"source": "b", "status": "unknown"}'
    result = run("hashi", stdin="\n".join([failed, good, good[:20], good]))
    assert (result.returncode, result.stdout.count("1-1")) == (2, 2)
    assert re.findall(r"#(\d): line (\d)", result.stderr) == [("1", "1"), ("3", "3")]


def test_a_grade_that_cannot_be_made_leaves_the_others():
    result = run("hidato", "generate", "1x4", "--difficulty", "hard,easy", "--seed", 1)
    assert result.returncode == 3
    assert hidato.explain(result.stdout).grade == "easy"


@pytest.mark.parametrize(("module", "key"), [(hashi, "bridges"), (hidato, "grid")])
def test_json_has_the_solution_and_serves_as_puzzles_and_answers(module, key, tmp_path):
    name, path = module.__name__, tmp_path / "set.jsonl"
    run(name, "generate", 6, "--difficulty", "easy,hard,expert", "--seed", 1, "-o", path)
    lines = list(map(json.loads, path.read_text().splitlines()))
    for line, puzzle in zip(lines, module.read_all(path.read_text()), strict=True):
        told = module.explain(puzzle)
        assert line[key] == getattr(told.solution, key)
        assert [line["grade"], line["score"], line["techniques"]] == [
            told.grade,
            told.score,
            told.techniques,
        ]
    assert run(name, "check", path, path).stdout.endswith("3 of 3 right\n")
    one = saved(tmp_path, "one.json", json.dumps(lines[0]))
    assert run(name, "check", one, one).returncode == 0
