"""Hidato: number the cells so that consecutive numbers are neighbours."""
