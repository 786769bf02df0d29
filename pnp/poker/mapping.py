"""Which poker cards stand for which game cards."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from pnp.poker.names import JOKER, SUITS, Batch, batches, runs
from pnp_engine.words import counted

GameCard: TypeAlias = int | str

_LINE = 80
_SUIT_WORDS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
_KINDS = {SUITS: "", "SC": "black ", "HD": "red "}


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

    def as_json(self) -> dict[str, object]:
        return {
            "decks": self.decks,
            "jokers": self.jokers,
            "cards": [{"card": card, "use": list(use)} for card, use in self.cards.items()],
            "unused": list(self.unused),
            "missing": {str(card): count for card, count in self.missing.items()},
        }

    def lines(self, variant: str = "VARIANT") -> list[str]:
        """The mapping in plain English, for the terminal."""
        lines = [f"With {counted(self.decks, 'poker deck')} and {counted(self.jokers, 'joker')}:"]
        out = [self._taken_out(batch) for batch in batches(self.unused)]
        lines += ["Take out:", *_columns(out)] if out else ["Take nothing out."]
        meanings = (
            f"{card} = {' or '.join(map(_described, batches(set(use))))}" for card, use in self.cards.items() if use
        )
        return [*lines, "Game card = poker card:", *_columns(meanings), *self._shortfall(variant)]

    def print_command(self, variant: str = "VARIANT") -> str:
        """What prints the missing cards."""
        only = ",".join(f"{card}x{count}" for card, count in self.missing.items())
        return f"pnp cards {variant} --only {only} -o missing.pdf"

    def _taken_out(self, batch: Batch) -> str:
        if batch.ranks == (JOKER,):
            return counted(batch.copies, "joker")
        return f"{_described(batch)} ({'all' if batch.copies == self.decks else f'{batch.copies} of each'})"

    def _shortfall(self, variant: str) -> list[str]:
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
        if self.decks_needed is None:
            return [*lines, "No number of decks holds the pack: it has more different cards than poker has."]
        return [*lines, f"{self.decks_needed} decks would hold the whole pack."]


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
