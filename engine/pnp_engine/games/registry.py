"""The games that the engine plays."""

from pnp_engine.core.game import Game
from pnp_engine.games.cool_runnings.rules import COOL_RUNNINGS
from pnp_engine.games.linko.rules import LINKO

GAMES: dict[str, Game] = {game.name: game for game in (LINKO, COOL_RUNNINGS)}
