"""The small Hashi with which a booklet teaches a puzzle's rules."""

from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import UNNUMBERED

# By the bridge limit, which each one reaches. Its only solution is a tree, so it suits all the
# rules with that limit. The first clue can be spared.
_GRIDS = {
    1: "1.2.2/...../..2../....1/2.2..",
    2: "3.3.1/...../..3.3/...../3..2.",
    3: "3.3.2/...../..4.5/...../4..3.",
    4: "4.5.2/...../..6.6/...../5..4.",
}


def example(puzzle: Hashi) -> tuple[str, str, str]:
    """The name of the puzzle's rules, their words, and the text of an example."""
    rules = puzzle.rules
    grid = _GRIDS[rules.max_bridges]
    if UNNUMBERED in puzzle.grid:
        grid = f"?{grid[1:]}"
    return (
        puzzle.rules_in_short(),
        puzzle.rules_in_words(),
        f"# hashi: {' '.join(rules.flags())}\n{grid}",
    )
