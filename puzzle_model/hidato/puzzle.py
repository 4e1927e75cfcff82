"""A Hidato puzzle and an answer to it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Final

from puzzle_model.base import NO_NOTES, Answer, Cell, Fault, Move, Notes, Puzzle
from puzzle_model.hidato.board import Board
from puzzle_model.hidato.checker import Checker
from puzzle_model.hidato.domains import Domains
from puzzle_model.hidato.rules import BLANK, DEFAULT_MOVES, HOLE, TILINGS, Link
from puzzle_model.words import counted, listed

FEWEST_CELLS = 25  # of a puzzle that is taken for a Numbrix; see docs/rules.md
FEWEST_CLUES = 9  # of one that is taken for a mistyped Numbrix
_FILLERS = {HOLE: "**", BLANK: "--"}


class Hidato(Puzzle):
    """`cells` has an item for each cell in reading order: HOLE, BLANK or a clue below 10**9.

    `links` are sorted. Centred rows, and no others, have `lengths`; holes fill them up to `cols`.
    """

    title = "Hidato"
    slot_noun = "cell"

    def __init__(
        self,
        rows: int,
        cols: int,
        cells: Sequence[int],
        moves: str = DEFAULT_MOVES,
        links: Iterable[Link] = (),
        lengths: Iterable[int] = (),
        notes: Notes = NO_NOTES,
    ) -> None:
        if len(cells) != rows * cols:
            raise ValueError("the grid needs one item for each cell")
        self.cells: Final = tuple(cells)
        self.moves: Final = moves
        self.links: Final = tuple(links)
        self.lengths: Final = tuple(lengths)
        super().__init__(rows, cols, notes)

    @cached_property
    def board(self) -> Board:
        tiling = TILINGS[self.moves]
        return Board(self.rows, self.cols, list(self.cells), tiling, self.links, self.lengths)

    def _made_from(self) -> tuple[object, ...]:
        return self.rows, self.cols, self.cells, self.moves, self.links, self.lengths

    def __str__(self) -> str:
        rules = [] if self.moves == DEFAULT_MOVES else [f"# hidato: {self.rules_line()}"]
        # Above centred rows, two numbers could be a row themselves.
        sizes = f"{self.rows}{'x' if self.lengths else ' '}{self.cols}"
        ends = (map(self.board.spot, link) for link in self.links)
        links = [f"link {r1 + 1},{c1 + 1} {r2 + 1},{c2 + 1}" for (r1, c1), (r2, c2) in ends]
        return "\n".join([*rules, sizes, str(self.blank_answer()), *links])

    def typed_rows(self) -> list[range]:
        """The cells of each row, without the holes that fill it up."""
        lengths = self.lengths or [self.cols] * self.rows
        return [range(row * self.cols, row * self.cols + n) for row, n in enumerate(lengths)]

    def as_published(self) -> Hidato | None:
        """As a Numbrix. Each of its steps changes colour, which few other puzzles' clues fit."""
        if self.notes.names_rules or self.moves != DEFAULT_MOVES:
            return None
        if self._off_colour()[1:] or not self.is_beyond_chance(with_a_typo=False):
            return None
        if any(self.board.colour(one) == self.board.colour(other) for one, other in self.links):
            return None  # a diagonal link
        return self.with_moves("orthogonal").with_notes(self.notes._replace(names_rules=True))

    def likely_typos(self) -> list[Cell]:
        return self._off_colour() or list(self.clues())

    def _off_colour(self) -> list[Cell]:
        """On a chessboard: the clues, up to two, whose colour and parity go against the others'."""
        sides: tuple[list[Cell], list[Cell]] = [], []
        for at, clue in enumerate(self.cells):
            if clue > 0:
                row, column = divmod(at, self.cols)
                sides[(row + column + clue) % 2].append((row, column))
                if sides[0][1:] and sides[1][1:]:
                    break
        return min(sides, key=len)

    def is_beyond_chance(self, *, with_a_typo: bool) -> bool:
        has_enough_clues = not with_a_typo or len(self.clues()) >= FEWEST_CLUES
        return self.board.size >= FEWEST_CELLS and has_enough_clues

    def rules_line(self) -> str:
        return f"--moves {self.moves}"

    def outline(self) -> str:
        holes = self.cells.count(HOLE) - sum(self.cols - length for length in self.lengths)
        counts = [counted(len(self.clues()), "clue"), counted(holes, "hole")]
        if self.links:
            counts.append(counted(len(self.links), "link"))
        return f"a {self.rows}x{self.cols} board with {listed(counts)}"

    def rules_in_short(self) -> str:
        tiling = TILINGS[self.moves]
        return f"{tiling.shape}s that {tiling.touching}"

    def is_plausible(self) -> bool:
        clues = [cell for cell in self.cells if cell > 0]
        size = len(self.cells) - self.cells.count(HOLE)
        return len(set(clues)) == len(clues) and max(self.cells) <= size

    def blank_answer(self) -> Numbering:
        return self.answer(list(self.cells))

    def answer(self, values: list[int]) -> Numbering:
        return Numbering(self, values)

    def domains(self, given: Sequence[Move] = ()) -> Domains:
        """The given moves, which must be on empty cells, count as more clues."""
        clues = list(self.cells)
        cells = self.answer(clues).after(given).values if given else clues
        domains = Domains(self.board, cells)
        domains.update()
        if faults := Checker(self.board, clues, cells).faults(False):
            domains.clash = faults[0]
        return domains

    def slot_cells(self, slot: int) -> tuple[Cell, ...]:
        return (self.board.spot(slot),)

    def move_words(self, move: Move) -> str:
        return f"the {move[1]} at {self.board.cell_words(move[0])}"

    def move_json(self, move: Move) -> dict[str, Any]:
        return {"cell": list(self.board.spot(move[0])), "value": move[1]}

    def facts_in_words(self, clues: Mapping[Cell, int], moves: Sequence[Move]) -> str:
        """A number names its own place."""
        numbers = sorted([*clues.values(), *(number for _, number, _ in moves)])
        return f"the written {listed(list(map(str, numbers)))}" if numbers else ""

    def proviso(self) -> str:
        return "given the links" if self.links else ""

    def clues(self) -> dict[Cell, int]:
        return {divmod(cell, self.cols): clue for cell, clue in enumerate(self.cells) if clue > 0}

    def with_clues(self, changes: Mapping[Cell, int | None]) -> Hidato:
        cells = list(self.cells)
        for (row, column), clue in changes.items():
            cells[row * self.cols + column] = BLANK if clue is None else clue
        return self.with_cells(cells)

    def with_cells(self, cells: Sequence[int]) -> Hidato:
        """Other clues on the same board."""
        changed = Hidato(self.rows, self.cols, cells, self.moves, self.links, self.lengths)
        vars(changed)["board"] = self.board
        return changed

    def with_moves(self, moves: str) -> Hidato:
        return Hidato(self.rows, self.cols, self.cells, moves, self.links, self.lengths, self.notes)

    def with_links(self, links: Iterable[Link]) -> Hidato:
        """Other links in place of these. Each is two cells that touch, in either order."""
        ordered = tuple(sorted({(min(link), max(link)) for link in links}))
        return Hidato(self.rows, self.cols, self.cells, self.moves, ordered, self.lengths)

    def clue_options(self, cell: Cell) -> Sequence[int]:
        domains = Domains(self.board, list(self.with_clues({cell: None}).cells))
        if not domains.update():
            return sorted(set(range(1, self.board.size + 1)).difference(self.cells))
        return domains.numbers_for(cell[0] * self.cols + cell[1])

    def rules_in_words(self) -> str:
        text = (
            "Write a different number in every cell, counting up from 1, so that "
            f"the cells of consecutive numbers {TILINGS[self.moves].touching}."
        )
        if self.links:
            text += " Two cells with a diamond between them hold consecutive numbers."
        return text


