"""The pictures of Cool Runnings: cards, track, pieces and tokens."""
