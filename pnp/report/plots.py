"""Plots as rows of bars with intervals. Their labels are plain text, which fits any screen and can be read aloud."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnp.report.metrics import BEST_SEAT, MAIN, PLAYER_KINDS, Metric, Series
from pnp.report.sentences import players_named, table_name
from pnp.report.summaries import SweepSummary
from pnp.text.figures import Numeric
from pnp_engine.core.game import UNFINISHED
from pnp_engine.core.messages import Message
from pnp_engine.judge.stats import Estimate
from pnp_engine.judge.verdict import JUDGES, Figures

# Shares that are all tiny should look it.
_SMALLEST_SHARE_SCALE = 0.1
_PANELS = {"casual": Message("Casual players"), "expert": Message("Skilled players")}


class Bar(NamedTuple):
    estimate: Estimate
    text: Numeric
    # Its place in the plot's legend, which picks its look.
    series: int
    tag: str | Message = ""
    # Where an even share of wins lies.
    even: float | None = None
    distorted: bool = False

    @property
    def brief(self) -> Numeric:
        """Without an interval that rounds to the figure itself."""
        figure = self.text.partition(" ")[0]
        end = figure.removesuffix("%")
        return Numeric(self.text.removesuffix(f" ({end}–{end})"))


class Row(NamedTuple):
    label: str | Message
    bars: list[Bar]


class Panel(NamedTuple):
    title: Message | None
    rows: list[Row]


class Plot(NamedTuple):
    metric: Metric
    title: Message
    help: Message
    legend: Sequence[str | Message]
    panels: list[Panel]

    @property
    def bars(self) -> list[Bar]:
        return [bar for panel in self.panels for row in panel.rows for bar in row.bars]

    @property
    def scale(self) -> float:
        """The figure at the right edge. Every bar starts at zero."""
        ends = (max(bar.estimate.high, bar.even or 0) for bar in self.bars)
        return max((_SMALLEST_SHARE_SCALE if self.metric.is_share else 1, *ends))


def _bar(metric: Metric, figures: Figures, estimate: Estimate, series: int, tag: str | Message = "") -> Bar:
    even = figures.chance if metric.is_edge else None
    return Bar(estimate, metric.with_interval(estimate), series, tag, even, not metric.comparable(figures))


def _worth_showing(plots: Iterable[Plot]) -> list[Plot]:
    return [plot for plot in plots if any(plot.metric.key != UNFINISHED or bar.estimate.value for bar in plot.bars)]


def series_plots(metrics: Sequence[Metric], compared: Sequence[Series]) -> list[Plot]:
    """Wins by seat, which also show the best seat, and then a plot for every other metric."""
    legend = [series.label for series in compared]
    tables = list(zip(*(series.figures for series in compared), strict=True))

    def tag(series: int, table: Sequence[Figures]) -> str | Message:
        """The standard game may lack this player count."""
        if table[series].players == table[0].players:
            return compared[series].tag
        # Translators: marks a bar that is for another number of players. Keep it short.
        return Message("for {count}:", count=table[series].players)

    def seat_row(table: Sequence[Figures], seat: int) -> Row:
        bars = [
            _bar(BEST_SEAT, one, one.wins_by_seat[seat], series, tag(series, table))
            for series, one in enumerate(table)
            if seat < one.players
        ]
        if table[0].in_teams:
            return Row(Message("Seat {seat}, team {team}", seat=seat + 1, team=seat % table[0].sides + 1), bars)
        return Row(Message("Seat {seat}", seat=seat + 1), bars)

    def row(metric: Metric, table: Sequence[Figures]) -> Row:
        bars = [_bar(metric, one, metric.read(one), series, tag(series, table)) for series, one in enumerate(table)]
        return Row(players_named([table[0].players]), bars)

    def plot(metric: Metric) -> Plot:
        panels = [
            Panel(
                _PANELS[bot] if metric.by_bot else None,
                [row(metric, table) for table in tables if table[0].bot == bot],
            )
            for bot in JUDGES[: None if metric.by_bot else 1]
        ]
        return Plot(metric, metric.title, metric.help, legend, panels)

    seats = [Panel(table_name(table[0]), [seat_row(table, at) for at in range(table[0].players)]) for table in tables]
    help = Message("Seat 1 plays first. In a fair game, every bar ends near the dashed line.")
    in_teams = any(one.in_teams for table in tables for one in table)
    title = Message("Wins by seat and team") if in_teams else Message("Wins by seat")
    by_seat = Plot(BEST_SEAT, title, help, legend, seats)
    return _worth_showing([by_seat, *(plot(metric) for metric in metrics if metric != BEST_SEAT)])


def sweep_plots(summary: SweepSummary) -> list[Plot]:
    def plot(metric: Metric) -> Plot:
        bots = JUDGES[::-1][: None if metric.by_bot else 1]

        def bars(figures: Sequence[Figures]) -> list[Bar]:
            shown = sorted((one for one in figures if one.bot in bots), key=lambda one: bots.index(one.bot))
            return [_bar(metric, one, metric.read(one), series) for series, one in enumerate(shown)]

        panels = [
            Panel(
                summary.table_heading(count),
                [Row(label, bars(figures)) for label, figures in summary.rows(count).items()],
            )
            for count in summary.result.variant.players
        ]
        return Plot(metric, metric.title, metric.help, [PLAYER_KINDS[bot] for bot in bots], panels)

    others = [metric for metric in summary.metrics if metric not in MAIN and (metric.is_ending or metric.column)]
    return _worth_showing(map(plot, [*MAIN, *others]))
