"""Linko as a `Game`, and what can be told from its options without playing."""

from typing import TypeAlias

from pnp_engine.core.declaring import options_of
from pnp_engine.core.game import Game
from pnp_engine.core.messages import Message
from pnp_engine.core.options import MAX_CARDS, Rules
from pnp_engine.core.teams import teams_conflict
from pnp_engine.games.linko.habits import HABITS
from pnp_engine.games.linko.options import MAX_PLAYERS, Options
from pnp_engine.games.linko.vocabulary import VOCABULARY

# A value, JOKER_NAME or a special card's name.
Card: TypeAlias = int | str


def copies(rules: Rules) -> dict[int, int]:
    """How many cards of each value the pack holds. Values with none are left out."""
    listed = rules["deck.copies"]
    counts = (listed,) * rules.number("deck.values") if isinstance(listed, int) else rules.numbers("deck.copies")
    return {value: count for value, count in enumerate(counts, 1) if count}


def special_copies(rules: Rules) -> dict[str, int]:
    """The same for the special cards, by name."""
    return {card.name: card.copies for card in rules.house.cards if card.copies}


def hand_sizes(rules: Rules, players: int) -> list[int]:
    """At the deal, by seat."""
    extra = (*rules.numbers("setup.seat_cards"), *[0] * players)
    return [rules.number("setup.hand") + extra[seat] for seat in range(players)]


def pack_size(rules: Rules) -> int:
    """The playing cards: all but the marker."""
    return sum(copies(rules).values()) + rules.number("deck.jokers") + sum(special_copies(rules).values())


def _conflict(rules: Rules) -> Message | None:
    listed, values = rules["deck.copies"], rules.number("deck.values")
    if isinstance(listed, tuple) and len(listed) != values:
        return Message(
            "{key} lists {count} counts, but deck.values is {values}. Give one count for each value.",
            key="deck.copies",
            count=len(listed),
            values=values,
        )
    if pack_size(rules) > MAX_CARDS:
        return Message(
            "The pack has {count:,} cards, and the limit is {most:,}. Lower {key}, deck.values or deck.jokers.",
            key="deck.copies",
            count=pack_size(rules),
            most=MAX_CARDS,
        )
    dealt, hand = rules.number("setup.dealt_jokers"), rules.number("setup.hand")
    if dealt > hand:
        return Message(
            "A hand of {hand} cannot hold {count} handed-out jokers. Lower {key} or raise setup.hand.",
            key="setup.dealt_jokers",
            hand=hand,
            count=dealt,
        )
    if rules["turn.runs"] == 1:
        return Message("{key} is 1, and one card is no run. Give 2 or more, or 0 for no runs.", key="turn.runs")
    for key, other in (("end.last_turns", "end.final_round"), ("match.points", "match.games")):
        if rules[key] and rules[other] != rules.undo(other)[other]:
            return Message("{key} does not go with {other}. Leave one of them out.", key=key, other=other)
    return teams_conflict(rules)


def _deal_problem(rules: Rules, players: int) -> Message | None:
    dealt, jokers = rules.number("setup.dealt_jokers"), rules.number("deck.jokers")
    if players * dealt > jokers:
        return Message(
            "{players} players with {count} handed-out jokers each need {needed}, but the pack has {jokers}. "
            "Raise deck.jokers, lower {key}, or seat fewer players.",
            key="setup.dealt_jokers",
            players=players,
            count=dealt,
            needed=players * dealt,
            jokers=jokers,
        )
    hand, row, ghost = (rules.number(f"setup.{key}") for key in ("hand", "row", "ghost"))
    hands = hand_sizes(rules, players)
    if min(hands) < max(dealt, 1):
        return Message(
            "{key} leaves seat {seat} a hand of {hand}, and it needs at least {least}. "
            "Raise that entry, or setup.hand.",
            key="setup.seat_cards",
            seat=hands.index(min(hands)) + 1,
            hand=min(hands),
            least=max(dealt, 1),
        )
    if rules.number("setup.pass") >= min(hands):
        return Message(
            "{key} must be fewer than the smallest hand, which is {hand}. Lower it, or raise setup.hand.",
            key="setup.pass",
            hand=min(hands),
        )
    needed = sum(hands) + row + ghost + 1
    if needed <= pack_size(rules):
        return None
    uses = [
        Message("{players} hands of {count}", players=players, count=hand)
        if set(hands) == {hand}
        else Message("{count} for the hands", count=sum(hands)),
        Message("{count} for the row", count=row),
        *[Message("{count} for the ghost", count=ghost)] * bool(ghost),
        Message("1 for the deck"),
    ]
    return Message(
        "{players} players need {count} cards ({uses:and}), but the pack has {pack}. "
        "Lower {key}, add cards, or seat fewer players.",
        key="setup.hand",
        players=players,
        count=needed,
        uses=uses,
        pack=pack_size(rules),
    )


LINKO = Game(
    name="linko",
    title="Linko!",
    options=options_of(Options),
    vocabulary=VOCABULARY,
    player_limits=range(2, MAX_PLAYERS + 1),
    standard_players=(2, 3, 4, 5),
    # Nine seconds, so that four players take those 25 minutes over the standard game.
    pace=0.15,
    ends={"hand": "a player goes out", "supply": "the cards run out"},
    clashes="snatches",
    hallmark=Message("lays a set of two or more"),
    habits=HABITS,
    prizes={"score.joker_in_hand": Message("jokers")},
    engine_module="pnp_engine.games.linko.engine",
    conflict=_conflict,
    deal_problem=_deal_problem,
    printed_cards=lambda rules: pack_size(rules) + 1,
    card_kinds=lambda rules: (*map(str, range(1, rules.number("deck.values") + 1)), "joker"),
)
