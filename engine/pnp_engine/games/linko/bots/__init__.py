"""Linko's bots. Each is handed the open table and its own hand, and nothing else."""
