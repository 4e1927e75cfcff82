"""Generated puzzles are unique, have their grade, and look published."""

import json
from itertools import product

import pytest
from second_opinion import count_up_to_two
from strategies import HIDATO_BOARDS
from support import run, saved

import hashi
import hidato

GRADES = ["easy", "medium", "hard", "expert"]
HASHI_RULES = [
    {},
    {"rules": "classic"},
    {"rules": "classic", "no_loops": True},
    {"max_bridges": 4, "connected": True},
    {"max_bridges": 2, "no_loops": True},
]
HIDATO_RULES = [
    {},
    {"holes": 0.2},
    {"moves": "orthogonal"},
    {"moves": "hex"},
    {"moves": "hex", "holes": 0.15},
]
SEEDS = pytest.mark.parametrize(
    "seeds", [range(1), pytest.param(range(1, 5), marks=pytest.mark.slow)], ids=["one", "more"]
)


@pytest.mark.once
@pytest.mark.parametrize(("rules", "grade"), list(product(HASHI_RULES, GRADES)), ids=str)
@SEEDS
def test_hashi(rules, grade, seeds, compiled):
    for seed in seeds:
        puzzle = hashi.generate(10, 12, difficulty=grade, seed=seed, **rules)
        assert count_up_to_two(puzzle) == 1
        assert hashi.explain(str(puzzle)).grade == grade
        islands = set(puzzle.clues())
        assert {0, 9} <= {row for row, _ in islands}
        assert {0, 11} <= {column for _, column in islands}
        assert not any({(r + 1, c), (r, c + 1)} & islands for r, c in islands)


@pytest.mark.once
@pytest.mark.parametrize(("rules", "grade"), list(product(HIDATO_RULES, GRADES)), ids=str)
@SEEDS
def test_hidato(rules, grade, seeds, compiled):
    for seed in seeds:
        puzzle = hidato.generate(6, 8, difficulty=grade, seed=seed, **rules)
        assert count_up_to_two(puzzle) == 1
        assert hidato.explain(str(puzzle)).grade == grade
        cells = 48 - round(48 * rules.get("holes", 0))
        assert puzzle.board.size == cells
        assert {1, cells} <= set(puzzle.clues().values())


@pytest.mark.once
@pytest.mark.parametrize("grade", ["easy", "hard"])
@pytest.mark.parametrize("moves", HIDATO_BOARDS)
def test_every_board_with_links(moves, grade, compiled):
    puzzle = hidato.generate(5, 7, difficulty=grade, seed=1, moves=moves, holes=0.05, links=True)
    assert puzzle.moves == moves
    assert puzzle.links
    assert count_up_to_two(puzzle) == 1
    assert hidato.explain(str(puzzle)).grade == grade


def test_centred_rows_make_a_regular_hexagon():
    puzzle = hidato.generate(5, moves="hex-centred", difficulty="easy", seed=1)
    assert (puzzle.lengths, puzzle.board.size, puzzle.links) == ((3, 4, 5, 4, 3), 19, ())
    assert (
        hidato.generate(5, shape=str(puzzle), difficulty="easy", seed=2).lengths == puzzle.lengths
    )
    with pytest.raises(hidato.PuzzleError, match="odd number of rows"):
        hidato.generate(6, moves="hex-centred")


@pytest.mark.once
def test_holes_are_cut_only_where_a_full_board_will_not_do(compiled):
    assert hidato.solve("T,C,3,5\n" + "?,?,?,?,?\n" * 3) is None
    assert hidato.generate(3, 5, moves="triangle", difficulty="easy", seed=1).board.size == 14
    assert hidato.generate(4, 5, moves="triangle", difficulty="easy", seed=1).board.size == 20
    assert 30 < hidato.generate(6, 6, moves="triangle", seed=1).board.size < 36


