"""The general way to read a Hashi: whatever form it has, with the rules that it brings."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from hashi_hidato.formats import janko, matrices
from hashi_hidato.formats.blocks import GridReader
from hashi_hidato.formats.collection import only, parts_of
from hashi_hidato.formats.grid_lines import is_comment, is_title
from hashi_hidato.formats.guesses import attempt, is_plausible
from hashi_hidato.formats.hashi import clue_lists, grids, puzzlink, pzprv3, tatham
from hashi_hidato.formats.hashi.codes import form_of
from hashi_hidato.formats.lookalikes import pointer_to, with_guess
from hashi_hidato.formats.options import flags_in
from hashi_hidato.formats.sheets import RULERS, read_sheet
from hashi_hidato.formats.text import Line, Part, joined
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import (
    ASSIGNMENT,
    BRIDGE_LIMITS,
    CLASSIC,
    RULE_SETS,
    UNNUMBERED,
    WATER,
)
from puzzle_model.limits import HASHI_LIMITS

_CODE_READERS = {"tatham": tatham.read_id, "puzzlink": puzzlink.read_url}
_FLAGS = {
    "--rules": tuple(RULE_SETS),
    "--max-bridges": tuple(map(str, BRIDGE_LIMITS)),
    "--connected": (),
    "--no-loops": (),
}
_LIST_OR_GRID = (
    "three columns of numbers can be a list of islands (--from xy for column,row,clue; "
    "--from rowcol for row,column,clue) or a grid (--from cells)"
)
_LONG_LIST = 4  # lines; few grids have so many islands in a column with no water between


def split_any_form(text: str, form: str | None, split: bool | None = None) -> list[Part]:
    def has_blank_rows(rows: Sequence[Line]) -> bool:
        return form == "spaces" or (not form and grids.may_have_spaces(rows))

    read = partial(_read_part, form=form)
    reader = GridReader(grids.NOTATION, read, grids.is_water, has_blank_rows, lambda _: False)
    return parts_of(text, partial(_marks, form), reader, split)


def read_any_form(text: str | Part, form: str | None, split: bool | None = None) -> Hashi:
    part = text if isinstance(text, Part) else only(split_any_form(text, form, split))
    flags = flags_in(part.flag_lines, "hashi", _FLAGS)
    is_grid = part.form in (None, matrices.FORM)
    try:
        puzzle = _read_part(part, form)
    except PuzzleError as error:
        raise with_guess(error, joined(part.lines), "hashi") if is_grid else error from None
    if is_grid and not (form or flags) and _could_be_hidato(puzzle, joined(part.lines)):
        raise PuzzleError(f"{pointer_to('hidato')}, or --from cells if it is a Hashi")
    limit = int(flags["--max-bridges"]) if "--max-bridges" in flags else None
    connected, no_loops = (flag in flags or None for flag in ("--connected", "--no-loops"))
    puzzle.doubt, puzzle.name = puzzle.doubt or part.doubt, part.name
    puzzle.choose_rules(flags.get("--rules"), limit, connected, no_loops)
    return puzzle


def _marks(form: str | None, lines: Sequence[Line]) -> list[tuple[int, str]]:
    marks: list[tuple[int, str]] = []
    filled = [(index, line.text.strip()) for index, line in enumerate(lines) if line.text.strip()]
    for position, (index, text) in enumerate(filled):
        if tatham.starts_save(text):
            marks.append((index, "save"))
        elif pzprv3.starts_file(text):
            marks.append((index, "pzprv3"))
        elif sizes := clue_lists.sizes_line(text):
            marks.append((index, sizes[0]))
        elif clue_lists.column_order(text):
            if marks[-1:] != [(filled[position - 1][0], "xy")]:
                marks.append((index, "xy"))
        elif form in (None, *_CODE_READERS) and (found := form_of(text)):
            # The address of some other page may be the title of a grid.
            is_address = found == "puzzlink" and "?" not in text and len(filled) > 1
            marks += [] if is_address else [(index, form or found)]
    if form in _CODE_READERS and not marks:
        return [(index, form) for index, text in filled if not is_comment(text)][-1:]
    return marks if form in (None, *_CODE_READERS, *clue_lists.ORDERS) else []


def _read_part(part: Part, form: str | None) -> Hashi:
    lines = part.lines
    if part.form in _CODE_READERS:
        return _read_code(_CODE_READERS[part.form], lines)
    if part.form in _FILE_READERS:
        return _FILE_READERS[part.form](lines)
    if form in clue_lists.ORDERS:
        return clue_lists.read_list(lines, form)
    if part.form == matrices.FORM:
        return _read_rows(lines, form, _read_matrix)
    if part.form == matrices.GIVEN:
        return _read_matrix(lines)
    style = None if form == RULERS else form
    read = partial(_read_rows, form=style, read=partial(_read_grid, form=style))
    return read_sheet(lines, grids.NOTATION, read, _read_bare, form, "cells")


def _read_rows(
    lines: Sequence[Line], form: str | None, read: Callable[[Sequence[Line]], Hashi]
) -> Hashi:
    """The grid that `read` finds, unless the rows are as likely a list of islands."""
    rows = [line for line in lines if line.text.strip()]
    if form or not clue_lists.may_be_list(rows):
        return read(lines)
    listed = attempt(clue_lists.read_list, rows)
    if is_plausible(listed) or (listed and len(rows) >= _LONG_LIST):
        raise PuzzleError(f"{_LIST_OR_GRID}; choose with --from")
    puzzle = read(lines)
    if len(rows) >= _LONG_LIST and not puzzle.rules_chosen:
        puzzle.doubt = _LIST_OR_GRID
    return puzzle


def _read_grid(lines: Sequence[Line], form: str | None) -> Hashi:
    return _puzzle_of(grids.read_grid(lines, form))


def _read_bare(lines: Sequence[Line]) -> Hashi:
    return _puzzle_of(grids.read_bare(lines, None))


def _read_matrix(lines: Sequence[Line]) -> Hashi:
    return _puzzle_of(grids.read_bare(lines, "cells"))


def _read_plain(lines: Sequence[Line]) -> Hashi:
    _, rows, cols = clue_lists.sizes_line(lines[0].text) or ("", 0, 0)
    return _puzzle_of(grids.read_sized(lines[0], lines[1:], rows, cols))


def _read_janko(lines: Sequence[Line]) -> Hashi:
    rows = janko.problem_rows(lines, ("hashi", "hashiwokakero"), HASHI_LIMITS)
    return Hashi(len(rows), len(rows[0].cells), grids.values_of(rows), CLASSIC)


def _puzzle_of(reading: grids.Reading) -> Hashi:
    form, rows, cols, grid = reading
    is_has = form == "has"
    return Hashi(rows, cols, grid, CLASSIC if is_has else ASSIGNMENT, rules_chosen=is_has)


def _read_code(read: Callable[[Line], Hashi], lines: Sequence[Line]) -> Hashi:
    for line in lines[1:]:
        text = line.text.strip()
        # This may be the rest of a wrapped URL, whose missing cells would pass for water.
        may_be_rest = line is lines[1] and re.fullmatch(r"[-0-9a-z./]+", text)
        if may_be_rest or (text and not is_comment(text) and not is_title(text)):
            raise line.error(
                f"only comments and titles may follow the game ID or URL on line {lines[0].number}"
            )
    return read(lines[0])


_FILE_READERS: dict[str | None, Callable[[Sequence[Line]], Hashi]] = {
    "save": tatham.read_save,
    "pzprv3": pzprv3.read_file,
    "xy": clue_lists.read_list,
    "plain": _read_plain,
    janko.FORM: _read_janko,
}


def _could_be_hidato(puzzle: Hashi, text: str) -> bool:
    """A small Hidato also reads as a Hashi, with its blanks for water and no clue twice."""
    clues = puzzle.grid.replace(bytes([WATER]), b"")
    if len(set(clues)) < len(clues):
        return False
    tokens = text.split()
    blanks = sum(map(tokens.count, ("--", "_", "__", "*", "**")))
    has_sizes = tokens[:2] == [str(puzzle.rows), str(puzzle.cols)] and "--" in tokens
    cannot_pair_up = sum(clues) % 2 == 1 or 2 * max(clues, default=0) > sum(clues)
    if blanks == puzzle.grid.count(WATER) > 0 and (has_sizes or cannot_pair_up):
        return True
    return len(clues) > 3 and 12 < max(clues) == len(puzzle.grid) < UNNUMBERED
