"""Puzzle to clauses, model to solution, pre-checks and search hints."""
