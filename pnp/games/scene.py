"""A table as a screen shows it, in terms that fit any game. It is made from one view, so it holds no secret."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.games.terms import Term
from pnp_engine.core.messages import Message
from pnp_engine.core.table import Move

# The key of a card's back. Any other is that of a face of the deck.
BACK = "back"
YES, NO = Message("Yes"), Message("No")
# Translators: the pile of cards that are out of play.
DISCARDS = Message("Discards", sense="pile")
# Translators: the pile that players draw from.
DECK = Message("Deck", sense="draw pile")
DISCARD_IT, GIVE_IT = Message("Discard this card"), Message("Give this card")
PLAY_IT = Message("Play this card")


class Heap(NamedTuple):
    """Cards that lie together, by their keys."""

    cards: Sequence[str]
    name: Message | Term
    # What an offer calls it, if it can be picked.
    place: str = ""
    # A number or a few words that are pinned to it.
    tag: int | Message | None = None


class Zone(NamedTuple):
    """A part of the table that belongs to nobody."""

    key: str
    title: Message
    heaps: Sequence[Heap]


class Seat(NamedTuple):
    hand_size: int
    # One card a heap. Empty if the hand is hidden.
    hand: Sequence[Heap]
    notes: Sequence[Message]
    # What lies before the player, from the bottom up.
    laid: Sequence[Heap] = ()
    # What is left of something that the player must keep, from 0 to 1.
    gauge: float | None = None
    gauge_name: Message | None = None
    # Whether the cards in hand need their names beside them, since their faces bear none.
    names_cards: bool = False
    is_out: bool = False


class Tile(NamedTuple):
    picture: str
    # Its width by its height.
    shape: float
    # The middle of each spot for a piece, in shares of its width and height.
    spots: Sequence[tuple[float, float]]


class Piece(NamedTuple):
    seat: int
    # Counted through all tiles.
    spot: int
    place: str


class Offer(NamedTuple):
    """A legal move. A person picks its cards from their hand, and then its button or its place on the table."""

    move: Move
    label: Message
    cards: Sequence[str] = ()
    place: str = ""
    # Whom it is aimed at.
    seat: int | None = None
    has_button: bool = True


class Scene(NamedTuple):
    zones: Sequence[Zone]
    seats: Sequence[Seat]
    notes: Sequence[Message]
    # Both are empty unless the viewer must decide.
    question: Sequence[Message]
    offers: Sequence[Offer]
    tiles: Sequence[Tile] = ()
    pieces: Sequence[Piece] = ()


def seat_place(seat: int) -> str:
    """Every seat is a place of this name."""
    return f"seat {seat}"


def seat_picture(seat: int) -> str:
    return f"seat-{seat}"


def deck_zone(size: int) -> Zone:
    return Zone("deck", DECK, [Heap([BACK], DECK, "deck", size)] if size else [])


def use_rule(title: Term) -> Message:
    return Message("Use the rule {title}", title=title)
