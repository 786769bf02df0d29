"""Where a designed variant measures worse than the standard game."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pnp.results.phrases import bots_noun, clash_noun
from pnp.text.patterns import declared
from pnp_engine.core.game import Game
from pnp_engine.core.messages import Message
from pnp_engine.judge.stats import Estimate
from pnp_engine.judge.verdict import Figures, Verdict

# Smaller differences from the standard game are not worth a sentence: as a ratio, and as a share of games.
_NOTABLE_RATIO, _NOTABLE_SHARE = 0.15, 0.15
_NOTABLE_EDGE = 0.02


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
            bots=bots_noun(self.bot),
            usual=self.usual,
        )


def _minutes_a_game(figures: Figures) -> Estimate:
    games = figures.measures["match_games"].value if figures.is_match else 1
    return figures.measures["minutes"].scaled(1 / games)


def _shift(detail: Verdict, figure: Callable[[Figures], Estimate], sign: int) -> _Shift:
    """Where a figure has most surely risen (1) or fallen (-1)."""

    def surely(pair: tuple[Figures, Figures]) -> float:
        difference = figure(pair[0]).minus(figure(pair[1]))
        return difference.low if sign > 0 else -difference.high

    own, usual = pair = max(zip(detail.figures, detail.standard, strict=True), key=surely)
    return _Shift(own.players, own.bot, figure(own).value, figure(usual).value, surely(pair))


def losses(game: Game, detail: Verdict) -> Iterator[tuple[str, Message]]:
    """Each with the check that would warn of it."""

    def shift(measure: str, sign: int) -> _Shift:
        return _shift(detail, lambda figures: figures.measures[measure], sign)

    if (at := _shift(detail, _minutes_a_game, -1)).least > _NOTABLE_RATIO * at.usual:
        shorter = Message(
            "{players:Word}-player games are shorter: about {own:.0f} minutes among {bots}, "
            "against the standard {usual:.0f}.",
            players=at.players,
            bots=bots_noun(at.bot),
            own=at.own,
            usual=at.usual,
        )
        yield "length", shorter
    if (at := _shift(detail, _minutes_a_game, 1)).least > _NOTABLE_RATIO * at.usual:
        longer = Message(
            "{players:Word}-player games are longer: about {own:.0f} minutes among {bots}, "
            "against the standard {usual:.0f}.",
            players=at.players,
            bots=bots_noun(at.bot),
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
            bots=bots_noun(at.bot),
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
            bots=bots_noun(at.bot),
            clashes=clash_noun(game),
            players=at.players,
            own=at.own,
            usual=at.usual,
        )
        yield "clashes", fewer
    for end, words in game.ends.items():
        at = _shift(detail, lambda figures: figures.ends[end], 1)  # noqa: B023
        if at.least > _NOTABLE_SHARE:
            yield (
                "endings",
                Message("More games end when {ending}: {shares}.", ending=declared(words), shares=at.shares()),
            )
