"""Each ready rule and card acts in real games, and those games end."""

import pytest

from pnp.variant.shelf import shelf
from pnp_engine.core.game import UNFINISHED
from pnp_engine.core.house.parts import HouseRule
from pnp_engine.games.registry import GAMES

BOTS, COUNT = ["casual"] * 4, 100


@pytest.mark.parametrize(
    "ready", [ready for game in GAMES.values() for ready in shelf(game)], ids=lambda ready: ready.part.key
)
def test_it_acts_and_the_games_end(ready):
    game, rules, key = ready.variant.game, ready.variant.rules, ready.part.key
    # The same pack and the same kernel, with a rule for a seat that is empty, or a card that does nothing.
    idle = rules.replace({f"{key}.seat": len(BOTS) + 1} if isinstance(ready.part, HouseRule) else {f"{key}.do": []})
    played, control = (game.engine().play(one, BOTS, 1, 0, COUNT, False) for one in (rules, idle))
    assert (played["trace"] != control["trace"]).sum() > COUNT // 10
    assert game.end_names.index(UNFINISHED) not in played["end"]
