"""Undoing an island that was left out, put in by mistake, or put one cell off."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import product

from puzzle_model.base import Cell
from puzzle_model.edits import Edit
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import UNNUMBERED, WATER
from puzzle_model.words import place


def edits(puzzle: Hashi, cells: Iterable[Cell]) -> Iterator[Edit[Hashi]]:
    """Those at each of these cells in turn. Every bridge has two ends, which rules out half."""
    has_unnumbered, total = UNNUMBERED in puzzle.grid, sum(puzzle.grid)
    # What an island may have, if it is to come or go.
    clues = [n for n in range(1, UNNUMBERED) if has_unnumbered or (total + n) % 2 == 0]
    for cell in cells:
        clue = _at(puzzle, cell)
        if clue == WATER:
            if room := _neighbours(puzzle, cell) * puzzle.rules.max_bridges:
                numbered = (_adding(puzzle, cell, n) for n in clues if n <= room)
                text = f"Add an island without a number at {place(cell)}" if has_unnumbered else ""
                yield Edit(text, [cell], partial(puzzle.with_clues, {cell: None}), numbered)
            continue
        name = puzzle.board.island_words(puzzle.island_at(cell))
        if has_unnumbered or (total - clue) % 2 == 0:
            yield Edit(f"Remove {name}", [cell], partial(puzzle.with_clues, {cell: WATER}))
        for near in _around(puzzle, cell) if has_unnumbered or total % 2 == 0 else ():
            if _at(puzzle, near) == WATER:
                moved = partial(puzzle.with_clues, {cell: WATER, near: clue})
                yield Edit(f"Move {name} to {place(near)}", [cell, near], moved)


def _adding(puzzle: Hashi, cell: Cell, clue: int) -> Edit[Hashi]:
    text = f"Add {'an' if clue in (8, 11) else 'a'} {clue} at {place(cell)}"
    return Edit(text, [cell], partial(puzzle.with_clues, {cell: clue}))


def _at(puzzle: Hashi, cell: Cell) -> int:
    return puzzle.grid[cell[0] * puzzle.cols + cell[1]]


def _around(puzzle: Hashi, cell: Cell) -> Iterator[Cell]:
    row, column = cell
    rows = range(max(row - 1, 0), min(row + 2, puzzle.rows))
    return product(rows, range(max(column - 1, 0), min(column + 2, puzzle.cols)))


def _neighbours(puzzle: Hashi, cell: Cell) -> int:
    """How many islands one at this cell would see."""
    (row, column), cols = cell, puzzle.cols
    across, down = puzzle.grid[row * cols : (row + 1) * cols], puzzle.grid[column::cols]
    return sum(map(any, (across[:column], across[column + 1 :], down[:row], down[row + 1 :])))
