"""Reads a player's answer to a Hidato: a grid like the puzzle's, or JSON."""

from hashi_hidato.formats.answer_text import answer_lines, json_number, json_rows
from hashi_hidato.formats.grid_lines import grid_lines, sizes_in
from hashi_hidato.formats.hidato import grids
from hashi_hidato.formats.hidato.any_form import FLAGS
from hashi_hidato.formats.hidato.fillers import Fillers, clue_value, kind_of
from hashi_hidato.formats.options import take_flags
from hashi_hidato.formats.text import Line
from hashi_hidato.formats.tokens import Row, cell_values, check_width, split_rows, tokens_of
from puzzle_model.base import Fault
from puzzle_model.errors import PuzzleError
from puzzle_model.hidato.puzzle import Hidato
from puzzle_model.hidato.rules import BLANK, HOLE
from puzzle_model.limits import HIDATO_LIMITS, TOO_LARGE
from puzzle_model.words import counted, place


def read_answer(puzzle: Hidato, data: str | bytes) -> tuple[list[int], list[Fault]]:
    """HOLE, BLANK or a number for each cell, and the faults that these cannot express."""
    lines = answer_lines(data)
    found = json_rows(lines, "grid")
    values = _from_json(puzzle, *found) if found else _from_text(puzzle, lines)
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
    return f"the puzzle has {counted(puzzle.rows, 'row')} of {counted(puzzle.cols, 'cell')}"


def _from_json(puzzle: Hidato, line: Line, grid: list[list[object]]) -> list[int]:
    if len(grid) != puzzle.rows or any(len(row) != puzzle.cols for row in grid):
        raise line.error(f'"grid" has the wrong size: {_size_words(puzzle)}')
    return [
        HOLE if item is None else json_number(line, item, TOO_LARGE, "a number")
        for row in grid
        for item in row
    ]


def _from_text(puzzle: Hidato, lines: list[Line]) -> list[int]:
    fillers = Fillers()

    def value_of(token: str) -> int:
        is_filler = fillers.is_filler(token)
        return fillers.meanings.get(kind_of(token), BLANK) if is_filler else clue_value(token)

    _, lines = grids.take_typed_header(take_flags(lines, "hidato", FLAGS)[1])
    lines = grid_lines(lines, fillers.notation)
    if stream := _stream(puzzle, lines):
        return cell_values(stream, value_of)
    rows = grids.cell_rows(_below_header(puzzle, lines), fillers)
    if not rows:
        raise PuzzleError(f"the answer has no cells: {_size_words(puzzle)}")
    values = cell_values(rows, value_of)
    if len(rows) == 1 and len(values) == len(puzzle.cells):
        return values
    may_stop_short = grids.has_brackets(rows)
    whole = [row for row in rows if not may_stop_short or len(row.cells) > puzzle.cols]
    check_width(whole, puzzle.cols, "the puzzle's rows have")
    if len(rows) > puzzle.rows:
        raise rows[puzzle.rows].error(f"the answer is too long: {_size_words(puzzle)}", 0)
    if len(rows) < puzzle.rows:
        raise rows[-1].error(f"the answer ends too soon: {_size_words(puzzle)}", puzzle.cols)
    return grids.padded_with_holes(rows, values, puzzle.cols)


def _stream(puzzle: Hidato, lines: list[Line]) -> list[Row] | None:
    """The cells, if they follow ROWS COLS as the assignment has it: the lines break anywhere."""
    rows = split_rows(lines, HIDATO_LIMITS, at_tabs=False)
    tokens = tokens_of(rows)
    is_sized = sizes_in(" ".join(tokens[:2])) == (puzzle.rows, puzzle.cols)
    return (
        grids.without_first(rows, 2) if is_sized and len(tokens) == len(puzzle.cells) + 2 else None
    )


def _below_header(puzzle: Hidato, lines: list[Line]) -> list[Line]:
    """A first line of the puzzle's sizes is a header, unless the grid needs it as a row."""
    filled = [line for line in lines if line.text.strip() or "\t" in line.text]
    sizes = sizes_in(filled[0].text)
    shape = sizes * 2 if len(sizes) == 1 else sizes[-2:]
    if sorted(shape) != sorted((puzzle.rows, puzzle.cols)) or len(filled) == 1:
        return lines
    first = split_rows(filled[:1], HIDATO_LIMITS)[0]
    return lines if (len(filled), len(first.cells)) == (puzzle.rows, puzzle.cols) else filled[1:]
