"""As much of a search's page as can be drawn by a deadline."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf
from time import monotonic

from sat.support import process
from sat.trace.clauses import Clauses
from sat.trace.page import Drawing, Record
from sat.trace.subject import Board

GRACE = 0.6  # seconds after the deadline, so that a search that used all its time gets a page
BOARD_SHARE = 0.7  # of the time left; the rest is for a page without the board, should it fail
FRAMES_SHARE = 0.6  # of an attempt; the rest is for putting its frames together
NO_BOARD = "The time limit left no time to draw the board, so the clauses stand in its place."
NO_CLAUSES = "The time limit left no time for a board or the clauses."


class _Late(Exception):
    pass


def page_by(deadline: float, record: Record) -> tuple[str, list[str]]:
    """The page, and the sentences in which it says what it had no time for.

    Drawing stops between two frames. But on a huge board one frame may take too long, so an alarm
    ends the attempt, and a plainer page is tried.
    """
    end = deadline + GRACE
    lacks = []
    if board := record.narrator.subject.board:
        with suppress(_Late):
            return _attempt(BOARD_SHARE * (end - monotonic()), record, board, [])
        lacks = [NO_BOARD]
    with suppress(_Late):
        return _attempt(end - monotonic(), record, partial(Clauses, record.formula), lacks)
    return _page(record, Clauses([]), end=-inf, lacks=[NO_CLAUSES])


def _attempt(
    allowed: float, record: Record, board: Callable[[], Board], lacks: list[str]
) -> tuple[str, list[str]]:
    if allowed <= 0:
        raise _Late
    last_frame_by = monotonic() + FRAMES_SHARE * allowed
    with process.alarm(allowed, _ring):
        return _page(record, board(), last_frame_by, lacks)


def _ring() -> None:
    raise _Late


def _page(record: Record, board: Board, end: float, lacks: list[str]) -> tuple[str, list[str]]:
    drawing = Drawing(record, board)
    for frame in record.frames:
        drawing.add(frame)
        if monotonic() >= end:
            break
    drawn, recorded = len(drawing.frames), len(record.frames)
    if drawn < recorded:
        stop = f"The page stops at the time limit, after {drawn:,} of the {recorded:,} frames"
        lacks = [f"{stop} that were recorded; a longer --timeout shows more.", *lacks]
    return drawing.page(lacks), lacks
