"""A designed variant: its confirmed figures, and what it trades away."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from pnp.results.changes import RuleChange
from pnp.results.check import CheckResult
from pnp.results.phrases import clash_noun, span
from pnp.text.patterns import declared
from pnp.variant.model import Variant
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Value, settings
from pnp_engine.judge.stats import Estimate
from pnp_engine.judge.verdict import Figures

# Smaller differences from the standard game are not worth a sentence: as a ratio, and as a share of games.
_NOTABLE_RATIO, _NOTABLE_SHARE = 0.15, 0.15
_NOTABLE_EDGE = 0.02


def _bots(bot: str) -> Message:
    # Translators: the {bots} in "of 4-player games among {bots}".
    return Message("casual bots") if bot == "casual" else Message("expert bots")


class _Shift(NamedTuple):
    """A figure at one table, beside the standard game's."""

    players: int
    bot: str
    own: float
    usual: float
    # The least difference that the intervals allow.
    least: float

    def shares(self) -> Message:
        return Message(
            "{own:percent} of {players:word}-player games among {bots}, against the standard {usual:percent}",
            own=self.own,
            players=self.players,
            bots=_bots(self.bot),
            usual=self.usual,
        )


def _minutes_a_game(figures: Figures) -> Estimate:
    games = figures.measures["match_games"].value if figures.is_match else 1
    return figures.measures["minutes"].scaled(1 / games)


def _least_even_side(uneven: Figures) -> Message:
    shares = [share.value for share in uneven.wins_by_seat]
    best = shares.index(max(shares))
    figures = {"players": uneven.players, "bots": _bots(uneven.bot), "seat": best, "share": max(shares)}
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
        uneven, usual = max(self._pairs(), key=lambda pair: pair[0].measures["seat_edge"])
        shares = [share.value for share in uneven.wins_by_seat]
        seats = Message(
            "At its least even, the {seat:ordinal} player wins {share:percent} of {players:word}-player games "
            "among {bots}, where {chance:percent} is even "
            "({usual:percent} for the best of {seats} seats in the standard game).",
            seat=shares.index(max(shares)),
            share=max(shares),
            players=uneven.players,
            bots=_bots(uneven.bot),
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
        trades = [*self._burdens(), *(sentence for check, sentence in self._losses() if check not in warned)]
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

    def _pairs(self) -> list[tuple[Figures, Figures]]:
        return list(zip(self.check.detail.figures, self.check.detail.standard, strict=True))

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

    def _shift(self, figure: Callable[[Figures], Estimate], sign: int) -> _Shift:
        """Where a figure has most surely risen (1) or fallen (-1)."""

        def surely(pair: tuple[Figures, Figures]) -> float:
            difference = figure(pair[0]).minus(figure(pair[1]))
            return difference.low if sign > 0 else -difference.high

        own, usual = pair = max(self._pairs(), key=surely)
        return _Shift(own.players, own.bot, figure(own).value, figure(usual).value, surely(pair))

    def _losses(self) -> Iterator[tuple[str, Message]]:
        """Each with the check that would warn of it."""
        game = self.variant.game

        def shift(measure: str, sign: int) -> _Shift:
            return self._shift(lambda figures: figures.measures[measure], sign)

        if (at := self._shift(_minutes_a_game, -1)).least > _NOTABLE_RATIO * at.usual:
            shorter = Message(
                "{players:Word}-player games are shorter: about {own:.0f} minutes among {bots}, "
                "against the standard {usual:.0f}.",
                players=at.players,
                bots=_bots(at.bot),
                own=at.own,
                usual=at.usual,
            )
            yield "length", shorter
        if (at := self._shift(_minutes_a_game, 1)).least > _NOTABLE_RATIO * at.usual:
            longer = Message(
                "{players:Word}-player games are longer: about {own:.0f} minutes among {bots}, "
                "against the standard {usual:.0f}.",
                players=at.players,
                bots=_bots(at.bot),
                own=at.own,
                usual=at.usual,
            )
            yield "length", longer
        if (at := shift("skill", -1)).least > _NOTABLE_EDGE:
            luck = Message(
                "Luck counts for more in {players:word}-player games: a skilled player wins {own:.0f} points "
                "more than chance, against {usual:.0f} in the standard game.",
                players=at.players,
                own=at.own * 100,
                usual=at.usual * 100,
            )
            yield "skill", luck
        if (at := shift("seat_edge", 1)).least > _NOTABLE_EDGE:
            seats = Message(
                "Seats matter more in {players:word}-player games among {bots}: the best wins {own:.0f} points "
                "more than its share, against {usual:.0f} in the standard game.",
                bots=_bots(at.bot),
                players=at.players,
                own=at.own * 100,
                usual=at.usual * 100,
            )
            yield "seat-balance", seats
        if (at := shift("ties", 1)).least > _NOTABLE_EDGE:
            yield "ties", Message("Ties are more common: {shares}.", shares=at.shares())
        if (at := shift("clashes", -1)).least > _NOTABLE_RATIO * at.usual:
            fewer = Message(
                "There are fewer {clashes}: {own:.1f} in {players:word}-player games among {bots}, "
                "against {usual:.1f} in the standard game.",
                bots=_bots(at.bot),
                clashes=clash_noun(game),
                players=at.players,
                own=at.own,
                usual=at.usual,
            )
            yield "clashes", fewer
        for end, words in game.ends.items():
            at = self._shift(lambda figures: figures.ends[end], 1)  # noqa: B023
            if at.least > _NOTABLE_SHARE:
                yield (
                    "endings",
                    Message("More games end when {ending}: {shares}.", ending=declared(words), shares=at.shares()),
                )
