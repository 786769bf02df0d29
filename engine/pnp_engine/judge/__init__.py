"""Self-play, its statistics and the checks. Knows no game. `stats` and `verdict` load without numpy."""
