"""A race on a screen."""

from collections.abc import Sequence
from functools import lru_cache

from pnp.games import scene as shared
from pnp.games.commentary import Names
from pnp.games.cool_runnings import standing
from pnp.games.cool_runnings.art.table import laid_tiles
from pnp.games.cool_runnings.commands import verb_of
from pnp.games.cool_runnings.questions import aimed, waiting_step
from pnp.games.cool_runnings.terms import card_name
from pnp.games.scene import Heap, Offer, Piece, Scene, Seat, Tile, Zone, deck_zone, seat_place, use_rule
from pnp.games.terms import Title
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.core.table import Move, View
from pnp_engine.games.cool_runnings.rules import Card, Space, tiles
from pnp_engine.games.cool_runnings.view import CoolRunningsView


def scene(view: View, names: Names) -> Scene:
    assert isinstance(view, CoolRunningsView)
    top = [_heap(card)._replace(tag=len(view.discards)) for card in view.discards[-1:]]
    # The start has a spot for each seat.
    spots = {seat: view.players - 1 + view.positions[seat] if view.positions[seat] else seat for seat in view.racing}
    return Scene(
        zones=[deck_zone(view.deck_size), Zone("discards", shared.DISCARDS, top)],
        seats=[_seat(view, seat) for seat in range(view.players)],
        notes=[Message("Play goes anticlockwise.")] * (not view.clockwise),
        question=_question(view, names) if view.legal else [],
        offers=[_offer(move, names) for move in view.legal],
        tiles=_track(view.rules, tuple(view.track), view.players),
        pieces=[Piece(seat, spot, _piece_place(seat)) for seat, spot in spots.items()],
    )


def _piece_place(seat: int) -> str:
    return f"piece {seat}"


def _heap(card: Card) -> Heap:
    return Heap([str(card)], card_name(card))


def _seat(view: CoolRunningsView, seat: int) -> Seat:
    is_out = seat not in view.racing
    hand, gauge = list(map(_heap, view.hands[seat])), 0 if is_out else min(standing.ice_left(view, seat), 1)
    size, notes = view.hand_sizes[seat], standing.of_seat(view, seat)
    # Translators: beside a bar that shows how much of a player's ice cube is left.
    return Seat(size, hand, notes, gauge=gauge, gauge_name=Message("Ice"), names_cards=True, is_out=is_out)


@lru_cache(maxsize=16)
def _track(rules: Rules, track: tuple[Space, ...], players: int) -> list[Tile]:
    layouts = tiles(rules)
    return laid_tiles(layouts, _tile_order(layouts, track), players)


def _tile_order(layouts: Sequence[tuple[Space, ...]], track: tuple[Space, ...]) -> list[int]:
    """Tiles that make this track, since a view has only its spaces."""
    ways: dict[int, list[int]] = {0: []}
    for start in range(len(track)):
        for at, layout in enumerate(layouts if start in ways else ()):
            if track[start : start + len(layout)] == layout:
                way = [*ways[start], at]
                ways[start + len(layout)] = min(ways.get(start + len(layout), way), way, key=_repeats)
    return ways[len(track)]


def _repeats(order: Sequence[int]) -> int:
    return len(order) - len(set(order))


def _question(view: CoolRunningsView, names: Names) -> list[Message]:
    verbs = set(map(verb_of, view.legal))
    if view.asking:
        return [waiting_step(view, view.asking, names), _task(verbs, view.asking.receiver, names)]
    if view.threat:
        answer = [Message("Pick a card to answer with, or take the hit.")] * (verbs != {"take"})
        return [aimed(view, view.threat, names), *answer]
    return [Message("You have no cards.") if "pass" in verbs else Message("Pick a card, and then what it does.")]


def _task(verbs: set[str], receiver: int | None, names: Names) -> Message:
    if "may" in verbs:
        return Message("Do that?")
    if "choose" in verbs:
        return Message("Choose an opponent.")
    return Message("Discard a card.") if receiver is None else Message("Give {player} a card.", player=names[receiver])


def _offer(move: Move, names: Names) -> Offer:
    match move:
        case {"card": card, "move": seat}:
            # Translators: a button, to move that player's piece.
            label = Message("Move {player}", player=names[seat])
            return Offer(
                move, Message("Move my piece") if seat == move["seat"] else label, [card], _piece_place(seat), seat
            )
        case {"card": card, "attack": seat}:
            return Offer(move, Message("Attack {player}", player=names[seat]), [card], seat_place(seat), seat)
        case {"card": card, "counter": seat}:
            # Translators: a button, to counter an attack and aim it at that player.
            return Offer(move, Message("Counter at {player}", player=names[seat]), [card], seat_place(seat), seat)
        case {"card": card} | {"answer": card}:
            return Offer(move, shared.PLAY_IT, [card])
        case {"discard": card}:
            return Offer(move, shared.DISCARD_IT, [card])
        case {"give": card}:
            return Offer(move, shared.GIVE_IT, [card])
        case {"instead": rule}:
            return Offer(move, use_rule(Title(f"rule.{rule}")))
        case {"choose": seat}:
            return Offer(move, Message("Choose {player}", player=names[seat]), place=seat_place(seat), seat=seat)
        case {"may": yes}:
            return Offer(move, shared.YES if yes else shared.NO)
        case {"take": _}:
            # Translators: a button, to let an attack hit one's cube.
            return Offer(move, Message("Take the hit"))
    return Offer(move, Message("Draw from the deck"), place="deck")
