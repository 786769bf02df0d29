"""The games that the engine plays."""

from pnp_engine.cool_runnings.rules import COOL_RUNNINGS
from pnp_engine.game import Game
from pnp_engine.linko.rules import LINKO

GAMES: dict[str, Game] = {game.name: game for game in (LINKO, COOL_RUNNINGS)}
