"""The rulebook's examples, as the engine plays them under the variant's own rules."""

from dataclasses import dataclass

from pnp_engine.cool_runnings.events import Hit, Slide
from pnp_engine.cool_runnings.examples import example
from pnp_engine.cool_runnings.rules import Card, Space, cards
from pnp_engine.options import Rules

_LONGEST_CHAIN = 3


@dataclass(frozen=True)
class Chain:
    """Each card with the seat that played it, and the seat that is hit in the end."""

    played: list[tuple[int, Card]]
    hit: int


@dataclass(frozen=True)
class Run:
    card: Card
    slide: Slide
    track: list[Space]


def counter_chain(rules: Rules, players: int) -> Chain | None:
    pack = [card for card, count in cards(rules).items() for _ in range(count)]
    attacks = [card.attack for card in pack]
    seats = min(players, _LONGEST_CHAIN)
    chain = [card for card in pack if card.attack == max(attacks, key=attacks.count)][-seats:]
    if not rules["turn.counters"] or len(chain) < 2:
        return None
    table = example(rules, [chain[seat : seat + 1] for seat in range(seats)])
    for seat, card in enumerate(chain):
        table.apply({"seat": seat, "card": str(card), "counter" if seat else "attack": (seat + 1) % seats})
    if table.threat:
        table.apply(next(move for move in table.legal() if "card" not in move))
    return Chain(list(enumerate(chain)), next(event.seat for event in table.events if isinstance(event, Hit)))


def skipping_move(rules: Rules) -> Run | None:
    """A move past another piece that ends on a plain space, if the cards and the track allow one."""
    for card in sorted(cards(rules), key=lambda card: (card.move < 0, abs(abs(card.move) - 2)))[:1]:
        way = 1 if card.move > 0 else -1
        spaces = range(1, example(rules, [[], []]).finish_line)
        for start in (start for start in spaces if start + card.move + way in spaces):
            table = example(rules, [[card], []], positions=[start, start + way])
            table.apply({"seat": 0, "card": str(card), "move": 0})
            slides = [event for event in table.events if isinstance(event, Slide)]
            if len(slides) == 1 and not table.track[slides[0].goal - 1]:
                return Run(card, slides[0], table.track)
    return None
