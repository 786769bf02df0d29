"""Drawings, sheets and the files that hold them. Knows no game."""
