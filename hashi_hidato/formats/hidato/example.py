"""The small Hidato with which a booklet teaches a puzzle's rules."""

from puzzle_model.hidato.puzzle import Hidato

# For each board, a grid with one solution, and a link that holds in it.
_GRIDS = {
    "king": (". 4 14 ./6 . 16 ./. . . 12/8 . 1 .", "2,2 3,2"),
    "orthogonal": ("7 . . 4/. . 16 ./. . . ./. 11 . 1", "3,2 3,3"),
    "hex": (". . 7 ./. 1 4 ./. . 2 ./12 . . 16", "4,2 4,3"),
    "hex-even": ("1 . . 8/. . 5 ./. . 11 ./16 14 . 12", "1,2 1,3"),
    "hex-centred": (". . 19/1 . . 17/6 . . . ./. 8 12 ./. . .", "3,3 3,4"),
    "triangle": (". . 15 . . 18/. . . . 8 ./1 . . . . .", "2,3 2,4"),
    "triangle-corners": ("1 . 3 . 5/. 9 . 7 6/. 13 12 . 15", "1,2 1,3"),
}


def example(puzzle: Hidato) -> tuple[str, str, str]:
    """The name of the puzzle's rules, their words, and the text of an example."""
    grid, link = _GRIDS[puzzle.moves]
    lines = [f"# hidato: --moves {puzzle.moves}", *grid.split("/")]
    if puzzle.links:
        lines.append(f"link {link}")
    words = (
        f"{puzzle.rules_in_words()} The first and last numbers are ringed, where they are given."
    )
    return puzzle.rules_in_short(), words, "\n".join(lines)
