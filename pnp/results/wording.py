"""The sentence for each thing that a check can observe."""

from typing import assert_never

from pnp.results import measure_wording, part_wording
from pnp.results.phrases import change_words, contests, opponents_noun, plan_words
from pnp.text.patterns import declared
from pnp_engine.core.game import Game
from pnp_engine.core.match import GAME_CAP, is_match
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.judge.verdict import Finding, Observation, Remedy


def finding_sentence(found: Finding, game: Game, rules: Rules) -> Message:
    return sentence(found, game, rules, found.key).at(key=found.key or found.cause)


def likely_cause(found: Finding, rules: Rules) -> Message | None:
    """None if there is no cause, or if the finding's own sentence names it."""
    if found.cause is None or found.cause == found.key:
        return None
    return Message("Likely cause: {change}.", change=change_words(rules, found.cause), key=found.cause)


def remedy_sentence(remedy: Remedy) -> Message:
    changes = [Message("{name} = {value:typed}", name=key, value=value) for key, value in remedy.changes.items()]
    if remedy.verdict == "pass":
        return Message("With {changes:and} it passes.", changes=changes)
    return Message("With {changes:and} it can be played, though with a warning.", changes=changes)


def sentence(seen: Observation, game: Game, rules: Rules, key: str | None = None) -> Message:
    """`key` is the option, rule or card that was examined, if any."""
    at = seen.figures
    match seen.what:
        case "all-end":
            return Message(
                "All {count:,} {games} came to an end.", count=at["games"], games=contests(rules, at["players"])
            )
        case "endless" if rules.get("match.points"):
            return Message(
                "{share:Percent} of {games} go on and on: a game does not end, or {cap} games do not reach the points.",
                share=at["share"],
                games=contests(rules, at["players"]),
                cap=GAME_CAP,
            )
        case "endless":
            return Message(
                "{share:Percent} of {games} go on and on without ending.",
                share=at["share"],
                games=contests(rules, at["players"]),
            )
        case "cannot-stall" if is_match(rules):
            return Message(
                "Players who tried to stall could not keep {players:word}-player matches going.", players=at["players"]
            )
        case "cannot-stall":
            return Message(
                "Players who tried to stall could not keep {players:word}-player games going.", players=at["players"]
            )
        case "can-stall":
            return Message(
                "Players who try to stall keep {share:percent} of {games} from ending.",
                share=at["share"],
                games=contests(rules, at["players"]),
            )
        case "best-seat":
            return measure_wording.best_seat(rules, **at)
        case "worst-seat" if rules["teams.count"]:
            return Message(
                "The {seat:ordinal} player's team wins {share:percent} of {games}, where {chance:percent} is even.",
                seat=at["seat"],
                share=at["share"],
                games=contests(rules, at["players"]),
                chance=at["chance"],
            )
        case "worst-seat":
            return Message(
                "The {seat:ordinal} player wins {share:percent} of {games}, where {chance:percent} is even.",
                seat=at["seat"],
                share=at["share"],
                games=contests(rules, at["players"]),
                chance=at["chance"],
            )
        case "bots-lost":
            return Message(
                "A skilled player wins only {share:percent} of {games} against {opponents}, where luck alone gives "
                "{chance:percent}, so the bots cannot say whether skill counts.",
                share=at["share"],
                games=contests(rules, at["players"]),
                opponents=opponents_noun(at["opponent"]),
                chance=at["chance"],
            )
        case "plan-and-skill":
            return Message(
                'The plan "{plan}" wins {share:percent} of {games} against skilled players, where luck alone gives '
                "{chance:percent}, but skilled play beats that plan too, so the bots cannot say which is better.",
                plan=plan_words(game, rules, at["plan"]),
                share=at["share"],
                games=contests(rules, at["players"]),
                chance=at["chance"],
            )
        case "hallmarks":
            return measure_wording.hallmarks(game, **at)
        case "goal-given-up":
            assert game.goal
            return Message(
                "Among skilled players, {share:percent} of {players:word}-player games end because {ending}, "
                "and {tried:percent} if one player goes straight for that.",
                share=at["share"],
                players=at["players"],
                ending=declared(game.ends[game.goal[0]]),
                tried=at["tried"],
            )
        case "contact":
            return measure_wording.contact(game, **at)
        case "knock-outs":
            return Message(
                "In {share:percent} of {players:word}-player games, somebody never gets a second turn.",
                share=at["share"],
                players=at["players"],
            )
        case "length-aimed":
            return measure_wording.aimed_length(rules, at["players"], at["minutes"], at["aim"])
        case "part-comes-up" | "part-worth":
            assert key
            return (
                part_wording.prize(game, rules, key, at) if key in game.prizes else part_wording.worth(rules, key, at)
            )
        case "skilled-wins":
            return measure_wording.skilled_wins(rules, **at)
        case "plan-wins":
            return measure_wording.plan_wins(game, rules, **at)
        case "ties":
            return measure_wording.ties(rules, **at)
        case "length":
            return measure_wording.length(**at)
        case "length-unknown" if is_match(rules):
            return Message("{players:Word}-player matches end too rarely to tell their length.", players=at["players"])
        case "length-unknown":
            return Message("{players:Word}-player games end too rarely to tell their length.", players=at["players"])
        case "rule-needed" | "rule-matters" | "rule-untested" | "rule-idle":
            assert key
            return part_wording.rule(seen, game, rules, key)
        case "holds-if":
            return _holds_if(game, rules, **at)
        case "differs-if":
            return Message(
                "The verdict depends on an assumption. With {assumption}: {finding}",
                assumption=declared(list(game.what_ifs(rules))[at["what_if"]]),
                finding=sentence(Observation(**at["instead"]), game, rules),
            )
        case "first-seat-ahead":
            return Message(
                "Even in the standard game the first player wins more than their share ({shares:list}), "
                "so play several games and let everyone start once.",
                shares=[
                    # Translators: a share of wins with this many players.
                    Message("{share:percent} with {players:word}", share=one["share"], players=one["players"])
                    for one in at["tables"]
                ],
            )
        case unworded:
            assert_never(unworded)


def _holds_if(game: Game, rules: Rules, players: int, what_if: int, ends: dict[str, float]) -> Message:
    return Message(
        "With {assumption}, the verdict on {players:word}-player games is the same (they end: {endings:list}).",
        assumption=declared(list(game.what_ifs(rules))[what_if]),
        players=players,
        endings=[
            Message("{share:percent} when {ending}", share=share, ending=declared(game.endings(rules)[end]))
            for end, share in ends.items()
        ],
    )
