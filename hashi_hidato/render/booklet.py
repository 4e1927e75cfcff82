"""The booklet: puzzles to solve on paper, and their solutions at the back.

Boards are dealt to pages here, from rough sizes. The style sheet gives each page a fixed height
and shrinks its boards into whatever room the words leave, so nothing can spill onto another page.
Lengths are in millimetres; a scale is millimetres for each unit of a picture, 40 to a cell.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hashi_hidato.render import styles, svg
from hashi_hidato.render.items import Entry, Picture, Point
from hashi_hidato.render.page import page, tagged

_PAGE_WIDTH = 182
_PAGE_HEIGHT = 248
_HEADER_HEIGHT = 24
_CAPTION_HEIGHT = 8
_GAP = 8

# Columns and rows of boards on a page, the plainest first.
_GRIDS = ((1, 1), (1, 2), (1, 3), (2, 2), (2, 3), (3, 3), (3, 4))
# The least scale at which a board shares a page, and the most at which it is printed.
_PUZZLE_SCALES = (0.24, 0.36)
_SOLUTION_SCALES = (0.125, 0.17)
_SOLUTION_SHARE = 0.85  # of its puzzle's size, at most
_WORTH_TURNING = 1.15


class _Board(NamedTuple):
    caption: str
    picture: str
    size: Point
    least_scale: float
    most_scale: float
    turned: bool


def booklet(entries: Sequence[Entry], title: str) -> str:
    rules = {entry.rules for entry in entries}
    shared_rules = rules.pop() if len(rules) == 1 else ""
    puzzles = [_puzzle_board(entry, with_rules=not shared_rules) for entry in entries]
    solutions = [
        _solution_board(entry.title, entry.solution, board)
        for entry, board in zip(entries, puzzles, strict=True)
        if entry.solution is not None
    ]
    header = tagged("h1", title) + tagged("p", shared_rules, "rules")
    pages = list(_pages(puzzles, header, "puzzles")) or [header]
    pages += _pages(solutions, tagged("h1", "Solutions"), "solutions")
    return page(title, "\n".join(pages), style=styles.BOOKLET)


def _puzzle_board(entry: Entry, *, with_rules: bool) -> _Board:
    caption = f"{tagged('h2', entry.title)} {tagged('span', entry.note, 'note')}"
    if with_rules:
        caption += tagged("p", entry.rules, "rules")
    size = entry.picture.size
    upright, sideways = _scale_in(size, 1, 1), _scale_in((size[1], size[0]), 1, 1)
    least, most = _PUZZLE_SCALES
    turned = upright < least and sideways > upright * _WORTH_TURNING
    picture = svg.document(entry.picture, entry.title)
    return _Board(caption, picture, size, least, min(most, sideways if turned else upright), turned)


def _solution_board(title: str, solution: Picture, puzzle: _Board) -> _Board:
    least, most = (min(scale, puzzle.most_scale * _SOLUTION_SHARE) for scale in _SOLUTION_SCALES)
    turned = puzzle.turned and _scale_in(puzzle.size, 1, 1) < least
    picture = svg.document(solution, f"Solution of {title}")
    return _Board(tagged("h2", title), picture, puzzle.size, least, most, turned)


def _scale_in(size: Point, columns: int, rows: int, header: float = 0) -> float:
    """The scale at which a picture fills its part of a page."""
    width = (_PAGE_WIDTH + _GAP) / columns - _GAP
    height = (_PAGE_HEIGHT - header + _GAP) / rows - _GAP - _CAPTION_HEIGHT
    return min(width / size[0], height / size[1])


def _pages(boards: Sequence[_Board], header: str, css_class: str) -> Iterator[str]:
    start = 0
    while start < len(boards):
        columns, rows = _fullest_grid(boards, start, _HEADER_HEIGHT if header else 0)
        dealt = boards[start : start + columns * rows]
        yield (
            f'<section class="page {css_class}">{header and f"<header>{header}</header>"}\n'
            f'<div class="boards" style="--columns: {columns}; --rows: {rows}">\n'
            f"{''.join(map(_figure, dealt))}</div></section>"
        )
        start += len(dealt)
        header = ""


def _fullest_grid(boards: Sequence[_Board], start: int, header: float) -> tuple[int, int]:
    """The grid that takes most of the next boards; of several, the one that shows them largest."""

    def merit(grid: tuple[int, int]) -> tuple[int, float]:
        dealt = boards[start : start + grid[0] * grid[1]]
        scales = [(board, _scale_in(board.size, *grid, header)) for board in dealt]
        if grid != (1, 1) and any(board.turned or s < board.least_scale for board, s in scales):
            return 0, 0
        return len(dealt), sum(min(scale, board.most_scale) for board, scale in scales)

    return max(_GRIDS, key=merit)


def _figure(board: _Board) -> str:
    width, height = board.size
    return (
        f"<figure><figcaption>{board.caption}</figcaption>\n"
        f'<div class="board{" turned" * board.turned}" '
        f'style="--width: {width * board.most_scale:.1f}mm; --ratio: {width / height:.4f}">'
        f"{board.picture}</div></figure>\n"
    )
