"""What the designer was asked for, and what it found."""

import json
from dataclasses import dataclass
from typing import Any

from pnp.results.proposal import Proposal
from pnp.text.figures import Numeric
from pnp.variant.model import Variant, player_range
from pnp_engine.core.messages import Message


@dataclass(frozen=True)
class Request:
    """The goals, as they were asked for."""

    players: tuple[int, ...]
    max_cards: int | None
    minutes: float | None
    poker_decks: int | None
    lock: tuple[str, ...]
    fair: bool
    seed: int

    def flags(self) -> list[str]:
        limits = {"max-cards": self.max_cards, "minutes": self.minutes, "poker-decks": self.poker_decks}
        words = ["--players", ",".join(map(str, self.players))]
        words += [word for name, limit in limits.items() if limit for word in (f"--{name}", f"{limit:g}")]
        words += [word for key in self.lock for word in ("--lock", key)]
        return [*words, *["--fair"] * self.fair, "--seed", str(self.seed)]

    def told(self) -> Message:
        goals = (
            Message(
                "{counts} player",
                "{counts} players",
                counts=Numeric(player_range(self.players)),
                count=self.players[-1],
            ),
            self.max_cards and Message("at most {count:,} card", "at most {count:,} cards", count=self.max_cards),
            self.minutes and Message("at most {count:g} minute", "at most {count:g} minutes", count=self.minutes),
            self.poker_decks and Message("{count:,} poker deck", "{count:,} poker decks", count=self.poker_decks),
            self.fair and Message("even seats"),
            self.lock and Message("no change to {keys:or}", keys=self.lock),
        )
        return Message("{goals:list}", goals=[goal for goal in goals if isinstance(goal, Message)])


@dataclass(frozen=True)
class DesignResult:
    request: Request
    # One to three, the best first.
    best: tuple[Proposal, ...]

    @property
    def variant(self) -> Variant:
        return self.best[0].variant

    @property
    def evidence(self) -> Message:
        verdict = min((proposal.check.detail for proposal in self.best), key=lambda one: one.games)
        return Message(
            "The figures come from the check, on seed {seed}, which the search never used: {count:,} "
            "games or more for each bot and player count. Bots measure balance and length, not fun.",
            seed=verdict.seed,
            count=verdict.games,
        )

    def as_json(self) -> dict[str, Any]:
        goals = dict(vars(self.request))
        whole = {
            "variant": self.best[0].start.name,
            "seed": goals.pop("seed"),
            "goals": goals,
            "best": [proposal.as_json() for proposal in self.best],
        }
        return dict(json.loads(json.dumps(whole)))
