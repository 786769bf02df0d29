"""What a bot carries: its dice, `expert`'s weights and its reading of the rules, and room to think."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np

from pnp_engine.chance import DICE
from pnp_engine.jit import ArrayOf, inline, record
from pnp_engine.linko.rules import LINKO
from pnp_engine.linko.state import SLOTS, Laws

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
SHORTLIST = 5
# A higher limit on a set's size hardly changes how to play.
_LOW_CAP = 3
# Known cards are told apart up to sets of this size.
THREAT_SIZES = 8

MIND = record(
    bot="i4",
    dice=DICE,
    weights=("f4", (len(SITUATIONS), len(FEATURES))),
    # By value. Points are in units of what playing an average card gains, so rescaled scores change nothing.
    gain=("f4", SLOTS),
    played=("f4", SLOTS),
    in_hand=("f4", SLOTS),
    # The shares of the pack that a value beats, and that beat it.
    power=("f4", SLOTS),
    danger=("f4", SLOTS),
    beaten_by=("i8", SLOTS),
    unit="f8",
    costly="f4",
    capped="f4",
    average_hand_points="f8",
    # The rest is rewritten at each decision.
    now=("f4", len(FEATURES)),
    threats=("i8", THREAT_SIZES + 1),
    wanted="i4",
    listed="i4",
    moves=("i8", SHORTLIST + 1),
    worths=("f8", SHORTLIST + 1),
)
Mind: TypeAlias = Annotated[Any, MIND]
Minds: TypeAlias = Annotated[Any, ArrayOf(MIND)]

RANDOM, CASUAL, EXPERT, PLANNER, STALL, LARGEST_SET, NEVER_KEEP = (
    LINKO.bots.index(name) for name in ("random", "casual", "expert", "planner", "stall", "largest-set", "never-keep")
)


@cache
def tuned_weights() -> Any:
    by_feature = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return np.array([by_feature[name] for name in FEATURES]).T


def minds_of(laws: Laws, bots: Sequence[str]) -> Minds:
    minds = np.zeros(len(bots), MIND)
    minds["bot"] = [LINKO.bots.index(name) for name in bots]
    minds["weights"] = tuned_weights()
    pack, cards = laws["pack"].astype(np.int64), int(laws["pack"].sum())
    gain = laws["played_points"] - laws["hand_points"]
    if not gain.any():
        # Then only going out scores, and each card played is a step towards that.
        gain = gain + laws["going_out"] / laws["hand"]
    total = float(abs(gain) @ pack) or cards
    minds["costly"], minds["capped"] = gain @ pack < 0, (laws["max_set"] <= _LOW_CAP) * 2 / max(laws["max_set"], 2)
    minds["unit"] = total / cards
    minds["gain"] = gain * cards / total
    minds["played"] = laws["played_points"] * cards / total
    minds["in_hand"] = laws["hand_points"] * cards / total
    minds["average_hand_points"] = laws["hand_points"] @ pack / cards
    beats = laws["beats"][:, None].astype(np.int64) >> np.arange(SLOTS) & 1
    minds["power"] = beats @ pack / cards
    minds["danger"] = pack @ beats / cards
    minds["beaten_by"] = (1 << np.arange(SLOTS)) @ beats
    return minds


@inline
def offer(mind: Mind, move: int, worth: float) -> None:
    """Keeps the best `mind.wanted` moves, best first."""
    at = int(mind.listed)
    if at == mind.wanted and worth <= mind.worths[at - 1]:
        return
    for earlier in range(at):
        if mind.moves[earlier] == move:
            return
    while at and worth > mind.worths[at - 1]:
        mind.moves[at], mind.worths[at] = mind.moves[at - 1], mind.worths[at - 1]
        at -= 1
    mind.moves[at], mind.worths[at] = move, worth
    mind.listed = min(mind.listed + 1, mind.wanted)
