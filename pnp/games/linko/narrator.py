"""Provides `Narrator` for Linko."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from textwrap import wrap

from pnp.games.linko.commands import cards_text, place_text, question, read, spell
from pnp.games.linko.house_narration import house_sentence
from pnp_engine.core.game import TURN_CAP
from pnp_engine.core.table import Event
from pnp_engine.core.words import counted
from pnp_engine.games.linko import events as happened
from pnp_engine.games.linko.rules import Card
from pnp_engine.games.linko.view import LinkoView

__all__ = ["question", "read", "show", "spell", "tell", "verdict"]

_SETTLINGS = {
    happened.Kept: "keeps",
    happened.Left: "does not keep",
    happened.TakenBack: "takes back",
    happened.Discarded: "discards",
}
_FORCED_FATES = {
    happened.Kept: "It goes into the snatcher's hand.",
    happened.Banked: "It goes under the snatcher's stack.",
    happened.TakenBack: "It goes back to its owner.",
    happened.Discarded: "It is discarded.",
}
_ENDINGS = {
    "hand": "The game is over: a player went out.",
    "supply": "The game is over: there is nothing left to draw.",
    "rule": "The game is over: a house rule ended it.",
    "unfinished": f"The game was stopped after {TURN_CAP:,} turns, so nobody wins.",
}


def _groups(cards: Iterable[Card]) -> str:
    return " | ".join(cards_text(group) for _, group in groupby(cards)) or "nothing"


def _labelled(label: str, text: str) -> list[str]:
    return wrap(text, 80, initial_indent=f"{label:<7}", subsequent_indent=" " * 7)


def _stacked(view: LinkoView, seat: int) -> int:
    return sum(map(len, view.stacks[seat])) + len(view.banked[seat])


def _standing(view: LinkoView, seat: int) -> str:
    teams = view.rules.number("teams.count")
    notes = [f"team {(seat + view.starter) % teams + 1}"] if teams else []
    notes += [f"{counted(view.rule_points[seat], 'point')} by house rules"] * bool(view.rule_points[seat])
    return ", ".join(notes + ["will miss a turn"] * (seat in view.skipping))


def show(view: LinkoView, names: Sequence[str]) -> list[str]:
    lines = _labelled("Deck", counted(view.deck_size, "card"))
    if view.rules["setup.row"]:
        lines += _labelled("Row", " ".join(map(place_text, view.row)) or "empty")
    if view.rules["setup.ghost"]:
        lines += _labelled("Ghost", _groups(view.ghost))
    turned = ["Play goes anticlockwise."] * (not view.clockwise) + ["The numbers are turned round."] * view.inverted
    lines += _labelled("Now", " ".join(turned))
    for seat, name in enumerate(names):
        stack, hand = view.stacks[seat], view.hands[seat]
        top = f", top set [{cards_text(stack[-1])}]{' (protected)' * view.protected[seat][-1]}" if stack else ""
        lines.append(
            f"{name:<{max(map(len, names))}}  {view.hand_sizes[seat]} in hand, {_stacked(view, seat)} in stack{top}"
        )
        lines += _labelled("", _standing(view, seat))
        if view.viewer is None or (hand and seat != view.viewer):
            lines += _labelled("", _groups(hand))
    return lines if view.viewer is None else [*lines, *_labelled("Hand", _groups(view.hands[view.viewer]))]


def tell(view: LinkoView, events: Sequence[Event], names: Sequence[str]) -> list[str]:
    lines: list[str] = []
    # Without house rules, what is no part of a snatch comes after all of them.
    closing: list[str] = []
    for at, event in enumerate(events):
        if isinstance(event, happened.Settled) and event.forced:
            if fate := _FORCED_FATES.get(type(event)):
                before = events[at - 1]
                chosen = isinstance(before, happened.Left) and not before.forced
                lines.append(f"  {fate}" if chosen else f"{lines.pop()} {fate}")
        elif isinstance(event, happened.Reshuffled | happened.HandEmptied) and not view.rules.house:
            closing.append(_sentence(view, event, names))
        else:
            lines.append(_sentence(view, event, names))
    return lines + closing


def _sentence(view: LinkoView, event: Event, names: Sequence[str]) -> str:
    match event:
        case happened.Played(seat, cards, turn):
            return f"Turn {turn}: {names[seat]} plays [{cards_text(cards)}]."
        case happened.Passed(seat, turn):
            return f"Turn {turn}: {names[seat]} passes."
        case happened.TookGroup(seat, cards):
            return f"  {names[seat]} takes the ghost's {cards[0]}s."
        case happened.Snatched(seat, victim, cards):
            return f"  {names[seat]} snatches [{cards_text(cards)}] from {names[victim]}."
        case happened.Settled(seat, cards):
            return f"  {names[seat]} {_SETTLINGS[type(event)]} [{cards_text(cards)}]."
        case happened.DrewFromDeck(seat, card):
            return f"  {names[seat]} draws from the deck{f': {card}' if card else ''}."
        case happened.DrewFromRow(seat, cards):
            return f"  {names[seat]} draws {place_text(cards)} from the row."
        case happened.DeclinedDraw(seat):
            return f"  {names[seat]} does not draw."
        case happened.Reshuffled(size):
            return f"  The discards become a new deck of {size}."
        case happened.HandEmptied(seat):
            return f"  {names[seat]} has no cards left."
    return house_sentence(view, event, names)


def verdict(view: LinkoView, names: Sequence[str]) -> list[str]:
    scores, winners = view.scores, view.winners
    lines = [_ENDINGS[view.end or "unfinished"]]
    for seat, name in enumerate(names):
        cards = f"{_stacked(view, seat)} in stack, {view.hand_sizes[seat]} in hand"
        lines.append(f"  {name}: {counted(scores[seat], 'point')} ({cards})")
    teams = view.rules.number("teams.count")
    lines += [
        f"  Team {team + 1}: {counted(sum(scores[(team - view.starter) % teams :: teams]), 'point')}"
        for team in range(teams)
    ]
    if teams and len(winners) == view.players // teams:
        lines.append(
            f"Team {(winners[0] + view.starter) % teams + 1} wins: {' and '.join(names[seat] for seat in winners)}."
        )
    elif winners:
        lines.append(
            f"{' and '.join(names[seat] for seat in winners)} {'wins' if len(winners) == 1 else 'share the win'}."
        )
    return lines