def test_the_second_opinion_tells_none_one_and_several_apart():
    texts = ["1.2", "1.1", "2.2\n...\n2.2"]
    assert [count_up_to_two(hashi.read(text)) for text in texts] == [0, 1, 2]
    texts = ["1 3\n-- 1 --", "1 3\n1 -- --", "1 3\n-- -- --"]
    assert [count_up_to_two(hidato.read(text)) for text in texts] == [0, 1, 2]


@pytest.mark.once
@pytest.mark.parametrize("command", ["hashi", "hidato"])
def test_a_seed_gives_the_same_puzzles_on_both_back_ends_and_any_jobs(command, compiled):
    words = ["generate", "7x7", "--difficulty", "hard", "--seed", 9, "-n", 3]
    first = run(command, *words)
    assert first.stdout.count("==> ") == 3
    assert run(command, *words, HASHI_HIDATO_BACKEND="python").stdout == first.stdout
    assert run(command, *words, "--jobs", 2).stdout == first.stdout


def test_a_seed_that_was_not_given_is_reported():
    first = run("hashi", "generate", "7x7")
    assert (
        run("hashi", "generate", "7x7", "--seed", first.stderr.split()[-1]).stdout == first.stdout
    )


def test_each_json_line_has_the_seed_that_makes_it_alone():
    lines = run("hidato", "generate", "5x5", "-n", 2, "--seed", 1, "--format", "json").stdout
    last = json.loads(lines.splitlines()[1])
    assert last["grade"] == "medium"
    assert run("hidato", "generate", "5x5", "--seed", last["seed"]).stdout == last["puzzle"]


def test_a_folder_keeps_the_files_that_it_has(tmp_path):
    for seed in (1, 2):
        result = run("hashi", "generate", "7x7", "-n", 2, "--seed", seed, "-o", tmp_path / "out")
        assert result.returncode == 0
    texts = [path.read_text() for path in (tmp_path / "out").iterdir()]
    assert len(set(texts)) == 4
    assert all(map(hashi.is_unique, texts))


def test_a_shape_gives_the_holes(tmp_path):
    shape = saved(tmp_path, "shape.txt", "** -- -- **\n-- -- -- --\n-- -- -- --\n** -- -- **")
    made = run("hidato", "generate", "4x4", "--shape", shape, "--difficulty", "easy").stdout
    assert [cell for cell, value in enumerate(hidato.read(made).cells) if value < 0] == [
        0,
        3,
        12,
        15,
    ]
    refused = run("hidato", "generate", "5x4", "--shape", shape)
    assert refused.returncode == 2
    assert "4x4" in refused.stderr


@pytest.mark.once
@pytest.mark.parametrize(
    ("command", "words", "code"),
    [
        ("hashi", ["3x3", "--difficulty", "expert"], 3),
        ("hidato", ["2x2", "--difficulty", "hard"], 3),
        ("hidato", ["1x3", "--difficulty", "easy", "-n", 9, "--format", "html"], 3),
        ("hashi", ["1x1"], 2),
        ("hashi", ["9999x9999"], 2),
        ("hidato", ["5x5", "--holes", 2], 2),
        ("hashi", ["7x7", "--format", "puzzlink"], 2),
    ],
)
def test_a_request_that_cannot_be_met_ends_with_a_message(command, words, code):
    result = run(command, "generate", *words, "--seed", 1)
    assert result.returncode == code
    assert len(result.stderr.splitlines()) == 1
    assert not result.stdout or "-n" in words


@pytest.mark.once
@pytest.mark.parametrize(("rows", "cols"), [(25, 25), (12, 30), (50, 50)])
def test_a_large_hashi(rows, cols, compiled):
    puzzle = hashi.generate(rows, cols, rules="classic", difficulty="hard", seed=1)
    assert hashi.explain(puzzle).grade == "hard"


def test_a_shape_without_a_path_is_refused_with_its_cause():
    with pytest.raises(hidato.PuzzleError, match="in two pieces"):
        hidato.generate(1, 5, shape="1 5\n-- -- ** -- --")
