"""Follows the bridges in a text picture: the inverse of `picture.drawn`.

A picture may have lost its blank rows and trailing spaces, or gained some. So it is first laid
over the puzzle at the scale and offset at which most islands agree.
"""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from hashi_hidato.formats.grid_lines import has_word, is_comment, sizes_in
from hashi_hidato.formats.text import Line, quoted
from puzzle_model.base import Cell, Fault, Written
from puzzle_model.errors import PuzzleError
from puzzle_model.hashi import picture
from puzzle_model.hashi.picture import ACROSS, CLUE_SYMBOLS, DOWN, OPEN_BOTH
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.words import counted, place

_BRIDGES = ACROSS[1:] + DOWN[1:]
# Dots, zeros, a player's x and the marks of an undecided link are water. Word processors curl the
# quotes, and other programs draw with box glyphs or a `$`.
_STAND_INS = {
    " ": f".0xX{picture.OPEN_ACROSS}{picture.OPEN_DOWN}",
    "-": "\u2500\u2501",
    "=": "\u2550",
    "E": "\u2261\u2630",
    "|": "\u2502\u2503",
    '"': "$\u201c\u201d\u2551\u2016",
    "#": "\u2980",
}
_PLAIN = {ord(other): ours for ours, others in _STAND_INS.items() for other in others}
# Rows and columns from one cell to the next: ours first, then those of pictures with spaced cells.
_SCALES = ((1, 1), (2, 2), (1, 2), (1, 3), (2, 3), (1, 4), (2, 4))
_SYMBOLS = f" {CLUE_SYMBOLS}{_BRIDGES}{OPEN_BOTH}"
_ONLY_ISLANDS = str.maketrans(dict.fromkeys(_BRIDGES + OPEN_BOTH, " "))
ISLAND_SYMBOLS = [" ", *CLUE_SYMBOLS[1:], CLUE_SYMBOLS[0]]
_TITLE_SAMPLE = 200
_NARROW = 50  # columns; on a wider board it pays to skip the scales that cannot fit


class Placement(NamedTuple):
    """Where in `lines` the puzzle's first cell is, and how far apart its cells are."""

    lines: list[Line]
    scale: Cell
    top: int
    left: int

    def canvas(self, height: int, width: int) -> list[str]:
        """The part of the picture that lies over the puzzle."""
        shown = self.lines[max(0, self.top) :][:height]
        rows = [""] * -self.top + [line.text.rstrip() for line in shown]
        rows += [""] * (height - len(rows))
        margin, start = " " * -self.left, max(0, self.left)
        return [
            (margin + row[start : start + width])[:width].translate(_PLAIN).ljust(width)
            for row in rows[:height]
        ]


def as_ours(text: str) -> str:
    """With our symbols in place of their stand-ins."""
    return text.translate(_PLAIN)


def is_drawn(text: str) -> bool:
    """Does it have only a picture's symbols?"""
    return not text.rstrip().translate(_PLAIN).strip(_SYMBOLS)


def is_title(line: Line) -> bool:
    text = line.text.strip()[:_TITLE_SAMPLE]
    if is_drawn(text) or not has_word(text, _SYMBOLS):
        return False
    marks = text.replace(" ", "").translate(_PLAIN)
    is_mostly_drawn = 3 * sum(mark in _SYMBOLS for mark in marks) > 2 * len(marks)
    return is_comment(text) or not is_mostly_drawn


def trace(puzzle: Hashi, lines: list[Line]) -> Written:
    if puzzle.rules.max_bridges < DOWN.index("H"):  # then it is what others draw for two bridges
        lines = [line._replace(text=line.text.replace("H", DOWN[2])) for line in lines]
    placement, islands = _best_placement(puzzle, lines)
    _check_symbols(placement.lines)
    _check_size(placement, islands)
    return Tracer(puzzle, placement, islands).run()


