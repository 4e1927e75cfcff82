"""Counting solutions."""

from hashi_hidato.tasks.solve import Search


def count(search: Search) -> int:
    return sum(1 for _ in search.solutions())
