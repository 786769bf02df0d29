"""Asking a person for a decision in Linko, and reading what they type."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from pnp_engine.core.errors import BadInput
from pnp_engine.core.house.steps import spell_step
from pnp_engine.core.messages import Message
from pnp_engine.core.table import Move
from pnp_engine.games.linko.rules import Card
from pnp_engine.games.linko.view import LinkoView
from pnp_engine.games.linko.vocabulary import JOKER_NAME, VOCABULARY

_YES = {"keep": ("keep", "k"), "take_back": ("back", "take", "take back", "t", "b"), "may": (), "snatch": ("snatch",)}
_NO = {"keep": ("leave",), "take_back": ("discard", "d", "draw"), "may": (), "snatch": ("leave",)}
_SHORT = {"d": "deck", "n": "none", "no": "none", "p": "pass"}


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def place_text(cards: Iterable[Card]) -> str:
    return "+".join(map(str, cards))


def _kind(move: Move) -> str:
    kind = next(key for key in move if key != "seat")
    return "play" if kind == "instead" else kind


def question(view: LinkoView, names: Sequence[str]) -> str:
    kind, snatched = _kind(view.legal[0]), f"[{cards_text(view.snatched)}]"
    if kind == "play":
        return _ask_to_play(view)
    if kind == "keep":
        return f"Keep {names[view.victim]}'s {snatched}? Type yes or no."
    if kind == "take_back":
        most = view.rules["snatch.draws"]
        draws = min(len(view.snatched), most) if isinstance(most, int) else len(view.snatched)
        return f"Take {snatched} back? Type yes, or no to discard it and draw {draws}."
    if kind == "snatch":
        return f"Snatch {names[view.victim]}'s [{cards_text(view.stacks[view.victim][-1])}]? Type yes or no."
    pending = view.pending
    reason = f"{pending.part.name} ({spell_step(pending.step, VOCABULARY)}): " if pending else ""
    if kind == "may":
        return f"{reason}Do that? Type yes or no."
    return f"{reason}{_task(view, kind, names)} Type one of: {', '.join(spell(view, move) for move in view.legal)}."


def _task(view: LinkoView, kind: str, names: Sequence[str]) -> str:
    verb = view.pending and view.pending.step.verb
    if kind == "ghost":
        return "Take one of the ghost's groups."
    if kind == "choose":
        return "Choose an opponent." if verb else "Choose whom to snatch from."
    if kind == "answer":
        return f"{names[view.mover]} is about to snatch [{cards_text(view.stacks[view.seat][-1])}]. Answer with a card?"
    if kind == "discard":
        return "Discard a card."
    if verb == "exchange":
        return "Choose a card to put into the row." if kind == "give" else "Take a place of the row."
    if kind == "give":
        return f"Give {names[view.pending.target]} a card." if view.pending else "Choose a card to pass to the left."
    return "Draw." if view.draws_left == 1 else f"Draw ({view.draws_left} to go)."


def _ask_to_play(view: LinkoView) -> str:
    sets = [move for move in view.legal if move.get("play")]
    others = [spell(view, move) for move in view.legal if not move.get("play")]
    if not sets:
        return f"You can play no set. Type one of: {', '.join(others)}."
    example = max(
        sets, key=lambda move: ("card" not in move, JOKER_NAME not in move["play"], min(len(move["play"]), 2))
    )
    text = f"Play a set: type its cards, such as {spell(view, example)}{''.join(f', or type {one}' for one in others)}."
    with_card = next((move for move in sets if "card" in move), None)
    return f"{text}\nTo add a special card, type its name too: {spell(view, with_card)}" if with_card else text


def spell(view: LinkoView, move: Move) -> str:
    match move:
        case {"play": cards}:
            return cards_text([*cards, *([move["card"]] if "card" in move else [])]) or "pass"
        case {"instead": rule}:
            return f"use {rule}"
        case {"draw": list(cards)}:
            return place_text(cards)
        case {"choose": seat}:
            return str(seat + 1)
    answer = move[_kind(move)]
    return str(answer) if not isinstance(answer, bool) else "yes" if answer else "no"


def read(view: LinkoView, typed: str) -> Move:
    kind, text = _kind(view.legal[0]), " ".join(typed.lower().split())
    legal = {spell(view, move): move for move in view.legal}
    if kind in _YES:
        text = "yes" if text in ("y", *_YES[kind]) else "no" if text in ("n", *_NO[kind]) else text
    elif text not in legal:
        text = f"use {text}" if f"use {text}" in legal else _SHORT.get(text, text)
    if cards := _typed_cards(view, text):
        text = cards_text(cards) if kind == "play" else place_text(cards)
    if text in legal:
        return legal[text]
    if kind != "play":
        raise BadInput(Message("Type one of: {choices:list}.", choices=list(legal)))
    if cards:
        raise BadInput(_why_not(view, cards))
    raise BadInput(Message("You cannot pass.") if text == "pass" else Message("Type the cards to play."))


def _typed_cards(view: LinkoView, text: str) -> list[Card]:
    """Empty if the text is no list of cards."""
    names, parts = {card.name for card in view.rules.house.cards}, re.split(r"[\s,+\[\]]+", text)
    rest = re.sub(r"^(play|draw|take|player|give|discard)\s", "", " ".join(part for part in parts if part not in names))
    words = re.findall(r"\d{1,4}|jokers?|\S", rest)
    if not all(word.isdecimal() or word in ("x", "j", "joker", "jokers") for word in words):
        return []
    numbers: list[Card] = [*sorted(int(word) for word in words if word.isdecimal())]
    return [*numbers, *[JOKER_NAME] * (len(words) - len(numbers)), *(part for part in parts if part in names)]


def _why_not(view: LinkoView, cards: list[Card]) -> Message:
    hand, most, shortest = view.hands[view.seat], view.rules.number("turn.max_set"), view.rules.number("turn.runs")
    for card in Counter(cards) - Counter(hand):
        if held := hand.count(card):
            return Message("You hold {count} of {card}.", count=held, card=card)
        return Message("You hold none of {card}.", card=card)
    specials = [special for card in cards for special in view.rules.house.cards if special.name == card]
    laid = cards[: len(cards) - len(specials)]
    values = sorted(card for card in laid if isinstance(card, int))
    if len(specials) > 1:
        return Message("You can play only one special card at a time.")
    if specials and (specials[0].when != "play" or not laid):
        return Message(
            "{card} cannot be played like that. It has when = {when}.", card=specials[0].name, when=specials[0].when
        )
    is_run = 0 < shortest <= len(values) and laid == list(range(values[0], values[0] + len(laid)))
    if len(set(values)) > 1 and not is_run:
        if shortest:
            return Message(
                "A set has cards of one value, or {count} or more values in a row, with no joker.", count=shortest
            )
        return Message("A set has cards of one value only.")
    if most and len(laid) > most:
        return Message("A set has at most {count} card.", "A set has at most {count} cards.", count=most)
    if values or view.rules["turn.jokers_alone"] or not any(isinstance(card, int) for card in hand):
        return Message("A house rule forbids that set.")
    return Message("Jokers need a number card, as long as you hold one.")
