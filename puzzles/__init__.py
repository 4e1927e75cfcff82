"""Boards, rules, answer checkers, text formats and drawing. Knows no SAT."""

from native import prefer_compiled

prefer_compiled(__name__, __path__)
