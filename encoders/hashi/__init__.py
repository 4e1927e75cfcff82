"""Hashi as clauses."""
