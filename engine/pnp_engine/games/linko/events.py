"""What can happen in a game of Linko."""

from dataclasses import dataclass, replace
from typing import Self

from pnp_engine.core.table import Event
from pnp_engine.games.linko.rules import Card


@dataclass(frozen=True)
class Played(Event):
    seat: int
    cards: list[Card]
    turn: int


@dataclass(frozen=True)
class Passed(Event):
    seat: int
    turn: int


@dataclass(frozen=True)
class TookGroup(Event):
    """From the ghost."""

    seat: int
    cards: list[Card]


@dataclass(frozen=True)
class Snatched(Event):
    seat: int
    victim: int
    cards: list[Card]


@dataclass(frozen=True)
class Settled(Event):
    """What a player does with a snatched set. It is `forced` where the rules leave no choice."""

    seat: int
    cards: list[Card]
    forced: bool


class Kept(Settled):
    pass


class Left(Settled):
    """The snatcher does not keep it."""


class Banked(Settled):
    pass


class TakenBack(Settled):
    pass


class Discarded(Settled):
    pass


@dataclass(frozen=True)
class DrewFromRow(Event):
    seat: int
    cards: list[Card]


@dataclass(frozen=True)
class DrewFromDeck(Event):
    seat: int
    # None for those who do not see it.
    card: Card | None
    is_open: bool = False

    def seen_by(self, viewer: int | None) -> Self:
        return self if self.is_open or viewer in (None, self.seat) else replace(self, card=None)


@dataclass(frozen=True)
class DeclinedDraw(Event):
    seat: int


@dataclass(frozen=True)
class Reshuffled(Event):
    size: int


@dataclass(frozen=True)
class HandEmptied(Event):
    seat: int


@dataclass(frozen=True)
class SetAside(Event):
    """For `setup.pass`."""

    seat: int
    card: Card | None

    def seen_by(self, viewer: int | None) -> Self:
        return self if viewer in (None, self.seat) else replace(self, card=None)


@dataclass(frozen=True)
class PassedCards(Event):
    count: int


@dataclass(frozen=True)
class Fired(Event):
    """The events of the rule's steps follow."""

    seat: int
    rule: str
    rival: int | None


@dataclass(frozen=True)
class PlayedCard(Event):
    """The events of the special card's steps follow."""

    seat: int
    card: str
    # If it is played alone, and so is the turn.
    turn: int | None


@dataclass(frozen=True)
class DidInstead(Event):
    seat: int
    rule: str
    turn: int


@dataclass(frozen=True)
class Declined(Event):
    seat: int
    # "may", "snatch" or "answer".
    question: str


@dataclass(frozen=True)
class Exchanging(Event):
    """A place of the row is to be taken for this card."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Chose(Event):
    seat: int
    other: int


@dataclass(frozen=True)
class Scored(Event):
    seat: int
    points: int


@dataclass(frozen=True)
class DiscardedCard(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class PutInRow(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class Dropped(Event):
    seat: int
    cards: list[Card]


@dataclass(frozen=True)
class Protected(Event):
    seat: int
    cards: list[Card]


@dataclass(frozen=True)
class HandedOver(Event):
    """A card goes face down between two hands."""

    seat: int
    other: int
    # None for those who do not see it.
    card: Card | None
    is_open: bool = False

    def seen_by(self, viewer: int | None) -> Self:
        return self if self.is_open or viewer in (None, self.seat, self.other) else replace(self, card=None)


class Gave(HandedOver):
    pass


class Took(HandedOver):
    pass


@dataclass(frozen=True)
class Swapped(Event):
    seat: int
    other: int


@dataclass(frozen=True)
class Reversed(Event):
    clockwise: bool


@dataclass(frozen=True)
class Inverted(Event):
    inverted: bool


@dataclass(frozen=True)
class OfASeat(Event):
    seat: int


class Accepted(OfASeat):
    """A step with `may`, or an optional snatch."""


class WillSkip(OfASeat):
    pass


class Skipped(OfASeat):
    pass


class WillRepeat(OfASeat):
    """They get an extra turn."""


class Rotated(OfASeat):
    pass


class Refreshed(OfASeat):
    pass


class Blocked(OfASeat):
    pass
