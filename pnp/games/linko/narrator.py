"""Provides `Narrator` for Linko."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from textwrap import wrap

from pnp_engine.errors import BadInput
from pnp_engine.game import TURN_CAP, Move
from pnp_engine.linko.notation import Card
from pnp_engine.linko.rules import JOKER_NAME
from pnp_engine.linko.table import LinkoTable
from pnp_engine.words import counted

_YES = {"keep": ("keep", "k"), "take_back": ("back", "take", "take back", "t", "b")}
_NO = {"keep": ("leave",), "take_back": ("discard", "d", "draw")}
_ENDINGS = {
    "hand": "The game is over: a player went out.",
    "supply": "The game is over: there is nothing left to draw.",
    "unfinished": f"The game was stopped after {TURN_CAP:,} turns, so nobody wins.",
}


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _groups(cards: Iterable[Card]) -> str:
    return " | ".join(_cards(group) for _, group in groupby(cards)) or "nothing"


def _place(cards: Iterable[Card]) -> str:
    return "+".join(map(str, cards))


def _labelled(label: str, text: str) -> list[str]:
    return wrap(text, 80, initial_indent=f"{label:<7}", subsequent_indent=" " * 7)


def _kind(table: LinkoTable) -> str:
    return next(key for key in table.legal()[0] if key != "seat")


def show(table: LinkoTable, names: Sequence[str], viewer: int | None) -> list[str]:
    lines = _labelled("Deck", counted(table.deck_size, "card"))
    if table.rules["setup.row"]:
        lines += _labelled("Row", " ".join(map(_place, table.row)) or "empty")
    if table.rules["setup.ghost"]:
        lines += _labelled("Ghost", _groups(table.ghost))
    for seat, name in enumerate(names):
        stack, hand = table.stack(seat), table.hand(seat)
        top = f", top set [{_cards(stack[-1])}]" if stack else ""
        lines.append(f"{name:<{max(map(len, names))}}  {len(hand)} in hand, {sum(map(len, stack))} in stack{top}")
        if viewer is None:
            lines += _labelled("", _groups(hand))
    return lines if viewer is None else [*lines, *_labelled("Hand", _groups(table.hand(viewer)))]


def tell(table: LinkoTable, move: Move, names: Sequence[str], viewer: int | None) -> list[str]:
    seat, told = table.seat, len(table.moves)
    hand, stacks, snatched = table.hand(seat), [table.stack(other) for other in range(table.players)], table.snatched
    mover, was_out = table.mover, [not table.hand(other) for other in range(table.players)]
    table.apply(move)
    name = names[seat]
    if "play" in move:
        deed = f"plays [{_cards(move['play'])}]" if move["play"] else "passes"
        lines = [f"Turn {table.turns}: {name} {deed}."]
    elif "ghost" in move:
        lines = [f"  {name} takes the ghost's {move['ghost']}s."]
    elif "keep" in move:
        lines = [f"  {name} {'keeps' if move['keep'] else 'does not keep'} [{_cards(snatched)}]."]
        if not move["keep"] and table.rules["snatch.victim"] != "choice":
            lines.append(f"  {_forced_fate(table)}")
    elif "take_back" in move:
        lines = [f"  {name} {'takes back' if move['take_back'] else 'discards'} [{_cards(snatched)}]."]
    elif move["draw"] == "deck":
        seen = _cards(Counter(table.hand(seat)) - Counter(hand)) if viewer in (None, seat) else ""
        lines = [f"  {name} draws from the deck{f': {seen}' if seen and len(seen.split()) == 1 else ''}."]
    elif move["draw"] == "none":
        lines = [f"  {name} does not draw."]
    else:
        lines = [f"  {name} draws {_place(move['draw'])} from the row."]
    for victim in ((mover + step) % table.players for step in range(1, table.players)):
        if len(table.stack(victim)) < len(stacks[victim]):
            lines.append(f"  {names[mover]} snatches [{_cards(stacks[victim][-1])}] from {names[victim]}.")
            if table.rules["snatch.keep"] == "always":
                lines[-1] += " It goes into the snatcher's hand."
            elif table.rules["snatch.keep"] == "never" and table.rules["snatch.victim"] != "choice":
                lines[-1] += f" {_forced_fate(table)}"
    lines += [f"  The discards become a new deck of {len(entry['shuffle'])}." for entry in table.moves[told + 1 :]]
    if not table.hand(mover) and not was_out[mover]:
        lines.append(f"  {names[mover]} has no cards left.")
    return lines


def _forced_fate(table: LinkoTable) -> str:
    return "It goes back to its owner." if table.rules["snatch.victim"] == "take-back" else "It is discarded."


def question(table: LinkoTable, names: Sequence[str]) -> str:
    kind, legal, snatched = _kind(table), table.legal(), f"[{_cards(table.snatched)}]"
    if kind == "play":
        example = max((move["play"] for move in legal), key=lambda cards: (JOKER_NAME not in cards, min(len(cards), 2)))
        passing = ", or type pass" if table.rules["turn.may_pass"] else ""
        return f"Play a set: type its cards, such as {_cards(example)}{passing}."
    if kind == "keep":
        return f"Keep {names[table.victim]}'s {snatched}? Type yes or no."
    if kind == "take_back":
        return f"Take {snatched} back? Type yes, or no to discard it and draw {len(table.snatched)}."
    choices = ", ".join(spell(table, move) for move in legal)
    if kind == "ghost":
        return f"Take one of the ghost's groups. Type one of: {choices}."
    return f"{'Draw' if table.draws_left == 1 else f'Draw ({table.draws_left} to go)'}. Type one of: {choices}."


def spell(table: LinkoTable, move: Move) -> str:
    if "play" in move:
        return _cards(move["play"]) or "pass"
    if "draw" in move:
        return move["draw"] if isinstance(move["draw"], str) else _place(move["draw"])
    return str(move["ghost"]) if "ghost" in move else "yes" if move.get("keep") or move.get("take_back") else "no"


def read(table: LinkoTable, typed: str) -> Move:
    kind, text = _kind(table), " ".join(typed.lower().split())
    legal = {spell(table, move): move for move in table.legal()}
    if kind in _YES:
        text = "yes" if text in ("y", *_YES[kind]) else "no" if text in ("n", *_NO[kind]) else text
    text = {"d": "deck", "n": "none", "no": "none", "p": "pass"}.get(text, text) if kind not in _YES else text
    if cards := _typed_cards(text):
        text = _cards(cards) if kind == "play" else _place(cards)
    if text in legal:
        return legal[text]
    if kind != "play":
        raise BadInput(f"Type one of: {', '.join(legal)}.")
    raise BadInput(
        _why_not(table, cards) if cards else "You cannot pass." if text == "pass" else "Type the cards to play."
    )


def _typed_cards(text: str) -> list[Card]:
    """Empty if the text is no list of cards."""
    words = re.findall(r"\d{1,4}|jokers?|[^\s,+\[\]]", re.sub(r"^(play|draw|take)\s", "", text))
    if not all(word.isdecimal() or word in ("x", "j", "joker", "jokers") for word in words):
        return []
    numbers: list[Card] = [*sorted(int(word) for word in words if word.isdecimal())]
    return numbers + [JOKER_NAME] * (len(words) - len(numbers))


def _why_not(table: LinkoTable, cards: list[Card]) -> str:
    hand, most = table.hand(table.seat), table.rules.number("turn.max_set")
    for card in Counter(cards) - Counter(hand):
        return f"You hold {hand.count(card) or 'none'} of {card}."
    if len(set(cards) - {JOKER_NAME}) > 1:
        return "A set has cards of one value only."
    if most and len(cards) > most:
        return f"A set has at most {counted(most, 'card')}."
    return "Jokers need a number card, as long as you hold one."


def verdict(table: LinkoTable, names: Sequence[str]) -> list[str]:
    scores, winners = table.result()
    lines = [_ENDINGS[table.end or "unfinished"]]
    for seat, name in enumerate(names):
        cards = f"{sum(map(len, table.stack(seat)))} in stack, {len(table.hand(seat))} in hand"
        lines.append(f"  {name}: {counted(scores[seat], 'point')} ({cards})")
    if winners:
        lines.append(
            f"{' and '.join(names[seat] for seat in winners)} {'wins' if len(winners) == 1 else 'share the win'}."
        )
    return lines
