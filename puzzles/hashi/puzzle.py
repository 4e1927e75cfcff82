"""A Hashi puzzle and an answer to it. What a plain solve does not need is imported late."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from puzzles.base import Answer, Cell, Fault, Marks, Move, Puzzle
from puzzles.hashi import picture
from puzzles.hashi.checker import Checker
from puzzles.hashi.layout import Layout
from puzzles.hashi.rules import ASSIGNMENT, CLASSIC, UNNUMBERED, Rules
from puzzles.words import counted

if TYPE_CHECKING:
    from puzzles.artist import Artist
    from puzzles.position import Position


class Hashi(Puzzle):
    """`grid` has a byte for each cell in reading order: WATER, a clue or UNNUMBERED."""

    title = "Hashi"
    slot_noun = "link"

    def __init__(
        self, rows: int, cols: int, grid: bytes, rules: Rules, *, rules_chosen: bool = True
    ) -> None:
        if len(grid) != rows * cols:
            raise ValueError("the grid needs one byte for each cell")
        self.rows = rows
        self.cols = cols
        self.grid = grid
        self.rules = rules
        self.rules_chosen = rules_chosen
        self._layout: Layout | None = None

    @property
    def layout(self) -> Layout:
        if self._layout is None:
            self._layout = Layout(self.rows, self.cols, self.grid)
        return self._layout

    def __reduce__(self) -> tuple[type[Hashi], tuple[int, int, bytes, Rules]]:
        return Hashi, (self.rows, self.cols, self.grid, self.rules)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hashi) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self.grid)

    def __str__(self) -> str:
        from puzzles.hashi.writing import as_text

        return as_text(self)

    def blank_answer(self) -> Bridges:
        return Bridges(self, [0] * self.layout.link_count)

    def answer(self, values: list[int]) -> Bridges:
        return Bridges(self, values)

    def read_answer(self, data: str | bytes) -> tuple[Bridges, list[Fault]]:
        from puzzles.hashi.answers import read_answer

        counts, faults = read_answer(self, data)
        return Bridges(self, counts), faults

    def slot_cells(self, slot: int) -> tuple[Cell, ...]:
        return self.layout.link_cells(slot)

    def move_words(self, move: Move) -> str:
        link, low, high = move
        return (
            f"{'at least ' * (high > low)}{counted(low, 'bridge')} {self.layout.link_words(link)}"
        )

    def move_json(self, move: Move) -> dict[str, object]:
        link, low, high = move
        first, second = self.layout.link_cells(link)
        return {"link": [*first, *second], "min": low, "max": high}

    def clues(self) -> dict[Cell, int]:
        return {
            divmod(cell, self.cols): clue
            for cell, clue in enumerate(self.grid)
            if 0 < clue < UNNUMBERED
        }

    def with_clues(self, changes: Mapping[Cell, int | None]) -> Hashi:
        grid = bytearray(self.grid)
        for (row, column), clue in changes.items():
            grid[row * self.cols + column] = UNNUMBERED if clue is None else clue
        return Hashi(self.rows, self.cols, bytes(grid), self.rules)

    def clue_options(self, cell: Cell) -> Sequence[int]:
        options = range(1, 4 * self.rules.max_bridges + 1)
        if UNNUMBERED in self.grid:
            return options
        others = sum(self.grid) - self.grid[cell[0] * self.cols + cell[1]]
        return [clue for clue in options if (others + clue) % 2 == 0]

    def position(self) -> Position:
        from puzzles.hashi.narration import HashiPosition

        return HashiPosition(self)

    def artist(self) -> Artist:
        from puzzles.hashi.drawing import HashiArtist

        return HashiArtist(self)

    def rules_in_words(self) -> str:
        text = (
            "Join the islands with horizontal and vertical bridges that do not cross, "
            f"at most {counted(self.rules.max_bridges, 'bridge')} between two islands. "
            "An island's number is how many bridges end there."
        )
        if self.rules.connected:
            text += " All the islands must be connected."
        if self.rules.no_loops:
            text += " The bridges must not form a loop."
        return text


class Bridges(Answer):
    """A count of bridges for each link."""

    puzzle: Hashi

    def __init__(self, puzzle: Hashi, values: list[int]) -> None:
        self.puzzle = puzzle
        self.values = values

    @property
    def bridges(self) -> list[list[int]]:
        """Row and column of one island, the same of the other, and the count."""
        ends = self.puzzle.layout.link_cells
        return sorted(
            [*ends(link)[0], *ends(link)[1], count]
            for link, count in enumerate(self.values)
            if count
        )

    def __str__(self) -> str:
        return picture.drawn(self.puzzle.layout, self.values, ())

    def moves(self) -> list[Move]:
        most = self.puzzle.rules.max_bridges
        return [(link, count, most) for link, count in enumerate(self.values) if count]

    def faults(self, *, finished: bool = True) -> list[Fault]:
        return Checker(self.puzzle.layout, self.values).faults(self.puzzle.rules, finished)

    def json(self) -> dict[str, object]:
        return {"bridges": self.bridges}

    def with_open_slots(self, slots: Sequence[int]) -> str:
        return f"{picture.drawn(self.puzzle.layout, self.values, slots)}\n{picture.OPEN_LEGEND}"

    def svg(self, marks: Marks, label: str) -> str:
        from puzzles.hashi.drawing import draw

        return draw(self, marks, label)

    def advice(self) -> str | None:
        puzzle = self.puzzle
        if puzzle.rules_chosen or puzzle.rules != ASSIGNMENT:
            return None
        if max(puzzle.grid.replace(bytes([UNNUMBERED]), b""), default=0) > 8:
            return None
        if not Checker(puzzle.layout, self.values).faults(CLASSIC, True):
            return None
        return (
            "this answer follows the assignment's rules. For a published puzzle "
            "(two bridges at most, all connected), use --rules classic"
        )
