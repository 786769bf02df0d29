"""Checks, comparisons, sweeps and designs as lines of text."""

from collections.abc import Iterable, Sequence

from pnp._printable import Styled, printable
from pnp.report.advice import Step
from pnp.report.check_summary import CheckSummary
from pnp.report.layout import Layout, bold
from pnp.report.sentences import NOT_FUN, Point, players_named
from pnp.report.summaries import ComparisonSummary, SweepSummary
from pnp.report.tables import series_table, sweep_tables
from pnp.results.changes import RuleChange
from pnp.results.design import DesignResult
from pnp.text.figures import Multilingual
from pnp.variant.model import Variant
from pnp_engine.core.messages import Message

_COLOURS = {"pass": "green", "unsure": "cyan", "warn": "yellow", "fail": "red"}


def first_screen_lines(out: Layout, summary: CheckSummary, details_follow: bool = False) -> list[str]:
    """Short of what to do, which may take a while to find."""
    lines = [*_title(out, summary.check.variant), "", *_verdict(out, summary)]
    lines += out.bullets(point.brief for point in summary.first_screen)
    if not details_follow:
        lines += out.wrapped(_pointer(summary.more))
    return lines


def _pointer(more: int) -> Message:
    if not more:
        return Message("For the tables and the rest, add --details.")
    return Message(
        "For {count} more finding, the tables and the rest, add --details.",
        "For {count} more findings, the tables and the rest, add --details.",
        count=more,
    )


def detail_lines(out: Layout, summary: CheckSummary, changes: Sequence[RuleChange]) -> list[str]:
    lines = out.section(Message("What changed in the rules"), _changes(summary.check.variant, changes))
    if summary.alarms:
        lines += ["", *out.heading(Message("The alarms in full"))]
    for alarm in summary.alarms:
        lines += out.bullets([alarm.full])
        if alarm.commands:
            # Commands are never wrapped, so that they can be pasted.
            lines += out.wrapped(Message("To see such a game:"), "    ")
            lines += [f"      {command}" for command in alarm.commands]
    lines += out.section(Message("Rules and cards in play"), _in_full(summary.parts))
    lines += out.section(Message("What changes at the table"), _in_full(summary.differences))
    lines += out.section(Message("How sure is this?"), _in_full(summary.certainty))
    lines += series_table(out, summary.metrics, summary.series, summary.check.detail.games)
    return lines + out.section(Message("Good to know"), _in_full(summary.good_to_know))


def comparison_lines(out: Layout, comparison: ComparisonSummary, changes: Sequence[Sequence[RuleChange]]) -> list[str]:
    lines = out.wrapped(comparison.setting)
    for (label, summary), own in zip(comparison.checks.items(), changes, strict=True):
        lines += out.section(label, _changes(summary.check.variant, own) or [Message("The standard rules.")])
        lines += [*_verdict(out, summary), *out.bullets(_in_full([*summary.alarms, *summary.doubts]))]
    for pair, points in comparison.differences.items():
        heading = Message("Real differences of {variant}, against {other}", **pair.figures)
        lines += out.section(heading, _in_full(points))
    lines += series_table(out, comparison.metrics, comparison.series, comparison.result.games)
    return [*lines, "", *out.wrapped(NOT_FUN)]


def sweep_lines(out: Layout, summary: SweepSummary, changes: Sequence[RuleChange]) -> list[str]:
    variant = summary.result.variant
    return [
        *_title(out, variant),
        *out.bullets(_changes(variant, changes)),
        *out.section(summary.heading, _in_full(summary.effects)),
        *out.section(Message("Watch out"), _in_full(summary.troubles)),
        *sweep_tables(out, summary),
        "",
        *out.wrapped(summary.setting + NOT_FUN),
    ]


def design_lines(out: Layout, design: DesignResult) -> list[str]:
    def led(words: Message, lead: str) -> list[str]:
        return out.wrapped(words, lead, " " * len(lead))

    # Translators: {goals} is a list, such as: 3 players, at most 45 cards.
    lines = out.wrapped(
        Message("{variant} for {goals}", variant=design.best[0].start.name, goals=design.request.told())
    )
    for place, proposal in enumerate(design.best, 1):
        lines += ["", *led(proposal.heading, f"{place}. ")]
        for fact in (*proposal.facts(), Message("What it trades away:")):
            lines += led(fact, "   ")
        warnings = (Message("Warning: {finding}", finding=finding) for finding in proposal.warnings())
        for trade in (*warnings, *proposal.trades()):
            lines += led(trade, "   - ")
    lines.append("")
    if len(design.best) < 3:
        lines += out.wrapped(Message("No other variant that was tried is both different and worth its changes."))
    return lines + out.wrapped(design.evidence)


def next_lines(out: Layout, *steps: Step) -> list[str]:
    lines = [""]
    for number, (advice, command) in enumerate(steps):
        lines += out.wrapped(advice if number else Message("Next: {advice}", advice=advice))
        lines += [f"  {command}"] if command else []
    return lines


def _title(out: Layout, variant: Variant) -> list[str]:
    title, players = Multilingual.of(variant.title), players_named(variant.players)
    return out.heading(Message("{title} ({name}), for {table}", title=title, name=variant.name, table=players))


def _changes(variant: Variant, changes: Sequence[RuleChange]) -> list[Message]:
    return [change.told(variant.rules) for change in changes]


def _in_full(points: Iterable[Point]) -> list[Message]:
    return [point.full for point in points]


def _verdict(out: Layout, summary: CheckSummary) -> list[str]:
    word = out.speaker.say(summary.label).upper()
    first, *rest = out.wrapped(Message("{lead}: {sentence}", lead=word, sentence=summary.headline))
    before, word, after = first.partition(word)
    return [Styled(printable(before) + bold(word, _COLOURS[summary.level]) + printable(after)), *rest]
