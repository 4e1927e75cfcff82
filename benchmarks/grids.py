"""Reads the plainest form of each puzzle, for the judge and for CP-SAT, without the solver."""

from typing import NamedTuple

Cell = tuple[int, int]


class Link(NamedTuple):
    """Two islands in sight of each other, the upper or left one first."""

    first: Cell
    second: Cell
    water: list[Cell]


def islands(text: str) -> dict[Cell, int]:
    """The clues of a grid of dots, or of the spaced numbers under a header of Coelho et al."""
    lines = [line.strip() for line in text.splitlines() if line.strip() and line[0] != "#"]
    rows = [line.split() for line in lines[1:]] if " " in lines[0] else lines
    return {
        (row, column): int(token, 17)
        for row, tokens in enumerate(rows)
        for column, token in enumerate(tokens)
        if token not in ".0"
    }


def links(clues: dict[Cell, int]) -> list[Link]:
    found = []
    last_in_row: dict[int, int] = {}
    last_in_column: dict[int, int] = {}
    for row, column in clues:
        if (left := last_in_row.get(row)) is not None:
            water = [(row, c) for c in range(left + 1, column)]
            found.append(Link((row, left), (row, column), water))
        if (top := last_in_column.get(column)) is not None:
            water = [(r, column) for r in range(top + 1, row)]
            found.append(Link((top, column), (row, column), water))
        last_in_row[row], last_in_column[column] = column, row
    return found


def groups(clues: dict[Cell, int], joined: list[Link]) -> list[set[Cell]]:
    """The sets of islands that these links connect."""
    group_of = {island: {island} for island in clues}
    for link in joined:
        small, large = sorted((group_of[link.first], group_of[link.second]), key=len)
        if small is not large:
            large |= small
            group_of.update(dict.fromkeys(small, large))
    return list({id(group): group for group in group_of.values()}.values())


def touch(first: Cell, second: Cell, moves: str) -> bool:
    down, across = abs(first[0] - second[0]), abs(first[1] - second[1])
    if moves == "hex":
        half_cells = abs(2 * first[1] + first[0] % 2 - 2 * second[1] - second[0] % 2)
        return (down, half_cells) in ((0, 2), (1, 1))
    return (max(down, across) if moves == "king" else down + across) == 1


def numbers(text: str) -> dict[Cell, int]:
    """The cells of a Hidato that are not holes, each with its clue or 0."""
    _, cols, *tokens = text.split()
    return {
        divmod(k, int(cols)): int(token) if token.isdigit() else 0
        for k, token in enumerate(tokens)
        if "*" not in token
    }
