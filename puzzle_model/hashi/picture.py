"""The assignment's text picture of islands and bridges."""

from collections.abc import Sequence

from puzzle_model.hashi.board import Board

CLUE_SYMBOLS = "?123456789abcdefg"
ACROSS = " -=EW"
DOWN = ' |"#H'
OPEN_ACROSS, OPEN_DOWN, OPEN_BOTH = "~", ":", "+"
OPEN_LEGEND = f"({OPEN_ACROSS} and {OPEN_DOWN} mark links that differ, {OPEN_BOTH} where two cross)"
_CLUES, _ACROSS, _DOWN = CLUE_SYMBOLS.encode(), ACROSS.encode(), DOWN.encode()
_WATER, _BOTH = ord(" "), ord(OPEN_BOTH)


def drawn(board: Board, counts: Sequence[int], open_links: Sequence[int]) -> str:
    """Every row at full width. A bridge between touching islands doubles the spacing."""
    undecided = set(open_links)
    shown = [link for link, count in enumerate(counts) if count or link in undecided]
    scale = 2 if _has_touching_islands(board, shown) else 1
    line = scale * (board.cols - 1) + 2  # with its newline
    canvas = bytearray(b"\n".join([b" " * (line - 1)] * (scale * (board.rows - 1) + 1)))
    for island in range(board.island_count):
        canvas[_place(board, island, line) * scale] = _CLUES[board.clue[island]]
    for link in shown:
        at = _place(board, board.ends[2 * link], line) * scale
        end = _place(board, board.ends[2 * link + 1], line) * scale
        if end - at < line:
            step, symbol = 1, ord(OPEN_ACROSS) if link in undecided else _ACROSS[counts[link]]
        else:
            step, symbol = line, ord(OPEN_DOWN) if link in undecided else _DOWN[counts[link]]
        at += step
        while at < end:
            canvas[at] = symbol if canvas[at] == _WATER else _BOTH
            at += step
    return f"{canvas.decode()}\n{OPEN_LEGEND}" if open_links else canvas.decode()


def _place(board: Board, island: int, line: int) -> int:
    return board.cell[island] // board.cols * line + board.cell[island] % board.cols


def _has_touching_islands(board: Board, links: list[int]) -> bool:
    for link in links:
        # Within a row, two islands are fewer than `cols` apart.
        distance = board.cell[board.ends[2 * link + 1]] - board.cell[board.ends[2 * link]]
        if distance in (1, board.cols):
            return True
    return False
