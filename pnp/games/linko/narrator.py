"""Provides `Narrator` for Linko."""

from collections.abc import Sequence

from pnp.games.commentary import Line, Names, detail, points_of, who_wins
from pnp.games.linko.commands import read, spell
from pnp.games.linko.house_narration import house_line
from pnp.games.linko.questions import question
from pnp.games.linko.standing import stacked
from pnp.games.linko.terminal_table import show
from pnp.games.linko.terms import Cards
from pnp_engine.core.game import TURN_CAP
from pnp_engine.core.messages import Message
from pnp_engine.core.table import Event
from pnp_engine.games.linko import events as happened
from pnp_engine.games.linko.view import LinkoView

__all__ = ["question", "read", "show", "spell", "tell", "verdict"]

_FORCED_FATES = {
    # Translators: "it" is the set that was just snatched.
    happened.Kept: Message("It goes into the snatcher's hand."),
    # Translators: "it" is the set that was just snatched.
    happened.Banked: Message("It goes under the snatcher's stack."),
    # Translators: "it" is the set that was just snatched.
    happened.TakenBack: Message("It goes back to its owner."),
    # Translators: "it" is the set that was just snatched.
    happened.Discarded: Message("It is discarded."),
}
_ENDINGS = {
    "hand": Message("The game is over: a player went out."),
    "supply": Message("The game is over: there is nothing left to draw."),
    "rule": Message("The game is over: a house rule ended it."),
    "unfinished": Message("The game was stopped after {total:,} turns, so nobody wins.", total=TURN_CAP),
}


def tell(view: LinkoView, events: Sequence[Event], names: Names) -> list[Line]:
    lines: list[Line] = []
    # Without house rules, what is no part of a snatch comes after all of them.
    closing: list[Line] = []
    for at, event in enumerate(events):
        if isinstance(event, happened.Settled) and event.forced:
            if fate := _FORCED_FATES.get(type(event)):
                before = events[at - 1]
                if isinstance(before, happened.Left) and not before.forced:
                    lines.append(detail(fate))
                else:
                    lines[-1] = lines[-1]._replace(words=lines[-1].words + fate)
        elif isinstance(event, happened.Reshuffled | happened.HandEmptied) and not view.rules.house:
            closing.append(_line(view, event, names))
        else:
            lines.append(_line(view, event, names))
    return lines + closing


def _line(view: LinkoView, event: Event, names: Names) -> Line:
    match event:
        case happened.Played(seat, cards, turn):
            laid = Cards.of(*cards)
            return Line(
                Message("Turn {number}: {player} plays [{cards}].", number=turn, player=names[seat], cards=laid)
            )
        case happened.Passed(seat, turn):
            return Line(Message("Turn {number}: {player} passes.", number=turn, player=names[seat]))
    consequence = _consequence(event, names)
    return detail(consequence) if consequence else house_line(view, event, names)


def _consequence(event: Event, names: Names) -> Message | None:
    match event:
        case happened.TookGroup(seat, cards):
            # Translators: "the ghost's 7s" are all its cards of the value 7.
            return Message("{player} takes the ghost's {value}s.", player=names[seat], value=Cards.of(cards[0]))
        case happened.Snatched(seat, victim, cards):
            return Message(
                "{player} snatches [{cards}] from {other}.",
                player=names[seat],
                cards=Cards.of(*cards),
                other=names[victim],
            )
        case happened.Kept(seat, cards):
            return Message("{player} keeps [{cards}].", player=names[seat], cards=Cards.of(*cards))
        case happened.Left(seat, cards):
            return Message("{player} does not keep [{cards}].", player=names[seat], cards=Cards.of(*cards))
        case happened.TakenBack(seat, cards):
            return Message("{player} takes back [{cards}].", player=names[seat], cards=Cards.of(*cards))
        case happened.Discarded(seat, cards):
            return Message("{player} discards [{cards}].", player=names[seat], cards=Cards.of(*cards))
        case happened.DrewFromDeck(seat, card) if card:
            return Message("{player} draws from the deck: {card}.", player=names[seat], card=Cards.of(card))
        case happened.DrewFromDeck(seat):
            return Message("{player} draws from the deck.", player=names[seat])
        case happened.DrewFromRow(seat, cards):
            place = Cards(tuple(cards), is_place=True)
            return Message("{player} draws {cards} from the row.", player=names[seat], cards=place)
        case happened.DeclinedDraw(seat):
            return Message("{player} does not draw.", player=names[seat])
        case happened.Reshuffled(size):
            return Message("The discards become a new deck of {total}.", total=size)
        case happened.HandEmptied(seat):
            return Message("{player} has no cards left.", player=names[seat])
    return None


def verdict(view: LinkoView, names: Names) -> list[Line]:
    scores, teams = view.scores, view.rules.number("teams.count")
    lines = [Line(_ENDINGS[view.end or "unfinished"])]
    for seat, name in enumerate(names):
        score = Message(
            "{player}: {count:,} point ({stack} in stack, {hand} in hand)",
            "{player}: {count:,} points ({stack} in stack, {hand} in hand)",
            player=name,
            count=scores[seat],
            stack=stacked(view, seat),
            hand=view.hand_sizes[seat],
        )
        lines.append(detail(score))
    for team in range(teams):
        points = sum(scores[(team - view.starter) % teams :: teams])
        lines.append(detail(points_of(Message("Team {number}", number=team + 1), points)))
    winners = [names[seat] for seat in view.winners]
    if teams and len(winners) == view.players // teams:
        number = (view.winners[0] + view.starter) % teams + 1
        lines.append(Line(Message("Team {number} wins: {names:and}.", number=number, names=winners)))
    elif winners:
        lines.append(Line(who_wins(winners)))
    return lines
