"""Hidato: a Boolean for each number in each cell that is near enough to the clues around it."""

from collections import defaultdict
from itertools import pairwise

from ortools.sat.python import cp_model

from benchmarks import grids
from benchmarks.cases import Solution
from benchmarks.cpsat.budget import Budget

Cell = grids.Cell


def solve(text: str, budget: Budget) -> Solution | None:
    board = grids.numbers(text)
    touching = {
        (row, column): {
            (r, c) for r in (row - 1, row, row + 1) for c in (column - 1, column, column + 1)
        }.intersection(board)
        - {(row, column)}
        for row, column in board
    }
    places = _places(board, touching)
    settled = [cell for cells in places if len(cells) == 1 for cell in cells]
    if not all(places) or len(set(settled)) < len(settled) or set().union(*places) != set(board):
        return None
    model = cp_model.CpModel()
    holds = [
        {cell: model.new_bool_var("") for cell in sorted(cells)} if len(cells) > 1 else {}
        for cells in places
    ]
    in_cell = defaultdict(list)
    for k, choices in enumerate(holds):
        if choices:
            model.add_exactly_one(choices.values())
        for cell, chosen in choices.items():
            in_cell[cell].append(chosen)
            for beside in holds[max(k - 1, 0) : k] + holds[k + 1 : k + 2]:
                support = touching[cell].intersection(beside)
                if len(support) < len(beside):
                    model.add_bool_or([~chosen, *(beside[other] for other in support)])
    for chosen_here in in_cell.values():
        model.add_exactly_one(chosen_here)
    values = budget.solve(model, inprocessing=False)  # with it, sparse boards take longer
    if values is None:
        return None
    rows = [[0] * (1 + max(c for _, c in board)) for _ in range(1 + max(r for r, _ in board))]
    for k, cells in enumerate(places):
        row, column = next(c for c in cells if not holds[k] or values[holds[k][c].index])
        rows[row][column] = k + 1
    return rows


def _places(board: dict[Cell, int], touching: dict[Cell, set[Cell]]) -> list[set[Cell]]:
    """For 1, 2, 3 and so on, the cells that a walk reaches from the settled numbers around it.

    A number with one cell left is settled, and no other may have that cell.
    """
    given = {clue: {cell} for cell, clue in board.items() if clue}
    blanks = {cell for cell, clue in board.items() if not clue}
    places = [given.get(number, blanks) for number in range(1, len(board) + 1)]
    settled: set[Cell] = set()
    while True:
        for order in (range(len(places)), range(len(places))[::-1]):
            for before, k in pairwise(order):
                places[k] = places[k] & set().union(*map(touching.__getitem__, places[before]))
        fresh = set().union(*(cells for cells in places if len(cells) == 1)) - settled
        settled |= fresh
        if not fresh & blanks:
            return places
        places = [cells - fresh if len(cells) > 1 else cells for cells in places]
