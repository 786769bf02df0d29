"""The kinds of sentence that reports are made of, and how they name a table."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pnp._commands import Command
from pnp.report.metrics import Metric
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

    def __str__(self) -> str:
        return str(sum(self.background, self.brief))


class Said(NamedTuple):
    """A line of a sweep, whose opening words name its figure."""

    lead: str
    rest: str

    def __str__(self) -> str:
        return self.lead + self.rest


def counts_text(players: Sequence[int]) -> Message:
    return Message("{counts:or}", counts=player_range(players).split(", "))


def games_played(count: int, figures: Iterable[Figures]) -> Message:
    kinds = {one.is_match for one in figures}
    if True not in kinds:
        return Message("{count:,} game", "{count:,} games", count=count)
    if False in kinds:
        return Message("{count:,} game or match", "{count:,} games or matches", count=count)
    return Message("{count:,} match", "{count:,} matches", count=count)


def _players(counts: object, bot: str | None = None) -> Message:
    if bot == "casual":
        return Message("{counts} casual players", counts=counts)
    return Message("{counts} skilled players", counts=counts) if bot else Message("{counts} players", counts=counts)


def table_name(figures: Figures, by_bot: bool = True) -> Message:
    return _players(figures.players, figures.bot if by_bot else None)


def shows_with(tables: Iterable[tuple[int, str]], by_bot: bool = True) -> Message:
    """Player counts with their bots, which are named only where they differ."""
    tables = sorted(set(tables))
    every = counts_text(sorted({count for count, _ in tables}))
    if not by_bot:
        return Message("It shows with {tables}.", tables=_players(every))
    counts = {bot: tuple(count for count, at in tables if at == bot) for bot in JUDGES}
    if len(set(counts.values())) == 1:
        return Message("It shows with {tables}, casual and skilled alike.", tables=_players(every))
    named = [_players(counts_text(some), bot) for bot, some in counts.items() if some]
    return Message("It shows with {tables:and}.", tables=named)


def extremes(metric: Metric, points: Mapping[str, Sequence[Figures]]) -> Said | None:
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
        return Said(metric.title, ": no clear difference.")
    return Said(
        metric.title,
        f", with {table_name(low, metric.by_bot)}: {metric.told(low)} "
        f"at {low_label}, and {metric.spoken(high)} at {high_label}.",
    )
