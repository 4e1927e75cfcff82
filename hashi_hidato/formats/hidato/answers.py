"""Reads an answer to a Hidato: a grid like the puzzle's, or JSON."""

import re
from functools import partial
from itertools import chain, groupby

from hashi_hidato.formats.answer_text import (
    NoGrid,
    SecondGrid,
    json_rows,
    read_output,
    the_one,
    without_borders,
    without_prompt,
)
from hashi_hidato.formats.grid_lines import grid_lines, is_title, sizes_in, split_tokens
from hashi_hidato.formats.hidato import ascent, grids, links, upc
from hashi_hidato.formats.hidato.fillers import Fillers, padded_with_holes
from hashi_hidato.formats.options import options_in, split_off_flags
from hashi_hidato.formats.text import Line, joined
from hashi_hidato.formats.tokens import Row, cell_values, check_width, split_rows, tokens_of
from hashi_hidato.options.hidato import HidatoRules
from puzzle_model.base import Fault, Written
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE
from puzzle_model.limits import HIDATO_LIMITS, bounded_int
from puzzle_model.words import counted, place

_FILLERS = Fillers({})
_BARS = str.maketrans(dict.fromkeys("|\u2502\u2503\u2551", " "))
_BORDER = r"[+=\-\u2500-\u257f]{4,}"
_BORDER_SAMPLE = 200
_MOST_GRIDS = 20
_NUMBERS = r"[0-9][\W\d_]{8,}"  # with no word among them


def read_answer(puzzle: Hidato, data: str | bytes) -> Written | None:
    """HOLE, BLANK or a number for each cell; None for "No solution."."""
    return read_output(puzzle, data, partial(_read, puzzle))


def _read(puzzle: Hidato, lines: list[Line]) -> Written:
    """A whole draft must not pass for the answer because a later grid is too broken to read."""
    written, text = _first_whole(puzzle, lines), joined(lines)
    is_record = text.lstrip().startswith("{")  # whose key says which grid is meant
    numbers = [value for value in written[0] if value > 0]
    for run in [] if is_record else reversed(list(re.finditer(_NUMBERS, text))):
        later = [n for n in map(bounded_int, re.findall("[0-9]+", run[0])) if n]
        if _could_be_grid(puzzle, later):
            if not (_is_within(numbers, later) or _is_within(later, numbers)):
                raise SecondGrid(lines[text.count("\n", 0, run.start())].number)
            break
    return written


