"""How a game of Linko stands, in words."""

from pnp.games.linko.terms import Cards
from pnp_engine.core.messages import Message
from pnp_engine.games.linko.view import LinkoView

# Translators: labels the cards that lie face up beside the deck.
ROW = Message("Row")
GHOST = Message("Ghost")
# Translators: labels the cards that a player holds.
HAND = Message("Hand")
# Translators: labels what house rules have changed for the time being, such as the direction of play.
NOW = Message("Now")
# Translators: the row holds no cards.
EMPTY_ROW = Message("empty")
# Translators: a hand, or the ghost, holds no cards.
NO_CARDS = Message("nothing")


def stacked(view: LinkoView, seat: int) -> int:
    return sum(map(len, view.stacks[seat])) + len(view.banked[seat])


def turned_round(view: LinkoView) -> list[Message]:
    direction = [Message("Play goes anticlockwise.")] * (not view.clockwise)
    return direction + [Message("The numbers are turned round.")] * view.inverted


def holdings(view: LinkoView, seat: int) -> list[Message]:
    """Entries of a list."""
    entries = [Message("{hand} in hand, {stack} in stack", hand=view.hand_sizes[seat], stack=stacked(view, seat))]
    if not view.stacks[seat]:
        return entries
    top = Cards.of(*view.stacks[seat][-1])
    if view.protected[seat][-1]:
        return [*entries, Message("top set [{cards}] (protected)", cards=top)]
    return [*entries, Message("top set [{cards}]", cards=top)]


def notes(view: LinkoView, seat: int) -> list[Message]:
    """Entries of a list, for what only some rules bring."""
    entries = []
    if teams := view.rules.number("teams.count"):
        entries.append(Message("team {number}", number=(seat + view.starter) % teams + 1))
    if points := view.rule_points[seat]:
        entries.append(Message("{count:,} point by house rules", "{count:,} points by house rules", count=points))
    # Translators: a note beside a player's name.
    return entries + [Message("will miss a turn")] * (seat in view.skipping)
