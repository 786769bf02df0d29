"""Linko! on paper and in the terminal."""
