"""Hidato: number the cells so that consecutive numbers are neighbours."""

from native import prefer_compiled

prefer_compiled(__name__, __path__)
