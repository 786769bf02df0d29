"""Tables that are set up by hand, for the rulebook's examples and for tests."""

from collections import Counter
from collections.abc import Sequence

from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.games.cool_runnings.rules import Card, cards
from pnp_engine.games.cool_runnings.table import CoolRunningsTable


def example(
    rules: Rules,
    hands: Sequence[Sequence[Card | str]],
    positions: Sequence[int] | None = None,
    ice: Sequence[float] | None = None,
    top: Sequence[Card | str] = (),
) -> CoolRunningsTable:
    """Seat 0 starts, and the tiles lie in their listed order. `start` and `turn` rules fire on the table as given.

    `top` are the first cards of the deck. Short hands are filled up, as far as can be with attacks that no named card
    shows, so that they counter nothing.
    """
    named = Counter(str(card) for group in (*hands, top) for card in group)
    pack = Counter({str(card): count for card, count in cards(rules).items()})
    if missing := named - pack:
        raise BadInput(Message("The pack has too few of {cards:list} for this example.", cards=list(missing)))
    shown = {card.attack for card in cards(rules) if str(card) in named}
    rest = sorted((pack - named).elements(), key=lambda name: name.startswith(tuple(shown)))
    deck: list[str] = []
    for hand in hands:
        short = rules.number("setup.hand") - len(hand)
        deck += [*map(str, hand), *rest[:short]]
        del rest[:short]
    order = list(range(rules.number("track.tiles")))
    deck += [*map(str, top), *rest]
    return CoolRunningsTable(rules, len(hands), order=order, deck=deck, arranged=(positions, ice))
