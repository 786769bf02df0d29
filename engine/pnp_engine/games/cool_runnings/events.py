"""What can happen in a race. Only a card that changes hands is secret. Positions count from the start, which is 0."""

from dataclasses import dataclass, replace
from typing import Self

from pnp_engine.core.table import Event
from pnp_engine.games.cool_runnings.rules import Card


@dataclass(frozen=True)
class Played(Event):
    seat: int
    card: Card
    # "move", "attack" or "counter".
    use: str
    target: int


@dataclass(frozen=True)
class NoCounter(Event):
    seat: int


@dataclass(frozen=True)
class Passed(Event):
    """A player with no cards only draws."""

    seat: int


@dataclass(frozen=True)
class Slide(Event):
    """A piece moves, by a card or by a number space."""

    seat: int
    start: int
    goal: int
    # The spaces on its way that other pieces hold.
    skipped: tuple[int, ...]
    by_number: bool = False
    # It reached the finish with steps to spare, and came back.
    bounced: bool = False


@dataclass(frozen=True)
class Eruption(Event):
    """A piece has landed on lava, and this card is turned up."""

    seat: int
    card: Card


@dataclass(frozen=True)
class Hit(Event):
    """`attacker` carries the attack out. `loss` is in tokens, or in per cent of a fresh cube."""

    seat: int
    attack: str
    attacker: int
    loss: float
    tries: int


@dataclass(frozen=True)
class Melted(Event):
    seat: int
    position: int


@dataclass(frozen=True)
class Shuffle(Event):
    size: int


@dataclass(frozen=True)
class Draw(Event):
    seat: int
    count: int
    # By a step, and not to refill the hand.
    by_step: bool = False


@dataclass(frozen=True)
class Drip(Event):
    """The steady loss of the dry game."""

    seat: int
    tokens: int


@dataclass(frozen=True)
class Overshot(Event):
    """A move would pass an exact finish, and does nothing."""

    seat: int
    steps: int
    by_number: bool


@dataclass(frozen=True)
class Bumped(Event):
    seat: int
    position: int
    by: int


@dataclass(frozen=True)
class Restarted(Event):
    """A cube has melted, and its owner starts again with another."""

    seat: int
    position: int
    spare: int


@dataclass(frozen=True)
class Fired(Event):
    """A house rule's steps begin."""

    seat: int
    rule: str
    rival: int | None


@dataclass(frozen=True)
class PlayedSpecial(Event):
    seat: int
    card: Card
    # "instead", "threat", or "idle" for a threat card that is played as a turn.
    use: str


@dataclass(frozen=True)
class Used(Event):
    """An `instead` rule is this player's turn."""

    seat: int
    rule: str


@dataclass(frozen=True)
class Consented(Event):
    """The answer to a step with `may`."""

    seat: int
    yes: bool


@dataclass(frozen=True)
class Chose(Event):
    seat: int
    target: int


@dataclass(frozen=True)
class Discarded(Event):
    seat: int
    card: Card


@dataclass(frozen=True)
class Handed(Event):
    """A card goes from one hand to another, given or taken at random."""

    seat: int
    receiver: int
    card: Card | None
    taken: bool

    def seen_by(self, viewer: int | None) -> Self:
        return self if viewer in (None, self.seat, self.receiver) else replace(self, card=None)


@dataclass(frozen=True)
class Stepped(Event):
    """A step with no event of its own, by its verb, is carried out for `seat`. `owner` has the rule or card."""

    seat: int
    verb: str
    owner: int
    # For melt and freeze.
    tokens: int = 0


@dataclass(frozen=True)
class MissedTurn(Event):
    seat: int


@dataclass(frozen=True)
class ExtraTurn(Event):
    seat: int
