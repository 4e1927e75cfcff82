"""Reads a Hashi in any form, and settles its rules.

The two commonest forms, when exactly clean, take a quick path. It accepts only what the general
path reads in the same way, and the modules of that path are imported late.
"""

from puzzles.errors import PuzzleError
from puzzles.hashi.codes import form_of, read_puzzlink, read_tatham
from puzzles.hashi.picture import CLUE_SYMBOLS
from puzzles.hashi.puzzle import Hashi
from puzzles.hashi.rules import (
    ASSIGNMENT,
    CLASSIC,
    MOST_BRIDGES,
    RULE_SETS,
    UNNUMBERED,
    WATER,
    Rules,
)
from puzzles.limits import HASHI_LIMITS
from puzzles.options import check_choice, take_flags
from puzzles.text import Line, ascii_bytes, decode, numbered_lines

FORMS = ("dots", "spaces", "cells", "sized", "has", "tatham", "puzzlink")

_CODE_READERS = {"tatham": read_tatham, "puzzlink": read_puzzlink}
_BRIDGE_LIMITS = range(1, MOST_BRIDGES + 1)
_FLAGS = {
    "--rules": tuple(RULE_SETS),
    "--max-bridges": tuple(map(str, _BRIDGE_LIMITS)),
    "--connected": (),
    "--no-loops": (),
}
_DIGITS = b"0123456789"
_CLEAN_CELLS = f".0{CLUE_SYMBOLS}".encode()
_CELL_VALUES = bytes.maketrans(
    _CLEAN_CELLS, bytes([WATER, WATER, UNNUMBERED, *range(1, len(CLUE_SYMBOLS))])
)
_DIGITS_AS_ZERO = bytes.maketrans(_DIGITS, b"0" * len(_DIGITS))


def is_inline(argument: str) -> bool:
    """Is this FILE argument really a URL, or a Tatham game ID or seed?"""
    return form_of(argument.strip()) is not None


def read(
    text: str | bytes,
    *,
    rules: str | None = None,
    max_bridges: int | None = None,
    connected: bool | None = None,
    no_loops: bool | None = None,
    from_: str | None = None,
) -> Hashi:
    """The puzzle in `text`. The keywords mirror the flags, and override what the text says."""
    check_choice("--rules", rules, RULE_SETS)
    check_choice("--max-bridges", max_bridges, _BRIDGE_LIMITS)
    check_choice("connected", connected, (True, False))
    check_choice("no_loops", no_loops, (True, False))
    check_choice("--from", from_, FORMS)
    data = b"" if from_ else ascii_bytes(text).replace(b"\r\n", b"\n").removesuffix(b"\n")
    puzzle = _clean_dots(data) or _clean_has(data) or read_any_form(decode(text), from_)
    return _with_rules(puzzle, rules, max_bridges, connected, no_loops)


def _with_rules(
    puzzle: Hashi,
    name: str | None,
    max_bridges: int | None,
    connected: bool | None,
    no_loops: bool | None,
) -> Hashi:
    if (name, max_bridges, connected, no_loops) == (None, None, None, None):
        return puzzle
    base = RULE_SETS[name] if name else puzzle.rules
    rules = Rules(
        max_bridges or base.max_bridges,
        base.connected if connected is None else connected,
        base.no_loops if no_loops is None else no_loops,
    )
    return Hashi(puzzle.rows, puzzle.cols, puzzle.grid, rules)


def _clean_dots(data: bytes) -> Hashi | None:
    size = _rectangle(data, _CLEAN_CELLS)
    if not size:
        return None
    return Hashi(*size, data.translate(_CELL_VALUES, b"\n"), ASSIGNMENT, rules_chosen=False)


