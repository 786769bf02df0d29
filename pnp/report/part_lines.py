"""A line for each house rule and special card."""

from functools import partial

from pnp.report.sentences import Point
from pnp.results.check import CheckResult, WordedFinding
from pnp.text.figures import Multilingual
from pnp_engine.core.messages import Message


def part_lines(check: CheckResult) -> list[Point]:
    """In the rulebook's order."""
    return [Point(found.sentence, _title(check, found)) for found in check.part_lines]


def brief_part_lines(check: CheckResult) -> list[Point]:
    """One sentence each, and those that move the chances most come first."""
    lines = sorted(check.part_lines, key=lambda found: -abs(found.value) * (found.what == "part-worth"))
    return [Point(_brief(check, found), _title(check, found), about=found.key or "") for found in lines]


def _title(check: CheckResult, found: WordedFinding) -> Message:
    part = next(part for part in check.variant.rules.house.parts if part.key == found.key)
    return Message("{title}", title=Multilingual.of(partial(check.variant.title_of, part)))


def _brief(check: CheckResult, found: WordedFinding) -> Message:
    if found.what not in ("part-comes-up", "part-worth") or not found.figures["share"]:
        return found.sentence
    often = {"share": found.figures["share"], "players": found.players}
    if found.what == "part-comes-up":
        return Message(
            "It comes up in {share:percent} of {players:word}-player games, and favours nobody much.", **often
        )
    low, high = (round(100 * end) for end in found.interval)
    if check.variant.rules["teams.count"]:
        return Message(
            "It comes up in {share:percent} of {players:word}-player games, "
            "and is worth {low:+d} to {high:+d} wins in 100 to the team that gets it most.",
            low=low,
            high=high,
            **often,
        )
    return Message(
        "It comes up in {share:percent} of {players:word}-player games, "
        "and is worth {low:+d} to {high:+d} wins in 100 to whoever gets it most.",
        low=low,
        high=high,
        **often,
    )