def _islands_drawn(puzzle: Hashi, scale: Cell) -> list[str]:
    down, across = scale
    cells, gap = puzzle.grid.decode().translate(ISLAND_SYMBOLS), " " * (across - 1)
    rows = []
    for start in range(0, len(cells), puzzle.cols):
        row = gap.join(cells[start : start + puzzle.cols])
        rows += [row] + [" " * len(row)] * (down - 1)
    return rows[: down * (puzzle.rows - 1) + 1]


def _best_placement(puzzle: Hashi, lines: list[Line]) -> tuple[Placement, list[str]]:
    scored = []
    for placement, islands in _placements(puzzle, lines):
        canvas = placement.canvas(len(islands), len(islands[0]))
        differences = sum(
            sum(map(str.__ne__, seen, wanted))
            for row, wanted in zip(canvas, islands, strict=True)
            if (seen := row.translate(_ONLY_ISLANDS)) != wanted
        )
        spills = _overhang(placement, islands) is not None
        if not differences and not spills:
            return placement, islands
        scored.append(((differences, spills), placement, islands))
    return min(scored, key=lambda entry: entry[0])[1:]


def _placements(puzzle: Hashi, lines: list[Line]) -> Iterator[tuple[Placement, list[str]]]:
    """The likeliest first: as it stands, then with its first islands on the puzzle's."""
    bodies = [lines]
    # A player who draws in the puzzle's own file leaves its header in.
    if lines and sorted(sizes_in(lines[0].text)[:2]) == sorted((puzzle.rows, puzzle.cols)):
        bodies.append(lines[1:])
    widest = max((len(line.text) for line in lines), default=0)
    scales = _SCALES if widest > puzzle.cols or puzzle.cols < _NARROW else _SCALES[:2]
    for scale, body in product(scales, bodies):
        islands = _islands_drawn(puzzle, scale)
        top, left = _first_marks([line.text.translate(_PLAIN) for line in body])
        island_top, island_left = _first_marks(islands)
        for offset in dict.fromkeys(product((0, top - island_top), (0, left - island_left))):
            yield Placement(body, scale, *offset), islands


def _first_marks(rows: list[str]) -> Cell:
    """The first row and the first column that are not blank."""
    marked = [index for index, row in enumerate(rows) if row.strip()]
    indents = (len(rows[index]) - len(rows[index].lstrip()) for index in marked)
    return min(marked, default=0), min(indents, default=0)


def _check_symbols(lines: list[Line]) -> None:
    for line in lines:
        text = line.text.rstrip().translate(_PLAIN)
        if unknown := text.lstrip(_SYMBOLS):
            cause = (
                f"{quoted(unknown[0])} is not an island, water or a bridge "
                f"({' '.join(ACROSS[1:])} across, {' '.join(DOWN[1:])} down)"
            )
            raise line.error(cause, len(text) - len(unknown))


def _overhang(placement: Placement, islands: list[str]) -> tuple[Line, int] | None:
    """The first place outside the puzzle where something is written."""
    right = max(0, placement.left + len(islands[0]))
    for index, line in enumerate(placement.lines):
        start = right if 0 <= index - placement.top < len(islands) else 0
        if rest := line.text[start:].lstrip():
            return line, len(line.text) - len(rest)
    return None


def _check_size(placement: Placement, islands: list[str]) -> None:
    """Only white space may be added, and only water left out."""
    lines = placement.lines
    size = f"{counted(len(islands), 'row')} of {counted(len(islands[0]), 'column')}"
    spacing = "" if placement.scale == (1, 1) else " at this spacing"
    wanted = f"the puzzle has {size}{spacing}"
    if outside := _overhang(placement, islands):
        raise outside[0].error(f"the answer is too large: {wanted}", outside[1])
    if not any(row.strip() for row in islands):
        return
    if not any(line.text.strip() for line in lines):
        raise PuzzleError("the answer is empty")
    if any(row.strip() for row in islands[len(lines) - placement.top :]):
        raise lines[-1].error(f"the answer ends too soon: {wanted}", len(lines[-1].text))
    widest = max(lines, key=lambda line: len(line.text))
    if len(widest.text) - placement.left < max(len(row.rstrip()) for row in islands):
        raise widest.error(f"the answer is too narrow: {wanted}", len(widest.text))


