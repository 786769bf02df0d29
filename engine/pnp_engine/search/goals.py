"""What a designed variant must do."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from pnp_engine.core.game import Game
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules

Goal: TypeAlias = Literal["max_cards", "fits", "minutes", "character", "house"]
# The goals that a variant misses, each with how far: the logarithm of what it takes over what it may.
# The last two are nobody's to ask for: a variant must always keep its game's character, and its rules and cards.
Misses: TypeAlias = dict[Goal, float]


@dataclass(frozen=True)
class Goals:
    players: tuple[int, ...]
    max_cards: int | None = None
    minutes: float | None = None
    # Whether the pack can be made from the cards at hand.
    fits: Callable[[Rules], bool] | None = None
    locked: frozenset[str] = frozenset()
    fair: bool = False
    # The starting variant's intended minutes.
    start_aim: float | None = None

    @property
    def aim(self) -> float | None:
        return self.minutes or self.start_aim

    def deal_problem(self, game: Game, rules: Rules) -> Message | None:
        return next(filter(None, (game.problem(rules, count) for count in reversed(self.players))), None)

    def pack_misses(self, game: Game, rules: Rules) -> Misses:
        """What can be told without playing."""
        misses: Misses = {}
        if self.max_cards and (cards := game.printed_cards(rules)) > self.max_cards:
            misses["max_cards"] = math.log(cards / self.max_cards)
        if self.fits and not self.fits(rules):
            misses["fits"] = 0
        return misses

    def time_misses(self, minutes: float) -> Misses:
        # Rounded, since the standard game's own time comes out of a division.
        if self.minutes and round(minutes, 6) > self.minutes:
            return {"minutes": math.log(minutes / self.minutes)}
        return {}
