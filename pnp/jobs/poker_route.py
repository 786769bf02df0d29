"""The game that someone's poker decks hold, which the chart and the rulebook for ordinary cards describe."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pnp._notices import notify
from pnp.games import edition
from pnp.jobs import checking
from pnp.jobs.arguments import Progress
from pnp.jobs.checking import Check
from pnp.poker.mapping import FullGame, PokerMapping
from pnp.text.language import Language
from pnp.variant.model import Variant, player_range
from pnp_engine.core.messages import Message

# With more of the pack missing than this, what the decks hold is another game.
_MOST_MISSING = 0.1


@dataclass(frozen=True)
class HeldGame:
    variant: Variant
    # It has missing cards only if the decks hold no game, and spare cards must complete the variant.
    mapping: PokerMapping
    check: Check | None


def held_game(variant: Variant, mapping: PokerMapping, check: Check | None, progress: Progress | None) -> HeldGame:
    """The nearest game that passes its check. `check` is the variant's own, or None to check nothing."""
    for held, cards in _nearest_first(variant, mapping, check is not None):
        result = check and checking.check(held, progress=progress)
        if not result or result.verdict != "fail":
            return HeldGame(held, cards, result)
    return HeldGame(variant, mapping, check)


def _nearest_first(variant: Variant, mapping: PokerMapping, checked: bool) -> Iterator[tuple[Variant, PokerMapping]]:
    full, offer = FullGame(mapping, variant.players, checked), mapping.replacement
    short = short_game(variant, mapping)
    cards = {card: use for card, use in mapping.cards.items() if use}
    thinned = replace(mapping, cards=cards, missing={}, replacement=None, full_game=full)
    if short and is_nearly_whole(mapping) and short.players == variant.players:
        yield short, thinned
    if offer:
        replaced = replace(offer.mapping, full_game=replace(full, replaced=offer.values))
        yield replace(variant, rules=variant.rules.replace(offer.changes)), replaced
    # A pack that is too thin for a full table may still be good for fewer players.
    while short and short.players:
        yield short, thinned
        short = replace(short, players=short.players[:-1])


def is_nearly_whole(mapping: PokerMapping) -> bool:
    return sum(mapping.missing.values()) <= _MOST_MISSING * mapping.pack


def short_game(variant: Variant, mapping: PokerMapping) -> Variant | None:
    """The variant without its missing cards, for the players whom it can still be dealt to."""
    rules = edition(variant.game).without_missing(variant.rules, mapping)
    if rules is None:
        return None
    players = tuple(count for count in variant.players if not variant.game.problem(rules, count))
    return replace(variant, rules=rules, players=players) if players else None


def point_out_shortage(held: HeldGame) -> None:
    """A notice if the rulebook asks for more cards than the decks hold, or seats fewer players than the variant."""
    mapping, full = held.mapping, held.mapping.full_game
    if mapping.missing:
        notice = Message("These poker decks hold too little for a game, so the rulebook asks for spare cards.")
    elif full and full.players != held.variant.players:
        notice = Message(
            "These poker decks hold only a smaller game, so the rulebook is for {players} players.",
            players=player_range(held.variant.players),
        )
    else:
        return
    if needed := mapping.decks_needed:
        notice += Message("With --decks {decks} it describes the whole game.", decks=needed)
    notify(notice.at(key="print.decks"))


def poker_start(held: HeldGame, language: Language) -> str | None:
    """A kit's quickest way to a game, if its rulebook is for ordinary cards. None if they are too few."""
    if held.mapping.missing:
        return None
    return language.ngettext(
        "If you have {count} poker deck, print just the rulebook. There is nothing to cut.",
        "If you have {count} poker decks, print just the rulebook. There is nothing to cut.",
        held.mapping.decks,
    )
