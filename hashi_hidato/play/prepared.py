"""What the page as a file holds of a puzzle, so that it can be played to the end without Python.

The page knows no rules. It sees that a board is solved because the moves have the fingerprint of a
solution, from which the solution cannot be read.
"""

import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from hashi_hidato.budget import Budget
from hashi_hidato.catalog.base import PuzzleType
from hashi_hidato.play import playing
from hashi_hidato.play.question import Question, Reply
from hashi_hidato.portfolio.search import Portfolio
from hashi_hidato.tasks.appraise import OUT_OF_REACH
from puzzle_model.base import Answer, P, Puzzle

MOST_SOLUTIONS = 500
LISTING_WORK = 20_000_000
FNV_START, FNV_PRIME = 0xCBF29CE484222325, 0x100000001B3


class Prepared(NamedTuple):
    game: Reply
    solutions: Sequence[Answer[Puzzle]]

    def for_the_file(self) -> Reply:
        """For `page/embedded.js`, which unpacks the `replies` when the puzzle is opened."""
        fields = {"kind": self.game["kind"], "puzzle": self.game["puzzle"]}
        question = Question[Puzzle](fields, Budget())
        slots = question.drawing.keys
        solved = [
            _fingerprint(solution.values[slot] for slot in slots)
            for solution in self.solutions
            if solution.moves()  # as in `playing.position`, where no move is no feat
        ]
        replies = {"board": playing.board(question), "solved": solved}
        return {**fields, "replies": packed(json.dumps(replies).encode())}


def solutions(
    puzzle_type: PuzzleType[P], puzzle: P, budget: Budget
) -> tuple[list[Answer[P]], bool]:
    """As many as a file may hold, and whether those are all."""
    found: list[Answer[P]] = []
    with suppress(*OUT_OF_REACH):
        search = Portfolio(puzzle_type, puzzle, budget)
        stop = budget.spent + LISTING_WORK
        while (solution := search.find(budget.left(stop))) and len(found) < MOST_SOLUTIONS:
            found.append(solution)
            search.exclude(solution.facts())
        return found, solution is None
    return found, False


def packed(content: bytes) -> str:
    return b64encode(zlib.compress(content, 9)).decode()


def _fingerprint(values: Iterable[int]) -> str:
    """FNV-1a with 64 bits, a value at a time. A page on plain http can ask for no better hash."""
    state = FNV_START
    for value in values:
        state = (state ^ value) * FNV_PRIME % 2**64
    return f"{state:x}"
