"""Rulebooks: a template gives Markdown, which becomes blocks, which become PDF or HTML. Knows no game."""
