"""Hashi for the page."""

import json
from contextlib import suppress
from functools import partial
from typing import ClassVar

from hashi_hidato.catalog.hashi import HASHI
from hashi_hidato.play.base import Adapter, Flags, Offer
from hashi_hidato.tasks.clock import Clock
from hashi_hidato.tasks.portfolio import Portfolio
from hashi_hidato.tasks.published import BUDGET
from puzzle_model.base import Cell
from puzzle_model.errors import OutOfWork, PuzzleError
from puzzle_model.hashi.picture import OPEN_BOTH
from puzzle_model.hashi.puzzle import Bridges, Hashi
from puzzle_model.hashi.rules import CLASSIC, LARGEST_CLUE, MOST_BRIDGES, UNNUMBERED, WATER

_CONTENTS = {WATER: "", UNNUMBERED: "?"} | {n: str(n) for n in range(1, LARGEST_CLUE + 1)}
_VALUES = {content: value for value, content in _CONTENTS.items()}
_AS_PUBLISHED = "It names no rules, so it has those of a published puzzle. Edit can change them."
_AS_ASSIGNMENT = "It names no rules and has clues above 8, so it has the assignment's rules."
_ONLY_AS_ASSIGNMENT = (
    "These give it no solution, so a clue may be copied wrongly. It does have one with up to "
    "three bridges that need not connect, as in the assignment."
)


class HashiAdapter(Adapter[Hashi]):
    puzzle_type = HASHI
    rule_flags: ClassVar = {"rules": str, "max_bridges": int, "connected": bool, "no_loops": bool}
    reading_flags: ClassVar = {"from_": str, "split": bool}
    shape_flags: ClassVar = {"symmetry": str}
    usual_rules: ClassVar = CLASSIC._asdict()

    def empty(self, rows: int, cols: int, rules: Flags) -> Hashi:
        model = self.puzzle_type.read(".", **rules)
        assert isinstance(model, Hashi)
        return Hashi(rows, cols, bytes(rows * cols), model.rules)

    def rules(self, puzzle: Hashi) -> Flags:
        return puzzle.rules._asdict()

    def with_rules(self, puzzle: Hashi, rules: Flags) -> Hashi:
        return Hashi(puzzle.rows, puzzle.cols, puzzle.grid, self.empty(1, 1, rules).rules)

    def contents(self, puzzle: Hashi) -> dict[Cell, str]:
        return {divmod(at, puzzle.cols): _CONTENTS[value] for at, value in enumerate(puzzle.grid)}

    def with_content(self, puzzle: Hashi, cell: Cell, content: str) -> Hashi:
        if content not in _VALUES:
            raise PuzzleError(f"an island has a number from 1 to {LARGEST_CLUE}, or ?")
        return puzzle.with_clues({cell: _VALUES[content]})

    def with_link(self, puzzle: Hashi, cell: Cell, other: Cell) -> Hashi:
        raise PuzzleError("only a Hidato has links among its clues")

    def largest_clue(self, puzzle: Hashi) -> int:
        return 4 * puzzle.rules.max_bridges

    def neighbours(self, puzzle: Hashi) -> list[tuple[Cell, Cell]]:
        return list(puzzle.links_by_ends())

    def as_meant(self, puzzle: Hashi, clock: Clock) -> tuple[Hashi, list[str], list[Offer]]:
        """A published puzzle that is copied wrongly often has solutions under the laxer rules.
        So those are only offered, unless no single mistake explains the clues.
        """
        if puzzle.rules_chosen:
            return puzzle, [], []
        if sum(clue > 4 * CLASSIC.max_bridges for clue in puzzle.clues().values()) > 1:
            return puzzle, [_AS_ASSIGNMENT], []
        published = Hashi(puzzle.rows, puzzle.cols, puzzle.grid, CLASSIC)
        search = partial(Portfolio, self.puzzle_type, clock=clock)
        with suppress(OutOfWork):
            if not search(published).find(BUDGET) and search(puzzle).find(BUDGET):
                offer = {"text": "Use the assignment's rules", "rules": "assignment"}
                return published, [_AS_PUBLISHED, _ONLY_AS_ASSIGNMENT], [offer]
        return published, [_AS_PUBLISHED], []

    def progress_text(self, answer: Bridges) -> str:
        """A picture cannot hold bridges that cross, or very many."""
        if max(answer.values, default=0) <= MOST_BRIDGES and OPEN_BOTH not in str(answer):
            return str(answer)
        return json.dumps({"bridges": answer.bridges})

    def text(self, puzzle: Hashi) -> str:
        """With no line of rules, the page would take it for a published puzzle."""
        return "# hashi: --rules assignment\n" * (not puzzle.rules.flags()) + str(puzzle)
