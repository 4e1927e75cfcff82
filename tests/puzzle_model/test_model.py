"""The checkers and the boards, against code that shares nothing with them."""

from hypothesis import given
from hypothesis import strategies as st
from oracles import cells_of, obeys_rules, plain, touch
from strategies import HASHI_RULES, hashi_puzzles, hidato_puzzles
from support import search_of

any_puzzle = hashi_puzzles() | hidato_puzzles()


@given(any_puzzle, st.randoms(use_true_random=True))
def test_the_checker_agrees_with_the_oracle_on_solutions_and_near_misses(puzzle, random):
    """The near misses solve the same board under looser rules, or have two values swapped."""
    if puzzle.title == "Hashi":
        loose = type(puzzle)(puzzle.rows, puzzle.cols, puzzle.grid, HASHI_RULES[-4])
    else:
        loose = type(puzzle)(puzzle.rows, puzzle.cols, puzzle.cells, "king")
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
    board, cells = puzzle.board, cells_of(puzzle)
    for cell in range(board.area):
        spot = board.spot(cell)
        expected = [other for other in cells if spot in cells and touch(spot, other, puzzle.moves)]
        assert list(map(board.spot, board.neighbours(cell))) == expected
