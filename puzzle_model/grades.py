"""The grades of a puzzle, and the levels of technique that they are named for."""

GRADES = ("easy", "medium", "hard", "expert")
EASY, MEDIUM, HARD, EXPERT = range(4)
