"""What every page that we write has in common. Knows no SAT and no puzzles."""
