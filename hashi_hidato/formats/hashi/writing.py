"""Writes a Hashi as a Tatham game ID or a puzz.link URL."""

import re
from collections.abc import Sequence

from hashi_hidato.formats.hashi import codes
from hashi_hidato.options.hashi import HashiRules
from puzzle_model.advice import Message, Pass, Use
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import CLASSIC, UNNUMBERED
from puzzle_model.words import place

_AS_TEXT = Message("; use ", Pass({"format": "text"}), " or ", Pass({"format": "puzzlink"}))


def as_tatham(puzzle: Hashi) -> str:
    if UNNUMBERED in puzzle.grid:
        where = place(divmod(puzzle.grid.index(UNNUMBERED), puzzle.cols))
        cause = f"a Tatham game ID cannot hold the island without a number at {where}"
        raise PuzzleError(Message(cause, _AS_TEXT))
    if not puzzle.rules.connected:
        cause = "a Tatham game ID means that all islands must be connected, and these rules do not"
        named = (
            HashiRules(connected=True) if puzzle.notes.names_rules else HashiRules(rules="classic")
        )
        raise PuzzleError(Message(cause, "; use ", Use(named)))
    if refusal := _tathams_refusal(puzzle):
        raise PuzzleError(Message(f"Tatham's Bridges refuses {refusal}", _AS_TEXT))
    parameters = f"m{puzzle.rules.max_bridges}{'L' if puzzle.rules.no_loops else ''}"
    cells = _run_length_coded(puzzle.grid, codes.TATHAM_CLUES, codes.TATHAM_RUNS)
    return f"{puzzle.cols}x{puzzle.rows}{parameters}:{cells}"


def _tathams_refusal(puzzle: Hashi) -> str | None:
    if min(puzzle.rows, puzzle.cols) < 3:
        return "a board with fewer than three rows or columns"
    if puzzle.board.island_count < 2:
        return "a board with fewer than two islands"
    for (r1, c1), (r2, c2) in puzzle.links_by_ends():
        if r2 - r1 + c2 - c1 == 1:
            return f"islands that touch, as at {place((r1, c1))} and {place((r2, c2))}"
    return None


def as_puzzlink(puzzle: Hashi) -> str:
    if puzzle.rules != CLASSIC:
        cause = (
            "a puzz.link URL means the classic rules (two bridges at most, all connected, loops "
            "allowed), and this puzzle has others; to write it under those, use "
        )
        raise PuzzleError(Message(cause, Use(HashiRules(rules="classic"))))
    clues = [*codes.PUZZLINK_CLUES, codes.PUZZLINK_UNNUMBERED]
    cells = _run_length_coded(puzzle.grid, clues, codes.PUZZLINK_RUNS)
    end = "/" if cells.endswith(".") else ""  # or chat programs take the dot for a full stop
    return f"https://puzz.link/p?hashi/{puzzle.cols}/{puzzle.rows}/{cells}{end}"


def _run_length_coded(grid: bytes, clues: Sequence[str], runs: str) -> str:
    """`clues` has the symbols of the islands from 1 up, `runs` those of water from one cell up."""
    coded = re.sub(f"\0{{1,{len(runs)}}}", lambda water: runs[len(water[0]) - 1], grid.decode())
    return coded.translate(dict(enumerate(clues, 1)))
