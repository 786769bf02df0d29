"""What house rules and special cards do in a game of Linko, in words."""

from pnp.games.commentary import Line, Names, detail, gives, takes
from pnp.games.linko.sentences import tell
from pnp.games.linko.terms import Cards
from pnp.games.terms import Title, rule_fires
from pnp_engine.core.messages import Message
from pnp_engine.core.table import Event
from pnp_engine.games.linko import events
from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.linko.view import LinkoView


def house_line(view: LinkoView, event: Event, names: Names) -> Line:
    match event:
        case events.PlayedCard(seat, card, int(turn)):
            words = Message(
                "Turn {number}: {player} plays {card} alone.", number=turn, player=names[seat], card=Cards.of(card)
            )
            return Line(words)
        case events.DidInstead(seat, rule, turn):
            words = Message(
                "Turn {number}: {player} uses the rule {title} in place of a set.",
                number=turn,
                player=names[seat],
                title=Title(f"rule.{rule}"),
            )
            return Line(words)
        case events.Fired(seat, rule):
            return detail(rule_fires(LINKO, view.rules, tell, rule, names[seat]))
        case events.OfASeat(seat):
            return detail(_deed(event, names[seat]))
        case events.Declined(seat, question):
            return detail(_declined(question, names[seat]))
    return detail(_of_cards(event, names) or _of_the_table(event, names))


def _deed(event: events.OfASeat, player: Message | str) -> Message:
    return {
        # Translators: the player does what a rule lets them do.
        events.Accepted: Message("{player} goes ahead.", player=player),
        events.WillSkip: Message("{player} will miss a turn.", player=player),
        events.Skipped: Message("{player} misses this turn.", player=player),
        events.WillRepeat: Message("{player} will take another turn.", player=player),
        events.Rotated: Message("{player} has every hand passed on.", player=player),
        events.Refreshed: Message("{player} discards the row, and it is refilled.", player=player),
        events.Blocked: Message("{player} blocks the snatch.", player=player),
    }[type(event)]


def _declined(question: str, player: Message | str) -> Message:
    return {
        "may": Message("{player} declines.", player=player),
        "snatch": Message("{player} does not snatch.", player=player),
        # Translators: the player plays no special card against a snatch.
        "answer": Message("{player} does not answer.", player=player),
    }[question]


def _of_cards(event: Event, names: Names) -> Message | None:
    match event:
        case events.PlayedCard(seat, card):
            return Message("{player} plays the card {card}.", player=names[seat], card=Cards.of(card))
        case events.SetAside(seat, card) if card:
            return Message("{player} chooses {card} to pass on.", player=names[seat], card=Cards.of(card))
        case events.SetAside(seat):
            return Message("{player} chooses a card to pass on.", player=names[seat])
        case events.DiscardedCard(seat, card):
            return Message("{player} discards {card}.", player=names[seat], card=Cards.of(card))
        case events.Exchanging(seat, card):
            return Message("{player} offers {card} for a place of the row.", player=names[seat], card=Cards.of(card))
        case events.PutInRow(seat, card):
            return Message("{player} puts {card} into the row.", player=names[seat], card=Cards.of(card))
        case events.Dropped(seat, cards):
            return Message(
                "The top set of {player}, [{cards}], is discarded.", player=names[seat], cards=Cards.of(*cards)
            )
        case events.Protected(seat, cards):
            return Message("The set [{cards}] of {player} is protected.", player=names[seat], cards=Cards.of(*cards))
        case events.Gave(seat, other, card):
            return gives(names[seat], names[other], Cards.of(card) if card else None)
        case events.Took(seat, other, card):
            return takes(names[seat], names[other], Cards.of(card) if card else None)
    return None


def _of_the_table(event: Event, names: Names) -> Message:
    match event:
        case events.Chose(seat, other):
            return Message("{player} chooses {other}.", player=names[seat], other=names[other])
        case events.Scored(seat, points) if points < 0:
            return Message(
                "{player} loses {count:,} point.", "{player} loses {count:,} points.", player=names[seat], count=-points
            )
        case events.Scored(seat, points):
            return Message(
                "{player} scores {count:,} point.",
                "{player} scores {count:,} points.",
                player=names[seat],
                count=points,
            )
        case events.PassedCards(count):
            return Message(
                "Everyone hands {count} card to the left.", "Everyone hands {count} cards to the left.", count=count
            )
        case events.Swapped(seat, other):
            return Message("{player} swaps hands with {other}.", player=names[seat], other=names[other])
        case events.Reversed(clockwise):
            return Message("Play now goes clockwise.") if clockwise else Message("Play now goes anticlockwise.")
        case events.Inverted(True):
            return Message("The order of the numbers is turned round.")
        case events.Inverted():
            return Message("The order of the numbers is as usual again.")
    raise NotImplementedError(event)
