"""Tunes `expert` by self-play, from its present weights, and rewrites them.

Run: python -m pnp_engine.cool_runnings.bots.tuning ROUNDS
"""

import itertools
import json
import sys
from collections import deque
from typing import Any

import numpy as np

from pnp_engine.cool_runnings.bots.mind import CONCERN_COUNT, SIDES, SITUATIONS, WEIGHTS_FILE, minds_of, tuned_weights
from pnp_engine.cool_runnings.engine import play_minds
from pnp_engine.cool_runnings.rules import COOL_RUNNINGS
from pnp_engine.cool_runnings.state import laws_of
from pnp_engine.evolution import evolve

_GAMES = 240
# Checks and benchmarks use small seeds.
_FIRST_SEED = 10**9
# Each is played by 2, 3 and 4. Other tracks and other melting keep the weights useful beyond the standard game.
_LESSONS: list[tuple[dict[str, object], str]] = [
    ({}, "expert"),
    ({}, "expert"),
    ({}, "casual"),
    ({"ice.dry": True}, "expert"),
    ({"track.tiles": 3, "ice.minutes": 25}, "expert"),
    ({"track.tiles": 3, "turn.move_others": False}, "casual"),
    ({"ice.minutes": 35, "turn.counters": False}, "expert"),
    ({"ice.dry": True, "spaces.ice": "uncounterable", "track.tiles": 4}, "casual"),
]
_TABLES = list(itertools.product(_LESSONS, (2, 3, 4)))


def _share_won(trial: Any, current: Any, deals: int) -> float:
    (changes, rival), players = _TABLES[deals % len(_TABLES)]
    laws = laws_of(COOL_RUNNINGS.standard.replace(changes))
    minds = minds_of(laws, ["expert"] + [rival] * (players - 1))
    minds["weights"] = [trial] + [current] * (players - 1)
    winners = play_minds(laws, minds, _FIRST_SEED + deals, 0, _GAMES, rotate=True)["winners"]
    return float(np.mean(winners == 1 << np.arange(_GAMES) % players))


def main(rounds: int) -> None:
    (weights,) = deque(evolve(tuned_weights(), _share_won, rounds, len(_TABLES), 0.12, 0.08), maxlen=1)
    names, rows = itertools.product(SIDES, SITUATIONS), weights.reshape(-1, CONCERN_COUNT).round(3).tolist()
    lines = (f'  "{side}: {situation}": {json.dumps(row)}' for (side, situation), row in zip(names, rows, strict=True))
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main(int(sys.argv[1]))
