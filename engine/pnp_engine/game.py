"""What a game must provide. Shared code reaches a game only through these types."""

import importlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from pnp_engine.options import Option, Rules, Value

if TYPE_CHECKING:
    from pnp_engine.outcome import Outcomes

TURN_CAP = 1000
UNFINISHED = "unfinished"
BOTS = ("random", "casual", "expert", "planner")
STALLER = "stall"

# One entry of a record's `moves`, and a whole record, as JSON holds them.
Move: TypeAlias = dict[str, Any]
Record: TypeAlias = dict[str, Any]


class Table(Protocol):
    """One game in progress, stepped from Python through the same compiled rules as self-play."""

    rules: Rules
    players: int
    # Every decision and chance event so far, as the record lists them.
    moves: list[Move]

    @property
    def seat(self) -> int:
        """Who must decide now."""

    @property
    def end(self) -> str | None:
        """How the game ended, or None while it goes on."""

    def legal(self) -> list[Move]:
        """The distinct decisions that are open now."""

    def apply(self, move: Move) -> None:
        """Make a decision, and play on to the next. An illegal one is `BadInput`."""

    def suggest(self, bot: str) -> Move:
        """What a bot would decide now."""

    def finish(self, bots: Sequence[str]) -> None:
        """Let bots, one for each seat, play to the end."""

    def record(self) -> Record:
        """The finished game in the record format."""


class Engine(Protocol):
    """A game's compiled side: the module that `Game.engine_module` names."""

    def play(self, rules: Rules, bots: Sequence[str], seed: int, first: int, count: int, rotate: bool) -> "Outcomes":
        """Play games `first` onwards. With `rotate`, `bots[i]` sits in seat (i + game number) % players."""

    def deal(self, rules: Rules, players: int, seed: int, number: int) -> Table:
        """The start of the very game that `play` plays under this seed and number."""

    def restart(self, rules: Rules, record: Record) -> Table:
        """The start of a recorded game, set to take its chance events from the record."""


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    options: tuple[Option, ...]
    player_limits: range
    standard_players: tuple[int, ...]
    published_minutes: int
    # How a game can end, as JSON keys with their plain words. `UNFINISHED` is implied.
    ends: Mapping[str, str]
    # What players do to each other, as a JSON key and a plural noun.
    clashes: str
    # Bots that follow one trivial plan, with the plan in plain words.
    plans: Mapping[str, str]
    engine_module: str
    # Why options contradict each other, whoever plays: the key at fault and a message with the remedy.
    conflict: Callable[[Rules], tuple[str, str] | None]
    # Why the rules cannot be dealt to so many players, with the numbers and the remedy.
    deal_problem: Callable[[Rules, int], str | None]
    printed_cards: Callable[[Rules], int]
    # The values that the designer may try for each option. One that does nothing under these rules is left out.
    levers: Callable[[Rules], Mapping[str, Sequence[Value]]]
    # The same rules under other assumptions about the real world, by their plain words. The check tries them too.
    what_ifs: Callable[[Rules], Mapping[str, Rules]] = lambda _rules: {}

    @property
    def standard(self) -> Rules:
        return Rules(self.options)

    @property
    def bots(self) -> tuple[str, ...]:
        """Every bot; a kernel knows each by its place here."""
        return (*BOTS, STALLER, *self.plans)

    @property
    def end_names(self) -> tuple[str, ...]:
        """Every ending; an outcome holds its place here."""
        return (*self.ends, UNFINISHED)

    def problem(self, rules: Rules, players: int) -> str | None:
        """Why these rules cannot be played by so many, if they cannot."""
        if players not in self.player_limits:
            limits = self.player_limits
            return f"{self.title} takes {limits[0]} to {limits[-1]} players, not {players}."
        conflict = self.conflict(rules)
        return conflict[1] if conflict else self.deal_problem(rules, players)

    def engine(self) -> Engine:
        """Imports numba, and compiles on first use."""
        engine: Any = importlib.import_module(self.engine_module)
        return engine  # type: ignore[no-any-return]
