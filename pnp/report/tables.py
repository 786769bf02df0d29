"""The figures as tables in a terminal."""

from collections.abc import Sequence

from pnp.report.layout import Layout
from pnp.report.metrics import BEST_SEAT, ENOUGH_GAMES, MAIN, MINUTES, Metric, Series, reading_help
from pnp.report.sentences import table_name
from pnp.report.summaries import SweepSummary
from pnp.text.figures import Numeric
from pnp_engine.core.game import UNFINISHED
from pnp_engine.core.messages import Message
from pnp_engine.judge.verdict import Figures

_LABEL_WIDTH = 16
_BAR_WIDTH = 20
_MARKS = {
    "*": Message("A {mark} marks a real difference.", mark="*"),
    "?": Message("A {mark} marks a figure distorted by games that never end.", mark="?"),
}
_COLUMNS_HELP = Message(
    "Minutes are an estimate. Best seat: how often the best-placed player wins. "
    "Skill: how often one skilled player wins against casual ones."
)
_KINDS = {
    # Translators: a kind of player, in a narrow column. Keep it short.
    "casual": Message("casual"),
    # Translators: a kind of player, in a narrow column. Keep it short.
    "expert": Message("skilled"),
}


def series_table(out: Layout, metrics: Sequence[Metric], compared: Sequence[Series], games: int) -> list[str]:
    columns = [metric for metric in metrics if metric.column]
    ends = [metric for metric in metrics if metric.ending and metric.key != UNFINISHED]
    # Variants stand against the first of them, and a checked game against the standard one.
    base = 0 if compared[0].tag else len(compared) - 1
    show = out.speaker.show

    def cell(metric: Metric, one: Figures, other: Figures) -> Numeric:
        is_real = games >= ENOUGH_GAMES and metric.difference(one, other)
        return Numeric(metric.spoken(one) + ("*" if is_real else " " if metric.comparable(one) else "?"))

    def label(series: Series, one: Figures, players: int) -> str:
        if len(compared) == 1:
            return f"{one.players} {show(_KINDS[one.bot])}"
        # Translators: the standard game, which has another number of players. Keep it short.
        elsewhere = Message("{variant} for {count}", variant=series.label, count=one.players)
        return f"  {_shortened(show(series.label if one.players == players else elsewhere))}"

    # Translators: heads a column with the ways in which games end.
    headings = [*(f"{show(metric.column)} " for metric in columns), *[show(Message("Endings"))] * bool(ends)]
    rows: list[Sequence[object]] = [["", *headings]]
    shown = ""
    for table in zip(*(series.figures for series in compared), strict=True):
        if len(compared) > 1:
            rows.append([table_name(table[0])])
        for series, one in zip(compared, table, strict=True):
            figures = [cell(metric, one, table[base]) for metric in columns]
            shares = Numeric("/".join(metric.spoken(one).removesuffix("%") for metric in ends))
            rows.append([label(series, one, table[0].players), *figures, *[shares] * bool(ends)])
            shown += "".join(figures)
    key = reading_help([one for series in compared for one in series.figures])
    if ends:
        key.append(Message("Endings, in %: {endings}.", endings=" / ".join(show(metric.ending) for metric in ends)))
    key += [meaning for mark, meaning in _MARKS.items() if mark in shown]
    lines = out.table(rows, to_the_right=True)
    return ["", *out.heading(Message("The figures")), *lines, *out.wrapped(sum(key, _COLUMNS_HELP))]


def sweep_tables(out: Layout, summary: SweepSummary) -> list[str]:
    dealt = [count for count in summary.result.variant.players if any(summary.rows(count).values())]
    if not dealt:
        return []
    lines = []
    for count in dealt:
        rows: list[Sequence[object]] = [["", "", *(metric.column for metric in MAIN)]]
        for label, figures in summary.rows(count).items():
            if len(label) > _LABEL_WIDTH // 2 or not figures:
                undealt = Message("{lead}: {sentence}", lead=label, sentence=Message("cannot be dealt"))
                rows.append([label if figures else undealt])
                label = ""
            for one in figures:
                cells = [metric.with_interval(metric.read(one)) + "?" * (not metric.comparable(one)) for metric in MAIN]
                rows.append([label if one is figures[0] else "", _KINDS[one.bot], *map(Numeric, cells)])
        lines += ["", *out.heading(summary.table_heading(count)), *out.table(rows)]
    key = [_COLUMNS_HELP, *reading_help(summary.figures), *[_MARKS["?"]] * (not MINUTES.comparable(*summary.figures))]
    lines += ["", *out.wrapped(sum(key, Message("In brackets: the 95% interval.")))]
    return lines + _sweep_plot(out, summary, dealt[len(dealt) // 2])


def _shortened(label: str) -> str:
    return label if len(label) <= _LABEL_WIDTH else f"{label[: _LABEL_WIDTH - 2]}.."


def _sweep_plot(out: Layout, summary: SweepSummary, players: int) -> list[str]:
    points = {label: figures[-1] for label, figures in summary.rows(players).items() if figures}

    def bar(metric: Metric, one: Figures) -> Numeric:
        value, top = metric.read(one).value, max(metric.read(other).value for other in points.values())
        return Numeric(f"{'#' * round(_BAR_WIDTH * value / (top or 1))} {metric.number(value)}")

    rows: list[Sequence[object]] = [["", MINUTES.column, BEST_SEAT.column]]
    rows += [[_shortened(label), bar(MINUTES, one), bar(BEST_SEAT, one)] for label, one in points.items()]
    table = table_name(next(iter(points.values())))
    heading = Message("At a glance: {table}, by {keys:and}", table=table, keys=summary.keys)
    return ["", *out.heading(heading), *out.table(rows)]
