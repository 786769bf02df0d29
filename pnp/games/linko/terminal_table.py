"""Linko's table, laid out for a terminal."""

from collections.abc import Iterable
from itertools import groupby
from textwrap import wrap

from pnp.games.commentary import Names, card_count, columns, letters_to_fill
from pnp.games.linko import standing
from pnp.games.linko.terms import Cards
from pnp.games.scene import DECK
from pnp_engine.core.messages import English, Message
from pnp_engine.games.linko.rules import Card
from pnp_engine.games.linko.view import LinkoView

_WIDTH = 80
_LABELS = (DECK, standing.ROW, standing.GHOST, standing.NOW, standing.HAND)


def show(view: LinkoView, names: Names, wording: English) -> list[str]:
    margin = max(columns(wording.say(label)) for label in _LABELS) + 2

    def labelled(label: Message | None, text: str) -> list[str]:
        return wrap(
            text, _WIDTH, initial_indent=_padded(wording.figure(label, ""), margin), subsequent_indent=" " * margin
        )

    lines = labelled(DECK, wording.say(card_count(view.deck_size)))
    if view.rules["setup.row"]:
        places = (wording.figure(Cards(tuple(place), is_place=True), "") for place in view.row)
        lines += labelled(standing.ROW, " ".join(places) or wording.say(standing.EMPTY_ROW))
    if view.rules["setup.ghost"]:
        lines += labelled(standing.GHOST, _groups(view.ghost, wording))
    lines += labelled(standing.NOW, " ".join(map(wording.say, standing.turned_round(view))))
    players = [wording.figure(name, "") for name in names]
    for seat, player in enumerate(players):
        holdings = wording.figure(standing.holdings(view, seat), "list")
        lines.append(f"{_padded(player, max(map(columns, players)))}  {holdings}")
        lines += labelled(None, wording.figure(standing.notes(view, seat), "list"))
        if view.viewer is None or (view.hands[seat] and seat != view.viewer):
            lines += labelled(None, _groups(view.hands[seat], wording))
    if view.viewer is not None:
        lines += labelled(standing.HAND, _groups(view.hands[view.viewer], wording))
    return lines


def _padded(text: str, width: int) -> str:
    return text.ljust(letters_to_fill(text, width))


def _groups(cards: Iterable[Card], wording: English) -> str:
    groups = (wording.figure(Cards.of(*group), "") for _, group in groupby(cards))
    return " | ".join(groups) or wording.say(standing.NO_CARDS)
