"""Which differences between games are real, in plain words."""

from collections.abc import Sequence

from pnp.report.metrics import BEST_SEAT, ENOUGH_GAMES, MAIN, MINUTES, SKILL, Metric
from pnp.report.sentences import TOO_FEW, Point, shows_with, table_name
from pnp_engine.core.game import UNFINISHED
from pnp_engine.core.messages import Message
from pnp_engine.judge.verdict import Figures

_SUBJECTS = {MINUTES: Message("length"), BEST_SEAT: Message("fairness"), SKILL: Message("how much skill counts")}


def differences(
    metrics: Sequence[Metric], ours: Sequence[Figures], theirs: Sequence[Figures], games: int
) -> list[Point]:
    """A sentence for each real difference, with its largest case, and one for the main things that stay."""
    if games < ENOUGH_GAMES:
        return [Point(TOO_FEW)]
    pairs = list(zip(ours, theirs, strict=True))
    # The lesser figures depend on the number of players more than on any rule.
    alike = [(one, other) for one, other in pairs if one.players == other.players]
    told = {
        metric: _trends(metric, pairs if metric in MAIN or metric.key == UNFINISHED else alike) for metric in metrics
    }
    # What one ending gains another loses, so only the gains are told.
    points = [
        point
        for metric in metrics
        for rises, point in told[metric].items()
        if rises or not metric.is_ending or metric.key == UNFINISHED
    ]
    same = [
        subject
        for metric, subject in _SUBJECTS.items()
        if not told[metric] and all(metric.comparable(*pair) for pair in pairs)
    ]
    if same:
        points.append(Point(Message("No clear difference in {subjects:or}.", subjects=same)))
    return points


def _trends(metric: Metric, pairs: Sequence[tuple[Figures, Figures]]) -> dict[bool, Point]:
    points = {}
    for rises, trend in zip((False, True), metric.trends or (), strict=False):
        cases = [pair for pair in pairs if metric.difference(*pair) * (1 if rises else -1) > 0]
        if not cases:
            continue
        ours, theirs = max(cases, key=lambda pair: (pair[0].players == pair[1].players, abs(metric.difference(*pair))))
        tables = {(one.players, one.bot) for one, _ in cases}
        several = len({(players, metric.by_bot and bot) for players, bot in tables}) > 1
        if metric == MINUTES and (ours.is_match or theirs.is_match):
            trend = Message("It takes longer") if rises else Message("It takes less time")
        background = (shows_with(tables, metric.by_bot),) if several else ()
        points[rises] = Point(_contrast(metric, ours, theirs), trend, background, about=metric.key)
    return points


def _contrast(metric: Metric, ours: Figures, theirs: Figures) -> Message:
    other: object = metric.spoken(theirs)
    if ours.players != theirs.players:
        other = Message("{figure} with {table}", figure=other, table=table_name(theirs, by_bot=False))
    if metric.is_edge and ours.sides != theirs.sides:
        other = Message(
            "{figure} (luck alone gives {chance:percent} and {other_chance:percent})",
            figure=other,
            chance=ours.chance,
            other_chance=theirs.chance,
        )
    figures = {"table": table_name(ours, metric.by_bot), "own": metric.spoken(ours), "other": other}
    if metric == MINUTES:
        figures["count"] = max(1, round(metric.read(ours).value))
    match metric.key:
        case "minutes" if ours.is_match:
            return Message(
                "With {table}, a match takes about {own} minute instead of {other}.",
                "With {table}, a match takes about {own} minutes instead of {other}.",
                **figures,
            )
        case "minutes":
            return Message(
                "With {table}, a game takes about {own} minute instead of {other}.",
                "With {table}, a game takes about {own} minutes instead of {other}.",
                **figures,
            )
        case "seat_edge" if ours.in_teams:
            return Message("With {table}, the best-placed team wins {own} instead of {other}.", **figures)
        case "seat_edge":
            return Message("With {table}, the best seat wins {own} instead of {other}.", **figures)
        case "skill" if ours.in_teams:
            return Message("With {table}, a skilled team against casual ones wins {own} instead of {other}.", **figures)
        case "skill":
            return Message("With {table}, a skilled player among casual ones wins {own} instead of {other}.", **figures)
        case "ties" if ours.is_match:
            return Message("With {table}, {own} of matches are tied instead of {other}.", **figures)
        case "ties":
            return Message("With {table}, {own} of games are tied instead of {other}.", **figures)
        case "comebacks":
            return Message("With {table}, whoever is last at half time wins {own} instead of {other}.", **figures)
        case "lead_changes":
            return Message("With {table}, it changes {own} times a game instead of {other}.", **figures)
        case _ if metric.is_ending:
            return Message("With {table}, that is {own} of games instead of {other}.", **figures)
        case _:
            return Message("With {table}, there are {own} a game instead of {other}.", **figures)
