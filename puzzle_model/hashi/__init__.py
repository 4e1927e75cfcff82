"""Hashi (Bridges): join numbered islands with straight bridges that do not cross."""
