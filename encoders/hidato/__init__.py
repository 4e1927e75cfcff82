"""Hidato as clauses, and the shape checks and local search that assist them."""

from native import prefer_compiled

prefer_compiled(__name__, __path__)
