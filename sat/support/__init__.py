"""What the engine shares with the packages above it. It knows no SAT and no puzzles."""
