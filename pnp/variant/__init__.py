"""Variant files: reading, merging and writing."""
