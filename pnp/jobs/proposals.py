"""A designed variant in plain words: its confirmed figures, and what it trades away."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from pnp.jobs.checking import Check
from pnp.variant.model import Variant
from pnp_engine.options import Value, settings
from pnp_engine.stats import Estimate
from pnp_engine.verdict import Figures
from pnp_engine.words import games_of, ordinal, percent

# Smaller differences from the standard game are not worth a sentence: as a ratio, and as a share of games.
_NOTABLE_RATIO, _NOTABLE_SHARE = 0.15, 0.15
_NOTABLE_EDGE = 0.02
_VERDICT_WORDS = {"pass": "passes its check", "warn": "passes its check with warnings", "fail": "fails its check"}


@dataclass(frozen=True)
class Proposal:
    start: Variant
    check: Check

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
    def heading(self) -> str:
        return settings(self.changes) or "the starting variant, unchanged"

    def facts(self) -> list[str]:
        quickest = min(figures.measures["minutes"].value for figures in self.check.detail.figures)
        span = " to ".join(dict.fromkeys(f"{minutes:.0f}" for minutes in (quickest, self.minutes)))
        uneven, usual = max(self._pairs(), key=lambda pair: pair[0].measures["seat_edge"])
        shares = [share.value for share in uneven.wins_by_seat]
        return [
            f"It has {self.cards} cards, takes about {span} minutes and {_VERDICT_WORDS[self.check.verdict]}.",
            f"At its least even, the {ordinal(shares.index(max(shares)))} player wins {percent(max(shares))} of "
            f"{games_of(uneven.players)} among {uneven.bot} bots, where {percent(1 / uneven.players)} is even "
            f"({percent(max(usual.wins_by_seat).value)} for the best of {usual.players} seats in the standard game).",
        ]

    def warnings(self) -> list[str]:
        return [found.message for found in self.check.headlines("warn")]

    def trades(self) -> list[str]:
        """What it gives up, short of what the check warns of."""
        warned = {found.check for found in self.check.headlines("warn")}
        trades = [*self._burdens(), *(sentence for check, sentence in self._losses() if check not in warned)]
        return trades or ([] if warned else ["Nothing that the bots can measure."])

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
            "warnings": self.warnings(),
            "trades": self.trades(),
            "figures": figures,
        }

    def _pairs(self) -> list[tuple[Figures, Figures]]:
        return list(zip(self.check.detail.figures, self.check.detail.standard, strict=True))

    def _burdens(self) -> Iterator[str]:
        game = self.variant.game
        if (more := self.cards - game.printed_cards(self.start.rules)) > 0:
            yield f"There {'is 1 more card' if more == 1 else f'are {more} more cards'} to print."
        for option in game.options:
            if option.key in self.changes and option.handicap:
                yield f"The seats are not treated alike, so players must keep {option.key} in mind."
            elif option.key in self.changes and isinstance(option.default, bool | str):
                yield f"There is a rule to learn ({option.key}): {option.help}"

    def _most(self, figure: Callable[[Figures], Estimate], sign: int) -> tuple[Figures, float, float, float]:
        """Where a figure has most surely risen (1) or fallen (-1): the table, both values and the least difference."""

        def surely(pair: tuple[Figures, Figures]) -> float:
            difference = figure(pair[0]).minus(figure(pair[1]))
            return difference.low if sign > 0 else -difference.high

        own, usual = pair = max(self._pairs(), key=surely)
        return own, figure(own).value, figure(usual).value, surely(pair)

    def _losses(self) -> Iterator[tuple[str, str]]:
        """Each with the check that would warn of it."""
        game = self.variant.game

        def most(measure: str, sign: int) -> tuple[Figures, float, float, float]:
            return self._most(lambda figures: figures.measures[measure], sign)

        for sign, word in ((-1, "shorter"), (1, "longer")):
            table, own, usual, by = most("minutes", sign)
            if by > _NOTABLE_RATIO * usual:
                these = games_of(table.players).capitalize()
                yield "length", f"{these} are {word}: about {own:.0f} minutes, against the standard {usual:.0f}."
        table, own, usual, by = most("skill", -1)
        if by > _NOTABLE_EDGE:
            edge = f"a skilled player wins {own * 100:.0f} points more than chance, against {usual * 100:.0f}"
            yield "skill", f"Luck counts for more in {games_of(table.players)}: {edge} in the standard game."
        table, own, usual, by = most("seat_edge", 1)
        if by > _NOTABLE_EDGE:
            edge = f"the best wins {own * 100:.0f} points more than its share, against {usual * 100:.0f}"
            yield "seat-balance", f"Seats matter more in {games_of(table.players)}: {edge} in the standard game."
        table, own, usual, by = most("ties", 1)
        if by > _NOTABLE_EDGE:
            yield "ties", f"Ties are more common: {_share_of(table, own, usual)}."
        table, own, usual, by = most("clashes", -1)
        if by > _NOTABLE_RATIO * usual:
            counts = f"{own:.0f} in {games_of(table.players)}, against {usual:.0f} in the standard game"
            yield "clashes", f"There are fewer {game.clashes}: {counts}."
        for end, words in game.ends.items():
            table, own, usual, by = self._most(lambda figures: figures.ends[end], 1)  # noqa: B023
            if by > _NOTABLE_SHARE:
                yield "endings", f"More games end when {words}: {_share_of(table, own, usual)}."


def _share_of(table: Figures, own: float, usual: float) -> str:
    return f"{percent(own)} of {games_of(table.players)} among {table.bot} bots, against the standard {percent(usual)}"
