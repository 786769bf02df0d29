"""A designed variant: its confirmed figures, and what it trades away."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pnp.results.changes import RuleChange
from pnp.results.check import CheckResult
from pnp.results.losses import losses
from pnp.results.phrases import bots_noun, span
from pnp.variant.model import Variant
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Value, settings
from pnp_engine.judge.verdict import Figures


def _least_even_side(uneven: Figures) -> Message:
    shares = [share.value for share in uneven.wins_by_seat]
    best = shares.index(max(shares))
    figures = {"players": uneven.players, "bots": bots_noun(uneven.bot), "seat": best, "share": max(shares)}
    if uneven.in_teams:
        return Message(
            "At its least even, with {players:word} {bots}, the {seat:ordinal} player's team has {share:percent} "
            "of the wins, where {chance:percent} is even.",
            chance=uneven.chance,
            **figures,
        )
    return Message(
        "At its least even, with {players:word} {bots}, the {seat:ordinal} player has {share:percent} "
        "of the wins, where {chance:percent} is even.",
        chance=uneven.chance,
        **figures,
    )


@dataclass(frozen=True)
class Proposal:
    start: Variant
    check: CheckResult
    # Its changes from the starting variant, as its rulebook tells them.
    told: tuple[RuleChange, ...] = ()

    @property
    def variant(self) -> Variant:
        return self.check.variant

    @property
    def changes(self) -> dict[str, Value]:
        """From the starting variant."""
        return {key: value for key, value in self.variant.rules.items() if value != self.start.rules[key]}

    @property
    def cards(self) -> int:
        return self.variant.game.printed_cards(self.variant.rules)

    @property
    def minutes(self) -> float:
        """The longest estimate, over both bots and all player counts."""
        return max(figures.measures["minutes"].value for figures in self.check.detail.figures)

    @property
    def heading(self) -> Message:
        if self.changes:
            return Message("{settings}", settings=settings(self.changes))
        return Message("the starting variant, unchanged")

    def facts(self) -> list[Message]:
        pairs = zip(self.check.detail.figures, self.check.detail.standard, strict=True)
        uneven, usual = max(pairs, key=lambda pair: pair[0].measures["seat_edge"])
        shares = [share.value for share in uneven.wins_by_seat]
        seats = Message(
            "At its least even, the {seat:ordinal} player wins {share:percent} of {players:word}-player games "
            "among {bots}, where {chance:percent} is even "
            "({usual:percent} for the best of {seats} seats in the standard game).",
            seat=shares.index(max(shares)),
            share=max(shares),
            players=uneven.players,
            bots=bots_noun(uneven.bot),
            chance=uneven.chance,
            usual=max(usual.wins_by_seat).value,
            seats=usual.players,
        )
        if uneven.in_teams or uneven.is_match:
            seats = _least_even_side(uneven)
        return [self._outline(), seats]

    def warnings(self) -> list[Message]:
        return [found.sentence for found in self.check.headlines("warn")]

    def trades(self) -> list[Message]:
        """What it gives up, short of what the check warns of."""
        warned = {found.check for found in self.check.headlines("warn")}
        lost = losses(self.variant.game, self.check.detail)
        trades = [*self._burdens(), *(sentence for check, sentence in lost if check not in warned)]
        return trades or ([] if warned else [Message("Nothing that the bots can measure.")])

    def as_json(self) -> dict[str, Any]:
        figures = [
            {
                "players": one.players,
                "bot": one.bot,
                "wins_by_seat": [share.value for share in one.wins_by_seat],
                **{name: {"value": at.value, "interval": [at.low, at.high]} for name, at in one.measures.items()},
            }
            for one in self.check.detail.figures
        ]
        return {
            "changes": {key: list(value) if isinstance(value, tuple) else value for key, value in self.changes.items()},
            "cards": self.cards,
            "minutes": self.minutes,
            "verdict": self.check.verdict,
            "confirmed": {"seed": self.check.detail.seed, "games": self.check.detail.games},
            "warnings": list(map(str, self.warnings())),
            "trades": list(map(str, self.trades())),
            "figures": figures,
        }

    def _outline(self) -> Message:
        low, high = round(min(one.measures["minutes"].value for one in self.check.detail.figures)), round(self.minutes)
        figures = {"count": self.cards, "span": span(low, high)}
        if self.check.verdict == "fail":
            return Message("It has {count} cards, takes about {span} minutes and fails its check.", **figures)
        if self.check.verdict == "warn":
            return Message(
                "It has {count} cards, takes about {span} minutes and passes its check with warnings.", **figures
            )
        return Message("It has {count} cards, takes about {span} minutes and passes its check.", **figures)

    def _burdens(self) -> Iterator[Message]:
        game = self.variant.game
        if (more := self.cards - game.printed_cards(self.start.rules)) > 0:
            yield Message("There is {count} more card to print.", "There are {count} more cards to print.", count=more)
        for option in game.options:
            if option.key in self.changes and option.handicap:
                yield Message("The seats are not treated alike, so players must keep {key} in mind.", key=option.key)
            elif option.key in self.changes and isinstance(option.default, bool | str):
                rule = " ".join(change.text for change in self.told if option.key in change.parts and change.text)
                yield (
                    Message("There is a rule to learn ({key}): {rule}", key=option.key, rule=rule)
                    if rule
                    else Message("There is a rule to learn ({key}).", key=option.key)
                )
