"""Which local search a Hidato gets."""

from hashi_hidato.local_search.base import LocalSearch
from hashi_hidato.local_search.hidato.rotations import RotationSearch
from hashi_hidato.local_search.hidato.routing import NegotiatedRouter
from hashi_hidato.local_search.rng import Rng
from puzzle_model.hidato.domains import Domains


def start(domains: Domains, seed: str) -> LocalSearch:
    board = domains.board
    cell_of = {clue: cell for cell, clue in enumerate(domains.clues) if clue > 0}
    if cell_of.keys() - {1, board.size}:
        return NegotiatedRouter(board, domains.numbers(), Rng(seed))
    return RotationSearch(board, Rng(seed), cell_of.get(1, -1), cell_of.get(board.size, -1))
