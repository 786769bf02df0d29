"""What a bot carries: its dice, `expert`'s weights and its reading of the rules, and room to think."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any

import numpy as np

from pnp_engine.compiled.chance import Dice
from pnp_engine.compiled.house import Likings, fill_likings
from pnp_engine.compiled.jit import in_python, inline
from pnp_engine.compiled.structs import F4, I4, Array, Grid, Struct
from pnp_engine.core import style as styles
from pnp_engine.core.options import Rules
from pnp_engine.games.cool_runnings.melting import TURN_SECONDS
from pnp_engine.games.cool_runnings.moves import MAX_CHOICES, Choices
from pnp_engine.games.cool_runnings.options import MAX_PLAYERS
from pnp_engine.games.cool_runnings.rules import COOL_RUNNINGS
from pnp_engine.games.cool_runnings.state import (
    DRIP,
    GUESS,
    KINDS,
    MAX_SPACES,
    Board,
    attack_of,
    compiled_rules,
    steps_of,
)

# By whether there are teams. A team needs only one piece at the line, and a partner's piece counts as the bot's own.
WEIGHTS_FILES = {False: Path(__file__).with_name("weights.json"), True: Path(__file__).with_name("team-weights.json")}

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
# The weights that always hold, by the names under which a study pushes them.
_PLACES = {
    f"{side}_{concern.split('/')[-at].replace(' ', '_')}": (at, place)
    for at, side in enumerate(SIDES)
    for place, concern in enumerate(CONCERNS)
}
LEANINGS = dict.fromkeys(_PLACES, 3.0)


class BotState(Struct):
    # Its `Style`: a place in `style.KINDS`, and a mask of habits.
    kind: I4
    habits: I4
    likings: Likings
    dice: Dice
    weights: Annotated[Array[Annotated[Grid, len(SITUATIONS), CONCERN_COUNT]], len(SIDES)]
    # Distances are in average forward moves and ice is in average hits, so the weights carry over to other rules.
    per_space: F4
    per_ice: F4
    harm: Annotated[Array[F4], KINDS]
    # The ice that a round costs without any attack.
    round_loss: F4
    # By distance, the chance that a full hand holds a move that long.
    reach: Annotated[Array[F4], MAX_SPACES]
    # The rest is rewritten at each decision.
    cares: Annotated[Grid, MAX_PLAYERS, CONCERN_COUNT]
    choices: Choices
    worths: Annotated[Array[F4], MAX_CHOICES]
    # The open table as a move would leave it.
    imagined: Board


RANDOM, CASUAL, EXPERT, PLANNER, STALL = range(len(styles.KINDS))


@cache
def tuned_weights(in_teams: bool) -> Any:
    named = json.loads(WEIGHTS_FILES[in_teams].read_text(encoding="utf-8"))
    return np.array([[named[f"{side}: {situation}"] for situation in SITUATIONS] for side in SIDES])


def bot_states(rules: Rules, names: Sequence[str]) -> Array[BotState]:
    bots = BotState.blanks(len(names))
    for at, name in enumerate(names):
        bots[at] = styled(rules, len(names), name)
    return bots


@lru_cache(maxsize=64)
def styled(rules: Rules, players: int, name: str) -> BotState:
    """Shared between games, so to be copied."""
    bot, style = _reading_of(rules, players).clone(), styles.Style.of(name)
    bot.kind, bot.habits = styles.KINDS.index(style.kind), COOL_RUNNINGS.habit_mask(style.habits)
    fill_likings(bot.likings, style, rules.house)
    for key, by in style.leanings:
        if key in _PLACES:
            side, concern = _PLACES[key]
            bot.weights[side][0, concern] += by
    return bot


@lru_cache(maxsize=16)
def _reading_of(plain_rules: Rules, players: int) -> BotState:
    bot, rules = BotState.blank(), compiled_rules(plain_rules)
    bot.weights[:] = tuned_weights(bool(rules.teams.count))
    pack = np.asarray(rules.pack.cards[: rules.pack.size], np.int64)
    steps, attacks = in_python(steps_of)(pack), in_python(attack_of)(pack)
    bot.per_space = 1 / steps[steps > 0].mean() if steps.max() > 0 else 1
    bot.reach[:] = 1 - (steps[:, None] < np.arange(MAX_SPACES)).mean(axis=0) ** rules.setup.hand
    harm = np.array(rules.harm, np.float64)
    harm[GUESS] *= 1 if rules.ice.dry else 2
    per_ice = bot.per_ice = 1 / max(harm[attacks[steps != 0]].mean() if steps.any() else 0, rules.fresh / 100)
    bot.harm[:] = harm * per_ice
    bot.round_loss = per_ice * (rules.dry.loss if rules.ice.dry else 1.5 * TURN_SECONDS * DRIP * players)
    return bot


@inline
def best_choice(bot: BotState) -> int:
    """The place of the highest worth; the first, if several are equal."""
    best, most = 0, bot.worths[0]
    for at in range(1, bot.choices.size):
        worth = bot.worths[at]
        best, most = at if worth > most else best, max(worth, most)
    return best
