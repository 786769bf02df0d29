"""How the decks at hand compare with the variant, in the words that the chart and the rulebook share."""

from pnp.poker.mapping import GameCard, PokerMapping
from pnp.text.language import Language


def about_missing_cards(language: Language, mapping: PokerMapping) -> list[str]:
    if not mapping.missing:
        return []
    return [
        language.ngettext(
            "The game has {count} card, but your decks can stand for only {held}.",
            "The game has {count} cards, but your decks can stand for only {held}.",
            mapping.pack,
            held=mapping.held,
        ),
        language.gettext("For each missing card, take a spare or blank one and write on it what it stands for."),
        *_enough_decks(language, mapping),
    ]


def about_full_game(
    language: Language, mapping: PokerMapping, players: tuple[int, ...], joker: GameCard | None = None
) -> list[str]:
    """Nothing unless the game was cut down to fit the decks. `joker` is the game's wild card, if it has one."""
    full = mapping.full_game
    if full is None:
        return []
    if joker in mapping.cards and set(full.mapping.missing) == {joker} and players == full.players:
        extra = language.ngettext(
            "The full game has {count} more joker. As an extra, you may add a spare card marked as a joker.",
            "The full game has {count} more jokers. As an extra, you may add spare cards marked as jokers.",
            sum(full.mapping.missing.values()),
        )
        return [_playable(language, full.checked), extra]
    remarks = [language.gettext("This game is cut down to fit your decks."), _playable(language, full.checked)]
    if players != full.players:
        words = language.ngettext("It is for up to {count} player.", "It is for up to {count} players.", max(players))
        remarks.append(words)
    if full.replaced:
        words = language.ngettext(
            # Translators: the poker cards of that value stand for the special cards, and the game lacks the value.
            "The special cards replace the value {replaced}.",
            "The special cards replace the values {replaced}.",
            len(full.replaced),
            replaced=language.join(map(str, full.replaced)),
        )
        remarks.append(words)
    return [*remarks, *_enough_decks(language, full.mapping)]


def _playable(language: Language, checked: bool) -> str:
    if checked:
        return language.gettext("Play with the cards you have. That game has been checked by computer play.")
    return language.gettext("Play with the cards you have. That game has not been checked.")


def _enough_decks(language: Language, mapping: PokerMapping) -> list[str]:
    if not (needed := mapping.decks_needed):
        return []
    return [
        language.ngettext(
            "The full game needs {count} poker deck, with a chart of its own.",
            "The full game needs {count} poker decks, with a chart of its own.",
            needed,
        )
    ]


def route_facts(
    language: Language, mapping: PokerMapping | None, players: tuple[int, ...], joker: GameCard | None = None
) -> dict[str, object]:
    """For a rulebook's template."""
    if mapping is None:
        return {}
    return {
        "poker_decks": mapping.decks,
        "poker_take_out": bool(mapping.unused),
        "poker_missing": about_missing_cards(language, mapping),
        "poker_remarks": about_full_game(language, mapping, players, joker),
    }
