"""Whole documents with pictures in them. Each is one file that needs nothing else."""

from puzzles.pages.figures import Figure, report, sheet
from puzzles.pages.printing import Entry, booklet
from puzzles.pages.stepping import walkthrough

__all__ = ["Entry", "Figure", "booklet", "report", "sheet", "walkthrough"]
