"""What a seat may know of a game of Cool Runnings."""

from dataclasses import dataclass

from pnp_engine.core.house.parts import Step
from pnp_engine.core.table import View
from pnp_engine.games.cool_runnings.rules import Card, Space


@dataclass(frozen=True)
class Asking:
    """The step that waits for a decision."""

    # rule.NAME or card.NAME, and whose it is.
    part: str
    owner: int
    step: Step
    # For `give`, who gets the card.
    receiver: int | None


@dataclass(frozen=True)
class CoolRunningsView(View):
    # By seat. A hidden hand is empty here.
    hands: list[list[Card]]
    hand_sizes: list[int]
    deck_size: int
    # In the order that they were played.
    discards: list[Card]
    # The spaces from position 1 on.
    track: list[Space]
    # By seat. The start is 0, and so is a piece that has left the track.
    positions: list[int]
    # By seat: tokens, or per cent of a fresh cube.
    ice: list[float]
    # The seats whose cubes have not melted, and those of them whose pieces stand on ice.
    racing: list[int]
    shielded: list[int]
    # The attack that the deciding seat must answer, and who played it.
    threat: tuple[str, int] | None
    # The time so far, by the melting model's clock.
    seconds: int
    # Whether the deciding seat could counter the threat, given the right card.
    may_counter: bool
    # By seat: the lowest seat of its team, and its cubes that are not yet in play.
    sides: list[int]
    spare_cubes: list[int]
    clockwise: bool
    # The seats that will miss a turn, and those that will have an extra one.
    skipping: list[int]
    extra_turns: list[int]
    asking: Asking | None

    @property
    def finish_line(self) -> int:
        """The position past the last space."""
        return len(self.track) + 1
