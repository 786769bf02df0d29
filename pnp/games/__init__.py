"""The games as people see them. Each has a folder, with an `edition` and a `narrator` module."""

from pnp.games.registry import edition, narrator

__all__ = ["edition", "narrator"]
