"""How `hashi`, `hidato` and `python -m sat` behave as processes. Knows no SAT and no puzzles."""
