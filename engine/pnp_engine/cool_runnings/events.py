"""What a decision can lead to. Positions count from the start, which is 0."""

from dataclasses import dataclass
from typing import TypeAlias

from pnp_engine.cool_runnings.rules import Card


@dataclass(frozen=True)
class Slide:
    """A piece moves, by a card or by a number space."""

    seat: int
    start: int
    goal: int
    # The spaces on its way that other pieces hold.
    skipped: tuple[int, ...]


@dataclass(frozen=True)
class Eruption:
    """A piece has landed on lava, and this card is turned up."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Hit:
    """`attacker` carries the attack out. `loss` is in tokens, or in per cent of a fresh cube."""

    seat: int
    attack: str
    attacker: int
    loss: float
    tries: int


@dataclass(frozen=True)
class Melted:
    seat: int
    position: int


@dataclass(frozen=True)
class Shuffle:
    size: int


@dataclass(frozen=True)
class Draw:
    seat: int
    count: int


@dataclass(frozen=True)
class Drip:
    """The steady loss of the dry game."""

    seat: int
    tokens: int


Event: TypeAlias = Slide | Eruption | Hit | Melted | Shuffle | Draw | Drip
