"""Which local search a Hashi gets."""

from hashi_hidato.local_search.base import LocalSearch
from hashi_hidato.local_search.hashi.augmenting_paths import AugmentingPathSearch
from hashi_hidato.local_search.rng import Rng
from puzzle_model.hashi.domains import Domains


def start(domains: Domains, seed: str) -> LocalSearch:
    return AugmentingPathSearch(domains, Rng(seed))
