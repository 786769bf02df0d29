"""What every game's chart has round its own table: what to take out first, and what is missing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pnp.paper.colour import BLACK
from pnp.paper.column import BODY, from_start, heading, prose
from pnp.paper.drawing import Drawing, Figure, circle, place
from pnp.paper.layout import beside, flowed, stacked
from pnp.paper.lettering import Align, paragraph
from pnp.paper.press import Press
from pnp.poker.cards import rank_card
from pnp.poker.commands import chart_command, missing_cards_command
from pnp.poker.layout import sign
from pnp.poker.mapping import GameCard, PokerMapping, Replacement
from pnp.poker.names import JOKER, RANKS, Batch, batches, runs, suits_by_rank
from pnp.poker.special_cards import OwnCard, legend, replaced_cards, replacing
from pnp.text.language import Language
from pnp.variant.model import Variant
from pnp_engine.core.options import Rules

_HEADING, _CAPTION = 4.8, 3.1
_INDENT = 4.5


@dataclass(frozen=True)
class Shortage:
    """A game's own account of the cards that the decks lack."""

    picture: Callable[[GameCard], Drawing]
    # The game without them, if there is one.
    rules: Rules | None
    # Says it better than the count of all cards does.
    sentence: str | None = None


def chart(
    variant: Variant,
    press: Press,
    mapping: PokerMapping,
    table: Drawing,
    shortage: Shortage,
    own: Sequence[OwnCard] = (),
) -> Drawing:
    """As wide as the game's table."""
    _, width = press.language.gettext, table.width
    blocks: list[Drawing | float] = [heading(press, _("Take out first"), width, _HEADING), 1]
    blocks += _taking_out(press, mapping, width)
    blocks += [5, heading(press, _("What the cards stand for"), width, _HEADING), 1]
    blocks.append(prose(press, _about_suits(press.language, mapping), width))
    if any(len(suits_by_rank(use)) > 1 for use in mapping.cards.values()):
        blocks.append(prose(press, _("Where cards are pictured together, each of them alone has that meaning."), width))
    blocks += [2, table]
    if own:
        blocks += [5, heading(press, _("Special cards"), width, _HEADING), 1, legend(press, mapping, own, width)]
    if mapping.missing:
        blocks += [5, heading(press, _("What is missing"), width, _HEADING), 1]
        blocks += _missing(variant, press, mapping, shortage, width)
    return stacked(blocks, width)


def _held(mapping: PokerMapping) -> int:
    return sum(map(len, mapping.cards.values()))


def _taking_out(press: Press, mapping: PokerMapping, width: float) -> list[Drawing | float]:
    language, held = press.language, _held(mapping)
    if not mapping.unused:
        words = language.ngettext(
            "Nothing: you play with {count} card.", "Nothing: you play with all {count} cards.", held
        )
        return [prose(press, words, width)]
    words = language.ngettext(
        "Put these cards away, in each suit shown. That leaves {count} card.",
        "Put these cards away, in each suit shown. That leaves {count} cards.",
        held,
    )
    blocks: list[Drawing | float] = [prose(press, words, width)]
    by_copies: dict[int | None, list[Batch]] = {None: []}
    for batch in batches(mapping.unused):
        whole = batch.copies == (mapping.jokers if batch.ranks == (JOKER,) else mapping.decks)
        by_copies.setdefault(None if whole else batch.copies, []).append(batch)
    for copies, group in by_copies.items():
        if group:
            caption = paragraph(language, _how_many(language, copies), width, _CAPTION, colour=BLACK, bold=True)
            blocks += [1.2, caption, 0.6, flowed(_pictured(press, group), width, (1.6, 1.6), language.rtl)]
    return blocks


def _how_many(language: Language, copies: int | None) -> str:
    if copies is None:
        # Translators: above pictures of poker cards to put away, from every deck.
        return language.gettext("All copies of these:")
    # Translators: above pictures of poker cards to put away, while their other copies stay in play.
    return language.ngettext("Just {count} copy of each of these:", "Just {count} copies of each of these:", copies)


def _pictured(press: Press, group: list[Batch]) -> list[Drawing]:
    """By rising rank, with dots for the middle of a long run."""
    dots = Drawing(4, 1, tuple(Figure(circle(0.6 + 1.4 * at, 0.5, 0.4), BLACK) for at in range(3)))
    found = [(run, batch.suits) for batch in group for run in runs(batch.ranks)]
    tiles = []
    for run, suits in sorted(found, key=lambda entry: (*RANKS, JOKER).index(entry[0][0])):
        first, *last = (rank_card(rank, suits, press.settings.ink) for rank in run)
        parts = [first, dots, *last] if last else [first]
        tiles.append(beside(parts, 0.6, rtl=press.language.rtl))
    return tiles


