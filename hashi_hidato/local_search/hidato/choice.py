"""Which local search a Hidato gets."""

from hashi_hidato.local_search.base import InTurns, LocalSearch
from hashi_hidato.local_search.hidato.annealing import PathAnnealer
from hashi_hidato.local_search.hidato.rotations import RotationSearch
from hashi_hidato.local_search.hidato.routing import NegotiatedRouter
from hashi_hidato.local_search.rng import Rng
from puzzle_model.hidato.domains import Domains

FEW_CLUES = 20  # with more, annealing seldom finds their order
ROUTER_LEAD = 5_000  # work for each cell; with no holes to trap it, it is mostly done by then


def start(domains: Domains, seed: str) -> LocalSearch:
    board = domains.board
    cell_of = {clue: cell for cell, clue in enumerate(domains.clues) if clue > 0}
    ends = {1, board.size}
    if cell_of.keys() <= ends:
        return RotationSearch(board, Rng(seed), cell_of.get(1, -1), cell_of.get(board.size, -1))
    router = NegotiatedRouter(board, domains.numbers(), Rng(seed))
    if len(cell_of) <= FEW_CLUES:
        lead = ROUTER_LEAD * board.area if board.size == board.area else 0
        return InTurns(router, PathAnnealer(board, domains.numbers(), Rng(seed)), lead=lead)
    return router