class Numbering(Answer[Hidato]):
    """HOLE, BLANK or a number for each cell."""

    @property
    def grid(self) -> list[list[int | None]]:
        """The rows, with None for a hole."""
        cells = [None if value == HOLE else value for value in self.values]
        return [cells[row.start : row.stop] for row in self.puzzle.typed_rows()]

    def text(self, open_slots: Sequence[int] = ()) -> str:
        board = self.puzzle.board
        width = max(2, len(str(max(board.size, *self.values))))
        tokens = [(_FILLERS.get(value) or str(value)).rjust(width) for value in self.values]
        for cell in open_slots:
            tokens[cell] = "??".rjust(width)
        # Half a cell is a whole number of characters only if a cell and its gap are even.
        gap = "  " if board.tiling.shape == "hexagon" and width % 2 == 0 else " "
        half_cell = " " * ((width + len(gap)) // 2)
        lines = [
            half_cell * board.place_on_page(row.start)[0] + gap.join(tokens[row.start : row.stop])
            for row in self.puzzle.typed_rows()
        ]
        if open_slots:
            lines.append("(?? marks cells that differ)")
        return "\n".join(lines)

    def json(self) -> dict[str, object]:
        return {"grid": self.grid}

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
        return Checker(self.puzzle.board, list(self.puzzle.cells), self.values).faults(finished)
