"""Puzzle to clauses, and model to solution."""

import sat.support.backend  # noqa: F401 - the back end must be chosen first
