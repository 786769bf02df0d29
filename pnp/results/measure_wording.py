"""The sentences on what a check measured, most of them beside the standard game's figure."""

from typing import Any

from pnp.results.phrases import clash_noun, contests, opponents_noun, plan_words
from pnp_engine.core.game import Game
from pnp_engine.core.match import is_match
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules


def _usual_share(usual: dict[str, Any], players: int) -> Message:
    if usual["players"] == players:
        # Translators: {figure} is a percentage, or a number of turns.
        return Message("{figure:percent} in the standard game", figure=usual["value"])
    return Message(
        "{figure:percent} in the standard game for {players:word}", figure=usual["value"], players=usual["players"]
    )


def _lone_player(usual: dict[str, Any], players: int) -> Message:
    """Without teams there are more sides, so luck gives less."""
    return Message(
        "One such player alone wins {usual}, where luck gives {chance:percent}.",
        usual=_usual_share(usual, players),
        chance=1 / usual["players"],
    )


def best_seat(rules: Rules, players: int, seat: int, share: float, usual: dict[str, Any] | None) -> Message:
    figures = {"seat": seat, "share": share, "games": contests(rules, players)}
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


def skilled_wins(
    rules: Rules, players: int, share: float, chance: float, usual: dict[str, Any] | None, opponent: str
) -> Message:
    figures = {
        "share": share,
        "games": contests(rules, players),
        "opponents": opponents_noun(opponent),
        "chance": chance,
    }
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


def plan_wins(
    game: Game, rules: Rules, players: int, share: float, chance: float, usual: dict[str, Any] | None, plan: str
) -> Message:
    figures = {
        "plan": plan_words(game, rules, plan),
        "share": share,
        "games": contests(rules, players),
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


def hallmarks(game: Game, players: int, share: float, usual: dict[str, Any] | None) -> Message:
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


def contact(game: Game, players: int, part: float, clashes: float, usual: dict[str, Any] | None) -> Message:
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


def ties(rules: Rules, players: int, share: float, usual: dict[str, Any] | None) -> Message:
    games = contests(rules, players)
    if not usual:
        return Message("{share:Percent} of {games} end in a tie.", share=share, games=games)
    return Message(
        "{share:Percent} of {games} end in a tie ({usual}).",
        share=share,
        games=games,
        usual=_usual_share(usual, players),
    )


def length(players: int, turns: float, usual: dict[str, Any] | None) -> Message:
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


def aimed_length(rules: Rules, players: int, minutes: float, aim: float) -> Message:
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
