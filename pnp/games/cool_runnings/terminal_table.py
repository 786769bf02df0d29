"""The track and the players of a race, laid out for a terminal."""

import math
import textwrap
from collections.abc import Iterator

from pnp.games.commentary import Names, columns, letters_to_fill
from pnp.games.cool_runnings import standing
from pnp.games.cool_runnings.commands import lettered
from pnp.games.cool_runnings.terms import card_name
from pnp_engine.core.messages import English
from pnp_engine.games.cool_runnings.view import CoolRunningsView

_WIDTH, _MARGIN, _NARROWEST_CELL, _BAR = 80, 5, 5, 10


def show(view: CoolRunningsView, names: Names, wording: English) -> list[str]:
    lines = [*_track(view, wording), ""]
    players = [wording.figure(name, "") for name in names]
    width = max(map(columns, players))
    for seat, name in enumerate(players):
        player = name.ljust(letters_to_fill(name, width))
        bar = f"{_bar(view, seat)} " if seat in view.racing else ""
        lines.append(f"[{seat + 1}] {player}  {bar}{wording.figure(standing.of_seat(view, seat), 'list')}")
        lines += _hand(view, seat, wording)
    return [*lines, *map(wording.say, standing.of_table(view))]


def _track(view: CoolRunningsView, wording: English) -> Iterator[str]:
    """Rows of spaces, with each piece under its own."""
    at = {seat: view.positions[seat] for seat in view.racing}
    yield " ".join([wording.say(standing.START), *(f"[{seat + 1}]" for seat in at if not at[seat])])
    cells = [
        wording.say(standing.SPACES[space]) if isinstance(space, str) else f"{space:+}" if space else "."
        for space in view.track
    ]
    cells.append(wording.say(standing.FINISH))
    width = max(_NARROWEST_CELL, max(map(columns, cells)) + 1)
    cells = [cell.center(letters_to_fill(cell, width)) for cell in cells]
    sharing = {position: "".join(str(seat + 1) for seat in at if at[seat] == position) for position in at.values()}
    pieces = {position: f"[{seats}]" if len(seats) <= width - 2 else seats for position, seats in sharing.items()}
    per_row = max((_WIDTH - _MARGIN) // width, 1)
    for first in range(1, len(cells) + 1, per_row):
        row = range(first, min(first + per_row, len(cells) + 1))
        yield f"{first}: ".rjust(_MARGIN) + "".join(cells[position - 1] for position in row).rstrip()
        yield (" " * _MARGIN + "".join(pieces.get(position, "").center(width) for position in row)).rstrip()


def _bar(view: CoolRunningsView, seat: int) -> str:
    return ("#" * min(math.ceil(round(_BAR * standing.ice_left(view, seat), 9)), _BAR)).ljust(_BAR, "-")


def _hand(view: CoolRunningsView, seat: int, wording: English) -> list[str]:
    cards = (f"{letter}) {wording.figure(card_name(card), '')}" for letter, card in lettered(view, seat).items())
    # A character that no figure holds keeps each card on one line.
    text = "   ".join(card.replace(" ", "\0") for card in cards)
    return ["    " + line.replace("\0", " ") for line in textwrap.wrap(text, _WIDTH - 4, break_on_hyphens=False)]
