"""Reads Simon Tatham's Bridges: a game ID, alone or in a URL, and a saved game."""

import re
from collections.abc import Sequence
from urllib.parse import unquote

from hashi_hidato.formats.grid_lines import without_titles
from hashi_hidato.formats.hashi import codes
from hashi_hidato.formats.text import Line, quoted
from puzzle_model.base import Notes, Written
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import CLASSIC, MOST_BRIDGES, Rules
from puzzle_model.limits import HASHI_LIMITS, bounded_int

_RECORD = re.compile(r"([A-Z]{1,8}) {0,7}:([0-9]{1,9}):(.*)")
_LINK = r"L([0-9]{1,6}),([0-9]{1,6}),([0-9]{1,6}),([0-9]{1,6}),([0-9])"
_MOST_STEPS = 100_000
_TOO_LONG = f"the game has more than the limit of {_MOST_STEPS:,} steps"


def read_id(line: Line) -> Hashi:
    game_id = line.text.strip().rpartition(codes.TATHAM_PAGE)[2]
    game_id = unquote(game_id[:200]) + game_id[200:]
    match = re.fullmatch(codes.TATHAM_ID, game_id)
    if not match:
        raise line.error("a Tatham game ID looks like 4x3m2:3b2d1c")
    width, height, parameters, mark, cells = match.groups()
    if mark == "#":
        raise line.error(
            "this is a random seed, not a puzzle; in Tatham's Bridges, "
            "copy the game ID from Game > Specific instead"
        )
    rows, cols = bounded_int(height or width), bounded_int(width)
    HASHI_LIMITS.check(rows, cols, line.number)
    limit = re.search("m([0-9]+)", parameters)
    max_bridges = bounded_int(limit[1]) if limit else CLASSIC.max_bridges
    if not 1 <= max_bridges <= MOST_BRIDGES:
        raise line.error(f"the bridge limit after `m` must be from 1 to {MOST_BRIDGES}")
    meanings = codes.meanings(codes.TATHAM_CLUES, codes.TATHAM_RUNS)
    grid = codes.expanded(line, cells, meanings, rows * cols)
    if len(grid) < rows * cols:
        raise line.error(f"the ID ends after {len(grid):,} of its {rows * cols:,} cells")
    return Hashi(rows, cols, grid, Rules(max_bridges, connected=True, no_loops="L" in parameters))


def starts_save(text: str) -> bool:
    return text.startswith("SAVEFILE:")


def read_save(lines: Sequence[Line]) -> Hashi:
    """The puzzle, with the player's progress."""
    if len(lines) > _MOST_STEPS:
        raise lines[0].error(_TOO_LONG)
    last = next(at for at in reversed(range(len(lines))) if not at or _RECORD.match(lines[at].text))
    records = [_record(line) for line in [*lines[: last + 1], *without_titles(lines[last + 1 :])]]
    fields = dict(records)
    for key in "GAME", "CPARAMS", "DESC", "STATEPOS":
        if key not in fields:
            raise lines[last].error(f"the saved game has no {key} line")
    game, description = fields["GAME"], fields["DESC"]
    if game.text != "Bridges":
        raise game.error(f"this is a saved game of {quoted(game.text)}, not of Bridges")
    puzzle = read_id(Line(description.number, f"{fields['CPARAMS'].text}:{description.text}"))
    moves = [record for record in records if record[0] in ("MOVE", "SOLVE", "RESTART")]
    position = fields["STATEPOS"]
    made = bounded_int(position.text) - 1 if re.fullmatch("[0-9]+", position.text) else -1
    if not 0 <= made <= len(moves):
        raise position.error(f"STATEPOS must be from 1 to {len(moves) + 1:,}, for these moves")
    return puzzle.with_notes(Notes(progress=_replayed(puzzle, moves[:made])))


def _record(line: Line) -> tuple[str, Line]:
    if not line.text.strip():
        return "", line
    match = _RECORD.fullmatch(line.text.strip())
    if not match:
        raise line.error("a line of a saved game looks like KEY     :LENGTH:VALUE")
    key, length, value = match.groups()
    if int(length) != len(value):
        raise line.error(f"the {key} has {len(value):,} characters, but its length says {length}")
    return key, Line(line.number, value, match.start(3))


def _replayed(puzzle: Hashi, moves: list[tuple[str, Line]]) -> Written:
    if sum(move.text.count(";") + 1 for _, move in moves) > _MOST_STEPS:
        raise moves[0][1].error(_TOO_LONG)
    link_between = puzzle.links_by_ends() if moves else {}
    counts: dict[int, int] = {}
    for key, move in moves:
        if key == "RESTART":
            counts.clear()
            continue
        for step in move.text.split(";"):
            if step[:1] in ("", "N", "M", "S"):  # pencil marks, and a note that Solve was used
                continue
            match = re.fullmatch(_LINK, step)
            x1, y1, x2, y2, count = map(int, match.groups()) if match else [0] * 5
            link = link_between.get((min((y1, x1), (y2, x2)), max((y1, x1), (y2, x2))))
            if link is None:
                raise move.error(f"{quoted(step)} is no move between two islands of this puzzle")
            counts[link] = count
    return [counts.get(link, 0) for link in range(puzzle.board.link_count)], []
