"""The `hashi` and `hidato` modules, used as a library."""

import pickle
from itertools import islice

import pytest
from oracles import obeys_rules, plain
from support import EXAMPLES

import hashi
import hidato
import sat

RING = "2.2\n...\n2.2"
TINY_HIDATO = "2 3\n1 -- **\n-- 4 5"


def empty_hidato(rows, cols):
    return f"{rows} {cols}\n" + ("-- " * cols + "\n") * rows


@pytest.mark.parametrize("module", [hashi, hidato, sat])
def test_every_public_name_exists(module):
    assert [name for name in module.__all__ if not hasattr(module, name)] == []


def test_a_hashi_solution_is_a_picture_and_a_list_of_bridges():
    solution = hashi.solve("3.2\n...\n1..")
    assert str(solution) == "3=2\n|  \n1  "
    assert solution.bridges == [[0, 0, 0, 2, 2], [0, 0, 2, 0, 1]]


def test_a_hidato_solution_is_a_picture_and_a_grid():
    solution = hidato.solve("2 3\n1 2 **\n3 -- --")
    assert str(solution) == " 1  2 **\n 3  4  5"
    assert solution.grid == [[1, 2, None], [3, 4, 5]]


@pytest.mark.parametrize(
    ("flags", "count"),
    [({}, 3), ({"rules": "classic"}, 1), ({"max_bridges": 1}, 1), ({"no_loops": True}, 2)],
)
def test_keywords_choose_the_hashi_rules(flags, count):
    puzzle = hashi.read(RING, **flags)
    assert len(list(hashi.solutions(puzzle))) == count
    assert hashi.is_unique(puzzle) == (count == 1)


@pytest.mark.parametrize(("moves", "count"), [("king", 24), ("hex", 12), ("orthogonal", 8)])
def test_a_keyword_chooses_the_hidato_moves(moves, count):
    assert len(list(hidato.solutions(hidato.read(empty_hidato(2, 2), moves=moves)))) == count


@pytest.mark.parametrize(("module", "text"), [(hashi, "1.2"), (hidato, "1 3\n1 -- 2")])
def test_an_impossible_puzzle_is_no_error(module, text):
    assert module.solve(text) is None
    assert list(module.solutions(text)) == []
    assert module.is_unique(text) is False


def test_solutions_come_lazily():
    puzzle = hidato.read(empty_hidato(6, 6))
    found = set(map(plain, islice(hidato.solutions(puzzle), 5)))
    assert len(found) == 5
    assert all(obeys_rules(puzzle, solution) for solution in found)


def test_two_searches_of_one_puzzle_do_not_disturb_each_other():
    puzzle = hashi.read((EXAMPLES / "hashi_assignment.txt").read_text())
    pairs = list(zip(hashi.solutions(puzzle), hashi.solutions(puzzle), strict=True))
    assert [plain(first) for first, _ in pairs] == [plain(second) for _, second in pairs]
    assert len(pairs) == 6


@pytest.mark.parametrize(
    ("module", "text", "place"), [(hashi, "1.1\n.!.", (2, 2)), (hidato, "2 2\n1 --\n-- 4z", (3, 4))]
)
def test_bad_input_raises_a_value_error_with_its_place(module, text, place):
    with pytest.raises(module.PuzzleError) as raised:
        module.solve(text)
    assert isinstance(raised.value, ValueError)
    assert (raised.value.line, raised.value.column) == place


def test_a_wrong_argument_is_refused():
    with pytest.raises(TypeError):
        hashi.solve(hidato.read(TINY_HIDATO))
    with pytest.raises(TypeError):
        hidato.solve(None)
    with pytest.raises(ValueError, match="rules"):
        hashi.read(RING, rules="house")
    with pytest.raises(ValueError, match="moves"):
        hidato.read(TINY_HIDATO, moves="knight")
    with pytest.raises(ValueError, match="time limit"):
        hashi.solve(RING, timeout=-1)


@pytest.mark.parametrize(("module", "text"), [(hashi, RING), (hidato, TINY_HIDATO)])
def test_a_time_limit_raises_gave_up(module, text):
    for task in (module.solve, module.is_unique):
        with pytest.raises(module.GaveUp):
            task(text, timeout=0)


@pytest.mark.parametrize(("module", "text"), [(hashi, RING), (hidato, TINY_HIDATO)])
def test_puzzles_and_solutions_can_go_to_another_process(module, text):
    puzzle = module.read(text)
    solution = module.solve(puzzle)
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle
    assert plain(pickle.loads(pickle.dumps(solution))) == plain(solution)


def test_convert():
    assert hashi.convert("4x3m2:3b2d1c", "puzzlink") == "https://puzz.link/p?hashi/4/3/3h2j1i"
    assert hidato.convert("1 . x") == "1 3\n 1 -- **"
    assert hidato.convert("1 . x", "svg").startswith("<svg")
