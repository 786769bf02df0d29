"""Which poker cards stand for which game cards."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from pnp._commands import Command, Word, flags
from pnp.poker.names import JOKER, SUITS, Batch, batches, runs
from pnp_engine.core.options import Value
from pnp_engine.core.words import counted

GameCard: TypeAlias = int | str

_LINE = 80
_SUIT_WORDS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_KINDS = {SUITS: "", "SC": "black ", "HD": "red "}


@dataclass(frozen=True)
class Replacement:
    """The game in which the special cards take the place of a value, so that the decks hold all of it."""

    values: tuple[int, ...]
    # What makes that game of the variant, by dotted key.
    changes: Mapping[str, Value]
    mapping: "PokerMapping"
    # Whether it has passed its check.
    checked: bool = False

    @property
    def flags(self) -> list[Word]:
        """The changes, as they follow a variant in a command."""
        typed = (",".join(map(str, value)) if isinstance(value, tuple) else value for value in self.changes.values())
        return flags({"set": tuple(f"{key}={value}" for key, value in zip(self.changes, typed, strict=True))})

    def differences(self, usual: "PokerMapping") -> dict[GameCard, tuple[str, ...]]:
        """Its cards that have other poker cards than in the usual mapping."""
        return {card: use for card, use in self.mapping.cards.items() if use != usual.cards[card]}

    def as_json(self) -> dict[str, object]:
        held = self.mapping.as_json()
        return {
            "values": list(self.values),
            "changes": {key: list(value) if isinstance(value, tuple) else value for key, value in self.changes.items()},
            "cards": held["cards"],
            "unused": held["unused"],
            "checked": self.checked,
        }

    def lines(self, usual: "PokerMapping") -> list[str]:
        values = " and ".join(f"the {value}s" for value in self.values)
        state = "has passed its check" if self.checked else "has not been checked"
        meanings = (
            f"{_meaning(card, use)} ({counted(len(use), 'card')})" for card, use in self.differences(usual).items()
        )
        return [
            f"Or let the special cards replace {values}: that game {state}.",
            *_columns(meanings),
            f"  To make it a variant, change these keys: {str(Command(*self.flags)).removeprefix('pnp ')}",
        ]


@dataclass(frozen=True)
class FullGame:
    """The variant that a game was cut down from, to fit the decks."""

    mapping: "PokerMapping"
    players: tuple[int, ...]
    # Whether the cut-down game has passed its check.
    checked: bool
    # The values that gave way to the special cards.
    replaced: tuple[int, ...] = ()


@dataclass(frozen=True)
class PokerMapping:
    """All copies of a poker card that stay in play mean the same game card."""

    decks: int
    jokers: int
    # Every game card in the pack, with one poker card for each of its copies that is not missing.
    cards: Mapping[GameCard, tuple[str, ...]]
    unused: tuple[str, ...]
    missing: Mapping[GameCard, int]
    # The decks at hand if they hold the pack, or else the fewest that do, when each further one brings two jokers.
    # None if the pack has more different cards than poker has.
    decks_needed: int | None
    # Whether the game has passed its check without the missing cards.
    short_play_checked: bool = False
    # On offer where the decks have no room for the special cards. A game that fails its check is not.
    replacement: Replacement | None = None
    # What each of the variant's own cards does, by its name, in English.
    effects: Mapping[str, str] = field(default_factory=dict)
    full_game: FullGame | None = None

    @property
    def held(self) -> int:
        """How many poker cards are in play."""
        return sum(map(len, self.cards.values()))

    @property
    def pack(self) -> int:
        return self.held + sum(self.missing.values())

    def as_json(self) -> dict[str, object]:
        return {
            "decks": self.decks,
            "jokers": self.jokers,
            "cards": [{"card": card, "use": list(use)} for card, use in self.cards.items()],
            "unused": list(self.unused),
            "missing": {str(card): count for card, count in self.missing.items()},
            **({"effects": dict(self.effects)} if self.effects else {}),
            **({"replacement": self.replacement.as_json()} if self.replacement else {}),
        }

    def lines(self, variant: Sequence[Word] = ("VARIANT",)) -> list[str]:
        """The mapping in plain English, for the terminal."""
        lines = [f"With {counted(self.decks, 'poker deck')} and {counted(self.jokers, 'joker')}:"]
        out = [self._taken_out(batch) for batch in batches(self.unused)]
        lines += ["Take out:", *_columns(out)] if out else ["Take nothing out."]
        lines += ["Game card = poker card:", *_columns(_meaning(card, use) for card, use in self.cards.items() if use)]
        if self.effects:
            lines.append("What the variant's own cards do:")
        for name, effect in self.effects.items():
            lines += textwrap.wrap(f"{name}: {effect}", _LINE, initial_indent="  ", subsequent_indent="    ")
        return [*lines, *self._shortfall(variant)]

    def print_command(self, variant: Sequence[Word]) -> Command:
        """What prints the missing cards, given the words for the variant and its print options."""
        # With an x, the count could spell the name of another card.
        items = (
            f"{card}{'*' if f'{card}x{count}' in self.cards else 'x'}{count}" for card, count in self.missing.items()
        )
        return Command("cards", *variant, "--only", ",".join(items), "-o", "missing.pdf")

    def _taken_out(self, batch: Batch) -> str:
        if batch.ranks == (JOKER,):
            return counted(batch.copies, "joker")
        return f"{_described(batch)} ({'all' if batch.copies == self.decks else f'{batch.copies} of each'})"

    def _shortfall(self, variant: Sequence[Word]) -> list[str]:
        if not self.missing:
            return []
        lines = [f"Missing, {counted(sum(self.missing.values()), 'card')}:"]
        lines += _columns(
            f"{card}: the decks hold {len(self.cards[card])}, the game has {len(self.cards[card]) + count}"
            for card, count in self.missing.items()
        )
        lines += ["Use spare or blank cards, or print what is missing:", f"  {self.print_command(variant)}"]
        if self.short_play_checked:
            lines.append("Or play with what there is: that game has passed its check.")
        if self.replacement:
            lines += self.replacement.lines(self)
        if self.decks_needed is None:
            return [*lines, "No number of decks holds the pack: it has more different cards than poker has."]
        return [*lines, f"{self.decks_needed} decks would hold the whole pack."]


def _meaning(card: GameCard, use: Iterable[str]) -> str:
    return f"{card} = {' or '.join(map(_described, batches(set(use))))}"


def _described(batch: Batch) -> str:
    if batch.ranks == (JOKER,):
        return "joker"
    ranks = ", ".join(" to ".join(run) for run in runs(batch.ranks))
    if batch.suits in _KINDS:
        return _KINDS[batch.suits] + ranks
    return f"{ranks} of {'/'.join(_SUIT_WORDS[suit] for suit in batch.suits)}"


def _columns(entries: Iterable[str]) -> list[str]:
    """Side by side, as many as fit a line."""
    cells = [f"  {entry} " for entry in entries]
    width = max(map(len, cells), default=1)
    across = max(_LINE // width, 1)
    rows = (cells[at : at + across] for at in range(0, len(cells), across))
    return ["".join(cell.ljust(width) for cell in row).rstrip() for row in rows]
