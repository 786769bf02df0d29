"""What a player types, to a move and back."""

import itertools
import re
import unicodedata

from pnp.games.cool_runnings.terms import Attack
from pnp.games.terms import Verbatim
from pnp_engine.core.errors import BadInput, suggestion
from pnp_engine.core.messages import Message
from pnp_engine.core.table import Move
from pnp_engine.games.cool_runnings.rules import Card, attacks
from pnp_engine.games.cool_runnings.view import CoolRunningsView

_VERBS = {
    "move": ("move", "m", "go", "run", "push"),
    "attack": ("attack", "att", "x", "hit"),
    "counter": ("counter", "yes", "y"),
    "take": ("take", "t", "no", "n"),
    "pass": ("pass", "draw"),
    "instead": ("use", "instead", "rule"),
    "answer": ("answer",),
    "choose": ("choose", "pick"),
    "discard": ("discard",),
    "give": ("give",),
}
_VERBS_ALWAYS = ("move", "attack", "counter", "take", "pass")
_VERB_OF = {word: verb for verb, words in _VERBS.items() for word in words}
_SELF = ("me", "my", "mine", "myself", "self")
_FILLERS = ("p", "player", "piece", "card", "cube", "play", "with", "at", "on", "by", "to", "the", "it", "s")
# A hand that house rules have swollen goes on with aa, ab and so on, since later letters are verbs.
_LETTERS = "abcdefghijkl"


def lettered(view: CoolRunningsView, seat: int) -> dict[str, Card]:
    labels = ("".join(letters) for length in (1, 2, 3) for letters in itertools.product(_LETTERS, repeat=length))
    return dict(zip(labels, view.hands[seat], strict=False))


def spell(view: CoolRunningsView, move: Move) -> str:
    verb = verb_of(move)
    if verb == "may":
        return "yes" if move[verb] else "no"
    if verb in ("instead", "choose"):
        return f"use {move[verb]}" if verb == "instead" else f"choose {move[verb] + 1}"
    if not (played := _card_of(move)):
        return verb
    letter = next(letter for letter, card in lettered(view, move["seat"]).items() if str(card) == played)
    if _target_of(move) is None:
        return f"{verb} {letter}"
    return f"{verb} {letter}" if move[verb] == move["seat"] else f"{verb} {letter} {move[verb] + 1}"


def verb_of(move: Move) -> str:
    """It is "play" for a special card as a turn."""
    return next((verb for verb in (*_VERBS, "may") if verb in move), "play")


def _card_of(move: Move) -> str | None:
    return next((move[key] for key in ("card", "answer", "discard", "give") if key in move), None)


def _target_of(move: Move) -> int | None:
    return next((move[key] for key in ("move", "attack", "counter", "choose") if key in move), None)


def _is_meant(move: Move, verb: str | None) -> bool:
    """A yes is read as "counter", and a no as "take"."""
    if "may" in move:
        return verb in (None, "counter" if move["may"] else "take")
    also = {"answer": ("counter", "instead"), "play": ("instead",)}.get(verb_of(move), ())
    return verb in (None, verb_of(move), *also)


def _folded(text: str) -> str:
    return " ".join(re.sub("[−–—]", "-", unicodedata.normalize("NFKC", text).lower()).split())


def _by_house_name(view: CoolRunningsView, typed: str) -> Move | None:
    """A rule's name can be any word, even a verb, so it is looked for first."""
    text = _folded(typed).removeprefix("use ").removeprefix("rule ")
    named = (move for move in view.legal if "instead" in move and _folded(move["instead"]) == text)
    spelt = (move for move in view.legal if _folded(spell(view, move)) == _folded(typed))
    return next(itertools.chain(spelt, named), None)