def _suits_matter(mapping: PokerMapping) -> bool:
    ranks = [rank for use in mapping.cards.values() for rank in suits_by_rank(use)]
    return len(ranks) > len(set(ranks))


def _about_suits(language: Language, mapping: PokerMapping) -> str:
    if _suits_matter(mapping):
        return language.gettext("Go by rank and suit. A card drawn with several suits means any one of them.")
    return language.gettext("Only the rank counts. Suits don't matter.")


def _missing(
    variant: Variant, press: Press, mapping: PokerMapping, shortage: Shortage, width: float
) -> list[Drawing | float]:
    language, held, lacking = press.language, _held(mapping), sum(mapping.missing.values())
    sentence = shortage.sentence or language.ngettext(
        "The game has {count} card, but your decks can stand for only {held}.",
        "The game has {count} cards, but your decks can stand for only {held}.",
        held + lacking,
        held=held,
    )
    tiles = [
        beside([shortage.picture(card), sign(f"×{count}", 3, BLACK)], 1) for card, count in mapping.missing.items()
    ]
    blocks: list[Drawing | float] = [prose(press, sentence, width), 2, flowed(tiles, width, (4, 2), language.rtl), 2]
    blocks.append(prose(press, language.gettext("Choose one of these:"), width))
    inner = width - _INDENT
    choices = [
        [prose(press, words, inner), *(_typed(press, line, inner) for line in command)]
        for words, *command in _choices(variant, press, mapping, shortage.rules)
    ]
    if mapping.replacement:
        choices.insert(0, _replacing(variant, press, mapping, mapping.replacement, shortage, inner))
    for choice in choices:
        blocks += [0.8, _bullet(press, stacked(choice, inner), width)]
    return blocks


def _choices(variant: Variant, press: Press, mapping: PokerMapping, short: Rules | None) -> list[tuple[str, ...]]:
    """Each is a sentence, and perhaps a command to type."""
    language, printing = press.language, missing_cards_command(variant, press, mapping)
    _ = language.gettext
    choices: list[tuple[str, ...]] = [
        (_("For each missing card, take a spare or blank one and write on it what it stands for."),),
        (_("Print just what is missing, with this command:"), printing.portable()),
    ]
    if short is not None and (words := _short_play(variant, language, short, mapping.short_play_checked)):
        choices.append((words,))
    if needed := mapping.decks_needed:
        words = language.ngettext(
            "Use {count} deck, which holds the whole game, and make the chart again with:",
            "Use {count} decks, which hold the whole game, and make the chart again with:",
            needed,
        )
        choices.append((words, chart_command(variant, press, mapping, needed).portable()))
    return choices


def _replacing(
    variant: Variant, press: Press, mapping: PokerMapping, offer: Replacement, shortage: Shortage, width: float
) -> list[Drawing]:
    _ = press.language.gettext
    state = _("That game has been checked by computer play.") if offer.checked else _("That game has not been checked.")
    pictured = replaced_cards(press, mapping, offer, shortage.picture, width)
    return [
        prose(press, replacing(press.language, offer), width),
        # Translators: above pictures such as "black king = Thief ×3".
        prose(press, _("Use as many of these poker cards as shown, and put the spare ones away."), width),
        stacked([1, pictured, 1], width),
        prose(press, state, width),
        prose(press, _("For a chart of that game, use this command:"), width),
        _typed(press, chart_command(variant, press, mapping, mapping.decks, offer.flags).portable(), width),
    ]


def _short_play(variant: Variant, language: Language, short: Rules, checked: bool) -> str | None:
    """None if the cards at hand make no game."""
    seats = [count for count in variant.players if not variant.game.problem(short, count)]
    if not seats:
        return None
    if max(seats) < max(variant.players):
        return language.ngettext(
            "Play with the cards you have, which are enough for {count} player.",
            "Play with the cards you have, which are enough for up to {count} players.",
            max(seats),
        )
    if checked:
        return language.gettext("Play with the cards you have. That game has been checked by computer play.")
    return language.gettext("Play with the cards you have. That game has not been checked.")


def _typed(press: Press, command: str, width: float) -> Drawing:
    side: Align = "right" if press.language.rtl else "left"
    return paragraph(Language(), command, width, 0.92 * BODY, align=side, colour=BLACK, bold=True)


def _bullet(press: Press, text: Drawing, width: float) -> Drawing:
    dot = Figure(circle(from_start(press, 1.5, 0, width), 0.75 * BODY, 0.6), BLACK)
    return Drawing(width, text.height, (dot, place(text, from_start(press, _INDENT, text.width, width))))
