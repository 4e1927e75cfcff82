"""Hashi for the page."""

import json
from typing import ClassVar

from hashi_hidato.catalog.hashi import HASHI
from hashi_hidato.options.common import checked
from hashi_hidato.options.hashi import HashiRules, named_rules
from hashi_hidato.play.base import Adapter
from puzzle_model.base import Answer, Cell
from puzzle_model.errors import PuzzleError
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

    def progress_text(self, answer: Answer[Hashi], comment: str) -> str:
        """A picture cannot hold bridges that cross, or very many."""
        most = max(answer.puzzle.rules.max_bridges, MOST_BRIDGES - 1)  # else H is read as two
        if max(answer.values, default=0) <= most and OPEN_BOTH not in str(answer):
            return super().progress_text(answer, comment)
        return json.dumps({**answer.json(), "comment": comment})

    def text(self, puzzle: Hashi) -> str:
        """Stored games are found by this text, which always has a line of rules."""
        return str(puzzle) if puzzle.rules.flags() else f"# hashi: --rules assignment\n{puzzle}"
