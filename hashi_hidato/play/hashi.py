"""Hashi for the page."""

import json
from contextlib import suppress
from functools import partial
from typing import ClassVar

from hashi_hidato.budget import Budget
from hashi_hidato.catalog.hashi import HASHI
from hashi_hidato.options.common import checked
from hashi_hidato.options.hashi import HashiRules, named_rules
from hashi_hidato.play.base import Adapter, Offer
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.tasks.published import BUDGET
from puzzle_model.base import Answer, Cell
from puzzle_model.errors import OutOfWork, PuzzleError
from puzzle_model.hashi.picture import OPEN_BOTH
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import (
    ASSIGNMENT,
    CLASSIC,
    LARGEST_CLUE,
    MOST_BRIDGES,
    UNNUMBERED,
    WATER,
)
from sat.support.options import Settings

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
    usual_rules: ClassVar = CLASSIC._asdict()

    def empty(self, rows: int, cols: int, rules: Settings) -> Hashi:
        named = named_rules(checked(HashiRules, rules), ASSIGNMENT)
        return Hashi(rows, cols, bytes(rows * cols), named or ASSIGNMENT)

    def rules(self, puzzle: Hashi) -> Settings:
        return puzzle.rules._asdict()

    def with_rules(self, puzzle: Hashi, rules: Settings) -> Hashi:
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

    def as_meant(self, puzzle: Hashi, budget: Budget) -> tuple[Hashi, list[str], list[Offer]]:
        """A published puzzle that is copied wrongly often has solutions under the laxer rules.
        So those are only offered, unless no single mistake explains the clues.
        """
        if puzzle.notes.names_rules:
            return puzzle, [], []
        if sum(clue > 4 * CLASSIC.max_bridges for clue in puzzle.clues().values()) > 1:
            return puzzle, [_AS_ASSIGNMENT], []
        published = puzzle.with_rules(CLASSIC)
        search = partial(Portfolio, self.puzzle_type, budget=budget)
        with suppress(OutOfWork):
            if not search(published).find(BUDGET) and search(puzzle).find(BUDGET):
                offer = {"text": "Use the assignment's rules", "rules": "assignment"}
                return published, [_AS_PUBLISHED, _ONLY_AS_ASSIGNMENT], [offer]
        return published, [_AS_PUBLISHED], []

    def progress_text(self, answer: Answer[Hashi]) -> str:
        """A picture cannot hold bridges that cross, or very many."""
        if max(answer.values, default=0) <= MOST_BRIDGES and OPEN_BOTH not in str(answer):
            return str(answer)
        return json.dumps(answer.json())

    def text(self, puzzle: Hashi) -> str:
        """With no line of rules, the page would take it for a published puzzle."""
        return str(puzzle) if puzzle.rules.flags() else f"# hashi: --rules assignment\n{puzzle}"
