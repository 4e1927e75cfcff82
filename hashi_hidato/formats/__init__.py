"""Text to puzzles and answers, and back."""
