"""Linko's table on a screen."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pnp.games import scene as shared
from pnp.games.commentary import Names, card_count
from pnp.games.linko import standing
from pnp.games.linko.commands import kind_of
from pnp.games.linko.questions import pending_step, snatch_question, task
from pnp.games.linko.terms import Cards, place_text
from pnp.games.scene import BACK, Heap, Offer, Scene, Seat, Zone, deck_zone, seat_place, use_rule
from pnp.games.terms import Title
from pnp_engine.core.messages import Message
from pnp_engine.core.table import Move, View
from pnp_engine.games.linko.rules import Card
from pnp_engine.games.linko.view import LinkoView

_ABOUT_A_SNATCH = ("keep", "take_back", "snatch")


def scene(view: View, names: Names) -> Scene:
    assert isinstance(view, LinkoView)
    return Scene(
        zones=list(_zones(view)),
        seats=[_seat(view, seat) for seat in range(view.players)],
        notes=standing.turned_round(view),
        question=_question(view, names) if view.legal else [],
        offers=[_offer(move, names) for move in view.legal],
    )


def _keys(cards: Sequence[Card]) -> list[str]:
    return list(map(str, cards))


def _heap(cards: Sequence[Card], place: str = "", tag: int | Message | None = None) -> Heap:
    return Heap(_keys(cards), Cards.of(*cards), place, tag)


def _zones(view: LinkoView) -> Iterator[Zone]:
    yield deck_zone(view.deck_size)
    if view.rules["setup.row"]:
        yield Zone("row", standing.ROW, [_heap(cards, f"row {place_text(cards)}") for cards in view.row])
    if view.rules["setup.ghost"]:
        groups = [_heap(list(group), f"ghost {value}") for value, group in groupby(view.ghost)]
        yield Zone("ghost", standing.GHOST, groups)
    if view.legal and kind_of(view.legal[0]) in ("keep", "take_back"):
        # Translators: labels the set that has just been snatched.
        yield Zone("snatched", Message("Snatched"), [_heap(view.snatched)])
    # A view does not say which of them lies on top.
    gone = len(view.discards)
    yield Zone("discards", shared.DISCARDS, [Heap([BACK], card_count(gone), tag=gone)] if gone else [])


def _seat(view: LinkoView, seat: int) -> Seat:
    # Translators: a note on a set that cannot be snatched.
    safe = Message("protected")
    sets = [
        _heap(cards, tag=safe if is_safe else None)
        for cards, is_safe in zip(view.stacks[seat], view.protected[seat], strict=True)
    ]
    notes = [standing.holdings(view, seat)[0], *standing.notes(view, seat)]
    return Seat(view.hand_sizes[seat], [_heap([card]) for card in view.hands[seat]], notes, sets)


def _question(view: LinkoView, names: Names) -> list[Message]:
    kind = kind_of(view.legal[0])
    if kind == "play":
        can_play = any(move.get("play") for move in view.legal)
        return [Message("Pick the cards of a set.") if can_play else Message("You can play no set.")]
    if kind in _ABOUT_A_SNATCH:
        return [snatch_question(view, kind, names)]
    return [pending_step(view, task(view, kind, names))]


def _offer(move: Move, names: Names) -> Offer:
    match move:
        case {"play": cards} if picked := [*cards, *([move["card"]] if "card" in move else [])]:
            return Offer(move, Message("Play [{cards}]", cards=Cards.of(*picked)), _keys(picked))
        case {"play": _}:
            # Translators: a button, to play nothing in this turn.
            return Offer(move, Message("Pass"))
        case {"instead": rule}:
            return Offer(move, use_rule(Title(f"rule.{rule}")))
        case {"draw": "none"}:
            return Offer(move, Message("Do not draw"))
        case {"draw": "deck"}:
            return Offer(move, Message("Draw from the deck"), place="deck", has_button=False)
        case {"draw": cards}:
            return _taking(move, Cards.of(*cards), f"row {place_text(cards)}")
        case {"ghost": value}:
            return _taking(move, Cards.of(value), f"ghost {value}")
        case {"choose": seat}:
            return Offer(move, Message("Choose {player}", player=names[seat]), place=seat_place(seat), seat=seat)
        case {"answer": "none"}:
            return Offer(move, shared.NO)
    kind = kind_of(move)
    if label := {"answer": shared.PLAY_IT, "discard": shared.DISCARD_IT, "give": shared.GIVE_IT}.get(kind):
        return Offer(move, label, _keys([move[kind]]))
    return Offer(move, shared.YES if move[kind] else shared.NO)


def _taking(move: Move, cards: Cards, place: str) -> Offer:
    return Offer(move, Message("Take [{cards}]", cards=cards), place=place, has_button=False)
