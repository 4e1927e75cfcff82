"""Fixes the bridges that counting forces, and says why if that cannot be done."""

from puzzle_model.base import AfterForcing, Fault
from puzzle_model.hashi.board import Board
from puzzle_model.hashi.domains import Domains
from puzzle_model.hashi.puzzle import Hashi
from puzzle_model.hashi.rules import UNNUMBERED
from puzzle_model.words import counted, sentence


def fix_forced(puzzle: Hashi, domains: Domains) -> Fault | None:
    if (island := domains.tighten()) >= 0:
        return _unserved(domains, island)
    if puzzle.rules.connected and not (domains.forbid_sealed_pairs() and domains.tighten() < 0):
        return Fault("The clues cannot be met without cutting two islands off from the rest.")
    clues = puzzle.grid.translate(None, b"\0")
    if UNNUMBERED in clues or sum(clues) % 2 == 0:
        return None
    return Fault(f"The clues add up to {sum(clues)}, which is odd, but every bridge has two ends.")


def _unserved(domains: Domains, island: int) -> Fault:
    board = domains.board
    links = board.island_links(island)
    clue = board.island_clue(island)
    at_first = sum(board.capacity(link, domains.max_bridges) for link in links)
    certain = clue - domains.need(island)
    if not links:
        return group_fault(board, [island], "{group} has no neighbour")
    if at_first < clue:
        trouble = f"{{group}} can get at most {counted(at_first, 'bridge')} from its neighbours"
        return group_fault(board, [island], trouble)
    if certain > clue:
        trouble = f"{{group}} is forced by its neighbours to take {counted(certain, 'bridge')}"
        return forced_fault(board, [island], trouble)
    most = certain + domains.island_room(island)
    trouble = f"{{group}} can get {'at most ' if most else ''}{counted(most, 'bridge')}"
    crossed = (other for link in links for other in board.crossed_links(link))
    if any(domains.bounds(each)[0] for each in crossed):
        trouble += " without crossing another"
    return forced_fault(board, [island], trouble)


def group_fault(board: Board, islands: list[int], trouble: str) -> Fault:
    """A sentence about some islands, in which {group} names them."""
    first = board.island_words(min(islands))
    group = f"the group of {len(islands)} islands with {first}" if islands[1:] else first
    cells = [board.island_cell(island) for island in sorted(islands)]
    return Fault(sentence(trouble.format(group=group)), cells)


def forced_fault(board: Board, islands: list[int], trouble: str) -> Fault:
    return AfterForcing(*group_fault(board, islands, f"once the forced bridges are in, {trouble}"))