def _could_be_grid(puzzle: Hidato, numbers: list[int]) -> bool:
    """Unlike a row, a list of places, or the path in its order."""
    different = len({number for number in numbers if number <= len(puzzle.cells)})
    is_long = different > max(len(puzzle.cells) // 3, puzzle.cols + 1)
    return is_long and 4 * different >= 3 * len(numbers) and numbers != sorted(numbers)


def _is_within(part: list[int], whole: list[int]) -> bool:
    """In the same order, perhaps with others between."""
    rest = iter(whole)
    return all(number in rest for number in part)


def _first_whole(puzzle: Hidato, lines: list[Line]) -> Written:
    lines = without_borders(puzzle, lines, lambda cells: " ".join(cell or "--" for cell in cells))
    found = json_rows(lines, "grid")
    shape = list(map(len, puzzle.typed_rows()))
    if fitting := [each for each in found if list(map(len, each[1])) == shape]:
        readings = [
            (line, _written(puzzle, _from_json(puzzle, line, rows))) for line, rows in fitting
        ]
        return the_one(readings + _grids_within(puzzle, lines), list(puzzle.cells))
    filled = [line for line in lines if line.text.strip()]
    if found and filled[0].text.lstrip().startswith(("{", "[[")):
        raise found[0][0].error(f"this grid has the wrong size: {_size_words(puzzle)}")
    try:
        return _written(puzzle, _from_text(puzzle, lines))
    except PuzzleError:
        if readings := _grids_within(puzzle, lines):
            return the_one(readings, list(puzzle.cells))
        if filled and all(is_title(line.text, _FILLERS.notation.symbols) for line in filled):
            raise NoGrid from None
        raise


def _grids_within(puzzle: Hidato, lines: list[Line]) -> list[tuple[Line, Written]]:
    """The whole grids in all that a program printed. They may have borders, or gaps for holes."""
    rows = []
    for line in map(without_prompt, lines):
        if not re.fullmatch(_BORDER, line.text[:_BORDER_SAMPLE].strip()):
            texts = line.text.translate(_BARS).split("/", puzzle.rows)
            rows += [Row(line, cells) for cells in map(split_tokens, texts) if cells]
    sizes = [str(puzzle.rows), str(puzzle.cols)]
    if 2 not in map(len, puzzle.typed_rows()):
        rows = [row for row in rows if row.cells != sizes]
    readings = []
    for is_grid, group in groupby(rows, lambda row: all(map(_FILLERS.is_cell, row.cells))):
        run = list(group) if is_grid else []
        if len(run) == 1 and len(run[0].cells) == len(puzzle.cells):  # all on one line
            run = [Row(run[0].line, run[0].cells[n.start : n.stop]) for n in puzzle.typed_rows()]
        if len(run) % puzzle.rows == 0:
            for start in range(0, len(run), puzzle.rows)[:_MOST_GRIDS]:
                if values := _fitted(puzzle, run[start : start + puzzle.rows]):
                    readings.append((run[start].line, _written(puzzle, values)))
    return readings


def _fitted(puzzle: Hidato, rows: list[Row]) -> list[int] | None:
    values: list[int] = []
    for row, cells in zip(rows, puzzle.typed_rows(), strict=True):
        given = list(puzzle.cells[cells.start : cells.start + puzzle.cols])
        if len(row.cells) == len(cells):
            values += cell_values([row], _FILLERS.value) + given[len(cells) :]
        elif len(row.cells) == puzzle.cols - given.count(HOLE) and all(map(str.isdigit, row.cells)):
            numbers = iter(cell_values([row], _FILLERS.value))
            values += [HOLE if cell == HOLE else next(numbers) for cell in given]
        else:
            return None
    return values


def _written(puzzle: Hidato, values: list[int]) -> Written:
    faults = []
    for cell, given in enumerate(puzzle.cells):
        if given == HOLE and values[cell] == BLANK:
            # The puzzle says which fillers are holes, so the answer's spelling does not matter.
            values[cell] = HOLE
        elif given == BLANK and values[cell] == HOLE:
            values[cell] = BLANK
            spot = divmod(cell, puzzle.cols)
            faults.append(Fault(f"The puzzle has no hole at {place(spot)}.", [spot]))
    return values, faults


def _size_words(puzzle: Hidato) -> str:
    cells = f"{'up to ' if puzzle.lengths else ''}{counted(puzzle.cols, 'cell')}"
    return f"the puzzle has {counted(puzzle.rows, 'row')} of {cells}"


def _from_json(puzzle: Hidato, line: Line, grid: list[list[object]]) -> list[int]:
    cells = [
        "null" if item is None else str(item)
        for row in grid
        for item in row + [None] * (puzzle.cols - len(row))
    ]
    return cell_values([Row(line, cells)], _FILLERS.value)


def _from_text(puzzle: Hidato, lines: list[Line]) -> list[int]:
    flag_lines, lines = split_off_flags(lines)
    options_in(flag_lines, "hidato", HidatoRules)
    lines = [line for line in lines if not links.is_link(line.text)]
    if marks := ascent.marks(lines):
        line = lines[marks[0][0]]
        grid = ascent.read(line)
        if (grid.rows, grid.cols) != (puzzle.rows, puzzle.cols):
            raise line.error(f"this game has another size: {_size_words(puzzle)}")
        return list(grid.cells)
    lines = grid_lines(upc.take_header(lines)[1], _FILLERS.notation)
    stream = split_rows(lines, HIDATO_LIMITS, at_tabs=False)
    tokens = tokens_of(stream)
    is_sized = sizes_in(" ".join(tokens[:2])) == (puzzle.rows, puzzle.cols) and not puzzle.lengths
    if is_sized and len(tokens) == len(puzzle.cells) + 2:  # then the lines may break anywhere
        return cell_values(grids.without_first(stream, 2), _FILLERS.value)
    rows = grids.cell_rows(_below_header(puzzle, lines), _FILLERS)
    if not rows:
        raise PuzzleError(f"the answer has no cells: {_size_words(puzzle)}")
    values = cell_values(rows, _FILLERS.value)
    typed = puzzle.typed_rows()
    if len(rows) == 1 and len(values) == sum(map(len, typed)):
        numbers = dict(zip(chain(*typed), values, strict=True))
        return [numbers.get(cell, HOLE) for cell in range(len(puzzle.cells))]
    may_stop_short = grids.has_brackets(rows)
    source = "the puzzle's has" if puzzle.lengths else "the puzzle's rows have"
    for row, cells in zip(rows, typed, strict=False):
        if not may_stop_short or len(row.cells) > len(cells):
            check_width([row], len(cells), source)
    if len(rows) > puzzle.rows:
        raise rows[puzzle.rows].error(f"the answer is too long: {_size_words(puzzle)}", 0)
    if len(rows) < puzzle.rows:
        raise rows[-1].error(f"the answer ends too soon: {_size_words(puzzle)}", puzzle.cols)
    return padded_with_holes(rows, values, puzzle.cols, [0] * len(rows))


def _below_header(puzzle: Hidato, lines: list[Line]) -> list[Line]:
    """A first line of the puzzle's sizes is a header, unless the grid needs it as a row."""
    filled = [line for line in lines if line.text.strip() or "\t" in line.text]
    sizes = sizes_in(filled[0].text)
    shape = sizes * 2 if len(sizes) == 1 else sizes[-2:]
    if sorted(shape) != sorted((puzzle.rows, puzzle.cols)) or len(filled) == 1:
        return lines
    first = split_rows(filled[:1], HIDATO_LIMITS)[0]
    is_row = (len(filled), len(first.cells)) == (puzzle.rows, len(puzzle.typed_rows()[0]))
    return lines if is_row else filled[1:]
