"""Hidato as clauses."""
