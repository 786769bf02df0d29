"""Tunes `expert` by self-play, from its present weights, and rewrites them.

Run: python -m pnp_engine.games.linko.tuning ROUNDS [special]
"""

import sys
from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np

from pnp_engine.games.linko.bots.state import FEATURES, SITUATIONS, WEIGHTS_FILE, bot_states, tuned_weights
from pnp_engine.games.linko.engine import play_bots
from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.linko.state import BY_CAP
from pnp_engine.search.evolution import evolve, write_weights

_GAMES = 400
# Far from the seeds that checks and benchmarks use.
_FIRST_SEED = 10**9
# Changes, players and opponent. Many are the standard game; the rest keep every feature honest under other rules.
_Lesson: TypeAlias = tuple[Mapping[str, object], int, str]
_LESSONS: list[_Lesson] = [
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
]
# Rules that turn the game round have weights of their own, which are tuned apart and leave the others as they are.
_SPECIAL_SITUATIONS = np.isin(SITUATIONS, ("playing costs points", "sets are capped"))[:, None]
_SPECIAL_LESSONS: list[_Lesson] = [
    (changes, players, rival)
    for changes, rivals in (
        ({"score.played": -1, "score.in_hand": 1}, ("random", "expert")),
        ({"score.played": -1, "score.in_hand": 0}, ("random", "expert")),
        ({"turn.max_set": 1}, ("casual",)),
        ({"turn.max_set": 2}, ("casual", "expert")),
        ({"turn.max_set": 3}, ("casual",)),
    )
    for players in (2, 4)
    for rival in rivals
]


def _wins(lesson: _Lesson, trial: Any, current: Any, deals: int) -> float:
    changes, players, rival = lesson
    rules = LINKO.standard.replace(changes)
    bots = bot_states(rules, ["expert"] + [rival] * (players - 1))
    for seat, bot in enumerate(bots):
        bot.weights[:] = current if seat else trial
    outcomes = play_bots(rules, bots, _FIRST_SEED + deals, 0, _GAMES, rotate=True)
    won = outcomes["winners"] >> np.arange(_GAMES) % players & 1
    # An endless game is worse than a lost one: people would not play it out.
    return float(np.mean(won / np.maximum(np.bitwise_count(outcomes["winners"]), 1) - (outcomes["end"] == BY_CAP)))


def main(rounds: int, special: bool) -> None:
    lessons, free = (_SPECIAL_LESSONS, _SPECIAL_SITUATIONS) if special else (_LESSONS, ~_SPECIAL_SITUATIONS)

    def kept(weights: Any) -> Any:
        return np.where(free, weights, tuned_weights())

    def fitness(trial: Any, current: Any, deals: int) -> float:
        return _wins(lessons[deals % len(lessons)], kept(trial), kept(current), deals)

    # Special weights must be able to outweigh all the others.
    spread = 0.5 if special else 0.12
    weights = kept(evolve(tuned_weights(), fitness, rounds, 2 * len(lessons), spread, spread * 0.8))
    write_weights(WEIGHTS_FILE, dict(zip(FEATURES, weights.T, strict=True)))


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:] == ["special"])
