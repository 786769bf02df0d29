"""Fonts, shaping, line breaking and catalogs. Knows no game."""
