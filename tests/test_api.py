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


def test_a_list_of_rows_stands_for_text():
    assert hashi.solve([[1, 0, 1]]).bridges == [[0, 0, 0, 2, 1]]
    assert hashi.read([(1, None, 1.0)]) == hashi.read(["1.1"]) == hashi.read("1.1")
    assert hashi.read_all([[0, 0, 1], [2, 0, 1]]) == [hashi.read("..1\n2.1")]
    assert hidato.read([[1, 0, None], [0, 4, 5]]) == hidato.read(TINY_HIDATO)
    assert hidato.read([[1, None]]) == hidato.read("1 **")


@pytest.mark.parametrize("rows", [[], [[]], [[1, 0], [1]], [[1.5]], [[True]], [["1 1"]], [[[1]]]])
@pytest.mark.parametrize("module", [hashi, hidato])
def test_bad_rows_raise_our_error(module, rows):
    with pytest.raises(module.PuzzleError):
        module.solve(rows)


def test_check_takes_the_values_that_solve_gives():
    assert hashi.check(RING, hashi.solve(RING).bridges).status == "right"
    assert hashi.check(RING, []).status == "unfinished"
    assert hashi.hint("2.2", [(0, 0, 0, 2, 1)]).min == 2
    assert hidato.check(TINY_HIDATO, hidato.solve(TINY_HIDATO).grid).status == "right"


def test_no_solution_is_right_exactly_when_there_is_none():
    assert hashi.check("1.2", "No solution.").status == "right"
    assert hashi.check("1.1", "No solution.").status == "wrong"


@pytest.mark.parametrize(("module", "text"), [(hashi, RING), (hidato, TINY_HIDATO)])
def test_puzzles_and_solutions_draw_themselves_in_a_notebook(module, text):
    blank, solved = module.read(text)._repr_svg_(), module.solve(text)._repr_svg_()
    assert blank == module.convert(text, "svg") != solved
    assert solved.startswith("<svg")


def test_a_classic_solution_comes_first_unless_rules_were_chosen():
    ladder = "2.3.2\n.....\n2.3.2"
    for text in RING, ladder:
        solution = hashi.solve(text)
        assert solution.puzzle == hashi.read(text)
        assert hashi.check(hashi.read(text, rules="classic"), solution).status == "right"
    assert hashi.solve("1.1\n...\n1.1") is not None
    assert hashi.count(RING) == 3
    for puzzle in hashi.read("9.9"), hashi.read(RING, rules="assignment"):
        assert puzzle.as_published() is None


def test_no_task_says_no_solution_on_a_guess():
    text = "A B C\n1 . .\n. . 2"
    guessed = pickle.loads(pickle.dumps(hidato.read(text)))
    for task in (
        *(hidato.solve, hidato.count, hidato.is_unique, hidato.hint, hidato.explain),
        lambda puzzle: list(hidato.solutions(puzzle)),
        lambda puzzle: hidato.check(puzzle, "No solution."),
    ):
        with pytest.raises(hidato.PuzzleError, match="from_='rulers'"):
            task(guessed)
    assert hidato.solve(hidato.read(text, from_="rulers")) is None


def test_convert():
    assert hashi.convert("4x3m2:3b2d1c", "puzzlink") == "https://puzz.link/p?hashi/4/3/3h2j1i"
    assert hidato.convert("1 . x") == "1 3\n 1 -- **"
    assert hidato.convert("1 . x", "svg").startswith("<svg")