def _clean_has(data: bytes) -> Hashi | None:
    header, _, body = data.partition(b"\n")
    size = _rectangle(body.translate(None, b" "), _DIGITS)
    # In a grid of three columns the header could be a row.
    if not size or size[1] <= 3 or b"00" in body.translate(_DIGITS_AS_ZERO):
        return None
    rows, cols = size
    grid = body.translate(_CELL_VALUES, b" \n")
    islands = len(grid) - grid.count(WATER)
    headers = (b"%d %d %d" % (rows, cols, islands), b"%d %d %d" % (cols, rows, islands))
    return Hashi(rows, cols, grid, CLASSIC) if header in headers and WATER in grid else None


def _rectangle(data: bytes, symbols: bytes) -> tuple[int, int] | None:
    """The size, if the lines are equally long and hold only these symbols."""
    breaks = data.translate(None, symbols)
    rows = len(breaks) + 1
    cols = len(data) // rows
    is_rectangle = len(data) == rows * (cols + 1) - 1 and data[cols :: cols + 1] == breaks
    if is_rectangle and not breaks.strip(b"\n") and HASHI_LIMITS.allow(rows, cols):
        return rows, cols
    return None


def read_any_form(text: str, form: str | None) -> Hashi:
    """The general path: decoded text, with the rules that it brings."""
    from puzzles.lookalikes import pointer_to, with_guess

    flags, lines = take_flags(numbered_lines(text), "hashi", _FLAGS)
    try:
        puzzle = _read_code(lines, form) or _read_grid(lines, form)
    except PuzzleError as error:
        raise with_guess(error, text, "hashi") from None
    if not form and not flags and _could_be_hidato(puzzle, text):
        raise PuzzleError(f"{pointer_to('hidato')}, or --from cells if it is a Hashi")
    return _with_rules(
        puzzle,
        flags.get("--rules"),
        int(flags["--max-bridges"]) if "--max-bridges" in flags else None,
        "--connected" in flags or None,
        "--no-loops" in flags or None,
    )


def _could_be_hidato(puzzle: Hashi, text: str) -> bool:
    """A small Hidato without holes also reads as a Hashi with `--` for water and no clue twice."""
    clues = puzzle.grid.replace(bytes([WATER]), b"")
    if "--" not in text or len(set(clues)) < len(clues):
        return False
    tokens = text.split()
    has_sizes = tokens[:2] == [str(puzzle.rows), str(puzzle.cols)]
    cannot_pair_up = sum(clues) % 2 == 1 or 2 * max(clues, default=0) > sum(clues)
    return tokens.count("--") == puzzle.grid.count(WATER) > 0 and (has_sizes or cannot_pair_up)


def _read_grid(lines: list[Line], form: str | None) -> Hashi:
    from puzzles.hashi.grids import read_grid

    found, rows, cols, grid = read_grid(lines, form)
    is_has = found == "has"
    return Hashi(rows, cols, grid, CLASSIC if is_has else ASSIGNMENT, rules_chosen=is_has)


def _read_code(lines: list[Line], form: str | None) -> Hashi | None:
    """The puzzle of a game ID or URL, if the file holds one."""
    from puzzles.outline import is_comment

    if form and form not in _CODE_READERS:
        return None
    filled = [line for line in lines if line.text.strip() and not is_comment(line.text)]
    for index, line in enumerate(filled):
        found = form_of(line.text.strip())
        # The address of some other page may be the title of a grid.
        if not found or (found == "puzzlink" and "?" not in line.text and len(filled) > 1):
            continue
        if line is not filled[-1]:
            # This may be the rest of a wrapped URL, whose missing cells would pass for water.
            raise filled[index + 1].error(
                f"only comments may follow the game ID or URL on line {line.number}"
            )
        if not form and index and _holds_grid(filled[:index]):
            raise line.error("the input has both a grid and a game ID or URL; put # before this")
        return _CODE_READERS[form or found](line)
    return _CODE_READERS[form](filled[-1]) if form and filled else None


def _holds_grid(lines: list[Line]) -> bool:
    try:
        return _read_grid(lines, None).rows > 1
    except PuzzleError:
        return False
