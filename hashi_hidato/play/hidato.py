"""Hidato for the page."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from hashi_hidato.catalog.hidato import HIDATO
from hashi_hidato.generators.hidato import outlines
from hashi_hidato.options.common import checked
from hashi_hidato.options.hidato import HidatoRules, moves_to_make
from hashi_hidato.play.base import LIMITS, Adapter
from puzzle_model.base import Cell
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE, TILINGS, Link
from puzzle_model.limits import bounded_int
from sat.support.options import Settings

_SYMBOLS = {BLANK: "", HOLE: "*"}
_VALUES = {symbol: value for value, symbol in _SYMBOLS.items()}


class HidatoAdapter(Adapter[Hidato]):
    puzzle_type = HIDATO
    usual_rules: ClassVar = {"moves": None}

    def empty(self, rows: int, cols: int, rules: Settings) -> Hidato:
        moves = _moves(rules)
        if TILINGS[moves].is_centred:
            return outlines.full(rows, rows, moves)
        return Hidato(rows, cols, [BLANK] * (rows * cols), moves)

    def rules(self, puzzle: Hidato) -> Settings:
        return {"moves": puzzle.moves}

    def with_rules(self, puzzle: Hidato, rules: Settings) -> Hidato:
        moves = _moves(rules)
        if TILINGS[moves].is_centred != bool(puzzle.lengths):
            raise PuzzleError("a beehive has other rows than the rest, so start an empty board")
        return _rebuilt(puzzle, puzzle.cells, moves, puzzle.links)

    def contents(self, puzzle: Hidato) -> dict[Cell, str]:
        typed = ((at, puzzle.cells[at]) for row in puzzle.typed_rows() for at in row)
        return {puzzle.board.spot(at): _SYMBOLS.get(value, str(value)) for at, value in typed}

    def with_content(self, puzzle: Hidato, cell: Cell, content: str) -> Hidato:
        is_number = content.isascii() and content.isdigit() and bounded_int(content) <= LIMITS.cells
        if not (is_number or content in _VALUES):
            raise PuzzleError(f"a cell has a number from 1 to {LIMITS.cells:,}, or * for a hole")
        cells = list(puzzle.cells)
        at, value = _at(puzzle, cell), bounded_int(content) if is_number else _VALUES[content]
        cells[at] = BLANK if value == cells[at] == HOLE else value
        if set(cells) == {HOLE}:
            raise PuzzleError("the board needs one cell that is not a hole")
        return _rebuilt(puzzle, cells, puzzle.moves, puzzle.links)

    def with_link(self, puzzle: Hidato, cell: Cell, other: Cell) -> Hidato:
        first, second = sorted((_at(puzzle, cell), _at(puzzle, other)))
        if not puzzle.board.touches(first, second):
            raise PuzzleError("a link joins two cells that touch, and neither may be a hole")
        return puzzle.with_links({*puzzle.links} ^ {(first, second)})

    def largest_clue(self, puzzle: Hidato) -> int:
        return puzzle.board.size

    def neighbours(self, puzzle: Hidato) -> list[tuple[Cell, Cell]]:
        board = puzzle.board
        pairs = ((at, near) for at in range(board.area) for near in board.neighbours(at))
        return [(board.spot(at), board.spot(near)) for at, near in pairs if at < near]

    def links(self, puzzle: Hidato) -> list[tuple[Cell, Cell]]:
        return [(puzzle.board.spot(one), puzzle.board.spot(other)) for one, other in puzzle.links]


def _moves(rules: Settings) -> str:
    return moves_to_make(checked(HidatoRules, rules))


def _at(puzzle: Hidato, cell: Cell) -> int:
    return cell[0] * puzzle.cols + cell[1]


def _rebuilt(puzzle: Hidato, cells: Sequence[int], moves: str, links: Iterable[Link]) -> Hidato:
    """A new board, with those links whose cells still touch on it."""
    changed = Hidato(puzzle.rows, puzzle.cols, cells, moves, (), puzzle.lengths)
    return changed.with_links(link for link in links if changed.board.touches(*link))
