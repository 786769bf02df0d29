"""Linko's cards, drawn as flat vector shapes."""
