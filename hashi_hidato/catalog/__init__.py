"""Each puzzle's parts, gathered in one PuzzleType, so that each task is written once."""