def read(view: CoolRunningsView, typed: str) -> Move:
    """Words may come in any order. A card is its letter, its attack or its move, and what is clear may be left out."""
    legal = view.legal
    if view.rules.house and (named := _by_house_name(view, typed)):
        return named
    verb, cards, target = _understood(view, typed)
    fitting = [move for move in legal if _is_meant(move, verb)]
    if verb not in ("take", "pass"):
        fitting = [move for move in fitting if cards is None or _card_of(move) in cards]
        if target is not None:
            fitting = [move for move in fitting if _target_of(move) == target]
        elif cards is not None or verb:
            fitting = [move for move in fitting if move.get("move") == view.seat] or fitting
    if len(fitting) == 1:
        return fitting[0]
    choices = [Verbatim(f'"{spell(view, move)}"') for move in (fitting or legal)[:3]]
    if fitting:
        raise BadInput(Message("That could be several moves. Type one, such as {choices:or}.", choices=choices))
    raise BadInput(_objection(view, verb, target) + Message("You can type {choices:or}.", choices=choices))


def _understood(view: CoolRunningsView, typed: str) -> tuple[str | None, set[str] | None, int | None]:
    """The verb, the cards that could be meant, and the seat, as far as they are given."""
    hand = lettered(view, view.seat)
    text = _folded(typed)
    verb = implied = target = None
    meant: list[set[str]] = []
    # A new card's name may hold digits and hyphens.
    own = sorted((_folded(card.name) for card in view.rules.house.cards), key=len, reverse=True)
    names = [*attacks(view.rules), *(card.attack for card in hand.values() if card.is_special)]
    for word in re.findall("".join(rf"{re.escape(name)}(?!\w)|" for name in own) + r"[-+]?[0-9]{1,9}|[^\W0-9]+", text):
        begun = [name for name in names if (len(word) > 1 or word in own) and _folded(name).startswith(word)]
        kinds = [name for name in begun if _folded(name) == word] or begun
        if word in _VERB_OF:
            verb = _VERB_OF[word]
        elif word in _SELF or (word.isascii() and word.isdigit()):
            target = view.seat if word in _SELF else int(word) - 1
        elif word in hand:
            meant.append({str(hand[word])})
        elif kinds or word[0] in "+-":
            meant.append({str(card) for card in hand.values() if card.attack in kinds or f"{card.move:+}" == word})
            # The half that is named is the half that is played.
            if not view.asking and (not kinds or set(kinds) <= set(attacks(view.rules))):
                implied = None if implied else "attack" if kinds else "move"
        elif word not in _FILLERS:
            unknown = Message(
                '"{word}" is no move, no card in this hand and no player\'s number.', word=Verbatim(word[:20])
            )
            raise BadInput(unknown + suggestion(word, [*_VERBS_ALWAYS, *names]))
    cards = set.intersection(*meant) if meant else None
    if cards == set():
        raise BadInput(Message("That is not one card of this hand. Name a card by its letter."))
    if view.threat:
        return {"attack": "counter", "pass": "take"}.get(verb or "", verb), cards, target
    return verb or implied, cards, target


def _objection(view: CoolRunningsView, verb: str | None, target: int | None) -> Message:
    if target is not None and target not in view.racing:
        return Message("There is no piece [{piece}] in the race.", piece=target + 1)
    if view.asking or verb not in (None, *_VERBS_ALWAYS):
        return Message("That is not open now.")
    if view.threat and not view.may_counter:
        return Message("This attack cannot be countered.")
    if verb != "move" and target is not None and target != view.seat and view.sides[target] == view.sides[view.seat]:
        return Message("An attack cannot be aimed at a partner.")
    if verb != "move" and target == view.seat:
        return Message("An attack must be aimed at someone else.")
    if verb != "move" and target in view.shielded:
        return Message("That piece is safe on ice.")
    if view.threat:
        return Message("Only a {attack} card counters this attack.", attack=Attack(view.threat[0]))
    if verb == "move" and not view.rules["turn.move_others"]:
        return Message("These rules let you move only your own piece.")
    if (
        verb == "attack"
        and not any("attack" in move for move in view.legal)
        and any("move" in move for move in view.legal)
    ):
        return Message("Every other piece is safe on ice.")
    return Message("That is not open now.")
