"""Boards, rules, answers, checkers and domains. Knows no SAT, no formats and no drawing."""

import cython_backend  # noqa: F401 - the back end must be chosen first
