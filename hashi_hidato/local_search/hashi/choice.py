"""Which local search a Hashi gets, and when."""

from hashi_hidato.local_search.base import LARGE_FORMULA, LocalSearch
from hashi_hidato.local_search.hashi.augmenting_paths import AugmentingPathSearch
from puzzle_model.hashi.domains import Domains


def goes_first(domains: Domains) -> bool:
    return domains.variable_count > LARGE_FORMULA


def start(domains: Domains) -> LocalSearch:
    return AugmentingPathSearch(domains)
