"""Undoing a stray or shifted clue, a missing or stray hole, and a stray or misplaced link.

A missing clue or link is not among them: one more can only take solutions away.
"""

from collections.abc import Container, Iterable, Iterator
from functools import partial
from itertools import product

from puzzle_model.base import Cell
from puzzle_model.edits import Edit
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE, Link
from puzzle_model.words import place


def edits(
    puzzle: Hidato, cells: Iterable[Cell], suspects: Container[Cell]
) -> Iterator[Edit[Hidato]]:
    """Those at each of these cells in turn. Of the clues, only the suspects can be to blame."""
    board, rows = puzzle.board, puzzle.typed_rows()
    spare = board.size - max(1, *puzzle.cells)  # a hole more or less moves the last number
    for cell in cells:
        at = cell[0] * puzzle.cols + cell[1]
        if at not in rows[cell[0]]:
            continue
        content, partners = puzzle.cells[at], board.partners(at)
        if content == HOLE and spare >= -1:
            text = f"Make the hole at {place(cell)} an empty cell"
            yield Edit(text, [cell], partial(_reshaped, puzzle, at, BLANK))
        elif content == BLANK and spare >= 1 and not partners:
            yield Edit(f"Make {place(cell)} a hole", [cell], partial(_reshaped, puzzle, at, HOLE))
        elif cell in suspects:
            without = partial(puzzle.with_clues, {cell: None})
            yield Edit(
                f"Remove the {content} at {place(cell)}", [cell], without, _shifts(puzzle, at)
            )
        yield from (_unlinking(puzzle, (at, other)) for other in partners if at < other)


def _reshaped(puzzle: Hidato, at: int, content: int) -> Hidato:
    cells = [*puzzle.cells[:at], content, *puzzle.cells[at + 1 :]]
    return Hidato(puzzle.rows, puzzle.cols, cells, puzzle.moves, puzzle.links, puzzle.lengths)


def _shifts(puzzle: Hidato, at: int) -> Iterator[Edit[Hidato]]:
    cell, clue = puzzle.board.spot(at), puzzle.cells[at]
    for other in _around(puzzle, at):
        if puzzle.cells[other] == BLANK:
            near = puzzle.board.spot(other)
            moved = partial(puzzle.with_clues, {cell: None, near: clue})
            yield Edit(f"Move the {clue} at {place(cell)} to {place(near)}", [cell, near], moved)


def _around(puzzle: Hidato, at: int) -> list[int]:
    """The cells that are one off, whether on the board or in the rows of its text."""
    row, column = puzzle.board.spot(at)
    rows = range(max(row - 1, 0), min(row + 2, puzzle.rows))
    columns = range(max(column - 1, 0), min(column + 2, puzzle.cols))
    typed = {r * puzzle.cols + c for r, c in product(rows, columns)}
    return sorted(typed.union(puzzle.board.neighbours(at)) - {at})


def _unlinking(puzzle: Hidato, link: Link) -> Edit[Hidato]:
    board, others = puzzle.board, [each for each in puzzle.links if each != link]

    def between(ends: Link) -> str:
        return f"between {board.cell_words(ends[0])} and {board.cell_words(ends[1])}"

    moved = (
        Edit(
            f"Move the link {between(link)} to {between(new)}",
            list(map(board.spot, dict.fromkeys((*link, *new)))),
            partial(puzzle.with_links, [*others, new]),
        )
        for new in _places_for(puzzle, link)
    )
    text = f"Remove the link {between(link)}"
    return Edit(text, list(map(board.spot, link)), partial(puzzle.with_links, others), moved)


def _places_for(puzzle: Hidato, link: Link) -> Iterator[Link]:
    """On another side of either of its cells, or one cell off with both its ends."""
    board, (first, second) = puzzle.board, link
    turned = [(end, near) for end in link for near in board.neighbours(end)]
    slid = [(near, near + second - first) for near in _around(puzzle, first)]
    places = {(min(ends), max(ends)) for ends in turned + slid if board.touches(*ends)}
    yield from sorted(places.difference(puzzle.links))
