"""What to do after a check."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp._commands import Command, Word, flags
from pnp.report.check_summary import CheckSummary
from pnp.results.changes import part_setting
from pnp_engine.core.messages import Message
from pnp_engine.judge.verdict import DEFAULT_GAMES, DEFAULT_SEED


class Step(NamedTuple):
    advice: Message
    command: Command | None = None


def trial_flags(games: int, seed: int) -> list[Word]:
    """What makes a suggested check play the same deals."""
    return flags({"games": games != DEFAULT_GAMES and games, "seed": seed != DEFAULT_SEED and seed})


def next_steps(summary: CheckSummary, typed: Sequence[Word] | None = None) -> list[Step]:
    """`typed` names the variant as the user did. Without it no export is suggested, which would lose its looks."""
    export = Command("export", *typed, "-o", "kit") if typed else None
    if summary.level == "fail":
        steps = [Step(_after_cause(summary, Message("Undo or soften a change, and check again.")))]
        return steps + ([Step(Message("Or print it anyway:"), export.plus("--no-check"))] if export else [])
    if summary.too_few:
        again = Message("Check again with at least {games:,} games, which is the default.", games=DEFAULT_GAMES)
        same_deals = trial_flags(DEFAULT_GAMES, summary.check.detail.seed)
        return [Step(_after_cause(summary, again), Command("check", *typed, *same_deals) if typed else None)]
    if summary.level == "warn":
        return [Step(_after_cause(summary, Message("If you can live with that, print it and play it.")), export)]
    return [Step(Message("Print it and play it."), export)]


def _after_cause(summary: CheckSummary, advice: Message) -> Message:
    causes = [part_setting(summary.check.variant.rules, part) for part in summary.causes(summary.level)]
    if not causes:
        return advice
    return (
        Message("Likely cause: {causes:and}.", "Likely causes: {causes:and}.", causes=causes, count=len(causes))
        + advice
    )
