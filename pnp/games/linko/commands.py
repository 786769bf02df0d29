"""What a player of Linko types, to a move and back."""

import re
from collections import Counter
from collections.abc import Iterable

from pnp.games.linko.terms import Cards, cards_text, place_text
from pnp.games.terms import Verbatim
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message
from pnp_engine.core.table import Move
from pnp_engine.games.linko.rules import Card
from pnp_engine.games.linko.view import LinkoView
from pnp_engine.games.linko.vocabulary import JOKER_NAME

_YES = {"keep": ("keep", "k"), "take_back": ("back", "take", "take back", "t", "b"), "may": (), "snatch": ("snatch",)}
_NO = {"keep": ("leave",), "take_back": ("discard", "d", "draw"), "may": (), "snatch": ("leave",)}
_SHORT = {"d": "deck", "n": "none", "no": "none", "p": "pass"}


def kind_of(move: Move) -> str:
    kind = next(key for key in move if key != "seat")
    return "play" if kind == "instead" else kind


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
    answer = move[kind_of(move)]
    return str(answer) if not isinstance(answer, bool) else "yes" if answer else "no"


def type_one_of(commands: Iterable[str]) -> Message:
    return Message("Type one of: {choices:list}.", choices=[Verbatim(command) for command in commands])


def read(view: LinkoView, typed: str) -> Move:
    kind, text = kind_of(view.legal[0]), " ".join(typed.lower().split())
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
        raise BadInput(type_one_of(legal))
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
            return Message("You hold {count} of {card}.", count=held, card=Cards.of(card))
        return Message("You hold none of {card}.", card=Cards.of(card))
    specials = [special for card in cards for special in view.rules.house.cards if special.name == card]
    laid = cards[: len(cards) - len(specials)]
    values = sorted(card for card in laid if isinstance(card, int))
    if len(specials) > 1:
        return Message("You can play only one special card at a time.")
    if specials and (specials[0].when != "play" or not laid):
        special = Cards.of(specials[0].name)
        return {
            "play": Message("Play {card} together with a set.", card=special),
            "instead": Message("Play {card} alone, instead of a set.", card=special),
            "threat": Message("Keep {card} until somebody is about to snatch your set.", card=special),
        }[specials[0].when]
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
