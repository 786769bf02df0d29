"""The part of a deck that `--only` asks for."""

import re
from dataclasses import replace

from pnp.paper.drawing import Drawing
from pnp.paper.press import Deck, Face
from pnp_engine.core.errors import BadInput, suggestion
from pnp_engine.core.messages import Message
from pnp_engine.core.spelling import tidy

BACK = "back"
_MOST_CARDS = 1000
_KEY = "print.only"


def with_blanks(deck: Deck, only: tuple[str, ...], blank: Drawing, copies: int) -> Deck:
    """What `only` selects, and these blank cards unless it counts them itself."""
    taken = {face.key for face in deck.faces}
    face = Face("(blank)" if "blank" in taken else "blank", blank, copies)
    chosen = select(replace(deck, faces=(*deck.faces, face)), only)
    return chosen if any(one.key == face.key for one in chosen.faces) else replace(chosen, faces=(*chosen.faces, face))


def select(deck: Deck, only: tuple[str, ...]) -> Deck:
    """Items are keys or ranges, each with an optional count: 7, 9-11, Xx2. Counts given for one face add up.

    The back can be chosen like a face, and has a copy for each card.
    """
    if not only:
        return deck
    if all(face.key != BACK for face in deck.faces):
        deck = replace(deck, faces=(*deck.faces, Face(BACK, deck.back, sum(face.copies for face in deck.faces))))
    by_name: dict[str, list[Face]] = {}
    for face in deck.faces:
        for name in (face.key, *face.aliases):
            by_name.setdefault(_folded(name), []).append(face)
    whole: set[str] = set()
    counted: dict[str, int] = {}
    for item in only:
        name, count = _name_and_count(item, by_name)
        for face in _faces(name, item, by_name):
            if count is None:
                whole.add(face.key)
            else:
                counted[face.key] = counted.get(face.key, 0) + count
    copies = {face.key: counted.get(face.key, 0) + face.copies * (face.key in whole) for face in deck.faces}
    if (total := sum(copies.values())) > max(_MOST_CARDS, sum(face.copies for face in deck.faces)):
        raise BadInput(
            Message(
                "{option} asks for {total:,} cards, and the limit is {limit:,}. Ask for fewer.",
                option="only",
                total=total,
                limit=_MOST_CARDS,
                key=_KEY,
            )
        )
    return replace(deck, faces=tuple(replace(face, copies=copies[face.key]) for face in deck.faces if copies[face.key]))


def _folded(name: str) -> str:
    """A card's name must be tidied as the typed one is, which takes some Thai vowels apart."""
    return tidy(name).casefold()


def _name_and_count(item: str, by_name: dict[str, list[Face]]) -> tuple[str, int | None]:
    text = _folded(item)
    found = re.fullmatch(r"(.+?)\s*[x×*]\s*(\d{1,9})", text)
    if text in by_name or not found:
        return text, None
    if not int(found[2]):
        raise BadInput(
            Message(
                '{option} asks for no copies in "{item}". Give a count of 1 or more, or leave that card out.',
                option="only",
                item=item,
                key=_KEY,
            )
        )
    return found[1], int(found[2])


def _faces(name: str, item: str, by_name: dict[str, list[Face]]) -> list[Face]:
    if name in by_name:
        return by_name[name]
    names = [name]
    if ends := re.fullmatch(r"(\d{1,4})\s*[-–]\s*(\d{1,4})", name):
        first, last = sorted(map(int, ends.groups()))
        names = [str(number) for number in range(first, last + 1)]
    for missing in (name for name in names if name not in by_name):
        if missing == _folded(item):
            refusal = Message('{option} names the card "{card}", which this deck lacks.', option="only", card=missing)
        else:
            refusal = Message(
                '{option} names the card "{card}" (from "{item}"), which this deck lacks.',
                option="only",
                card=missing,
                item=item,
            )
        known = tuple(dict.fromkeys(face.key for faces in by_name.values() for face in faces))
        hint = None if missing.isdigit() else suggestion(missing, by_name)
        raise BadInput(refusal.at(key=_KEY) + Message("Its cards are {cards:list}.", cards=known) + hint)
    return [face for name in names for face in by_name[name]]
