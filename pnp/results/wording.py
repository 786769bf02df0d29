"""The sentence for each thing that a check can observe."""

from typing import Any, assert_never

from pnp.results.changes import part_value
from pnp.text.patterns import declared
from pnp_engine.core.game import Game
from pnp_engine.core.match import GAME_CAP, is_match
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.core.style import Style, part_habits
from pnp_engine.judge.verdict import Finding, Observation, Remedy

CLASH_SENSE = "after a number"


def clash_noun(game: Game) -> Message:
    return declared(game.clashes, CLASH_SENSE)


def span(low: object, high: object) -> object:
    if str(low) == str(high):
        return low
    # Translators: it stands wherever a single number could, so "{low}–{high}" may serve best.
    return Message("{low} to {high}", low=low, high=high, sense="in place of a number")


def finding_sentence(found: Finding, game: Game, rules: Rules) -> Message:
    return sentence(found, game, rules, found.key).at(key=found.key or found.cause)


def likely_cause(found: Finding, rules: Rules) -> Message | None:
    """None if there is no cause, or if the finding's own sentence names it."""
    if found.cause is None or found.cause == found.key:
        return None
    return Message("Likely cause: {change}.", change=_change(rules, found.cause), key=found.cause)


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
                "All {count:,} {games} came to an end.", count=at["games"], games=_contests(rules, at["players"])
            )
        case "endless" if rules.get("match.points"):
            return Message(
                "{share:Percent} of {games} go on and on: a game does not end, or {cap} games do not reach the points.",
                share=at["share"],
                games=_contests(rules, at["players"]),
                cap=GAME_CAP,
            )
        case "endless":
            return Message(
                "{share:Percent} of {games} go on and on without ending.",
                share=at["share"],
                games=_contests(rules, at["players"]),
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
                games=_contests(rules, at["players"]),
            )
        case "best-seat":
            return _best_seat(rules, **at)
        case "worst-seat" if rules["teams.count"]:
            return Message(
                "The {seat:ordinal} player's team wins {share:percent} of {games}, where {chance:percent} is even.",
                seat=at["seat"],
                share=at["share"],
                games=_contests(rules, at["players"]),
                chance=at["chance"],
            )
        case "worst-seat":
            return Message(
                "The {seat:ordinal} player wins {share:percent} of {games}, where {chance:percent} is even.",
                seat=at["seat"],
                share=at["share"],
                games=_contests(rules, at["players"]),
                chance=at["chance"],
            )
        case "bots-lost":
            return Message(
                "A skilled player wins only {share:percent} of {games} against {opponents}, where luck alone gives "
                "{chance:percent}, so the bots cannot say whether skill counts.",
                share=at["share"],
                games=_contests(rules, at["players"]),
                opponents=_opponents(at["opponent"]),
                chance=at["chance"],
            )
        case "plan-and-skill":
            return Message(
                'The plan "{plan}" wins {share:percent} of {games} against skilled players, where luck alone gives '
                "{chance:percent}, but skilled play beats that plan too, so the bots cannot say which is better.",
                plan=plan_words(game, rules, at["plan"]),
                share=at["share"],
                games=_contests(rules, at["players"]),
                chance=at["chance"],
            )
        case "hallmarks":
            return _hallmarks(game, **at)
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
            return _contact(game, **at)
        case "knock-outs":
            return Message(
                "In {share:percent} of {players:word}-player games, someone is out or left out before a second turn.",
                share=at["share"],
                players=at["players"],
            )
        case "length-aimed":
            return _aimed_length(rules, at["players"], at["minutes"], at["aim"])
        case "part-comes-up" | "part-worth":
            assert key
            return _prize(game, rules, key, at) if key in game.prizes else _worth(rules, key, at)
        case "skilled-wins":
            return _skilled_wins(rules, **at)
        case "plan-wins":
            return _plan_wins(game, rules, **at)
        case "ties":
            return _ties(rules, **at)
        case "length":
            return _length(**at)
        case "length-unknown" if is_match(rules):
            return Message("{players:Word}-player matches end too rarely to tell their length.", players=at["players"])
        case "length-unknown":
            return Message("{players:Word}-player games end too rarely to tell their length.", players=at["players"])
        case "rule-needed" | "rule-matters" | "rule-untested" | "rule-idle":
            assert key
            return _rule(seen, rules, key)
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
                    # Translators: a share of wins with so many players.
                    Message("{share:percent} with {players:word}", share=one["share"], players=one["players"])
                    for one in at["tables"]
                ],
            )
        case unworded:
            assert_never(unworded)


