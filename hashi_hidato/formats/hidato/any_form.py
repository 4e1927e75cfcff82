"""The general way to read a Hidato: whatever form it has, with the moves that it brings."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from hashi_hidato.formats import janko, matrices
from hashi_hidato.formats.blocks import GridReader
from hashi_hidato.formats.collection import only, parts_of
from hashi_hidato.formats.grid_lines import grid_lines, split_header
from hashi_hidato.formats.guesses import attempt, doubting
from hashi_hidato.formats.hidato import ascent, grids, hexagons, indentation, links, upc
from hashi_hidato.formats.hidato.fillers import Fillers
from hashi_hidato.formats.lookalikes import pointer_to, resembles_hashi, with_guess
from hashi_hidato.formats.options import flags_in
from hashi_hidato.formats.sheets import RULERS, read_sheet
from hashi_hidato.formats.text import Line, Part, joined
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, DEFAULT_MOVES, HOLE, TILINGS
from puzzle_model.limits import HIDATO_LIMITS

FLAGS = {"--moves": tuple(TILINGS)}
_NAMED_HEXAGONS = r"(?i)--moves[ =]{1,9}(hex-centred|hex)"
_HOLES_OR_NOT = (
    f"its indentation may stand for holes (--from {indentation.FORM}) or for nothing (--from grid)"
)


class Options(NamedTuple):
    """The keywords of `read`."""

    form: str | None = None
    blank: str | None = None
    hole: str | None = None
    split: bool | None = None
    moves: str | None = None


def split_any_form(text: str, *keywords: Any) -> list[Part]:
    options = Options(*keywords)
    fillers = Fillers(options.blank, options.hole)
    if not options.moves and (named := re.search(_NAMED_HEXAGONS, text)):
        # Only to tell where the grids end. Each part has its own line of rules read later.
        options = options._replace(moves=named[1].lower())
    read = partial(_read_part, options=options)
    reader = GridReader(
        fillers.notation, read, fillers.may_be_blank, lambda _: False, grids.is_stream
    )
    return parts_of(text, _marks, reader, options.split, links.is_link)


def _marks(lines: Sequence[Line]) -> list[tuple[int, str]]:
    return sorted(upc.marks(lines) + ascent.marks(lines))


def read_any_form(text: str | Part, *keywords: Any) -> Hidato:
    options = Options(*keywords)
    part = text if isinstance(text, Part) else only(split_any_form(text, *keywords))
    flags = flags_in(part.flag_lines, "hidato", FLAGS)
    options = options._replace(moves=options.moves or flags.get("--moves"))
    try:
        puzzle = _read_part(part, options)
    except PuzzleError as error:
        raise with_guess(error, joined(part.lines), "hidato") from None
    # A Hashi with zeros or spaced dots for water would pass for a Hidato without a solution.
    is_suspect = (BLANK in puzzle.cells or _is_bare_column(puzzle, part)) and not (
        options.form or flags or part.form not in (None, matrices.FORM, ascent.FORM)
    )
    if is_suspect and _has_impossible_clues(puzzle.cells) and resembles_hashi(joined(part.lines)):
        raise PuzzleError(f"{pointer_to('hashi')}, or --from sized or grid if it is a Hidato")
    if part.footers:
        puzzle = links.with_links(puzzle, part.footers)
    puzzle.doubt, puzzle.name = puzzle.doubt or part.doubt, part.name
    return puzzle


def _read_part(part: Part, options: Options) -> Hidato:
    fillers = Fillers(options.blank, options.hole)
    moves = options.moves
    if part.form == upc.FORM:
        own_moves, lines = upc.take_header(part.lines)
        fillers.meanings.setdefault("0", BLANK)
        grid = grids.read_grid(grid_lines(lines, fillers.notation), "sized", fillers)
        puzzle = _puzzle_of(grid, fillers, moves or own_moves)
        if own_moves == "hex" and not moves:
            puzzle.doubt = puzzle.doubt or upc.HEXAGON_DOUBT
    elif part.form == ascent.FORM:
        grid, own_moves = ascent.read_part(part.lines)
        puzzle = _puzzle_of(grid, fillers, moves or own_moves)
    elif part.form == janko.FORM:
        cells = janko.problem_rows(part.lines, ("hidoku", "hidato"), HIDATO_LIMITS)
        puzzle = _puzzle_of(grids.from_rows(cells, fillers), fillers, moves)
    else:
        puzzle = _read_typed(part, options, fillers)
    if puzzle.moves == hexagons.CENTRED and not puzzle.lengths:
        raise part.lines[0].error(
            "this form has rows of one length, which cannot interlock; use --moves hex or hex-even"
        )
    return puzzle


def _read_typed(part: Part, options: Options, fillers: Fillers) -> Hidato:
    """A bare grid or a matrix. Under `--moves hex` its indentation chooses the layout."""
    moves = options.moves
    lines = part.lines if part.form else grid_lines(part.lines, fillers.notation)
    form = "grid" if part.form else options.form
    is_beehive = moves in (None, "hex") and not part.form and hexagons.look_centred(lines)
    if moves == hexagons.CENTRED or (moves and is_beehive):
        grid, lengths = hexagons.read_centred(lines, form, fillers)
        puzzle = _puzzle_of(grid, fillers, hexagons.CENTRED)
        puzzle.lengths = lengths
        if moves != hexagons.CENTRED:
            puzzle.doubt = puzzle.doubt or hexagons.doubt_of_centring(lengths)
        return puzzle
    try:
        puzzle = _read_rectangle(part, options, fillers)
    except PuzzleError as error:
        may_be_centred = is_beehive or (moves == "hex" and hexagons.interlock(lines))
        if may_be_centred and attempt(
            _read_typed, part, options._replace(moves=hexagons.CENTRED), fillers
        ):
            cause = "the rows differ in length; if they are hexagons, use --moves hex-centred"
            raise PuzzleError(cause, error.line, error.column) from None
        raise
    puzzle.moves = moves or DEFAULT_MOVES
    if moves in (None, "hex") and not part.form:
        hexagons.heed_indentation(puzzle, lines, is_beehive)
    return puzzle


def _read_rectangle(part: Part, options: Options, fillers: Fillers) -> Hidato:
    read_bare = partial(_read_grid, form="grid", fillers=fillers)
    if part.form:
        return read_bare(part.lines)
    form = None if options.form == RULERS else options.form
    is_square = TILINGS[options.moves or DEFAULT_MOVES].shape == "square"
    read = partial(_read_indented if is_square else _read_grid, form=form, fillers=fillers)
    puzzle = read_sheet(part.lines, fillers.notation, read, read_bare, options.form, "grid")
    if not options.form and fillers.has_empty_cells and _fits_without_empty_lines(puzzle):
        puzzle.warning = puzzle.doubt = (
            "its empty rows or columns may be none of the board, as the largest clue suggests; "
            "delete them, or keep them with --from grid"
        )
    return puzzle


def _fits_without_empty_lines(puzzle: Hidato) -> bool:
    cells, cols = puzzle.cells, puzzle.cols
    rows = sum(any(cells[start : start + cols]) for start in range(0, len(cells), cols))
    area = rows * sum(any(cells[column::cols]) for column in range(cols))
    return area < len(cells) and 1 < max(cells) == area - cells.count(HOLE)


def _read_grid(lines: Sequence[Line], form: str | None, fillers: Fillers) -> Hidato:
    return _puzzle_of(grids.read_grid(lines, form, fillers), fillers)


def _read_indented(lines: Sequence[Line], form: str | None, fillers: Fillers) -> Hidato:
    """The grid, with holes for its indentation if that is likely what it stands for."""
    if form in ("sized", "grid") or grids.is_stream(lines):
        return _read_grid(lines, form, fillers)
    header, below = split_header(lines)
    rows = [line for line in lines if line.text.strip()]
    body = [line for line in below if line.text.strip()]
    if header and (holes := indentation.leading_holes(body)):
        sized = attempt(_with_holes, body, holes, fillers)
        if sized and sorted(header.sizes[-2:]) == sorted((sized.rows, sized.cols)):
            return sized
    holes = indentation.leading_holes(rows)
    if form and not holes:
        raise PuzzleError(f"--from {form} needs cells that stand in columns, some rows indented")
    if not holes:
        puzzle = _read_grid(lines, form, fillers)
        if len(rows) == puzzle.rows and indentation.is_deep(rows):
            puzzle.doubt = (
                "its indentation may stand for holes (write them as **) "
                "or for nothing (--from grid)"
            )
        return puzzle
    if form:
        return _with_holes(rows, holes, fillers)
    flush, holed = (
        attempt(_read_grid, lines, None, fillers),
        attempt(_with_holes, rows, holes, fillers),
    )
    if flush and (flush.rows != len(rows) or indentation.may_be_incidental(holes) or not holed):
        return doubting(flush, holed if flush.rows == len(rows) else None, _HOLES_OR_NOT)
    if flush:
        raise PuzzleError(f"this can be read in two ways: {_HOLES_OR_NOT}; choose with --from")
    if not holed:
        return _read_grid(lines, None, fillers)
    holed.doubt = holed.doubt or (
        f"its short rows were filled with holes; if that is right, use --from {indentation.FORM}"
    )
    return holed


def _with_holes(rows: Sequence[Line], holes: list[int], fillers: Fillers) -> Hidato:
    return _puzzle_of(grids.from_indented_rows(rows, holes, fillers), fillers)


def _puzzle_of(grid: grids.Grid, fillers: Fillers, moves: str | None = None) -> Hidato:
    if grid.cells.count(HOLE) == len(grid.cells):
        raise PuzzleError("the board has no cells, only holes")
    puzzle = Hidato(*grid, moves or DEFAULT_MOVES)
    puzzle.doubt = fillers.doubt
    return puzzle


def _is_bare_column(puzzle: Hidato, part: Part) -> bool:
    """One column with no header, as a Hashi's rows of digits would be read."""
    if puzzle.cols > 1 or part.form:
        return False
    rows = grid_lines(part.lines, Fillers().notation)
    return puzzle.rows == sum(bool(row.text.strip()) for row in rows)


def _has_impossible_clues(cells: list[int]) -> bool:
    clues = [cell for cell in cells if cell > 0]
    return len(set(clues)) < len(clues) or max(cells) > len(cells)
