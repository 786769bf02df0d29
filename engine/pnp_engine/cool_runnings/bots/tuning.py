"""Tunes `expert` by self-play, from its present weights, and rewrites them.

New weights shift the balance of the two endings, so the bundled games may then need tuning too.

Run: python -m pnp_engine.cool_runnings.bots.tuning ROUNDS
"""

import itertools
import sys
from typing import Any

import numpy as np

from pnp_engine.cool_runnings.bots.mind import CONCERN_COUNT, SIDES, SITUATIONS, WEIGHTS_FILE, minds_of, tuned_weights
from pnp_engine.cool_runnings.engine import play_minds
from pnp_engine.cool_runnings.rules import COOL_RUNNINGS
from pnp_engine.cool_runnings.state import laws_of
from pnp_engine.evolution import evolve, write_weights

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
_TABLES = list(itertools.product(_LESSONS, ("expert", _FORMER, "casual", "only-move"), (2, 3, 4)))


def _share_won(trial: Any, current: Any, deals: int) -> float:
    changes, rival, players = _TABLES[deals % len(_TABLES)]
    laws = laws_of(COOL_RUNNINGS.standard.replace(changes))
    minds = minds_of(laws, ["expert"] + ["expert" if rival == _FORMER else rival] * (players - 1))
    minds["weights"] = [trial] + [tuned_weights() if rival == _FORMER else current] * (players - 1)
    winners = play_minds(laws, minds, _FIRST_SEED + deals, 0, _GAMES, rotate=True)["winners"]
    return float(np.mean(winners == 1 << np.arange(_GAMES) % players))


def main(rounds: int) -> None:
    weights = evolve(tuned_weights(), _share_won, rounds, len(_TABLES), 0.1, 0.05)
    names = (f"{side}: {situation}" for side, situation in itertools.product(SIDES, SITUATIONS))
    write_weights(WEIGHTS_FILE, dict(zip(names, weights.reshape(-1, CONCERN_COUNT), strict=True)))


if __name__ == "__main__":
    main(int(sys.argv[1]))
