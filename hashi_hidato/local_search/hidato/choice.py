"""Which local search a Hidato gets, and when."""

from hashi_hidato.local_search.base import LARGE_FORMULA, LocalSearch
from hashi_hidato.local_search.hidato.rotations import RotationSearch
from hashi_hidato.local_search.hidato.routing import NegotiatedRouter
from hashi_hidato.local_search.rng import Rng
from puzzle_model.hidato.domains import Domains
from puzzle_model.hidato.rules import BLANK

LOOSE = 12  # numbers that an empty cell could hold, on average; published puzzles have fewer


def goes_first(domains: Domains) -> bool:
    return domains.variable_count > min(LARGE_FORMULA, LOOSE * domains.numbers().count(BLANK))


def start(domains: Domains) -> LocalSearch:
    board = domains.board
    cell_of = {clue: cell for cell, clue in enumerate(domains.clues) if clue > 0}
    if cell_of.keys() - {1, board.size}:
        return NegotiatedRouter(board, domains.numbers())
    return RotationSearch(board, Rng("tour"), cell_of.get(1, -1), cell_of.get(board.size, -1))
