"""The assignment's text picture of islands and bridges."""

from collections.abc import Sequence

from puzzle_model.hashi.board import Board

CLUE_SYMBOLS = "?123456789abcdefg"
ACROSS = " -=EW"
DOWN = ' |"#H'
OPEN_ACROSS, OPEN_DOWN, OPEN_BOTH = "~", ":", "+"
OPEN_LEGEND = f"({OPEN_ACROSS} and {OPEN_DOWN} mark links that differ, {OPEN_BOTH} where two cross)"


def drawn(board: Board, counts: Sequence[int], open_links: Sequence[int]) -> str:
    """Every row at full width. A bridge between touching islands doubles the spacing."""
    undecided = set(open_links)
    shown = {
        link: board.link_cells(link)
        for link, count in enumerate(counts)
        if count or link in undecided
    }
    touching = any(r2 - r1 + c2 - c1 == 1 for (r1, c1), (r2, c2) in shown.values())
    scale = 2 if touching else 1
    width = scale * (board.cols - 1) + 1
    canvas = [[" "] * width for _ in range(scale * (board.rows - 1) + 1)]
    for island in range(board.island_count):
        row, column = board.island_cell(island)
        canvas[scale * row][scale * column] = CLUE_SYMBOLS[board.island_clue(island)]
    for link, ((top, left), (bottom, right)) in shown.items():
        if top == bottom:
            symbol = OPEN_ACROSS if link in undecided else ACROSS[counts[link]]
            water = [(scale * top, column) for column in range(scale * left + 1, scale * right)]
        else:
            symbol = OPEN_DOWN if link in undecided else DOWN[counts[link]]
            water = [(row, scale * left) for row in range(scale * top + 1, scale * bottom)]
        for row, column in water:
            canvas[row][column] = symbol if canvas[row][column] == " " else OPEN_BOTH
    picture = "\n".join(map("".join, canvas))
    return f"{picture}\n{OPEN_LEGEND}" if open_links else picture
