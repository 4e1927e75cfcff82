"""An island's sum by a chosen encoding, in place of `Clauses.islands_get_their_number`."""

from encoders.hashi.clauses import SUMS
from encoders.hashi.variables import Variables
from puzzle_model.hashi.board import Board
from sat.cardinality import Cardinality, exactly
from sat.sink import Sink


def islands_get_their_number(
    sink: Sink, board: Board, variables: Variables, encoding: Cardinality
) -> None:
    """For each island: Σ bridges(link) = clue, where at_least(link, ·) is bridges(link) in unary"""
    sink.rule(SUMS)
    for island in range(board.island_count):
        if clue := board.island_clue(island):
            terms = [variables.in_unary(link) for link in board.island_links(island)]
            exactly(sink, terms, clue, encoding)
