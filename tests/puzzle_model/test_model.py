"""The checkers and the boards, against code that shares nothing with them."""

import pickle
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import neighbours_of, obeys_rules, plain
from strategies import HASHI_RULES, HIDATO_BOARDS, hashi_puzzles, hidato_puzzles, planted_hidato
from support import search_of

import hashi
from puzzle_model.base import Notes

any_puzzle = hashi_puzzles() | hidato_puzzles()


@given(any_puzzle, st.randoms(use_true_random=True))
def test_the_checker_agrees_with_the_oracle_on_solutions_and_near_misses(puzzle, random):
    """The near misses solve the same board under looser rules, or have two values swapped."""
    if puzzle.title == "Hashi":
        loose = type(puzzle)(puzzle.rows, puzzle.cols, puzzle.grid, HASHI_RULES[-4])
    else:
        loose = type(puzzle)(puzzle.rows, puzzle.cols, puzzle.cells, "king")
        loose = puzzle.with_links(()) if puzzle.links else loose
    solutions = search_of(loose).solutions()
    for solution, _ in zip(solutions, range(20), strict=False):
        swapped = list(solution.values)
        if len(slots := [k for k, value in enumerate(swapped) if value >= 0]) > 1:
            first, second = random.sample(slots, 2)
            swapped[first], swapped[second] = swapped[second], swapped[first]
        for answer in map(puzzle.answer, (solution.values, swapped)):
            assert (not answer.faults()) == obeys_rules(puzzle, plain(answer))


@given(hidato_puzzles())
def test_a_hidato_board_is_the_graph_of_the_cells_that_touch(puzzle):
    board, near = puzzle.board, neighbours_of(puzzle)
    for cell in range(board.area):
        assert list(map(board.spot, board.neighbours(cell))) == near.get(board.spot(cell), [])
        partners = [sum(link) - cell for link in puzzle.links if cell in link]
        assert board.partners(cell) == sorted(partners)


@pytest.mark.parametrize("moves", HIDATO_BOARDS)
def test_the_domains_keep_a_solution_however_far_apart_the_clues_are(moves):
    """They would not if the board overestimated a distance."""
    puzzle = planted_hidato(Random(1), 6, 9, moves, clues=0)
    near = neighbours_of(puzzle)
    for start in list(near)[::7]:
        routes = [[start]]
        for route in routes:
            reached = {each[-1] for each in routes}
            routes += [[*route, cell] for cell in near[route[-1]] if cell not in reached]
        for route in routes[1:]:
            domains = puzzle.with_clues({start: 1, route[-1]: len(route)}).domains()
            for number, (row, column) in enumerate(route[1:-1], 2):
                assert number in domains.numbers_for(row * puzzle.cols + column)


def test_a_full_group_is_cut_off_even_while_it_is_the_largest():
    puzzle = hashi.read("1.1\n...\n2.2", rules="classic")
    (fault,) = puzzle.answer([1, 0, 0, 0]).faults(finished=False)
    assert (fault.cells, "cut off" in fault.text) == ([(0, 0), (0, 2)], True)


@given(hashi_puzzles() | hidato_puzzles())
def test_a_puzzle_never_changes(puzzle):
    for name in [*vars(puzzle), "board", "name", "anything"]:
        with pytest.raises(AttributeError, match="never changes"):
            setattr(puzzle, name, None)
        with pytest.raises(AttributeError, match="never changes"):
            delattr(puzzle, name)
    puzzle.blank_answer().values.append(1)
    assert len(puzzle.blank_answer().values) == len(puzzle.written_so_far()[0])
    hash(tuple(value for name, value in vars(puzzle).items() if name != "board"))


@given(hashi_puzzles() | hidato_puzzles())
def test_notes_travel_with_a_puzzle_and_are_no_part_of_it(puzzle):
    titled = puzzle.with_notes(Notes(name="Monday"))
    again = pickle.loads(pickle.dumps(titled))
    assert (puzzle.name, again.name) == (None, "Monday")
    assert len({puzzle, titled, again}) == 1
