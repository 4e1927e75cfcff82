"""Writes a Hashi as a dot grid, a Tatham game ID or a puzz.link URL, and writes its answers."""

import re
from collections.abc import Callable, Mapping, Sequence

from hashi_hidato.formats.hashi import codes
from hashi_hidato.formats.hashi.picture import CLUE_SYMBOLS, OPEN_LEGEND, drawn
from puzzle_model.base import Move
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.puzzle import Bridges, Hashi
from puzzle_model.hashi.rules import CLASSIC, UNNUMBERED
from puzzle_model.words import place


def puzzle_text(puzzle: Hashi) -> str:
    """The assignment's dot grid, under a line of flags unless the rules are the default."""
    cells = puzzle.grid.decode().translate([".", *CLUE_SYMBOLS[1:], CLUE_SYMBOLS[0]])
    lines = [cells[start : start + puzzle.cols] for start in range(0, len(cells), puzzle.cols)]
    if flags := puzzle.rules.flags():
        lines.insert(0, f"# hashi: {' '.join(flags)}")
    return "\n".join(lines)


def answer_text(answer: Bridges, open_slots: Sequence[int] = ()) -> str:
    picture = drawn(answer.puzzle.board, answer.values, open_slots)
    return f"{picture}\n{OPEN_LEGEND}" if open_slots else picture


def answer_json(answer: Bridges) -> dict[str, object]:
    return {"bridges": answer.bridges}


def move_json(puzzle: Hashi, move: Move) -> dict[str, object]:
    link, low, high = move
    first, second = puzzle.board.link_cells(link)
    return {"link": [*first, *second], "min": low, "max": high}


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
    if refusal := _tathams_refusal(puzzle):
        raise PuzzleError(f"Tatham's Bridges refuses {refusal}; use --format text or puzzlink")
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
        raise PuzzleError(
            "a puzz.link URL means the classic rules (two bridges at most, all connected, loops "
            "allowed), and this puzzle has others; use --rules classic to write it under those"
        )
    clues = [*codes.PUZZLINK_CLUES, codes.PUZZLINK_UNNUMBERED]
    cells = _run_length_coded(puzzle.grid, clues, codes.PUZZLINK_RUNS)
    end = "/" if cells.endswith(".") else ""  # or chat programs take the dot for a full stop
    return f"https://puzz.link/p?hashi/{puzzle.cols}/{puzzle.rows}/{cells}{end}"


EXPORTS: Mapping[str, Callable[[Hashi], str]] = {"tatham": as_tatham, "puzzlink": as_puzzlink}


def _run_length_coded(grid: bytes, clues: Sequence[str], runs: str) -> str:
    """`clues` has the symbols of the islands from 1 up, `runs` those of water from one cell up."""
    coded = re.sub(f"\0{{1,{len(runs)}}}", lambda water: runs[len(water[0]) - 1], grid.decode())
    return coded.translate(dict(enumerate(clues, 1)))
