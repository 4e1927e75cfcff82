"""The examples that put other problems on `sat.Solver`, run as their docstrings say."""

import sys
from itertools import combinations

import pytest
from support import ROOT, capture


def example(name, argument):
    result = capture([sys.executable, "-m", f"examples.{name}", argument], cwd=ROOT)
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
