"""What every game's chart has round its own table: what to take out first, and what is missing."""

from collections.abc import Callable, Sequence

from pnp.paper.colour import BLACK
from pnp.paper.column import heading, prose
from pnp.paper.drawing import Drawing, Figure, circle
from pnp.paper.layout import beside, flowed, stacked
from pnp.paper.lettering import paragraph
from pnp.paper.press import Press
from pnp.poker.cards import rank_card
from pnp.poker.layout import sign
from pnp.poker.mapping import GameCard, PokerMapping
from pnp.poker.names import JOKER, RANKS, Batch, batches, runs, suits_by_rank
from pnp.poker.remarks import about_missing_cards
from pnp.poker.special_cards import OwnCard, legend
from pnp.text.language import Language

_HEADING, _CAPTION = 4.8, 3.1


def chart(
    press: Press,
    mapping: PokerMapping,
    table: Drawing,
    picture: Callable[[GameCard], Drawing],
    own: Sequence[OwnCard],
    remarks: Sequence[str],
) -> Drawing:
    """As wide as the game's table. `picture` draws a missing card, and `remarks` tell of the full game."""
    _, width = press.language.gettext, table.width
    blocks: list[Drawing | float] = [heading(press, _("Take out first"), width, _HEADING), 1]
    blocks += _taking_out(press, mapping, width)
    if mapping.missing:
        blocks += [5, heading(press, _("What is missing"), width, _HEADING), 1]
        blocks += _missing(press, mapping, picture, width)
    blocks += [5, heading(press, _("What the cards stand for"), width, _HEADING), 1]
    blocks.append(prose(press, _about_suits(press.language, mapping), width))
    if any(len(suits_by_rank(use)) > 1 for use in mapping.cards.values()):
        blocks.append(prose(press, _("Where cards are pictured together, each of them alone has that meaning."), width))
    blocks += [2, table]
    if own:
        blocks += [5, heading(press, _("Special cards"), width, _HEADING), 1, legend(press, mapping, own, width)]
    if remarks:
        blocks += [5, prose(press, press.language.sentence_gap.join(remarks), width)]
    return stacked(blocks, width)


def _taking_out(press: Press, mapping: PokerMapping, width: float) -> list[Drawing | float]:
    language, held = press.language, mapping.held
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
    press: Press, mapping: PokerMapping, picture: Callable[[GameCard], Drawing], width: float
) -> list[Drawing | float]:
    tiles = [beside([picture(card), sign(f"×{count}", 3, BLACK)], 1) for card, count in mapping.missing.items()]
    words = press.language.sentence_gap.join(about_missing_cards(press.language, mapping))
    return [prose(press, words, width), 2, flowed(tiles, width, (4, 2), press.language.rtl)]
