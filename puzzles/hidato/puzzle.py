"""A Hidato puzzle and an answer to it. What a plain solve does not need is imported late."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING

from puzzles.base import Answer, Cell, Fault, Marks, Move, Puzzle
from puzzles.hidato.board import Board
from puzzles.hidato.checker import Checker
from puzzles.hidato.rules import BLANK, DEFAULT_MOVES, HOLE

if TYPE_CHECKING:
    from puzzles.artist import Artist
    from puzzles.position import Position

_TOUCHING = {
    "king": "touch at a side or a corner",
    "orthogonal": "share a side",
    "hex": "share a side",
}


class Hidato(Puzzle):
    """`cells` has an item for each cell in reading order: HOLE, BLANK or a clue below 10**9."""

    title = "Hidato"
    slot_noun = "cell"

    def __init__(self, rows: int, cols: int, cells: list[int], moves: str = DEFAULT_MOVES) -> None:
        if len(cells) != rows * cols:
            raise ValueError("the grid needs one item for each cell")
        self.rows = rows
        self.cols = cols
        self.cells = cells
        self.moves = moves
        self._board: Board | None = None

    @property
    def board(self) -> Board:
        if self._board is None:
            self._board = Board(self.rows, self.cols, self.cells, self.moves)
        return self._board

    def __reduce__(self) -> tuple[type[Hidato], tuple[int, int, list[int], str]]:
        return Hidato, (self.rows, self.cols, self.cells, self.moves)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hidato) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(tuple(self.cells))

    def __str__(self) -> str:
        rules = "" if self.moves == DEFAULT_MOVES else f"# hidato: --moves {self.moves}\n"
        return f"{rules}{self.rows} {self.cols}\n{self.blank_answer()}"

    def blank_answer(self) -> Numbering:
        return Numbering(self, self.cells.copy())

    def answer(self, values: list[int]) -> Numbering:
        return Numbering(self, values)

    def read_answer(self, data: str | bytes) -> tuple[Numbering, list[Fault]]:
        from puzzles.hidato.answers import read_answer

        numbers, faults = read_answer(self, data)
        return Numbering(self, numbers), faults

    def slot_cells(self, slot: int) -> tuple[Cell, ...]:
        return (divmod(slot, self.cols),)

    def move_words(self, move: Move) -> str:
        return f"the {move[1]} at {self.board.cell_words(move[0])}"

    def move_json(self, move: Move) -> dict[str, object]:
        return {"cell": list(divmod(move[0], self.cols)), "value": move[1]}

    def clues(self) -> dict[Cell, int]:
        return {divmod(cell, self.cols): clue for cell, clue in enumerate(self.cells) if clue > 0}

    def with_clues(self, changes: Mapping[Cell, int | None]) -> Hidato:
        cells = self.cells.copy()
        for (row, column), clue in changes.items():
            cells[row * self.cols + column] = BLANK if clue is None else clue
        return self.with_cells(cells)

    def with_cells(self, cells: list[int]) -> Hidato:
        """Other clues on the same board."""
        changed = Hidato(self.rows, self.cols, cells, self.moves)
        changed._board = self.board
        return changed

    def clue_options(self, cell: Cell) -> Sequence[int]:
        from puzzles.hidato.reach import Reach

        reach = Reach(self.board, self.with_clues({cell: None}).cells)
        if not reach.survey():
            return sorted(set(range(1, self.board.size + 1)).difference(self.cells))
        return reach.numbers_for(cell[0] * self.cols + cell[1])

    def position(self) -> Position:
        from puzzles.hidato.narration import HidatoPosition

        return HidatoPosition(self)

    def artist(self) -> Artist:
        from puzzles.hidato.drawing import HidatoArtist

        return HidatoArtist(self)

    def rules_in_words(self) -> str:
        return (
            "Write a different number in every cell, counting up from 1, so that "
            f"the cells of consecutive numbers {_TOUCHING[self.moves]}."
        )


class Numbering(Answer):
    """HOLE, BLANK or a number for each cell."""

    puzzle: Hidato

    def __init__(self, puzzle: Hidato, values: list[int]) -> None:
        self.puzzle = puzzle
        self.values = values

    @property
    def grid(self) -> list[list[int | None]]:
        """The rows, with None for a hole."""
        cells = [None if value == HOLE else value for value in self.values]
        cols = self.puzzle.cols
        return [cells[start : start + cols] for start in range(0, len(cells), cols)]

    def __str__(self) -> str:
        return self._aligned(())

    def _aligned(self, open_cells: Collection[int]) -> str:
        puzzle = self.puzzle
        width = max(2, len(str(max(puzzle.board.size, *self.values))))
        fillers = {HOLE: "**", BLANK: "--"}
        tokens = [
            ("??" if cell in open_cells else fillers.get(value) or str(value)).rjust(width)
            for cell, value in enumerate(self.values)
        ]
        is_hex = puzzle.moves == "hex"
        # Half a cell is a whole number of characters only if a cell and its gap are even.
        gap = "  " if is_hex and width % 2 == 0 else " "
        shift = " " * ((width + len(gap)) // 2) if is_hex else ""
        return "\n".join(
            shift * (row % 2) + gap.join(tokens[row * puzzle.cols : (row + 1) * puzzle.cols])
            for row in range(puzzle.rows)
        )

    def facts(self) -> list[Move]:
        return self.moves()

    def moves(self) -> list[Move]:
        given = self.puzzle.cells
        return [
            (cell, value, value)
            for cell, value in enumerate(self.values)
            if value > 0 and given[cell] == BLANK
        ]

    def faults(self, *, finished: bool = True) -> list[Fault]:
        return Checker(self.puzzle.board, self.puzzle.cells, self.values).faults(finished)

    def json(self) -> dict[str, object]:
        return {"grid": self.grid}

    def with_open_slots(self, slots: Sequence[int]) -> str:
        return f"{self._aligned(set(slots))}\n(?? marks cells that differ)"

    def svg(self, marks: Marks, label: str) -> str:
        from puzzles.hidato.drawing import draw

        return draw(self, marks, label)
