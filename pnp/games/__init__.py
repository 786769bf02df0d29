"""The games as people see them: on paper and in the terminal."""

import importlib
from typing import Any

from pnp.games.edition import Edition
from pnp_engine.game import Game


def edition(game: Game) -> Edition:
    """The `edition` module in the folder that is named after the game."""
    module: Any = importlib.import_module(f"{__name__}.{game.name.replace('-', '_')}.edition")
    return module  # type: ignore[no-any-return]
