"""The games as people see them. Each has a folder named after it, with an `edition` and a `narrator` module."""

import importlib
from typing import cast

from pnp.games.edition import Edition
from pnp.games.narrator import Narrator
from pnp_engine.game import Game


def _module(game: Game, name: str) -> object:
    return importlib.import_module(f"{__name__}.{game.name.replace('-', '_')}.{name}")


def edition(game: Game) -> Edition:
    return cast(Edition, _module(game, "edition"))


def narrator(game: Game) -> Narrator:
    return cast(Narrator, _module(game, "narrator"))
