"""Linko!: options, compiled rules and bots."""
