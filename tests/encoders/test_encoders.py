"""Each encoder's whole solution set, against brute force."""

from itertools import product
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import all_solutions, obeys_rules, plain
from pysat.solvers import Minisat22
from strategies import HASHI_RULES, HIDATO_BOARDS, hashi_puzzles, hidato_puzzles, planted_hidato
from support import search_of, type_of

import hashi
import hidato
from encoders.hashi import forest
from sat.constants import FAILS, HOLDS
from sat.dimacs import write_dimacs

any_puzzle = hashi_puzzles() | hidato_puzzles()


def assert_exactly(found, expected):
    found = list(map(plain, found))
    assert set(found) == expected
    assert len(found) == len(expected), "a solution came twice"


def dumped(encode):
    """The variable count and the clauses of the DIMACS text, whose form is checked."""
    text = []
    write_dimacs(encode, [], text.append)
    header, *body = [line for line in "".join(text).splitlines() if not line.startswith("c")]
    clauses = [list(map(int, line.split(" ")))[:-1] for line in body]
    variables = int(header.split()[2])
    assert header == f"p cnf {variables} {len(clauses)}"
    assert all(0 < abs(literal) <= variables for clause in clauses for literal in clause)
    return variables, clauses


def models_of_the_dump(puzzle):
    """What another solver finds in the formula that stands alone, with no cuts and no checker."""
    encoding = type_of(puzzle).instance(puzzle).encode()
    _, clauses = dumped(encoding.write_in_full)
    with Minisat22() as solver:
        for clause in clauses:
            solver.add_clause(clause)
        while solver.solve():
            model = solver.get_model()
            model += range(
                -len(model) - 1, -encoding.domains.variable_count - 1, -1
            )  # variables in no clause
            yield encoding.decode(bytes([0, *(HOLDS if each > 0 else FAILS for each in model)]))
            solver.add_clause([-literal for literal in model[: encoding.domains.variable_count]])


@pytest.mark.parametrize("rules", HASHI_RULES, ids=str)
@settings(max_examples=settings().max_examples // 3)
@given(data=st.data())
def test_hashi_solutions_equal_brute_force(rules, data):
    puzzle = data.draw(hashi_puzzles([rules]))
    expected = all_solutions(puzzle)
    assert_exactly(hashi.solutions(puzzle), expected)
    assert_exactly(models_of_the_dump(puzzle), expected)
    with patch.object(forest, "ELIMINATE_UP_TO", 0):
        assert_exactly(models_of_the_dump(puzzle), expected)


@pytest.mark.parametrize("moves", HIDATO_BOARDS)
@settings(max_examples=settings().max_examples // 2)
@given(data=st.data())
def test_hidato_solutions_equal_brute_force(moves, data):
    puzzle = data.draw(hidato_puzzles([moves]))
    expected = all_solutions(puzzle)
    assert_exactly(hidato.solutions(puzzle), expected)
    assert_exactly(models_of_the_dump(puzzle), expected)


@pytest.mark.parametrize("grid", [".", "?", "1", "11", "22", "1.1\n...\n1.1", "22\n22", "??\n??"])
@pytest.mark.parametrize(("connected", "no_loops"), list(product((False, True), repeat=2)))
def test_the_smallest_hashi_boards(grid, connected, no_loops):
    puzzle = hashi.read(grid, connected=connected, no_loops=no_loops)
    assert_exactly(hashi.solutions(puzzle), all_solutions(puzzle))
    assert_exactly(models_of_the_dump(puzzle), all_solutions(puzzle))


@given(any_puzzle, st.randoms(use_true_random=True))
def test_given_moves_keep_exactly_the_solutions_that_have_them(puzzle, random):
    everything = list(search_of(puzzle).solutions())
    facts = [fact for solution in everything for fact in solution.facts()]
    moves = list({slot: (slot, *rest) for slot, *rest in random.sample(facts, len(facts))}.values())
    moves = moves[:2]
    expected = {plain(each) for each in everything if set(moves) <= set(each.facts())}
    assert_exactly(search_of(puzzle, moves).solutions(), expected)


@pytest.mark.parametrize("size", [0, 1, 2, 6, 7, 9, 10, 50])
def test_at_most_one_spelled_out_allows_one_literal_and_never_two(size):
    literals = [(-1) ** variable * variable for variable in range(1, size + 1)]

    def encode(sink):
        sink.new_variables(size, None)
        sink.at_most_one(literals)

    with Minisat22(bootstrap_with=dumped(encode)[1]) as solver:
        assert solver.solve([-literal for literal in literals])
        for first, second in product(literals, repeat=2):
            assert solver.solve([first, second]) == (first == second)


@pytest.mark.parametrize("moves", HIDATO_BOARDS)
def test_a_larger_hidato_has_the_same_solutions_in_the_engine_and_the_dump(moves):
    puzzle = planted_hidato(Random(0), 6, 7, moves, clues=24, holes=4, links=6)
    expected = set(map(plain, models_of_the_dump(puzzle)))
    assert expected
    assert all(obeys_rules(puzzle, solution) for solution in expected)
    assert_exactly(hidato.solutions(puzzle), expected)


@given(hidato_puzzles())
def test_a_hidato_with_only_its_ends_has_the_same_solutions_as_edges(puzzle):
    size = puzzle.board.size
    puzzle = puzzle.with_clues({cell: None for cell, n in puzzle.clues().items() if 1 < n < size})
    if 1 < size <= 7 + len(puzzle.links) // 2:
        with patch("encoders.hidato.encoding.EDGES_FROM", 0):
            assert_exactly(hidato.solutions(puzzle), all_solutions(puzzle))
