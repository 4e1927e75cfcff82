"""Symmetry, shapes and density: what makes a puzzle look set by hand."""

from itertools import product
from statistics import mean

import pytest
from oracles import cells_of, islands_of, neighbours_of
from second_opinion import count_up_to_two
from strategies import HIDATO_BOARDS
from support import run, saved

import hashi
import hidato

pytestmark = [pytest.mark.once, pytest.mark.usefixtures("compiled")]
SYMMETRIES = ["rotate", "mirror"]
MASK = "x.x.x.x\n.......\nx.x...x\n....x..\nx.x...x\n.......\nx...x.x"


def on_page(puzzle, cells):
    """Doubled, and measured from the middle of the board."""
    shifts = {"hex": [0, 1], "hex-even": [1, 0]}.get(getattr(puzzle, "moves", None), [0, 0])
    lengths = getattr(puzzle, "lengths", ())

    def place(row, column):
        return row, 2 * column + (-lengths[row] if lengths else shifts[row % 2])

    board = cells_of(puzzle) if puzzle.title == "Hidato" else islands_of(puzzle)
    down, across = (min(axis) + max(axis) for axis in zip(*(place(*c) for c in board), strict=True))
    return {(2 * y - down, 2 * x - across) for y, x in (place(*cell) for cell in cells)}


def is_symmetric(puzzle, cells, symmetry):
    places = on_page(puzzle, cells)
    return places == {(-y if symmetry == "rotate" else y, -x) for y, x in places}


@pytest.mark.parametrize(
    ("size", "symmetry"), list(product([(9, 9), (8, 10), (7, 12)], SYMMETRIES)), ids=str
)
def test_symmetric_islands(size, symmetry):
    for seed, grade in enumerate(["easy", "medium", "hard"]):
        puzzle = hashi.generate(
            *size, symmetry=symmetry, difficulty=grade, seed=seed, rules="classic"
        )
        islands = set(puzzle.clues())
        assert is_symmetric(puzzle, islands, symmetry)
        assert not any({(r + 1, c), (r, c + 1)} & islands for r, c in islands)
        assert (count_up_to_two(puzzle), hashi.explain(puzzle).grade) == (1, grade)


@pytest.mark.parametrize(("moves", "symmetry"), list(product(HIDATO_BOARDS, SYMMETRIES)))
def test_symmetric_clues_and_holes(moves, symmetry):
    size = (7,) if moves == "hex-centred" else (6, 7)
    for seed, holes in enumerate([0, 0.2]):
        puzzle = hidato.generate(*size, moves=moves, holes=holes, symmetry=symmetry, seed=seed)
        assert is_symmetric(puzzle, cells_of(puzzle), symmetry)
        assert is_symmetric(puzzle, puzzle.clues(), symmetry)
        assert {1, puzzle.board.size} <= set(puzzle.clues().values())
        assert (count_up_to_two(puzzle), hidato.explain(puzzle).grade) == (1, "medium")


def test_islands_are_as_dense_as_in_print():
    puzzles = [hashi.generate(10, 13, rules="classic", seed=seed) for seed in range(10)]
    assert 0.32 < mean(len(puzzle.clues()) for puzzle in puzzles) / 130 < 0.35


def test_holes_make_a_figure():
    outlines = set()
    for seed in range(12):
        puzzle = hidato.generate(9, holes=0.2, difficulty="easy", seed=seed)
        assert puzzle.board.size == 65
        assert any(is_symmetric(puzzle, cells_of(puzzle), each) for each in SYMMETRIES)
        assert min(map(len, neighbours_of(puzzle).values())) > 1
        outlines.add(frozenset(cells_of(puzzle)))
    assert len(outlines) > 2


@pytest.mark.parametrize("rules", [None, "classic"])
def test_an_expert_hashi_that_is_small_or_large(rules):
    for side in 7, 20:
        puzzle = hashi.generate(side, difficulty="expert", rules=rules, seed=1)
        assert hashi.explain(puzzle).grade == "expert"


def test_a_mask_or_a_puzzle_gives_the_islands(tmp_path):
    places = {(r, c) for r, row in enumerate(MASK.split()) for c, x in enumerate(row) if x == "x"}
    mask = saved(tmp_path, "mask.txt", f"# hashi: --rules classic\n{MASK}")
    first = hashi.read(run("hashi", "generate", "--shape", mask, "--seed", 1).stdout)
    second = hashi.generate(shape=first, seed=2)
    assert first != second
    for puzzle in first, second:
        assert (set(puzzle.clues()), puzzle.rules.connected) == (places, True)
        assert count_up_to_two(puzzle) == 1


def test_a_shape_may_be_in_pieces_unless_the_rules_connect():
    pieces = "x.x...\n...x.x"
    assert len(hashi.generate(shape=pieces, difficulty="easy", seed=1).clues()) == 4
    with pytest.raises(hashi.PuzzleError, match="row 1, column 1 and row 2, column 4"):
        hashi.generate(shape=pieces, rules="classic")


def test_a_mask_marks_the_holes_of_a_hidato():
    puzzle = hidato.generate(shape="x..x\n....\n....", difficulty="easy", seed=1)
    assert [cell for cell, value in enumerate(puzzle.cells) if value < 0] == [0, 3]


@pytest.mark.parametrize(
    ("module", "keywords", "cause"),
    [
        (hashi, {"shape": MASK, "symmetry": "mirror"}, "row 3, column 3, but none at row 3, col"),
        (hashi, {"shape": "x.x\n.x."}, "row 2, column 2 has no neighbour"),
        (hashi, {"shape": "...\n..."}, "no islands"),
        (hashi, {"shape": MASK, "rows": 9}, "7x7, not 9x9"),
        (hashi, {"rows": 9, "symmetry": "spiral"}, "rotate or mirror"),
        (hashi, {}, "a size or a shape"),
        (hidato, {"shape": "x..x\n....", "symmetry": "rotate"}, "after a half turn"),
        (hidato, {"rows": 6, "moves": "triangle", "symmetry": "mirror"}, "columns is odd"),
        (hidato, {"rows": 7, "moves": "triangle", "symmetry": "rotate"}, r"rows \+ columns"),
    ],
)
def test_a_layout_that_cannot_be_is_refused_with_its_cause(module, keywords, cause):
    with pytest.raises(module.PuzzleError, match=cause):
        module.generate(**keywords)


@pytest.mark.parametrize(
    "mask",
    [
        *(f"{above}\nx.x.x\n.....\nx.x.x" for above in ["Box 1", "# v2", "3 5", "3x5", "A-to-Z"]),
        "x,,x,,x\r\n,,,,\r\nx,,x,,x\r\n",
        "x x x\n\nX X X",
        "x . x . x\n. . . . .\nx . x . x",
        [[1, 0, 1, 0, 1], [0] * 5, [1, 0, 1, 0, 1]],
    ],
)
def test_a_mask_is_read_however_it_was_typed(mask):
    puzzle = hashi.generate(shape=mask, difficulty="easy", seed=1)
    assert set(puzzle.clues()) == {(row, column) for row in (0, 2) for column in (0, 2, 4)}


@pytest.mark.parametrize("size", [(5, 5), (4, 6)])
def test_a_small_board_is_thinned_if_the_dense_ones_are_too_easy(size):
    assert hashi.explain(hashi.generate(*size, difficulty="hard", seed=1)).grade == "hard"
