"""Which differences between games are real, in plain words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pnp.report.metrics import BEST_SEAT, ENOUGH_GAMES, MAIN, MINUTES, PLAYER_KINDS, SKILL, Metric
from pnp.variant.model import player_range
from pnp_engine.core.game import UNFINISHED
from pnp_engine.core.words import counted, listed
from pnp_engine.judge.verdict import Figures

NOT_FUN = "Bots measure balance and length, and not fun. Only playing it can tell you that."
TOO_FEW = "Too few games were played to tell real differences from luck."
_SUBJECTS = {MINUTES: "length", BEST_SEAT: "fairness", SKILL: "how much skill counts"}


class Said(NamedTuple):
    """Text whose opening words carry its point, so that a reader can skim."""

    lead: str
    rest: str

    def __str__(self) -> str:
        return self.lead + self.rest


def counts_text(players: Sequence[int]) -> str:
    return " or ".join(player_range(players).rsplit(", ", 1))


def games_played(count: int, figures: Iterable[Figures]) -> str:
    kinds = {one.is_match for one in figures}
    matches = f"match{'es' * (count != 1)}"
    if True not in kinds:
        return counted(count, "game")
    return f"{counted(count, 'game')} or {matches}" if False in kinds else f"{count:,} {matches}"


def table_name(figures: Figures, by_bot: bool = True) -> str:
    return f"{figures.players} {PLAYER_KINDS[figures.bot]} players" if by_bot else f"{figures.players} players"


def tables_name(tables: Iterable[tuple[int, str]], by_bot: bool = True) -> str:
    """Player counts with their bots, which are named only where they differ."""
    tables = sorted(set(tables))
    counts = {kind: [count for count, at in tables if at == bot] for bot, kind in PLAYER_KINDS.items()}
    if not by_bot or len(set(map(tuple, counts.values()))) == 1:
        return f"{counts_text(sorted({count for count, _ in tables}))} players"
    return " and with ".join(f"{counts_text(some)} {kind} players" for kind, some in counts.items() if some)


def differences(
    metrics: Sequence[Metric], ours: Sequence[Figures], theirs: Sequence[Figures], games: int
) -> list[Said]:
    """A sentence for each real difference, with its largest case, and one for the main things that stay."""
    if games < ENOUGH_GAMES:
        return [Said("", TOO_FEW)]
    pairs = list(zip(ours, theirs, strict=True))
    # The lesser figures depend on the number of players more than on any rule.
    alike = [(one, other) for one, other in pairs if one.players == other.players]
    told = {
        metric: _trends(metric, pairs if metric in MAIN or metric.key == UNFINISHED else alike) for metric in metrics
    }
    # What one ending gains another loses, so only the gains are told.
    sentences = [
        sentence
        for metric in metrics
        for rises, sentence in told[metric].items()
        if rises or not metric.is_ending or metric.key == UNFINISHED
    ]
    same = [
        subject
        for metric, subject in _SUBJECTS.items()
        if not told[metric] and all(metric.comparable(*pair) for pair in pairs)
    ]
    if same:
        sentences.append(Said("No clear difference", f" in {listed(same, 'or')}."))
    return sentences


def _trends(metric: Metric, pairs: Sequence[tuple[Figures, Figures]]) -> dict[bool, Said]:
    sentences = {}
    for rises, trend in zip((False, True), metric.trends or (), strict=False):
        cases = [pair for pair in pairs if metric.difference(*pair) * (1 if rises else -1) > 0]
        if not cases:
            continue
        ours, theirs = max(cases, key=lambda pair: (pair[0].players == pair[1].players, abs(metric.difference(*pair))))
        where = tables_name(((one.players, one.bot) for one, _ in cases), metric.by_bot)
        case = table_name(ours, metric.by_bot)
        text = f" with {where}" if len(cases) < len(pairs) or case == where else ""
        text += ": " if case == where else f". Most clearly with {case}: "
        text += f"{metric.told(ours)} instead of {metric.spoken(theirs)}"
        if ours.players != theirs.players:
            text += f" with {theirs.players} players"
        if metric.is_edge and ours.sides != theirs.sides:
            text += f" (luck alone gives {ours.chance:.0%} and {theirs.chance:.0%})"
        if metric == MINUTES and (ours.is_match or theirs.is_match):
            trend = "It takes longer" if rises else "It takes less time"
        sentences[rises] = Said(trend, f"{text}.")
    return sentences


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