def _contests(rules: Rules, players: int) -> Message:
    if is_match(rules):
        # Translators: as "{players}-player games".
        return Message("{players:word}-player matches", players=players)
    # Translators: the {games} of other sentences. It always follows a share or a number, as in "30% of 4-player games".
    return Message("{players:word}-player games", players=players)


def _opponents(bot: str) -> Message:
    # Translators: players, as the {opponents} in "A skilled player wins 40% of games against {opponents}".
    return Message("random ones") if bot == "random" else Message("casual ones")


def _usual_share(usual: dict[str, Any], players: int) -> Message:
    if usual["players"] == players:
        # Translators: {figure} is a percentage, or a number of turns.
        return Message("{figure:percent} in the standard game", figure=usual["value"])
    return Message(
        "{figure:percent} in the standard game for {players:word}", figure=usual["value"], players=usual["players"]
    )


def _best_seat(rules: Rules, players: int, seat: int, share: float, usual: dict[str, Any] | None) -> Message:
    figures = {"seat": seat, "share": share, "games": _contests(rules, players)}
    if not usual:
        return Message("The {seat:ordinal} player wins {share:percent} of {games}.", **figures)
    beside = _usual_share(usual, players)
    if rules["teams.count"]:
        return Message(
            "The {seat:ordinal} player's team wins {share:percent} of {games}, where {chance:percent} is even "
            "(the {best:ordinal} player wins {usual}, where {usual_chance:percent} is even).",
            chance=1 / Game.sides(rules, players),
            best=usual["seat"],
            usual=beside,
            usual_chance=1 / usual["players"],
            **figures,
        )
    if usual["seat"] != seat:
        # Translators: another player, in brackets: "the second wins 30% in the standard game".
        beside = Message("the {seat:ordinal} wins {usual}", seat=usual["seat"], usual=beside)
    return Message("The {seat:ordinal} player wins {share:percent} of {games} ({usual}).", usual=beside, **figures)


def _lone_player(usual: dict[str, Any], players: int) -> Message:
    """Without teams there are more sides, so luck gives less."""
    return Message(
        "One such player alone wins {usual}, where luck gives {chance:percent}.",
        usual=_usual_share(usual, players),
        chance=1 / usual["players"],
    )


def _skilled_wins(
    rules: Rules, players: int, share: float, chance: float, usual: dict[str, Any] | None, opponent: str
) -> Message:
    figures = {"share": share, "games": _contests(rules, players), "opponents": _opponents(opponent), "chance": chance}
    if not usual:
        return Message(
            "A skilled player wins {share:percent} of {games} against {opponents}; luck alone gives {chance:percent}.",
            **figures,
        )
    if rules["teams.count"]:
        return Message(
            "A team of skilled players wins {share:percent} of {games} against {opponents}; "
            "luck alone gives {chance:percent}.",
            **figures,
        ) + _lone_player(usual, players)
    return Message(
        "A skilled player wins {share:percent} of {games} against {opponents} ({usual}); "
        "luck alone gives {chance:percent}.",
        usual=_usual_share(usual, players),
        **figures,
    )


def plan_words(game: Game, rules: Rules, plan: str) -> Message:
    habits = Style.of(plan).habits
    known = (*game.habits, *part_habits(rules.house))
    return Message("{habits:and}", habits=[habit.words for habit in known if habit.name in habits])


def _hallmarks(game: Game, players: int, share: float, usual: dict[str, Any] | None) -> Message:
    if not usual:
        return Message(
            "In {players:word}-player games, a skilled player {hallmark} in {share:percent} of turns.",
            players=players,
            hallmark=game.hallmark,
            share=share,
        )
    return Message(
        "In {players:word}-player games, a skilled player {hallmark} in {share:percent} of turns ({usual}).",
        players=players,
        hallmark=game.hallmark,
        share=share,
        usual=_usual_share(usual, players),
    )


def _contact(game: Game, players: int, part: float, clashes: float, usual: dict[str, Any] | None) -> Message:
    figures = {"players": players, "number": clashes, "clashes": clash_noun(game)}
    if not usual:
        return Message("{players:Word}-player games have {number:.1f} {clashes}.", **figures)
    if not part:
        return Message(
            "{players:Word}-player games have {number:.1f} {clashes}, "
            "and nothing that players do to each other has an effect.",
            **figures,
        )
    return Message(
        "{players:Word}-player games have {number:.1f} {clashes}, and turn for turn, "
        "what players do to each other has {part:.0%} of its effect in the standard game.",
        part=part,
        **figures,
    )


