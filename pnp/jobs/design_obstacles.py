"""Why a search found no variant: what stands between the nearest one and the goals."""

import math
from typing import TYPE_CHECKING

from pnp.games import edition
from pnp.poker.names import JOKERS_PER_DECK
from pnp.results.design import Request
from pnp.results.phrases import clash_noun
from pnp.results.proposal import Proposal
from pnp.variant.model import player_range
from pnp_engine.core.messages import Message
from pnp_engine.search.goals import Goal

if TYPE_CHECKING:
    from pnp_engine.search.confirmation import Confirmed

_GOAL_FLAGS: dict[Goal, str] = {"max_cards": "--max-cards", "minutes": "--minutes", "fits": "--poker-decks"}


def obstacle(nearest: Proposal, confirmed: "Confirmed", request: Request) -> Message:
    if failures := nearest.check.headlines("fail"):
        return (
            Message(
                "The check is in the way: every variant tried for {players} players fails it. The best was {variant}.",
                players=player_range(request.players),
                variant=nearest.heading,
            ).at(key="check")
            + failures[0].sentence
        )
    needs = {_GOAL_FLAGS[goal]: _need(nearest, goal) for goal in confirmed.misses if goal in _GOAL_FLAGS}
    if not needs and confirmed.idle:
        return Message(
            "{parts:and} is in the way: the nearest variant found leaves it idle ({variant}). "
            "Change it or switch it off, or widen the goals.",
            "{parts:and} are in the way: the nearest variant found leaves them idle ({variant}). "
            "Change them or switch them off, or widen the goals.",
            count=len(confirmed.idle),
            parts=confirmed.idle,
            variant=nearest.heading,
        )
    if not needs:
        return Message(
            "The nearest variant found has lost what the game is about, such as its {clashes}: {variant}. "
            "Widen the goals.",
            clashes=clash_noun(nearest.variant.game),
            variant=nearest.heading,
        )
    return Message(
        "{flags:and} is in the way. The nearest variant found that passes its check {needs:and}: {variant}.",
        "{flags:and} are in the way. The nearest variant found that passes its check {needs:and}: {variant}.",
        count=len(needs),
        flags=list(needs),
        needs=list(needs.values()),
        variant=nearest.heading,
    )


def _need(nearest: Proposal, goal: Goal) -> Message:
    if goal == "max_cards":
        # Translators: this and the next three are the {needs} in "The nearest variant found ... {needs}".
        return Message("has {count} cards", count=nearest.cards)
    if goal == "minutes":
        return Message("takes up to {count} minutes", count=math.ceil(nearest.minutes))
    decks = edition(nearest.variant.game).poker_mapping(nearest.variant.rules, 1, JOKERS_PER_DECK).decks_needed
    return Message("needs {count} poker decks", count=decks) if decks else Message("fits no number of poker decks")
