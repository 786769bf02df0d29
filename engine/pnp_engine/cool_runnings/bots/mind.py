"""What a bot carries: its dice, `expert`'s weights and its reading of the rules, and room to think."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeAlias

import numpy as np

from pnp_engine.chance import DICE
from pnp_engine.cool_runnings.melting import TURN_SECONDS
from pnp_engine.cool_runnings.moves import CHOICES, MAX_CHOICES
from pnp_engine.cool_runnings.rules import COOL_RUNNINGS, MAX_PLAYERS
from pnp_engine.cool_runnings.state import ATTACK_KINDS, DRIP, GUESS, MAX_SPACES, Laws, attack_of, steps_of
from pnp_engine.jit import ArrayOf, in_python, inline, record

WEIGHTS_FILE = Path(__file__).with_name("weights.json")

# What `expert` weighs about each piece: a step forward, a hit, melting away, standing on ice, and being one card from
# the line. The last three differ. For itself: spending a long move, spending a hard attack, and playing an attack at
# all. For a rival: being countered, doing so with a second such card in hand, and drawing a card out of that hand.
CONCERNS = ("step", "harm", "out", "shield", "reach", "long move/backlash", "hard card/twin", "attacking/drain")
STEP, HARM, OUT, SHIELD, REACH, LONG_MOVE, HARD_CARD, ATTACKING = range(len(CONCERNS))
BACKLASH, TWIN, DRAIN = LONG_MOVE, HARD_CARD, ATTACKING
SIDES = ("own", "rival")
# A concern's weight is the sum of these, each times how far it holds for that piece.
SITUATIONS = (
    "always",
    "near the line",
    "nearly melted",
    "leads the race",
    "has the most ice",
    "has ice to spare for the race",
    "the race will end before the ice",
    "few rivals",
    "the bot does better in the race than in ice",
)
CONCERN_COUNT = len(CONCERNS)

MIND = record(
    bot="i4",
    dice=DICE,
    weights=("f4", (len(SIDES), len(SITUATIONS), CONCERN_COUNT)),
    # Distances are in average forward moves and ice is in average hits, so the weights carry over to other rules.
    per_space="f4",
    per_ice="f4",
    harm=("f4", ATTACK_KINDS),
    # The ice that a round costs without any attack.
    round_loss="f4",
    # By distance, the chance that a full hand holds a move that long.
    reach=("f4", MAX_SPACES),
    # The rest is rewritten at each decision.
    cares=("f4", (MAX_PLAYERS, CONCERN_COUNT)),
    choices=CHOICES,
    worths=("f4", MAX_CHOICES),
)
Mind: TypeAlias = Annotated[Any, MIND]
Minds: TypeAlias = Annotated[Any, ArrayOf(MIND)]

RANDOM, CASUAL, PLANNER, STALL, ONLY_MOVE, ONLY_ATTACK = map(
    COOL_RUNNINGS.bots.index, ("random", "casual", "planner", "stall", "only-move", "only-attack")
)


@cache
def tuned_weights() -> Any:
    named = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return np.array([[named[f"{side}: {situation}"] for situation in SITUATIONS] for side in SIDES])


def minds_of(laws: Laws, bots: Sequence[str]) -> Minds:
    minds = np.zeros(len(bots), MIND)
    minds["bot"], minds["weights"] = list(map(COOL_RUNNINGS.bots.index, bots)), tuned_weights()
    pack = laws["pack"]["cards"][: laws["pack"]["size"]].astype(np.int64)
    steps, attacks = in_python(steps_of)(pack), in_python(attack_of)(pack)
    minds["per_space"] = 1 / steps[steps > 0].mean() if steps.max() > 0 else 1
    minds["reach"] = 1 - (steps[:, None] < np.arange(MAX_SPACES)).mean(axis=0) ** laws["hand"]
    harm = laws["harm"].astype(np.float64)
    harm[GUESS] *= 1 if laws["dry"] else 2
    per_ice = minds["per_ice"] = 1 / max(harm[attacks].mean(), laws["fresh"] / 100)
    minds["harm"] = harm * per_ice
    minds["round_loss"] = per_ice * (laws["turn_loss"] if laws["dry"] else 1.5 * TURN_SECONDS * DRIP * len(bots))
    return minds


@inline
def best_choice(mind: Mind) -> int:
    """The place of the highest worth; the first, if several are equal."""
    best, most = 0, mind.worths[0]
    for at in range(1, mind.choices.size):
        worth = mind.worths[at]
        best, most = at if worth > most else best, max(worth, most)
    return best
