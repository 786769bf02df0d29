"""The kinds of sentence that reports are made of, and how they name a table."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pnp._commands import Command
from pnp.report.metrics import Metric
from pnp.text.figures import Numeric
from pnp.variant.model import player_range
from pnp_engine.core.messages import Message
from pnp_engine.judge.verdict import JUDGES, Figures

NOT_FUN = Message("Bots measure balance and length, and not fun: only playing it can tell you that.")
TOO_FEW = Message("Too few games were played to tell real differences from luck.")


class Point(NamedTuple):
    """One sentence, under a few words that carry its point, so that a reader can skim."""

    sentence: Message
    lead: Message | None = None
    # What a first screen leaves out.
    background: tuple[Message, ...] = ()
    # Those that record and replay a game that shows it.
    commands: tuple[Command, ...] = ()
    # The key of the figure that it tells of.
    about: str = ""

    @property
    def brief(self) -> Message:
        return Message("{lead}: {sentence}", lead=self.lead, sentence=self.sentence) if self.lead else self.sentence

    @property
    def full(self) -> Message:
        return sum(self.background, self.brief)

    def __str__(self) -> str:
        return str(self.full)


def games_played(count: int, figures: Iterable[Figures]) -> Message:
    kinds = {one.is_match for one in figures}
    if True not in kinds:
        return Message("{count:,} game", "{count:,} games", count=count)
    if False in kinds:
        return Message("{count:,} game or match", "{count:,} games or matches", count=count)
    return Message("{count:,} match", "{count:,} matches", count=count)


def players_named(players: Sequence[int], bot: str | None = None) -> Message:
    counts = Message("{counts:or}", counts=list(map(Numeric, player_range(players).split(", "))))
    figures = {"counts": counts, "count": players[-1]}
    if bot == "casual":
        return Message("{counts} casual player", "{counts} casual players", **figures)
    if bot:
        return Message("{counts} skilled player", "{counts} skilled players", **figures)
    return Message("{counts} player", "{counts} players", **figures)


def table_name(figures: Figures, by_bot: bool = True) -> Message:
    return players_named([figures.players], figures.bot if by_bot else None)


def shows_with(tables: Iterable[tuple[int, str]], by_bot: bool = True) -> Message:
    """Player counts with their bots, which are named only where they differ."""
    tables = sorted(set(tables))
    every = players_named(sorted({count for count, _ in tables}))
    if not by_bot:
        return Message("It shows with {table}.", table=every)
    counts = {bot: tuple(count for count, at in tables if at == bot) for bot in JUDGES}
    if len(set(counts.values())) == 1:
        return Message("It shows with {table}, casual and skilled alike.", table=every)
    named = [players_named(some, bot) for bot, some in counts.items() if some]
    return Message("It shows with {table:and}.", table=named)


def extremes(metric: Metric, points: Mapping[str, Sequence[Figures]]) -> Point | None:
    """The widest real difference between two points of a sweep, at one table."""
    tables: dict[tuple[int, str], list[tuple[str, Figures]]] = {}
    for label, figures in points.items():
        for one in filter(metric.comparable, figures):
            tables.setdefault((one.players, one.bot), []).append((label, one))
    ranked = [sorted(table, key=lambda point: metric.stored(point[1]).value) for table in tables.values()]
    spans = [(metric.difference(table[-1][1], table[0][1]), table[0], table[-1]) for table in ranked if len(table) > 1]
    if not spans:
        return None
    gap, (low_label, low), (high_label, high) = max(spans, key=lambda span: span[0])
    if not gap:
        # Translators: it follows the name of a figure and a colon, as in "Ties: no clear difference."
        return Point(Message("no clear difference."), metric.title)
    # Translators: {figure} is a title, such as Fairness. A colon and the figures follow.
    lead = Message("{figure}, with {table}", figure=metric.title, table=table_name(low, metric.by_bot))
    ends = {"low": metric.spoken(low), "first": low_label, "high": metric.spoken(high), "last": high_label}
    return Point(_from_low_to_high(metric, low, ends), lead)


def _from_low_to_high(metric: Metric, low: Figures, ends: Mapping[str, str]) -> Message:
    match metric.key:
        case "minutes" if low.is_match:
            return Message(
                "an estimated {low} minute a match at {first}, and {high} at {last}.",
                "an estimated {low} minutes a match at {first}, and {high} at {last}.",
                count=max(1, round(metric.read(low).value)),
                **ends,
            )
        case "minutes":
            return Message(
                "an estimated {low} minute at {first}, and {high} at {last}.",
                "an estimated {low} minutes at {first}, and {high} at {last}.",
                count=max(1, round(metric.read(low).value)),
                **ends,
            )
        case "seat_edge" if low.in_teams:
            return Message("the best-placed team wins {low} at {first}, and {high} at {last}.", **ends)
        case "seat_edge":
            return Message("the best seat wins {low} at {first}, and {high} at {last}.", **ends)
        case "skill" if low.in_teams:
            return Message("a skilled team against casual ones wins {low} at {first}, and {high} at {last}.", **ends)
        case "skill":
            return Message("a skilled player among casual ones wins {low} at {first}, and {high} at {last}.", **ends)
        case _ if low.is_match:
            return Message("{low} of matches at {first}, and {high} at {last}.", **ends)
        case _:
            return Message("{low} of games at {first}, and {high} at {last}.", **ends)
