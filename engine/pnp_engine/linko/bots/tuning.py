"""Tunes `expert` by self-play, from its present weights, and rewrites them.

Run: python -m pnp_engine.linko.bots.tuning ROUNDS
"""

import json
import sys
from typing import Any

import numpy as np

from pnp_engine.evolution import evolve
from pnp_engine.linko.bots.mind import FEATURES, WEIGHTS_FILE, minds_of, tuned_weights
from pnp_engine.linko.engine import play_minds
from pnp_engine.linko.rules import LINKO
from pnp_engine.linko.state import BY_CAP, laws_of

_GAMES = 600
# Far from the seeds that checks and benchmarks use.
_FIRST_SEED = 10**9
# Changes, players and opponent. Many are the standard game; the rest keep every feature honest under other rules.
_LESSONS: list[tuple[dict[str, object], int, str]] = [
    *[({}, players, rival) for players in (2, 2, 3, 4, 4, 5) for rival in ("casual", "expert")],
    ({"turn.free_draw": True}, 5, "largest-set"),
    ({"turn.free_draw": True}, 5, "expert"),
    ({"snatch.victims": "left"}, 4, "casual"),
    ({"snatch.victims": "left"}, 5, "expert"),
    ({"setup.hand": 9}, 8, "expert"),
    ({"setup.hand": 10}, 7, "largest-set"),
    ({"snatch.keep": "always"}, 4, "casual"),
    ({"deck.values": 8, "setup.hand": 7, "setup.row": 4}, 4, "casual"),
    ({"score.face_value": True}, 4, "casual"),
    ({"score.face_value": True, "snatch.value": "lower"}, 2, "expert"),
    ({"setup.dealt_jokers": 2, "setup.ghost": 13}, 2, "expert"),
    ({"turn.free_draw": True, "turn.may_pass": True}, 3, "expert"),
    ({"snatch.ones_beat_top": True, "deck.reshuffle": True}, 3, "expert"),
    ({"score.played": 0, "score.going_out": 3}, 3, "casual"),
    ({"snatch.count": "at-least", "score.in_hand": 0}, 4, "expert"),
    ({"deck.copies": 4, "deck.jokers": 2, "setup.hand": 9, "setup.row": 4}, 2, "expert"),
    ({"turn.max_set": 3, "snatch.victims": "left"}, 3, "casual"),
]


def _wins(trial: Any, current: Any, deals: int) -> float:
    changes, players, rival = _LESSONS[deals % len(_LESSONS)]
    laws = laws_of(LINKO.standard.replace(changes))
    minds = minds_of(laws, ["expert"] + [rival] * (players - 1))
    minds["weights"] = current
    minds["weights"][0] = trial
    outcomes = play_minds(laws, minds, _FIRST_SEED + deals, 0, _GAMES, rotate=True)
    won = outcomes["winners"] >> np.arange(_GAMES) % players & 1
    # An endless game is worse than a lost one: people would not play it out.
    return float(np.mean(won / np.maximum(np.bitwise_count(outcomes["winners"]), 1) - (outcomes["end"] == BY_CAP)))


def main(rounds: int) -> None:
    weights = tuned_weights()
    for done, weights in enumerate(evolve(tuned_weights(), _wins, rounds, 2 * len(_LESSONS), 0.12, 0.1), 1):
        if done % 20 == 0:
            print(done, " ".join(f"{_wins(weights, weights, lesson):.2f}" for lesson in range(len(_LESSONS))))
    rows = (f'  "{name}": {json.dumps(row)}' for name, row in zip(FEATURES, weights.T.round(3).tolist(), strict=True))
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main(int(sys.argv[1]))
