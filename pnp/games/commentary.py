"""What narrators hand out, and the sentences that every game shares."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from pnp_engine.core.messages import English, Message

# By seat. A text is a person's own name, which is the same in every language.
Names: TypeAlias = Sequence[Message | str]


class Line(NamedTuple):
    """One or more whole sentences, and how they stand to those before."""

    words: Message
    # It belongs under the last line that is no detail, as a consequence or an entry of a list.
    is_detail: bool = False
    opens_paragraph: bool = False


def detail(words: Message) -> Line:
    return Line(words, is_detail=True)


def as_text(lines: Iterable[Line], wording: English) -> list[str]:
    """Put into words, and laid out for a terminal."""
    texts: list[str] = []
    for line in lines:
        texts += [*[""] * line.opens_paragraph, "  " * line.is_detail + wording.say(line.words)]
    return texts


def columns(text: str) -> int:
    """How wide a terminal shows it."""
    seen = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in seen)


def letters_to_fill(text: str, width: int) -> int:
    """The length to pad it to, so that it takes this many columns."""
    return width + len(text) - columns(text)


def player_names(players: int, you: int | None = None) -> list[Message]:
    return [
        Message("Player {number} (you)", number=seat + 1)
        if seat == you
        else Message("Player {number}", number=seat + 1)
        for seat in range(players)
    ]


def card_count(count: int) -> Message:
    return Message("{count} card", "{count} cards", count=count)


def points_of(side: Message | str, points: int) -> Message:
    # Translators: {side} is a player or a team.
    return Message("{side}: {count:,} point", "{side}: {count:,} points", side=side, count=points)


def who_wins(winners: Names, are_one_side: bool = False) -> Message:
    if len(winners) == 1:
        return Message("{player} wins.", player=winners[0])
    if are_one_side:
        return Message("{names:and} win.", names=winners)
    return Message("{names:and} share the win.", names=winners)


def gives(player: Message | str, other: Message | str, card: object | None) -> Message:
    """`card` is None for those who do not see it."""
    if card is None:
        return Message("{player} gives a card to {other}.", player=player, other=other)
    return Message("{player} gives {card} to {other}.", player=player, card=card, other=other)


def takes(player: Message | str, other: Message | str, card: object | None) -> Message:
    if card is None:
        return Message("{player} takes a card from {other}.", player=player, other=other)
    return Message("{player} takes {card} from {other}.", player=player, card=card, other=other)
