"""What a seat may know of a game of Linko."""

from dataclasses import dataclass

from pnp_engine.core.house.parts import HouseRule, SpecialCard, Step
from pnp_engine.core.table import View
from pnp_engine.games.linko.rules import Card


@dataclass(frozen=True)
class Pending:
    """The step that the present decision belongs to, and the seat that it has come to."""

    part: HouseRule | SpecialCard
    step: Step
    target: int


@dataclass(frozen=True)
class LinkoView(View):
    # By seat. A hidden hand is empty here.
    hands: list[list[Card]]
    hand_sizes: list[int]
    # By seat, the sets from the bottom up.
    stacks: list[list[list[Card]]]
    # In the same order, whether each is safe from snatching.
    protected: list[list[bool]]
    banked: list[list[Card]]
    # What `score` steps have given each seat so far.
    rule_points: list[int]
    deck_size: int
    # Its places, in rising order.
    row: list[list[Card]]
    ghost: list[Card]
    discards: list[Card]
    # The set that was snatched last, and whose it was.
    snatched: list[Card]
    victim: int
    draws_left: int
    clockwise: bool
    inverted: bool
    # The seats that will miss a turn.
    skipping: list[int]
    pending: Pending | None
