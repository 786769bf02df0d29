"""Tunes `expert` by self-play, from its present weights, and rewrites them.

New weights shift the balance of the two endings, so the bundled games may then need tuning too.

Run: python -m pnp_engine.games.cool_runnings.tuning ROUNDS [teams]
"""

import itertools
import sys
from functools import partial
from typing import Any

import numpy as np

from pnp_engine.games.cool_runnings.bots.state import (
    CONCERN_COUNT,
    SIDES,
    SITUATIONS,
    WEIGHTS_FILES,
    bot_states,
    tuned_weights,
)
from pnp_engine.games.cool_runnings.engine import play_bots
from pnp_engine.games.cool_runnings.rules import COOL_RUNNINGS
from pnp_engine.search.evolution import evolve, write_weights

_GAMES = 120
# Checks and benchmarks use small seeds.
_FIRST_SEED = 10**9
# Racing and melting each reward going all in. Trained on one set of rules, the weights settle on one of the two and
# forget the other. So the lessons run from rules where only racing pays to rules where only melting does.
_LESSONS: list[dict[str, object]] = [
    {},
    {"ice.attacks": [2, 4, 1, 5, 2, 7, 9]},
    {"ice.attacks": [3, 6, 2, 8, 3, 11, 14], "ice.minutes": 70},
    {"ice.attacks": [6, 13, 4, 17, 6, 26, 32]},
    {"ice.minutes": 40, "track.tiles": 3},
    {"ice.dry": True},
    {"ice.dry": True, "dry.tokens": 24, "track.tiles": 4, "spaces.ice": "uncounterable"},
    {"turn.move_others": False, "turn.counters": False},
]
# The weights that tuning began with stay in the field, so that the new ones do not merely go round in a circle.
_FORMER = "former expert"
_RIVALS = ("expert", _FORMER, "casual", "only-move")
# By whether there are teams: each table's options, rival, and players with their teams.
_TABLES = {
    False: list(itertools.product(_LESSONS, _RIVALS, ((2, 0), (3, 0), (4, 0)))),
    True: list(itertools.product(_LESSONS, _RIVALS, ((4, 2), (6, 2), (6, 3)))),
}


def _share_won(in_teams: bool, trial: Any, current: Any, deals: int) -> float:
    changes, rival, (players, teams) = _TABLES[in_teams][deals % len(_TABLES[in_teams])]
    rules, sides = COOL_RUNNINGS.standard.replace({**changes, "teams.count": teams}), teams or players
    bots = bot_states(
        rules, (["expert"] + ["expert" if rival == _FORMER else rival] * (sides - 1)) * (players // sides)
    )
    for seat, bot in enumerate(bots):
        bot.weights[:] = trial if not seat % sides else tuned_weights(in_teams) if rival == _FORMER else current
    winners = play_bots(rules, bots, _FIRST_SEED + deals, 0, _GAMES, rotate=True)["winners"]
    side = sum(1 << seat for seat in range(0, players, sides))
    return float(np.mean(winners == side << np.arange(_GAMES) % sides))


def main(rounds: int, in_teams: bool) -> None:
    weights = evolve(tuned_weights(in_teams), partial(_share_won, in_teams), rounds, len(_TABLES[in_teams]), 0.1, 0.05)
    names = (f"{side}: {situation}" for side, situation in itertools.product(SIDES, SITUATIONS))
    write_weights(WEIGHTS_FILES[in_teams], dict(zip(names, weights.reshape(-1, CONCERN_COUNT), strict=True)))


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:] == ["teams"])
