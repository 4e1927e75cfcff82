"""Puzzle to clauses, and model to solution."""

import cython_backend  # noqa: F401 - the back end must be chosen first
