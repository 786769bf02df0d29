"""What holds for a checked game over all its tables: its length, its endings, and how well it was tested."""

from pnp.report.metrics import ENOUGH_GAMES, MINUTES
from pnp.report.sentences import Point, games_played, players_named
from pnp.results.check import CheckResult
from pnp.results.phrases import span
from pnp.text.figures import Numeric
from pnp.text.patterns import declared
from pnp_engine.core.messages import Message


def length(check: CheckResult) -> list[Point]:
    figures = sorted(filter(MINUTES.comparable, check.detail.figures), key=MINUTES.read)
    if check.detail.games < ENOUGH_GAMES or not figures:
        return []
    minutes = span(MINUTES.spoken(figures[0]), MINUTES.spoken(figures[-1]))
    count = max(1, round(MINUTES.read(figures[-1]).value))
    if not figures[0].is_match:
        game = Message(
            "A game takes an estimated {span} minute.",
            "A game takes an estimated {span} minutes.",
            span=minutes,
            count=count,
        )
        return [Point(game)]
    games = sorted(round(one.measures["match_games"].value, 1) for one in figures)
    fewest, most = (Numeric(f"{number:g}") for number in (games[0], games[-1]))
    match = Message(
        "A match takes an estimated {span} minute, for {played}.",
        "A match takes an estimated {span} minutes, for {played}.",
        span=minutes,
        count=count,
        played=Message("{span} game", "{span} games", span=span(fewest, most), count=games[-1]),
    )
    return [Point(match)]


def endings(check: CheckResult) -> list[Point]:
    if check.detail.games < ENOUGH_GAMES:
        return []
    ways = []
    for end, words in check.variant.game.endings(check.variant.rules).items():
        shares = sorted(one.ends[end].value for one in check.detail.figures)
        share = span(*(Message("{share:percent}", share=one) for one in (shares[0], shares[-1])))
        # Translators: one of the {ways} in "A game ends {ways}."
        ways.append(Message("when {ending} ({span} of games)", ending=declared(words), span=share))
    return [Point(Message("A game ends {ways:or}.", ways=ways))]


def certainty(check: CheckResult, too_few: bool) -> list[Message]:
    """How much was played, and then what else the verdict rests on."""
    variant, detail = check.variant, check.detail
    margin = max((seat.high - seat.low) / 2 for one in detail.figures for seat in one.wins_by_seat)
    games, table = games_played(detail.games, detail.figures), players_named(variant.players)
    played = (
        Message(
            "Casual and skilled bots each played {played} with {table}, and more for close calls.",
            played=games,
            table=table,
        )
        if len(variant.players) == 1
        else Message(
            "Casual and skilled bots each played {played} at each player count, and more for close calls.", played=games
        )
    ) + Message(
        "Shares of wins are good to about {count} win in 100 games.",
        "Shares of wins are good to about {count} wins in 100 games.",
        count=max(1, round(100 * margin)),
    )
    sentences = [played]
    what_ifs = list(map(declared, variant.game.what_ifs(variant.rules)))
    tried = [found for found in detail.findings if found.check == "assumptions"]
    if tried and not too_few and not any(found.alarm for found in tried):
        sentences.append(Message("The verdict is the same with {assumptions:or}.", assumptions=what_ifs))
    if variant.notes:
        sentences.append(Message("The notes are free text, and were not simulated."))
    if texts := [part.key for part in variant.rules.house.parts if variant.text_of(part)]:
        sentences.append(Message("The text of {parts:and} is free text, and was not simulated.", parts=texts))
    return sentences
