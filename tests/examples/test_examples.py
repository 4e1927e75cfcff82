"""The examples: other problems on `sat.Solver`, and variants of our puzzles."""

import sys
from itertools import combinations

import pytest
from hypothesis import given
from oracles import all_solutions, cells_of, islands_of, links_of, neighbours_of, plain
from strategies import SEEDS, hashi_puzzles, hidato_puzzles
from support import ROOT, capture

from examples.closed_path import closed_path
from examples.toll_bridges import toll_bridges


def example(name, *arguments):
    result = capture([sys.executable, "-m", f"examples.{name}", *arguments], cwd=ROOT)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.strip()


@pytest.mark.parametrize("n", [1, 4, 8])
def test_no_queen_attacks_another(n):
    columns = [row.split().index("Q") for row in example("queens", n).splitlines()]
    assert sorted(columns) == list(range(n))
    assert all(abs(a - b) != j - i for (i, a), (j, b) in combinations(enumerate(columns), 2))


def test_a_sudoku_keeps_its_clues_and_repeats_no_digit():
    full = [str((3 * r + r // 3 + c) % 9 + 1) for r in range(9) for c in range(9)]
    grid = "".join(digit if cell % 4 == 0 else "." for cell, digit in enumerate(full))
    solved = example("sudoku", grid)
    assert all(clue in (".", digit) for clue, digit in zip(grid, solved, strict=True))
    for unit_of in (lambda k: k // 9, lambda k: k % 9, lambda k: (k // 27, k % 9 // 3)):
        assert len({(unit_of(cell), digit) for cell, digit in enumerate(solved)}) == 81


def test_the_impossible_is_said_to_be_so():
    assert example("queens", 3) == example("sudoku", "11" + "." * 79) == "No solution."


@given(hashi_puzzles(), SEEDS)
def test_toll_bridges_against_brute_force(puzzle, seed):
    budget = seed % 3
    for link in links_of(islands_of(puzzle))[:3]:
        expected = [
            bridges
            for bridges in all_solutions(puzzle)
            if all(each[:4] != link for each in bridges)
            and sum(each[4] >= 2 for each in bridges) <= budget
        ]
        formula = toll_bridges(puzzle, link[:2], link[2:], budget)
        assert sorted(map(plain, formula.solutions())) == sorted(expected)


@given(hidato_puzzles())
def test_a_closed_path_against_brute_force(puzzle):
    def closes(grid):
        path = sorted(cells_of(puzzle), key=lambda cell: grid[cell[0]][cell[1]])
        return path[-1] in neighbours_of(puzzle)[path[0]]

    expected = sorted(filter(closes, all_solutions(puzzle)))
    assert sorted(map(plain, closed_path(puzzle).solutions())) == expected


@pytest.mark.parametrize(("name", "count"), [("toll_bridges", 4), ("closed_path", 2)])
def test_a_variant_runs_as_its_docstring_says(name, count):
    lines = (ROOT / "examples" / f"{name}.py").read_text(encoding="utf-8").splitlines()
    assert len(lines) < 40
    assert example(name, *lines[2].split()[3:]).endswith(f"\nsolutions: {count}")
