"""The rulebook's examples, as the engine plays them under the variant's own rules."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pnp_engine.core.options import Rules
from pnp_engine.core.table import Event
from pnp_engine.games.cool_runnings.events import Fired, Hit, Slide
from pnp_engine.games.cool_runnings.examples import example
from pnp_engine.games.cool_runnings.rules import Card, Space, attack_cards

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
    # Where the other piece stands.
    passed: int


def counter_chain(rules: Rules, players: int) -> Chain | None:
    """With the commonest attack that no house rule stops."""
    if not rules["turn.counters"]:
        return None
    rules = _with_only(rules, ("threat",), ("block",))
    pack = [card for card, count in attack_cards(rules).items() for _ in range(count)]
    seats = players if rules["teams.count"] else min(players, _LONGEST_CHAIN)
    for attack, _ in Counter(card.attack for card in pack).most_common():
        chain = [card for card in pack if card.attack == attack][-min(seats, _LONGEST_CHAIN) :]
        if len(chain) > 1 and (played := _countered(rules, chain, seats)):
            return played
    return None


def _countered(rules: Rules, chain: list[Card], seats: int) -> Chain | None:
    table = example(rules, [chain[seat : seat + 1] for seat in range(seats)])
    events: list[Event] = []
    for seat, card in enumerate(chain):
        events += table.apply({"seat": seat, "card": str(card), "counter" if seat else "attack": (seat + 1) % seats})
        if _has_fired(events):
            return None
    if table.view(None).threat:
        events += table.apply(next(move for move in table.legal() if "take" in move))
    return Chain(list(enumerate(chain)), next(event.seat for event in events if isinstance(event, Hit)))


def passing_move(rules: Rules, players: int) -> Run | None:
    """A move past another piece that ends on a plain space, if the cards, the track and the house rules allow one."""
    rules = _with_only(rules, ("move", "land"), ("move", "trade places"))
    others = players - 1 if rules["teams.count"] else 1
    skips = rules["track.occupied"] == "skip"
    passing = (card for card in attack_cards(rules) if skips or abs(card.move) > 1)
    for card in sorted(passing, key=lambda card: (card.move < 0, abs(abs(card.move) - 2)))[:1]:
        way, hands = 1 if card.move > 0 else -1, [[card], *[[]] * others]
        track = example(rules, hands).view(None).track
        spaces = range(1, len(track) + 1)
        for start in (start for start in spaces if start + card.move + way in spaces):
            table = example(rules, hands, positions=[start, start + way, *[0] * (others - 1)])
            events = table.apply({"seat": 0, "card": str(card), "move": 0})
            slides = [event for event in events if isinstance(event, Slide)]
            if len(slides) == 1 and not track[slides[0].goal - 1] and not _has_fired(events):
                return Run(card, slides[0], track, start + way)
    return None


def _with_only(rules: Rules, events: tuple[str, ...], verbs: tuple[str, ...]) -> Rules:
    """Without the house rules that could not change the picture."""
    for rule in rules.house.rules:
        if rule.when not in events or not any(step.verb in verbs for step in rule.steps):
            rules = rules.undo(rule.key)
    return rules


def _has_fired(events: Sequence[Event]) -> bool:
    return any(isinstance(event, Fired) for event in events)
