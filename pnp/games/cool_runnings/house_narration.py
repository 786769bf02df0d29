"""The narrator's lines for house rules and special cards."""

from pnp.games.commentary import Names, gives, takes
from pnp.games.cool_runnings.sentences import tell
from pnp.games.cool_runnings.terms import card_name
from pnp.games.terms import Title, rule_fires
from pnp_engine.core.messages import Message
from pnp_engine.core.table import Event
from pnp_engine.games.cool_runnings.events import (
    Chose,
    Consented,
    Discarded,
    ExtraTurn,
    Fired,
    Handed,
    MissedTurn,
    PlayedSpecial,
    Stepped,
    Used,
)
from pnp_engine.games.cool_runnings.rules import COOL_RUNNINGS
from pnp_engine.games.cool_runnings.view import CoolRunningsView


def house_sentence(view: CoolRunningsView, event: Event, names: Names) -> Message | None:
    match event:
        case Fired(seat, rule):
            return rule_fires(COOL_RUNNINGS, view.rules, tell, rule, names[seat])
        case PlayedSpecial():
            return _special(event, names[event.seat])
        case Used(seat, rule):
            title = Title(f"rule.{rule}")
            return Message("{player} uses the rule {title} in place of a card.", player=names[seat], title=title)
        case Consented(seat, yes) if yes:
            return Message("{player} takes the option.", player=names[seat])
        case Consented(seat):
            return Message("{player} declines.", player=names[seat])
        case Chose(seat, target):
            return Message("{player} chooses {other}.", player=names[seat], other=names[target])
        case Discarded(seat, card):
            return Message("{player} discards {card}.", player=names[seat], card=card_name(card))
        case Handed(seat, receiver, card, taken):
            seen = card_name(card) if card else None
            return takes(names[receiver], names[seat], seen) if taken else gives(names[seat], names[receiver], seen)
        case Stepped():
            return _step(event, names)
        case MissedTurn(seat):
            return Message("{player} misses a turn.", player=names[seat])
        case ExtraTurn(seat):
            return Message("{player} takes the extra turn.", player=names[seat])
    return None


def _special(event: PlayedSpecial, player: Message | str) -> Message:
    card = card_name(event.card)
    return {
        "instead": Message("{player} plays {card}.", player=player, card=card),
        "threat": Message("{player} answers with {card}.", player=player, card=card),
        "idle": Message("{player} plays {card}, which does nothing now.", player=player, card=card),
    }[event.use]


def _step(event: Stepped, names: Names) -> Message:
    player, owner, tokens = names[event.seat], names[event.owner], event.tokens
    return {
        "skip": Message("{player} will miss a turn.", player=player),
        "again": Message("{player} gets an extra turn.", player=player),
        "reverse": Message("The direction of play turns round."),
        "block": Message("{player} blocks the attack.", player=player),
        "swap": Message("{player} and {other} swap hands.", player=owner, other=player),
        "rotate": Message("Every hand goes to the next player."),
        "trade places": Message("{player} and {other} trade places.", player=owner, other=player),
        "trade cubes": Message("{player} and {other} trade cubes.", player=owner, other=player),
        "melt": Message("{player} loses {count} token.", "{player} loses {count} tokens.", player=player, count=tokens),
        "freeze": Message(
            "{player} gets {count} token back.", "{player} gets {count} tokens back.", player=player, count=tokens
        ),
    }[event.verb]
