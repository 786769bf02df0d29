"""What a bot carries: its dice, `expert`'s weights and its reading of the rules, and room to think."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np

from pnp_engine.compiled.chance import Dice
from pnp_engine.compiled.house import Facts, Likings, fill_likings
from pnp_engine.compiled.jit import inline
from pnp_engine.compiled.structs import F4, F8, I4, I8, Array, Grid, Struct
from pnp_engine.core.options import Rules
from pnp_engine.core.style import KINDS, Style
from pnp_engine.games.linko.compiling import compiled_rules
from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.linko.state import RANKS, RUN, SLOTS, SPECIAL

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


class _Features(NamedTuple):
    """What `expert` weighs. Each is a place in its weights."""

    play_points: int
    play_jokers: int
    play_jokers_alone: int
    play_power: int
    play_splits_group: int
    play_single: int
    play_pair: int
    risk_single: int
    risk_pair: int
    risk_triple: int
    risk_larger: int
    risk_jokers: int
    bait: int
    known_threat: int
    known_threat_points: int
    more_in_row: int
    more_on_stacks: int
    more_unseen: int
    snatches: int
    snatched_points: int
    snatched_matches: int
    snatched_matching_cards: int
    snatched_jokers: int
    snatched_from_short_hand: int
    snatched_opens_row: int
    snatched_group: int
    one_set_left: int
    out_behind: int
    passing: int
    keep: int
    keep_match: int
    keep_matching_cards: int
    keep_played_points: int
    keep_hand_points: int
    keep_jokers: int
    keep_power: int
    keep_single: int
    keep_lead: int
    keep_victim_holds: int
    keep_victim_short: int
    keep_row_joker: int
    keep_ends_game: int
    back: int
    back_match: int
    back_points: int
    back_size: int
    back_jokers: int
    back_power: int
    back_single: int
    back_row_jokers: int
    back_row_matches: int
    back_blind_draws: int
    back_ends_game: int
    draw_joker: int
    draw_match: int
    draw_group_size: int
    draw_power: int
    draw_matching_power: int
    draw_points: int
    draw_twins: int
    draw_on_stacks: int
    draw_unseen: int
    draw_pair: int
    deck: int
    deck_match_chance: int
    no_draw: int


FEATURES = _Features._fields
F = _Features(*range(len(FEATURES)))
# A weight is the first of its row, plus each other one times how far that situation holds.
SITUATIONS = (
    "always",
    "an opponent is nearly out",
    "own hand is nearly played",
    "few opponents",
    "supply is low",
    "playing costs points",
    "sets are capped",
)
# A push so far outweighs all that `expert` has been tuned to.
LEANINGS = dict.fromkeys(FEATURES, 8.0)
SHORTLIST = 5
# A higher limit on a set's size hardly changes how to play.
_LOW_CAP = 3
# Known cards are told apart up to sets of this size.
THREAT_SIZES = 8
# Fewer hands hold a run that beats a run than a set that beats a set.
_RUN_DANGER = 0.5


class BotState(Struct):
    # Its `Style`: a place in KINDS, a mask of habits, and whether `expert` also considers one card of a group.
    kind: I4
    habits: I4
    splits: bool
    likings: Likings
    dice: Dice
    weights: Annotated[Grid, len(SITUATIONS), len(FEATURES)]
    # By value. Points are in units of what playing an average card gains, so rescaled scores change nothing.
    gain: Annotated[Array[F4], SLOTS]
    played: Annotated[Array[F4], SLOTS]
    in_hand: Annotated[Array[F4], SLOTS]
    # By rank, as `CompiledRules.beats` is. The shares of the pack that it beats, and that beat it.
    power: Annotated[Array[F4], 2 * RANKS]
    danger: Annotated[Array[F4], 2 * RANKS]
    beaten_by: Annotated[Array[I8], 2 * RANKS]
    unit: F8
    costly: F4
    capped: F4
    average_hand_points: F8
    average_played: F8
    # The rest is rewritten at each decision.
    now: Annotated[Array[F4], len(FEATURES)]
    threats: Annotated[Array[I8], THREAT_SIZES + 1]
    facts: Facts
    wanted: I4
    listed: I4
    moves: Annotated[Array[I8], SHORTLIST + 1]
    worths: Annotated[Array[F8], SHORTLIST + 1]


RANDOM, CASUAL, EXPERT, PLANNER, STALL = range(len(KINDS))


@cache
def tuned_weights() -> Any:
    by_feature = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return np.array([by_feature[name] for name in FEATURES]).T


def bot_states(rules: Rules, names: Sequence[str]) -> Array[BotState]:
    bots = BotState.blanks(len(names))
    for at, name in enumerate(names):
        bots[at] = styled(rules, name)
    return bots


@lru_cache(maxsize=64)
def styled(rules: Rules, name: str) -> BotState:
    """Shared between games, so to be copied."""
    bot, style = _reading_of(rules).clone(), Style.of(name)
    bot.kind, bot.habits = KINDS.index(style.kind), LINKO.habit_mask(style.habits)
    fill_likings(bot.likings, style, rules.house)
    leanings = dict(style.leanings)
    for feature in leanings.keys() & FEATURES:
        bot.weights[0, FEATURES.index(feature)] += leanings[feature]
    bot.splits = max(leanings.get("play_single", 0), leanings.get("play_splits_group", 0)) > 0
    return bot


@lru_cache(maxsize=64)
def _reading_of(plain_rules: Rules) -> BotState:
    bot, rules = BotState.blank(), compiled_rules(plain_rules)
    bot.weights[:] = tuned_weights()
    pack, played, in_hand = (np.asarray(one, np.int64) for one in (rules.pack, rules.played_points, rules.hand_points))
    cards, most = int(pack.sum()), rules.turn.max_set
    # If cards do not score, only going out does, and each card played is a step towards that.
    gain = played - in_hand if (played - in_hand).any() else np.full(SLOTS, rules.score.going_out / rules.setup.hand)
    total = float(abs(gain) @ pack) or cards
    bot.costly, bot.capped = float(gain @ pack < 0), (most <= _LOW_CAP) * 2 / max(most, 2)
    bot.unit, bot.average_hand_points = total / cards, float(in_hand @ pack / cards)
    bot.gain[:], bot.played[:], bot.in_hand[:] = (points * cards / total for points in (gain, played, in_hand))
    bot.average_played = float(played @ pack / total)
    for order in (0, RANKS):
        sets = slice(order, order + SPECIAL)
        beats = np.asarray(rules.beats[sets])[:, None] >> np.arange(SPECIAL) & 1
        bot.power[sets], bot.danger[sets] = beats @ pack[:SPECIAL] / cards, pack[:SPECIAL] @ beats / cards
        bot.beaten_by[sets] = (1 << np.arange(SPECIAL)) @ beats
        bot.danger[order + RUN : order + RANKS] = np.asarray(bot.danger[sets]) * _RUN_DANGER
    return bot


@inline
def offer(bot: BotState, move: int, worth: float) -> None:
    """Keeps the best `bot.wanted` moves, best first."""
    at = int(bot.listed)
    if at == bot.wanted and worth <= bot.worths[at - 1]:
        return
    for earlier in range(at):
        if bot.moves[earlier] == move:
            return
    while at and worth > bot.worths[at - 1]:
        bot.moves[at], bot.worths[at] = bot.moves[at - 1], bot.worths[at - 1]
        at -= 1
    bot.moves[at], bot.worths[at] = move, worth
    bot.listed = min(bot.listed + 1, bot.wanted)
