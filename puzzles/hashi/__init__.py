"""Hashi (Bridges): join numbered islands with straight bridges that do not cross."""

from native import prefer_compiled

prefer_compiled(__name__, __path__)
