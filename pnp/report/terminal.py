"""Checks, comparisons and sweeps as lines of text. The width is fixed, so that every run gives the same bytes."""

import os
import textwrap
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

import click

from pnp._printable import Styled, printable
from pnp.report.advice import Step
from pnp.report.check_summary import CheckSummary
from pnp.report.metrics import BEST_SEAT, ENOUGH_GAMES, MAIN, MINUTES, PLAYER_KINDS, Metric, Series, reading_help
from pnp.report.sentences import NOT_FUN, Point, Said, counts_text, table_name
from pnp.report.summaries import ComparisonSummary, SweepSummary
from pnp.results.changes import RuleChange
from pnp.variant.model import Variant
from pnp_engine.core.game import UNFINISHED
from pnp_engine.core.messages import Message
from pnp_engine.judge.verdict import Figures, Level

_Sentence: TypeAlias = str | Message | Point | Said

_WIDTH = 79
_LABEL_WIDTH = 16
_BAR_WIDTH = 20
_COLOURS = {"pass": "green", "unsure": "cyan", "warn": "yellow", "fail": "red"}
_MARKS = {"*": "a real difference", "?": "a figure distorted by games that never end"}
_COLUMNS_HELP = (
    "Minutes are an estimate. Best seat: how often the best-placed player wins. "
    "Skill: how often one skilled player wins against casual ones."
)


def first_screen_lines(summary: CheckSummary, details_follow: bool = False) -> list[str]:
    """Short of what to do, which may take a while to find."""
    lines = [*_title(summary.check.variant), "", *_verdict(summary)]
    lines += _bullets(point.brief for point in summary.first_screen)
    if not details_follow:
        lines += _wrapped(_pointer(summary.more))
    return lines


def _pointer(more: int) -> Message:
    if not more:
        return Message("For the tables and the rest, add --details.")
    return Message(
        "For {count} more finding, the tables and the rest, add --details.",
        "For {count} more findings, the tables and the rest, add --details.",
        count=more,
    )


def detail_lines(summary: CheckSummary, changes: Sequence[RuleChange]) -> list[str]:
    lines = _section(Message("What changed in the rules"), _changes(summary.check.variant, changes))
    if summary.alarms:
        lines += ["", *_heading(Message("The alarms in full"))]
    for alarm in summary.alarms:
        lines += _bullets([alarm])
        if alarm.commands:
            # Commands are never wrapped, so that they can be pasted.
            lines += _wrapped(Message("To see such a game:"), "    ")
            lines += [f"      {command}" for command in alarm.commands]
    lines += _section(Message("Rules and cards in play"), summary.parts)
    lines += _section(Message("What changes at the table"), summary.differences)
    lines += _section(Message("How sure is this?"), summary.certainty)
    lines += _series_table(summary.metrics, summary.series, summary.check.detail.games)
    return lines + _section(Message("Good to know"), summary.good_to_know)


def comparison_lines(comparison: ComparisonSummary, changes: Sequence[Sequence[RuleChange]]) -> list[str]:
    lines = _wrapped(comparison.setting)
    for (label, summary), own in zip(comparison.checks.items(), changes, strict=True):
        told = _changes(summary.check.variant, own) or [Message("The standard rules.")]
        lines += [*_section(label, told), *_verdict(summary), *_bullets([*summary.alarms, *summary.doubts])]
    for heading, sentences in comparison.differences.items():
        lines += _section(f"Real differences of {heading}", sentences)
    return [
        *lines,
        *_series_table(comparison.metrics, comparison.series, comparison.result.games),
        "",
        *_wrapped(NOT_FUN),
    ]


