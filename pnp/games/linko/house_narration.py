"""What house rules and special cards do in a game of Linko, in words."""

from collections.abc import Sequence

from pnp.games.linko.commands import cards_text
from pnp_engine.core.house.conditions import spell_condition
from pnp_engine.core.options import settings
from pnp_engine.core.table import Event
from pnp_engine.core.words import counted
from pnp_engine.games.linko import events
from pnp_engine.games.linko.view import LinkoView

MOMENTS = {
    "start": "the game starts",
    "turn": "their turn begins",
    "instead": "it is chosen in place of a set",
    "play": "they played a set",
    "threat": "{rival} is about to snatch their set",
    "snatch": "they snatched from {rival}",
    "miss": "their set snatched nothing",
    "scoring-set": "their sets are scored",
    "scoring": "they are scored",
}
_DEEDS: dict[type[Event], str] = {
    events.Accepted: "goes ahead",
    events.WillSkip: "will miss a turn",
    events.Skipped: "misses this turn",
    events.WillRepeat: "will take another turn",
    events.Rotated: "has every hand passed on",
    events.Refreshed: "discards the row, and it is refilled",
    events.Blocked: "blocks the snatch",
}
_DECLINED = {"may": "declines", "snatch": "does not snatch", "answer": "does not answer"}


def house_sentence(view: LinkoView, event: Event, names: Sequence[str]) -> str:
    match event:
        case events.PlayedCard(seat, card, int(turn)):
            return f"Turn {turn}: {names[seat]} plays {card} alone."
        case events.DidInstead(seat, rule, turn):
            return f"Turn {turn}: {names[seat]} uses the rule {rule} in place of a set."
    return f"  {_what_happened(view, event, names)}"


def _what_happened(view: LinkoView, event: Event, names: Sequence[str]) -> str:
    match event:
        case events.Fired():
            return _fired(view, event, names)
        case events.PlayedCard(seat, card):
            return f"{names[seat]} plays the card {card}."
        case events.OfASeat(seat):
            return f"{names[seat]} {_DEEDS[type(event)]}."
        case events.Declined(seat, question):
            return f"{names[seat]} {_DECLINED[question]}."
        case events.Chose(seat, other):
            return f"{names[seat]} chooses {names[other]}."
        case events.Scored(seat, points):
            return f"{names[seat]} {'loses' if points < 0 else 'scores'} {counted(abs(points), 'point')}."
        case events.SetAside(seat, card):
            return f"{names[seat]} chooses {card or 'a card'} to pass on."
        case events.PassedCards(count):
            return f"Everyone hands {counted(count, 'card')} to the left."
        case events.DiscardedCard(seat, card):
            return f"{names[seat]} discards {card}."
        case events.Exchanging(seat, card):
            return f"{names[seat]} offers {card} for a place of the row."
        case events.PutInRow(seat, card):
            return f"{names[seat]} puts {card} into the row."
        case events.Dropped(seat, cards):
            return f"The top set of {names[seat]}, [{cards_text(cards)}], is discarded."
        case events.Protected(seat, cards):
            return f"The set [{cards_text(cards)}] of {names[seat]} is protected."
        case events.Gave(seat, other, card):
            return f"{names[seat]} gives {card or 'a card'} to {names[other]}."
        case events.Took(seat, other, card):
            return f"{names[seat]} takes {card or 'a card'} from {names[other]}."
        case events.Swapped(seat, other):
            return f"{names[seat]} swaps hands with {names[other]}."
        case events.Reversed(clockwise):
            return f"Play now goes {'clockwise' if clockwise else 'anticlockwise'}."
        case events.Inverted(inverted):
            return f"The order of the numbers is {'turned round' if inverted else 'as usual again'}."
    raise NotImplementedError(event)


def _fired(view: LinkoView, event: events.Fired, names: Sequence[str]) -> str:
    rule = next(rule for rule in view.rules.house.rules if rule.name == event.rule)
    moment = MOMENTS[rule.when].format(rival="" if event.rival is None else names[event.rival])
    conditions = settings({"rival." * one.rival + one.word: spell_condition(one) for one in rule.conditions})
    return f"Rule {rule.name} fires for {names[event.seat]}: {moment}{f', with {conditions}' * bool(conditions)}."
