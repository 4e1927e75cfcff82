"""Hidato's literals and clauses in a player's words."""

from encoders.hidato.clauses import LINKED, ONE_CELL, ONE_NUMBER, TOUCHING
from encoders.hidato.variables import Variables
from encoders.wording import Wording, name
from puzzle_model.base import Cell, Fault
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK


class HidatoWording(Wording):
    placed = "number"
    notation = (
        "r2c4 is the fourth cell of row 2. A cell starts with the numbers for which it is at the "
        "right distance from the clues."
    )

    def __init__(self, puzzle: Hidato, variables: Variables, count: int) -> None:
        self.board, self.given = puzzle.board, puzzle.cells
        self.variables, self.count = variables, count

    def fact(self, literal: int) -> str:
        cell, number = self._meaning(literal)
        return f"{number} {'is' if literal > 0 else 'is not'} at {name(cell)}"

    def label(self, literal: int) -> str:
        cell, number = self._meaning(literal)
        return f"{name(cell)} {'=' if literal > 0 else '≠'} {number}"

    def breach(self, clause: list[int], rule: str) -> Fault | None:
        if not clause:
            return self._lack(rule)
        meanings = [self._meaning(literal) for literal in sorted(clause)]  # any denials first
        cells = list(dict.fromkeys(cell for cell, _ in meanings))
        (cell, number), (_, other) = meanings[0], meanings[-1]
        is_lack = clause[0] > 0
        if rule == ONE_CELL:
            return Fault(f"{number} {'has no cell left' if is_lack else 'is in two cells'}", cells)
        if rule == ONE_NUMBER:
            trouble = "has no number left" if is_lack else f"holds both {other} and {number}"
            return Fault(f"{name(cell)} {trouble}", cells)
        if rule == TOUCHING and clause[1:]:
            return Fault(f"the {number} at {name(cell)} has no {other} beside it", [cell])
        if rule == TOUCHING:
            return Fault(f"the path cannot go on from the {number} at {name(cell)}", [cell])
        if rule == LINKED:
            return Fault(f"{name(cell)} and a cell linked to it are not consecutive", cells)
        return None

    def _lack(self, rule: str) -> Fault | None:
        """An empty clause does not name its number or its cell. That is one with no variable."""
        meanings = [self._meaning(variable) for variable in range(1, self.count + 1)]
        if rule == ONE_CELL:
            had = {*self.given, *(number for _, number in meanings)}
            number = min(set(range(1, self.board.size + 1)) - had)
            return Fault(f"no cell is at the right distance from the clues to hold {number}")
        if rule == ONE_NUMBER:
            empty = {self.board.spot(slot) for slot, clue in enumerate(self.given) if clue == BLANK}
            cell = min(empty - {cell for cell, _ in meanings})
            return Fault(
                f"{name(cell)} is at the wrong distance from the clues for any number", [cell]
            )
        return None

    def _meaning(self, literal: int) -> tuple[Cell, int]:
        slot, number, _ = self.variables.move(abs(literal))
        return self.board.spot(slot), number
