"""Hashi as clauses, and the counting arguments that clauses are bad at."""

from native import prefer_compiled

prefer_compiled(__name__, __path__)
