"""A puzzle's formula in other hands: as DIMACS, in Python, and under a choice of encodings."""
