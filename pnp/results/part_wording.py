"""The sentences on one option, house rule or card: whether it matters, and what it is worth."""

from typing import Any

from pnp.results.phrases import change_words, contests
from pnp_engine.core.game import Game
from pnp_engine.core.house.steps import spell_step
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.judge.verdict import Observation


def prize(game: Game, rules: Rules, key: str, at: dict[str, Any]) -> Message:
    if "wins" not in at:
        return Message("Hardly anyone ends up with more {cards} than the others.", cards=game.prizes[key])
    return Message(
        "Whoever hoards the most {cards} wins {wins:percent} of {players:word}-player games, "
        "and would win {without:percent} without {change}.",
        cards=game.prizes[key],
        wins=at["wins"],
        players=at["players"],
        without=at["without"],
        change=change_words(rules, key),
    )


def worth(rules: Rules, part: str, at: dict[str, Any]) -> Message:
    if not at["share"]:
        return Message(
            "Skilled players never met or used {part} in {players:word}-player games, so its worth is untested.",
            part=part,
            players=at["players"],
        )
    often = {"part": part, "share": at["share"], "players": at["players"], "uses": at["uses"] / at["share"]}
    if "wins" not in at:
        return Message(
            "{part} comes up in {share:percent} of {players:word}-player games ({uses:.1f} times in each of those), "
            "and seldom for one player more than another, so it favours nobody much.",
            **often,
        )
    figures = often | {"wins": at["wins"], "without": at["without"]}
    figures |= {"low": round(100 * at["low"]), "high": round(100 * at["high"])}
    if rules["teams.count"]:
        return Message(
            "{part} comes up in {share:percent} of {players:word}-player games ({uses:.1f} times in each of those). "
            "The team that has it most often wins {wins:percent}, and would win {without:percent} if it did nothing. "
            "So it is worth {low:+d} to {high:+d} wins in 100 games.",
            **figures,
        )
    return Message(
        "{part} comes up in {share:percent} of {players:word}-player games ({uses:.1f} times in each of those). "
        "The player who has it most often wins {wins:percent}, and would win {without:percent} if it did nothing. "
        "So it is worth {low:+d} to {high:+d} wins in 100 games.",
        **figures,
    )


def rule(seen: Observation, game: Game, rules: Rules, part: str) -> Message:
    at, change = seen.figures, change_words(rules, part)
    games = contests(rules, at["players"])
    if seen.what == "rule-needed":
        return Message(
            "{players:Word}-player games could not be dealt without {change}.", players=at["players"], change=change
        )
    if seen.what == "rule-matters":
        return Message(
            "{change} makes a difference in {share:percent} of {games}.", change=change, share=at["share"], games=games
        )
    if seen.what == "rule-untested":
        # Translators: your {games} is made to follow a number, so say "in any of {games}" if you need to.
        return Message(
            "Casual and skilled players never used {change} in {games}, so it is untested.", change=change, games=games
        )
    idle = Message(
        "{change} made no difference in any of {count:,} {games}.", change=change, count=at["games"], games=games
    )
    return idle + _why_idle(game, rules, part)


def _why_idle(game: Game, rules: Rules, part: str) -> Message | None:
    for step in (step for one in rules.house.parts if one.key == part for step in one.steps):
        if key := game.vocabulary.lacked_by(step, rules):
            return Message(
                "Its step {step} does nothing with {change}.",
                step=spell_step(step, game.vocabulary),
                change=change_words(rules, key),
            )
    if part.startswith("rule."):
        return Message("Either it never fires, or the other rules leave its steps nothing to do.")
    if rules.get(f"{part}.copies") == 0:
        return Message("The pack holds none of these cards.")
    if f"{part}.do" in rules:
        return Message("A blank card does as much: either it is never played, or its steps find nothing to do.")
    return Message("One game always reaches this many points.") if part == "match.points" else None
