"""The rules of a Hashi that need not connect, each as a test on a few links."""

from collections.abc import Iterator
from functools import partial

from puzzle_model.constraints import Constraint, LocalRules
from puzzle_model.hashi.puzzle import Hashi


def local_rules(puzzle: Hashi) -> LocalRules | None:
    """None if a rule spans the whole board."""
    if puzzle.rules.connected or puzzle.rules.no_loops:
        return None
    return LocalRules(range(puzzle.rules.max_bridges + 1), list(_constraints(puzzle)))


def _constraints(puzzle: Hashi) -> Iterator[Constraint]:
    board = puzzle.board
    for island in range(board.island_count):
        yield board.island_links(island), partial(_adds_up, board.island_clue(island))
    for link in range(board.link_count):
        for other in board.crossed_links(link):
            if link < other:
                yield [link, other], _do_not_cross


def _adds_up(clue: int, counts: tuple[int, ...]) -> bool:
    return clue in (0, sum(counts))


def _do_not_cross(counts: tuple[int, ...]) -> bool:
    return not all(counts)
