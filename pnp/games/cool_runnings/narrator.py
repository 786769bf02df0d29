"""Provides `Narrator` for Cool Runnings."""

import math
from collections.abc import Sequence

from pnp.games.commentary import Line, Names, detail, who_wins
from pnp.games.cool_runnings.commands import read, spell
from pnp.games.cool_runnings.house_narration import house_sentence
from pnp.games.cool_runnings.questions import question
from pnp.games.cool_runnings.slide_narration import slide_sentence
from pnp.games.cool_runnings.standing import percent
from pnp.games.cool_runnings.terminal_table import show
from pnp.games.cool_runnings.terms import Attack, card_name
from pnp_engine.core.messages import Message
from pnp_engine.core.table import Event
from pnp_engine.games.cool_runnings.events import (
    Bumped,
    Draw,
    Drip,
    Eruption,
    Hit,
    Melted,
    NoCounter,
    Overshot,
    Passed,
    Played,
    Restarted,
    Shuffle,
    Slide,
)
from pnp_engine.games.cool_runnings.view import CoolRunningsView

__all__ = ["question", "read", "show", "spell", "tell", "verdict"]


def tell(view: CoolRunningsView, events: Sequence[Event], names: Names) -> list[Line]:
    decided, *following = events
    lines = [Line(house_sentence(view, decided, names) or _decision(decided, names))]
    too_soon = _melted_too_soon(view, following)
    for event in following:
        if words := _consequence(view, event, names):
            is_too_soon = isinstance(event, Melted) and event.seat in too_soon
            # Translators: follows "The cube of Ann has melted."
            note = Message("It did not last as long as the others, so its piece does not count.")
            lines.append(detail(words + note if is_too_soon else words))
    return lines


def _melted_too_soon(view: CoolRunningsView, events: Sequence[Event]) -> list[int]:
    """Where no cube is left, the seats that were as far as the winners, and lost because their cubes went first."""
    if view.racing:
        return []
    places = {event.seat: event.position for event in events if isinstance(event, Melted)}
    lead = max(place for seat, place in places.items() if seat in view.winners)
    return [seat for seat, place in places.items() if place >= lead and seat not in view.winners]


def _decision(event: Event, names: Names) -> Message:
    match event:
        case NoCounter(seat):
            return Message("{player} does not counter.", player=names[seat])
        case Passed(seat):
            return Message("{player} has no cards, and only draws.", player=names[seat])
        case Played():
            return _played(event, names)
    raise NotImplementedError(event)


def _played(event: Played, names: Names) -> Message:
    player, card, other = names[event.seat], card_name(event.card), names[event.target]
    if event.use == "attack":
        return Message("{player} plays {card} to attack {other}.", player=player, card=card, other=other)
    if event.use == "counter":
        return Message("{player} plays {card} to counter, aiming at {other}.", player=player, card=card, other=other)
    if event.target == event.seat:
        return Message("{player} plays {card} to move their own piece.", player=player, card=card)
    return Message("{player} plays {card} to move the piece of {other}.", player=player, card=card, other=other)


def _consequence(view: CoolRunningsView, event: Event, names: Names) -> Message | None:
    match event:
        case Slide(seat):
            return slide_sentence(view, event, names[seat])
        case Overshot(seat, steps, _):
            return Message(
                "{player} stays put, since {steps:+} would overshoot the finish.", player=names[seat], steps=steps
            )
        case Bumped(seat, _, by):
            return Message("{player} bumps {other} back to the start.", player=names[by], other=names[seat])
        case Eruption(_, card) if card.is_special:
            return Message("Lava! The top card is {card}, which does nothing.", card=card_name(card))
        case Eruption(_, card):
            return Message("Lava! The top card is {card}.", card=card_name(card))
        case Hit(seat):
            return _hit(view, event, names[seat])
        case Drip(seat, tokens):
            return Message(
                "{player} drips, and loses {count} token.",
                "{player} drips, and loses {count} tokens.",
                player=names[seat],
                count=round(tokens),
            )
        case Melted(seat, _):
            return _melted(names[seat])
        case Shuffle(size):
            return Message("The discards are shuffled into a new deck of {total}.", total=size)
        case Restarted(seat, _, spare):
            # Translators: follows "The cube of Ann has melted."
            return _melted(names[seat]) + Message(
                "They start again, with {count} spare cube left.",
                "They start again, with {count} spare cubes left.",
                count=spare,
            )
        case Draw(seat, count, by_step) if count > 1 or by_step:
            return Message(
                "{player} draws {count} card.", "{player} draws {count} cards.", player=names[seat], count=count
            )
    return house_sentence(view, event, names)


def _melted(player: Message | str) -> Message:
    return Message("The cube of {player} has melted.", player=player)


def _hit(view: CoolRunningsView, hit: Hit, player: Message | str) -> Message:
    attack = Attack(hit.attack)
    if view.rules["ice.dry"]:
        return Message(
            "{player} is hit by {attack} and loses {count} token.",
            "{player} is hit by {attack} and loses {count} tokens.",
            player=player,
            attack=attack,
            count=round(hit.loss),
        )
    if hit.tries > 1:
        return Message(
            "{player} is hit by {attack} ({count} try) and loses {percent}%.",
            "{player} is hit by {attack} ({count} tries) and loses {percent}%.",
            player=player,
            attack=attack,
            count=hit.tries,
            percent=percent(hit.loss),
        )
    return Message(
        "{player} is hit by {attack} and loses {percent}%.", player=player, attack=attack, percent=percent(hit.loss)
    )


def verdict(view: CoolRunningsView, names: Names) -> list[Line]:
    if not view.winners:
        return [Line(Message("The game is stopped after {total:,} turns, with no winner.", total=view.turns))]
    over = Message(
        "The game is over after {count:,} turn: at a table, about {minutes} min.",
        "The game is over after {count:,} turns: at a table, about {minutes} min.",
        count=view.turns,
        minutes=math.ceil(view.seconds / 60),
    )
    return [Line(over), Line(_how_won(view, names))]


def _how_won(view: CoolRunningsView, names: Names) -> Message:
    winners, in_teams = [names[seat] for seat in view.winners], bool(view.rules["teams.count"])
    win = who_wins(winners, are_one_side=len({view.sides[seat] for seat in view.winners}) == 1)
    if view.end == "finish" and in_teams:
        return Message("{player} crosses the finish line.", player=names[view.positions.index(view.finish_line)]) + win
    if view.end == "finish":
        return Message("{player} crosses the finish line, and wins.", player=winners[0])
    if not view.racing:
        # Smaller cubes may have melted earlier in the same turn, and a view does not say which.
        return Message("No cube is left. Of those that lasted longest, the piece furthest ahead counts.") + win
    if in_teams:
        return Message("Only one team has cubes left.") + win
    return Message("{player} has the last cube left, and wins.", player=winners[0])