def sweep_lines(summary: SweepSummary, changes: Sequence[RuleChange]) -> list[str]:
    variant = summary.result.variant
    lines = [
        *_title(variant),
        *_bullets(_changes(variant, changes)),
        *_section(f"Trying {summary.subject}", summary.effects),
    ]
    lines += _section("Watch out", summary.troubles)
    dealt = [count for count in variant.players if any(summary.rows(count).values())]
    for count in dealt:
        rows = [["", "", *(metric.column for metric in MAIN)]]
        for label, figures in summary.rows(count).items():
            if len(label) > _LABEL_WIDTH // 2 or not figures:
                rows.append([label if figures else f"{label}: cannot be dealt"])
                label = ""
            for one in figures:
                cells = [metric.with_interval(metric.read(one)) + "?" * (not metric.comparable(one)) for metric in MAIN]
                rows.append([label if one is figures[0] else "", PLAYER_KINDS[one.bot], *cells])
        lines += ["", *_heading(f"{count} players, by {summary.subject}"), *_table(rows, str.ljust)]
    if dealt:
        marks = f" A ? marks {_MARKS['?']}." * any(")?" in line for line in lines)
        key = " ".join([_COLUMNS_HELP, *reading_help(summary.figures)])
        lines += ["", *_wrapped(f"In brackets: the 95% interval. {key}{marks}")]
        lines += _sweep_plot(summary, dealt[len(dealt) // 2])
    return [*lines, "", *_wrapped(f"{summary.setting} {NOT_FUN}")]


def next_lines(*steps: Step) -> list[str]:
    lines = [""]
    for number, (advice, command) in enumerate(steps):
        lines += _wrapped(advice if number else Message("Next: {advice}", advice=advice))
        lines += [f"  {command}"] if command else []
    return lines


def _title(variant: Variant) -> list[str]:
    return _heading(f"{variant.title()} ({variant.name}), for {counts_text(variant.players)} players")


def _changes(variant: Variant, changes: Sequence[RuleChange]) -> list[Message]:
    return [change.told(variant.rules) for change in changes]


def _verdict(summary: CheckSummary) -> list[str]:
    word = str(summary.label).upper()
    first, *rest = _wrapped(f"{word}: {summary.headline}")
    return [Styled(_styled(word, summary.level) + printable(first.removeprefix(word))), *rest]


def _styled(text: str, level: Level | None = None) -> str:
    """Click drops the styles again unless it writes to a terminal."""
    text = printable(text)
    return text if os.environ.get("NO_COLOR") else Styled(click.style(text, bold=True, fg=level and _COLOURS[level]))


def _wrapped(text: str | Message, first: str = "", rest: str = "") -> list[str]:
    return textwrap.wrap(str(text), _WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


def _heading(text: str | Message) -> list[str]:
    return [_styled(line) for line in _wrapped(text)]


def _bullets(sentences: Iterable[_Sentence]) -> list[str]:
    return [line for sentence in sentences for line in _wrapped(str(sentence), "  - ", "    ")]


def _section(heading: str | Message, sentences: Sequence[_Sentence]) -> list[str]:
    return ["", *_heading(heading), *_bullets(sentences)] if sentences else []


def _table(rows: Sequence[Sequence[str]], align: Callable[[str, int], str], gap: str = "  ") -> list[str]:
    """The first row is the header, and a row of one cell is a line of its own. What is too wide follows below."""
    widths = [max(len(row[at]) for row in rows if len(row) > 1) for at in range(len(rows[0]))]
    fitting = max(
        count for count in range(2, len(widths) + 1) if sum(widths[:count]) + len(gap) * (count - 1) <= _WIDTH
    )
    lines = []
    for label, *cells in rows:
        shown = [label.ljust(widths[0]), *map(align, cells, widths[1:fitting])]
        lines += [gap.join(shown).rstrip()] if cells else _wrapped(label)
    if fitting < len(widths):
        named = 1 if rows[0][1] else 2
        lines += ["", *_table([[*row[:named], *row[fitting:]] for row in rows], align, gap)]
    return lines


def _series_table(metrics: Sequence[Metric], compared: Sequence[Series], games: int) -> list[str]:
    columns = [metric for metric in metrics if metric.column]
    ends = [metric for metric in metrics if metric.is_ending and metric.key != UNFINISHED]
    # Variants stand against the first of them, and a checked game against the standard one.
    base = 0 if compared[0].tag else len(compared) - 1

    def cell(metric: Metric, one: Figures, other: Figures) -> str:
        is_real = games >= ENOUGH_GAMES and metric.difference(one, other)
        mark = "*" if is_real else " " if metric.comparable(one) else "?"
        return metric.number(metric.read(one).value) + mark

    rows = [["", *(f"{metric.column} " for metric in columns), *["Endings"] * bool(ends)]]
    for table in zip(*(series.figures for series in compared), strict=True):
        if len(compared) > 1:
            rows.append([str(table_name(table[0]))])
        for series, one in zip(compared, table, strict=True):
            label = series.label if one.players == table[0].players else f"{series.label} for {one.players}"
            label = f"  {_shortened(label)}" if len(compared) > 1 else str(table_name(one)).removesuffix(" players")
            shares = "/".join(metric.spoken(one).removesuffix("%") for metric in ends)
            rows.append([label, *(cell(metric, one, table[base]) for metric in columns), *[shares] * bool(ends)])
    key = [_COLUMNS_HELP, *reading_help([one for series in compared for one in series.figures])]
    if ends:
        key.append(f"Endings, in %: {' / '.join(metric.title.removeprefix('Ending: ') for metric in ends)}.")
    key += [f"A {mark} marks {what}." for mark, what in _MARKS.items() if any(mark in "".join(row[1:]) for row in rows)]
    return ["", *_heading("The figures"), *_table(rows, str.rjust, gap=" "), *_wrapped(" ".join(key))]


def _shortened(label: str) -> str:
    return label if len(label) <= _LABEL_WIDTH else f"{label[: _LABEL_WIDTH - 2]}.."


def _sweep_plot(summary: SweepSummary, players: int) -> list[str]:
    points = {label: figures[-1] for label, figures in summary.rows(players).items() if figures}

    def bar(metric: Metric, one: Figures) -> str:
        value, top = metric.read(one).value, max(metric.read(other).value for other in points.values())
        return f"{'#' * round(_BAR_WIDTH * value / (top or 1))} {metric.number(value)}"

    rows = [["", MINUTES.column, BEST_SEAT.column]]
    rows += [[_shortened(label), bar(MINUTES, one), bar(BEST_SEAT, one)] for label, one in points.items()]
    heading = f"At a glance: {table_name(next(iter(points.values())))}, by {summary.subject}"
    return ["", *_heading(heading), *_table(rows, str.ljust)]
