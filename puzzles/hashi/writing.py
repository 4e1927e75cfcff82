"""Writes a Hashi as a dot grid, a Tatham game ID or a puzz.link URL."""

import re
from collections.abc import Sequence

from puzzles.errors import PuzzleError
from puzzles.hashi import codes
from puzzles.hashi.picture import CLUE_SYMBOLS
from puzzles.hashi.puzzle import Hashi
from puzzles.hashi.rules import CLASSIC, UNNUMBERED
from puzzles.words import place


def as_text(puzzle: Hashi) -> str:
    """The assignment's dot grid, under a line of flags unless the rules are the default."""
    cells = puzzle.grid.decode().translate([".", *CLUE_SYMBOLS[1:], CLUE_SYMBOLS[0]])
    lines = [cells[start : start + puzzle.cols] for start in range(0, len(cells), puzzle.cols)]
    if flags := puzzle.rules.flags():
        lines.insert(0, f"# hashi: {' '.join(flags)}")
    return "\n".join(lines)


def as_tatham(puzzle: Hashi) -> str:
    if UNNUMBERED in puzzle.grid:
        where = place(divmod(puzzle.grid.index(UNNUMBERED), puzzle.cols))
        raise PuzzleError(
            f"a Tatham game ID cannot hold the island without a number at {where}; "
            "use --format text or puzzlink"
        )
    if not puzzle.rules.connected:
        raise PuzzleError(
            "a Tatham game ID means that all islands must be connected, and these rules do not; "
            "add --connected or --rules classic"
        )
    parameters = f"m{puzzle.rules.max_bridges}{'L' if puzzle.rules.no_loops else ''}"
    cells = _run_length_coded(puzzle.grid, codes.TATHAM_CLUES, codes.TATHAM_RUNS)
    return f"{puzzle.cols}x{puzzle.rows}{parameters}:{cells}"


def as_puzzlink(puzzle: Hashi) -> str:
    if puzzle.rules != CLASSIC:
        raise PuzzleError(
            "a puzz.link URL means the classic rules (two bridges at most, all connected, loops "
            "allowed), and this puzzle has others; use --rules classic to write it under those"
        )
    clues = [*codes.PUZZLINK_CLUES, codes.PUZZLINK_UNNUMBERED]
    cells = _run_length_coded(puzzle.grid, clues, codes.PUZZLINK_RUNS)
    return f"https://puzz.link/p?hashi/{puzzle.cols}/{puzzle.rows}/{cells}"


def _run_length_coded(grid: bytes, clues: Sequence[str], runs: str) -> str:
    """`clues` has the symbols of the islands from 1 up, `runs` those of water from one cell up."""
    coded = re.sub(f"\0{{1,{len(runs)}}}", lambda water: runs[len(water[0]) - 1], grid.decode())
    return coded.translate(dict(enumerate(clues, 1)))