class Tracer:
    """Works on the canvas as one string, and rubs out each symbol that a link accounts for."""

    def __init__(self, puzzle: Hashi, placement: Placement, islands: list[str]) -> None:
        self.board = puzzle.board
        self.scale = placement.scale
        self.width = len(islands[0])
        self.islands = "".join(islands)
        self.canvas = "".join(placement.canvas(len(islands), self.width))
        self.unexplained = bytearray(self.canvas.encode())
        self.faults: list[Fault] = []

    def run(self) -> Written:
        self._compare_islands()
        counts = [self._count(link) for link in range(self.board.link_count)]
        self._find_strays()
        return counts, self.faults

    def _compare_islands(self) -> None:
        seen = self.canvas.translate(_ONLY_ISLANDS)
        if seen == self.islands:
            return
        for spot, (drawn, given) in enumerate(zip(seen, self.islands, strict=True)):
            if drawn == given:
                continue
            where = self._spot_words(spot)
            if given == " ":
                text = f"The puzzle has no island {where}."
            elif drawn == " ":
                text = f"The island {where} is missing."
            else:
                text = f"The island {where} is {_clue_words(given)}, not {_clue_words(drawn)}."
            self.unexplained[spot] = ord(" ")
            self.faults.append(Fault(text, [self._cell(spot)]))

    def _count(self, link: int) -> int:
        ends = self.board.link_cells(link)
        down, across = self.scale
        first, last = (down * row * self.width + across * column for row, column in ends)
        is_across = ends[0][0] == ends[1][0]
        symbols, step = (ACROSS, 1) if is_across else (DOWN, self.width)
        span = slice(first + step, last, step)
        water = self.canvas[span]
        counts = [count for count in range(1, len(symbols)) if symbols[count] in water]
        if not counts:
            return 0
        self.unexplained[span] = self.unexplained[span].translate(_erasing(symbols))
        # Whatever else stands in the way is a crossing bridge or has a fault of its own.
        # Spaced cells may leave the gaps between them empty.
        is_broken = " " in (water[across - 1 :: across] if is_across else water)
        if not is_broken and len(counts) == 1:
            return counts[0]
        trouble = "stops in open water" if is_broken else "changes its count on the way"
        self.faults.append(Fault(f"The bridge {self.board.link_words(link)} {trouble}.", ends))
        return 0

    def _find_strays(self) -> None:
        """One fault for each run of bridge symbols that is not between two islands."""
        rest = self.unexplained.decode()
        for match in re.finditer(f"[{re.escape(_BRIDGES)}]", rest):
            spot = match.start()
            symbols, step = (ACROSS, 1) if match[0] in ACROSS else (DOWN, self.width)
            has_before = spot % self.width > 0 if symbols is ACROSS else spot >= step
            if not (has_before and rest[spot - step] in symbols[1:]):
                text = f"The bridge {self._spot_words(spot)} stops in open water."
                self.faults.append(Fault(text, [self._cell(spot)]))

    def _cell(self, spot: int) -> Cell:
        row, column = divmod(spot, self.width)
        return row // self.scale[0], column // self.scale[1]

    def _spot_words(self, spot: int) -> str:
        is_between = any(map(int.__mod__, divmod(spot, self.width), self.scale))
        return f"{'next to' if is_between else 'at'} {place(self._cell(spot))}"


def _erasing(symbols: str) -> bytes:
    return bytes.maketrans(symbols.encode(), b" " * len(symbols))


def _clue_words(symbol: str) -> str:
    return str(CLUE_SYMBOLS.index(symbol) or "unnumbered")
