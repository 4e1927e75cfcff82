"""The general way to read a Hashi: whatever form it has, with the rules that it brings."""

from hashi_hidato.formats.grid_lines import is_comment
from hashi_hidato.formats.hashi.codes import form_of, read_puzzlink, read_tatham
from hashi_hidato.formats.hashi.grids import read_grid
from hashi_hidato.formats.hashi.reading import with_rules
from hashi_hidato.formats.lookalikes import pointer_to, with_guess
from hashi_hidato.formats.options import take_flags
from hashi_hidato.formats.text import Line, numbered_lines
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import ASSIGNMENT, BRIDGE_LIMITS, CLASSIC, RULE_SETS, WATER

_CODE_READERS = {"tatham": read_tatham, "puzzlink": read_puzzlink}
_FLAGS = {
    "--rules": tuple(RULE_SETS),
    "--max-bridges": tuple(map(str, BRIDGE_LIMITS)),
    "--connected": (),
    "--no-loops": (),
}


def read_any_form(text: str, form: str | None) -> Hashi:
    flags, lines = take_flags(numbered_lines(text), "hashi", _FLAGS)
    try:
        puzzle = _read_code(lines, form) or _read_grid(lines, form)
    except PuzzleError as error:
        raise with_guess(error, text, "hashi") from None
    if not form and not flags and _could_be_hidato(puzzle, text):
        raise PuzzleError(f"{pointer_to('hidato')}, or --from cells if it is a Hashi")
    limit = int(flags["--max-bridges"]) if "--max-bridges" in flags else None
    connected, no_loops = (flag in flags or None for flag in ("--connected", "--no-loops"))
    return with_rules(puzzle, flags.get("--rules"), limit, connected, no_loops)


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
    found, rows, cols, grid = read_grid(lines, form)
    is_has = found == "has"
    return Hashi(rows, cols, grid, CLASSIC if is_has else ASSIGNMENT, rules_chosen=is_has)


def _read_code(lines: list[Line], form: str | None) -> Hashi | None:
    """The puzzle of a game ID or URL, if the file holds one."""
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
