"""Boards, rules, answers, checkers and domains. Knows no SAT, and reads no files."""

import sat.support.backend  # noqa: F401 - the back end must be chosen first
