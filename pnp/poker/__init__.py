"""Playing with ordinary cards. Knows no game."""
