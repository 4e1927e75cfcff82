"""Sizes a booklet's boards and deals them to pages.

A board's size is settled first, from its kind alone, so it cannot depend on its neighbours. Pages
are then filled row by row. Lengths are in millimetres; a scale is millimetres for each unit of a
picture, about 40 to a cell.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from hashi_hidato.render.items import PAPERS, Entry, Picture, Point

CELL = 40  # units
HEAD, FOOT = 13, 8  # the running head and the page number
GAP = 8
LINE = 4.2  # of a caption's small type
CAPTION, POINTER = 7, 6  # the line above a board, and the one below a puzzle
NARROWEST = 50  # a puzzle's caption, if there is room
_MOST_TITLE_LINES = 3
_TITLE_SHARE = 0.15  # of the height that a puzzle has, at most
_LETTER_WIDTH = 1.9  # in a title; on the wide side, since the viewer chooses the font

# Columns and rows of boards on a page, the plainest first.
_PUZZLE_GRIDS = ((1, 1), (1, 2), (2, 1), (1, 3), (2, 2), (2, 3))
_SOLUTION_GRIDS = (*_PUZZLE_GRIDS, (3, 1), (1, 4), (3, 2), (2, 4), (3, 3), (3, 4), (3, 5))
_PAIR_GRIDS = ((1, 1), (2, 1))
_MOST_PUZZLE_SCALE = 0.4
_SOLUTION_SCALES = (0.112, 0.17)  # the least at which a solution shares a page, and the most
_LEAST_STEP_SCALE = 0.14  # at which a key step does, since it has small marks
_SOLUTION_SHARE = 0.85  # of its puzzle's size, at most
_WIDE, _WORTH_TURNING = 1.3, 1.15  # of its height; and the gain in scale

Grid = tuple[int, int]


class Paper(NamedTuple):
    width: float
    height: float
    inner: float  # the margin at the binding
    outer: float  # each of the other three
    is_small: bool

    @classmethod
    def named(cls, name: str) -> "Paper":
        width, height = PAPERS[name]
        is_small = width < 180
        return cls(width, height, *((19, 11) if is_small else (22, 13)), is_small)

    def slot(self, grid: Grid) -> Point:
        """The room for one board and its words."""
        width = self.width - self.inner - self.outer
        height = self.height - 2 * self.outer - HEAD - FOOT
        return (width + GAP) / grid[0] - GAP, (height + GAP) / grid[1] - GAP


class Fit(NamedTuple):
    """How one kind of board is printed."""

    size: Point  # in units, as it lies on the page
    is_turned: bool
    grid: Grid  # of a page that holds only this kind
    words: float  # the height of its caption and pointer
    scale: float
    title_lines: int = 0

    @property
    def height(self) -> float:
        return self.size[1] * self.scale + self.words


Rows = list[list[int]]  # a page: the indices of the boards in each row


def extent(picture: Picture) -> Point:
    """Its size without the margin."""
    return picture.size[0] + 2 * picture.corner[0], picture.size[1] + 2 * picture.corner[1]


class Layout:
    def __init__(self, entries: Sequence[Entry], paper: Paper, per_page: int | None) -> None:
        self.paper = paper
        self.least_scale = 0.19 if paper.is_small else 0.22  # at which a puzzle shares a page
        sizes = _sizes(entries)
        self.longest_title = dict(sorted(zip(sizes, (len(e.name) for e in entries), strict=True)))
        grids: Sequence[Grid] = _PUZZLE_GRIDS
        if per_page:
            shapes = [(columns, ceil(per_page / columns)) for columns in range(1, per_page + 1)[:3]]
            grids = [max(shapes, key=lambda grid: self._merit(set(sizes), grid))]
        puzzles = {size: self._puzzle(size, grids) for size in set(sizes)}
        self.puzzles = [puzzles[size] for size in sizes]
        self.puzzle_pages = self._dealt(self.puzzles, per_page)
        # At the back of the book: the index of an entry, and its key step or else its solution.
        self.answers = [
            (index, step)
            for index, entry in enumerate(entries)
            if entry.solution
            for step in ([entry.key_step, None] if entry.key_step else [None])
        ]
        self.solutions = [self._solution(self.puzzles[k], entries[k]) for k, _ in self.answers]
        self.solution_pages = self._dealt(self.solutions, None)

    def _fit(self, size: Point, is_turned: bool, grid: Grid, words: float, most: float) -> Fit:
        width, height = self.paper.slot(grid)
        scale = min(most, width / size[0], (height - words) / size[1])
        return Fit(size, is_turned, grid, words, scale)

    def _merit(self, sizes: set[Point], grid: Grid) -> float:
        return min(self._puzzle(size, [grid]).scale for size in sizes)

    def _puzzle(self, size: Point, grids: Sequence[Grid]) -> Fit:
        """With as many lines for a title as the longest of this size needs, up to a limit."""
        for lines in range(_MOST_TITLE_LINES + 1):
            fit = self._with_words(size, grids, CAPTION + POINTER + LINE * lines)
            width, height = self.paper.slot(fit.grid)
            width = min(width, max(fit.size[0] * fit.scale, NARROWEST))
            is_enough = self.longest_title[size] * _LETTER_WIDTH <= lines * width
            if is_enough or (lines and (lines + 1) * LINE > _TITLE_SHARE * height):
                break
        return fit._replace(title_lines=lines)

    def _with_words(self, size: Point, grids: Sequence[Grid], words: float) -> Fit:
        upright, sideways = (
            [self._fit(sides, is_turned, grid, words, _MOST_PUZZLE_SCALE) for grid in grids]
            for sides, is_turned in ((size, False), ((size[1], size[0]), True))
        )
        is_cramped = size[0] > _WIDE * size[1] and upright[0].scale < self.least_scale
        turns = is_cramped and sideways[0].scale > upright[0].scale * _WORTH_TURNING
        return _densest(sideways if turns else upright, self.least_scale)

    def _solution(self, puzzle: Fit, entry: Entry) -> Fit:
        least, most = _SOLUTION_SCALES
        least = min(least, puzzle.scale)  # one that is hard to read already is not made smaller
        most = min(most, max(puzzle.scale * _SOLUTION_SHARE, least))
        grids: Sequence[Grid] = _SOLUTION_GRIDS
        words: float = CAPTION
        if entry.key_step:  # it stands beside the solution, and its reason below both
            least = min(_LEAST_STEP_SCALE, most)
            letters = len(entry.key_step.text) * _LETTER_WIDTH
            grids, words = (
                _PAIR_GRIDS,
                CAPTION + LINE * ceil(0.5 + letters / self.paper.slot((1, 1))[0]),
            )
        return _densest([self._fit(*puzzle[:2], grid, words, most) for grid in grids], least)

    def _dealt(self, fits: Sequence[Fit], most: int | None) -> list[Rows]:
        rows: Rows = []
        pages: list[Rows] = []
        for index in range(len(fits)):
            beside = [*rows[:-1], [*rows[-1], index]] if rows else []
            for longer in beside, [*rows, [index]]:
                if rows and self._holds(longer, fits, most):
                    rows[:] = longer
                    break
            else:
                pages.append(rows := [[index]])
        return pages

    def _holds(self, rows: Rows, fits: Sequence[Fit], most: int | None) -> bool:
        height = sum(max(fits[index].height for index in row) + GAP for row in rows) - GAP
        return (
            height <= self.paper.slot((1, 1))[1] + 0.01
            and all(len(rows[-1]) <= fits[index].grid[0] for index in rows[-1])
            and (not most or sum(map(len, rows)) <= most)
        )


def _densest(fits: Sequence[Fit], least: float) -> Fit:
    """The most to a page at this scale or above; or else the first, which has a page to itself."""
    roomy = (fit for fit in fits if fit.scale >= least)
    return max(roomy, key=lambda fit: (fit.grid[0] * fit.grid[1], fit.scale), default=fits[0])


def _sizes(entries: Sequence[Entry]) -> list[Point]:
    """Boards of the same cells count as one size, though a Hashi whose islands touch is drawn
    with more room."""
    extents = [extent(entry.picture) for entry in entries]
    kinds = [(e.cells, round(x / y, 4)) for e, (x, y) in zip(entries, extents, strict=True)]
    least = dict(sorted(zip(kinds, extents, strict=True), reverse=True))
    return [least[kind] for kind in kinds]
