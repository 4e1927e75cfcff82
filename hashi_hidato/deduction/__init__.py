"""A player's techniques, and their sentences."""