def _prize(game: Game, rules: Rules, key: str, at: dict[str, Any]) -> Message:
    if "wins" not in at:
        return Message("Hardly anyone ends up with more {cards} than the others.", cards=game.prizes[key])
    return Message(
        "Whoever hoards the most {cards} wins {wins:percent} of {players:word}-player games, "
        "and would win {without:percent} without {change}.",
        cards=game.prizes[key],
        wins=at["wins"],
        players=at["players"],
        without=at["without"],
        change=_change(rules, key),
    )


def _worth(rules: Rules, part: str, at: dict[str, Any]) -> Message:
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
            "{part} comes up in {share:percent} of {players:word}-player games ({uses:.1f} times in each of those); "
            "the team that gets it most wins {wins:percent}, and would win {without:percent} if it did nothing: "
            "it is worth {low:+d} to {high:+d} points in 100.",
            **figures,
        )
    return Message(
        "{part} comes up in {share:percent} of {players:word}-player games ({uses:.1f} times in each of those); "
        "whoever gets it most wins {wins:percent}, and would win {without:percent} if it did nothing: "
        "it is worth {low:+d} to {high:+d} points in 100.",
        **figures,
    )


def _plan_wins(
    game: Game, rules: Rules, players: int, share: float, chance: float, usual: dict[str, Any] | None, plan: str
) -> Message:
    figures = {
        "plan": plan_words(game, rules, plan),
        "share": share,
        "games": _contests(rules, players),
        "chance": chance,
    }
    if not usual:
        return Message(
            'A player whose plan is "{plan}" wins {share:percent} of {games} against skilled ones; '
            "luck alone gives {chance:percent}.",
            **figures,
        )
    if rules["teams.count"]:
        return Message(
            'A team whose plan is "{plan}" wins {share:percent} of {games} against skilled players; '
            "luck alone gives {chance:percent}.",
            **figures,
        ) + _lone_player(usual, players)
    return Message(
        'A player whose plan is "{plan}" wins {share:percent} of {games} against skilled ones '
        "(the best such plan wins {usual}); luck alone gives {chance:percent}.",
        usual=_usual_share(usual, players),
        **figures,
    )


def _ties(rules: Rules, players: int, share: float, usual: dict[str, Any] | None) -> Message:
    games = _contests(rules, players)
    if not usual:
        return Message("{share:Percent} of {games} end in a tie.", share=share, games=games)
    return Message(
        "{share:Percent} of {games} end in a tie ({usual}).",
        share=share,
        games=games,
        usual=_usual_share(usual, players),
    )


def _length(players: int, turns: float, usual: dict[str, Any] | None) -> Message:
    if not usual:
        return Message(
            "{players:Word}-player games last {count:,} turn.",
            "{players:Word}-player games last {count:,} turns.",
            players=players,
            count=round(turns),
        )
    beside = Message("{figure:.0f} in the standard game", figure=usual["value"])
    if usual["players"] != players:
        beside = Message(
            "{figure:.0f} in the standard game for {players:word}", figure=usual["value"], players=usual["players"]
        )
    return Message(
        "{players:Word}-player games last {count:,} turn ({usual}).",
        "{players:Word}-player games last {count:,} turns ({usual}).",
        players=players,
        count=round(turns),
        usual=beside,
    )


def _aimed_length(rules: Rules, players: int, minutes: float, aim: float) -> Message:
    figures = {"players": players, "count": max(1, round(minutes)), "aim": aim}
    if is_match(rules):
        return Message(
            "{players:Word}-player matches take about {count:,} minute, and the aim is {aim:g}.",
            "{players:Word}-player matches take about {count:,} minutes, and the aim is {aim:g}.",
            **figures,
        )
    return Message(
        "{players:Word}-player games take about {count:,} minute, and the aim is {aim:g}.",
        "{players:Word}-player games take about {count:,} minutes, and the aim is {aim:g}.",
        **figures,
    )


def _change(rules: Rules, part: str) -> Message:
    return Message("{key} = {value}", key=part, value=part_value(rules, part))


def _rule(seen: Observation, rules: Rules, part: str) -> Message:
    at, change = seen.figures, _change(rules, part)
    games = _contests(rules, at["players"])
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
    return idle + _why_idle(rules, part)


def _why_idle(rules: Rules, part: str) -> Message | None:
    if part.startswith("rule."):
        return Message("Either it never fires, or the other rules leave its steps nothing to do.")
    if rules.get(f"{part}.copies") == 0:
        return Message("The pack holds none of these cards.")
    if f"{part}.do" in rules:
        return Message("A blank card does as much: either it is never played, or its steps find nothing to do.")
    return Message("One game always reaches so many points.") if part == "match.points" else None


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
