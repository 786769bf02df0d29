"""Searching the options for variants that meet goals. Only `goals` loads without numpy."""
