"""What to do after a check."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp._commands import Command, Word, flags, variant_words
from pnp.report.check_summary import CheckSummary
from pnp.results.changes import part_setting
from pnp.results.check import CheckResult, rules_words
from pnp.variant.aim import AIM_KEY
from pnp.variant.keys import fold
from pnp_engine.core.messages import Message
from pnp_engine.judge.verdict import DEFAULT_GAMES, DEFAULT_SEED


class Step(NamedTuple):
    advice: Message
    command: Command | None = None


class Typed(NamedTuple):
    """A variant as the user named it."""

    source: str
    assignments: Sequence[str] = ()
    players: str | None = None


def trial_flags(games: int, seed: int) -> list[Word]:
    """What makes a suggested check play the same deals."""
    return flags({"games": games != DEFAULT_GAMES and games, "seed": seed != DEFAULT_SEED and seed})


def next_steps(summary: CheckSummary, typed: Typed | None = None) -> list[Step]:
    """With the remedy, which takes games to find. Without `typed` no export is suggested: it would lose the looks."""
    check, export = summary.check, typed and Command("export", *variant_words(*typed), "-o", "kit")
    if summary.level == "fail":
        none_found = Message("No small change that was tried mends it. Undo or rethink a change, and check again.")
        first = _remedy(summary, typed) or Step(_after_cause(summary, none_found))
        return [first, *([Step(Message("Or print it anyway:"), export.plus("--no-check"))] if export else [])]
    if summary.needs_more_games:
        again = Message("Check again with at least {games:,} games, which is the default.", games=DEFAULT_GAMES)
        command = typed and Command("check", *variant_words(*typed), *trial_flags(DEFAULT_GAMES, check.detail.seed))
        return [Step(_after_cause(summary, again), command)]
    if summary.level == "warn" and (mend := _remedy(summary, typed)):
        return [mend, Step(Message("Or live with it, and print it as it is."), export)]
    if summary.level == "warn":
        none_found = Message("No small change that was tried ends the warning.")
        return [Step(_after_cause(summary, none_found + _as_it_is(summary)), export)]
    return [Step(_as_it_is(summary), export)]


def steps_in_a_kit(summary: CheckSummary) -> list[Step]:
    """A kit does not wait for a remedy."""
    if summary.level != "warn":
        return [Step(_as_it_is(summary))]
    mend = Step(Message("To look for a remedy, run this in the kit's folder:"), Command("check", "variant.toml"))
    return [Step(_after_cause(summary, _as_it_is(summary))), mend]


def _as_it_is(summary: CheckSummary) -> Message:
    if summary.level == "warn":
        return Message("If you can live with that, print it and play it.")
    if summary.level == "unsure":
        return Message("Only people can judge this one, so print it and try it.")
    return Message("Print it and play it.")


def _after_cause(summary: CheckSummary, advice: Message) -> Message:
    causes = [part_setting(summary.check.variant.rules, part) for part in summary.causes(summary.level)]
    if not causes:
        return advice
    named = Message("Likely cause: {causes:and}.", "Likely causes: {causes:and}.", causes=causes, count=len(causes))
    return named + advice


def _remedy(summary: CheckSummary, typed: Typed | None) -> Step | None:
    check = summary.check
    if not (check.remedy and check.remedy_sentence):
        return None
    keys = check.remedy.changes
    # A key cannot be given twice, and cannot be taken out of a table that was typed whole.
    if not typed or any(key.startswith(f"{_key_of(one)}.") for key in keys for one in typed.assignments):
        typed = _without_a_file(check)
    sets = [*(one for one in typed.assignments if _key_of(one) not in keys), *check.remedy_sets]
    # The remedy may let more players in, and was not tested with them.
    players = typed.players or ",".join(map(str, check.variant.players))
    words = *variant_words(typed.source, sets, players), *trial_flags(check.detail.games, check.detail.seed)
    return Step(_after_cause(summary, check.remedy_sentence), Command("check", *words))


def _key_of(assignment: str) -> str:
    return fold(assignment.partition("=")[0])


def _without_a_file(check: CheckResult) -> Typed:
    game, *words = map(str, rules_words(check.variant))
    aim = [f"{AIM_KEY}={check.variant.aim_minutes}"] if check.variant.aim_minutes else []
    return Typed(game, [*words[1::2], *aim])
