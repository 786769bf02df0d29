"""One game in progress, stepped from Python through the same compiled rules as self-play."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Self, TypeAlias, TypeVar

from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules

# One entry of a record's `moves`, and a whole record, as JSON holds them.
Move: TypeAlias = dict[str, Any]
Record: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class View:
    """What one seat may know of a game. Each game adds its own fields."""

    rules: Rules
    players: int
    # Whose view it is. With None, it shows every hand.
    viewer: int | None
    # Who must decide now, and whose turn it is.
    seat: int
    mover: int
    turns: int
    # How the game ended, or None while it goes on.
    end: str | None
    # The decisions that are open. Empty unless they are the viewer's, since they tell what a hand holds.
    legal: list[Move]
    # Empty until the game is over.
    scores: list[int]
    winners: list[int]
    # In a game of a match, the match's seat that is seat 0 here.
    starter: int = field(default=0, kw_only=True)


@dataclass(frozen=True)
class Event:
    """Something that happened. Each game has its own kinds."""

    def seen_by(self, viewer: int | None) -> Self:
        """Without what this seat may not know."""
        return self


_View = TypeVar("_View", bound=View, covariant=True)


class Table(ABC, Generic[_View]):
    """It holds every card. Whatever is shown to a player comes from `view` and from the events' `seen_by`."""

    def __init__(self, game: str, rules: Rules, players: int) -> None:
        self.game, self.rules, self.players = game, rules, players
        # Every decision and chance event so far, as the record lists them.
        self.moves: list[Move] = []
        # What house rules did before the first decision.
        self.opening: Sequence[Event] = ()

    @property
    @abstractmethod
    def seat(self) -> int:
        """Who must decide now."""

    @property
    @abstractmethod
    def end(self) -> str | None:
        """How the game ended, or None while it goes on."""

    @abstractmethod
    def view(self, viewer: int | None) -> _View: ...

    @abstractmethod
    def scores(self) -> list[int]:
        """By seat, were the game to end now."""

    @abstractmethod
    def winners(self) -> list[int]:
        """The winning seats of a game that is over."""

    @abstractmethod
    def _options(self) -> list[tuple[Move, int]]:
        """The open decisions, each with the number by which the kernels know it."""

    @abstractmethod
    def _step(self, move: Move, code: int) -> Sequence[Event]:
        """Makes a legal decision, and adds it to `moves` with the chance that followed."""

    @abstractmethod
    def _advice(self, bot: str) -> Move: ...

    @abstractmethod
    def finish(self, bots: Sequence[str]) -> None:
        """Let bots, one for each seat, play to the end."""

    @abstractmethod
    def _set_up(self) -> Record:
        """The record's fields for the chance before the first move."""

    def legal(self) -> list[Move]:
        """The distinct decisions that are open now."""
        return [] if self.end else [move for move, _ in self._options()]

    def apply(self, move: Move) -> Sequence[Event]:
        """Make a decision, play on to the next, and tell what happened. An illegal one is `BadInput`."""
        if self.end:
            raise BadInput(Message("The move {move:typed} comes after the end of the game.", move=move))
        options = self._options()
        for legal, code in options:
            if legal == move:
                return self._step(legal, code)
        raise BadInput(
            Message(
                "The move {move:typed} is not legal here. One that is: {legal:typed}", move=move, legal=options[0][0]
            )
        )

    def suggest(self, bot: str) -> Move:
        """What a bot would decide now."""
        if self.end:
            raise BadInput(Message("The game is over, so there is nothing to decide."))
        return self._advice(bot)

    def clone(self) -> Self:
        """A table that goes on by itself from here, with the same chance ahead of it."""
        return copy.deepcopy(self)

    def record(self) -> Record:
        """The finished game in the record format."""
        rules = {key: list(value) if isinstance(value, tuple) else value for key, value in self.rules.stored().items()}
        header = {"format": self.rules.format, "game": self.game, "rules": rules, "players": self.players}
        if self.rules.format > 1:
            header["order"] = [rule.name for rule in self.rules.house.rules]
        return {**header, **self.played()}

    def played(self) -> Record:
        """The record without its header."""
        return {**self._course(), "scores": self.scores(), "winners": self.winners(), "end": self.end}

    def _course(self) -> Record:
        return {**self._set_up(), "moves": self.moves}

    def _shared_view(
        self, viewer: int | None, mover: int, turns: int
    ) -> tuple[Rules, int, int | None, int, int, int, str | None, list[Move], list[int], list[int]]:
        """The fields of `View`."""
        legal = self.legal() if viewer in (None, self.seat) else []
        scores, winners = (self.scores(), self.winners()) if self.end else ([], [])
        return self.rules, self.players, viewer, self.seat, mover, turns, self.end, legal, scores, winners
