"""A variant's cards for a screen. Nothing here needs the compiled engine."""

import pickle
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from pnp._notices import collecting
from pnp.games import edition
from pnp.games.scene import BACK
from pnp.jobs.library import Missing
from pnp.paper.drawing import WHITE, Drawing, Figure, Group, Shape, place, rectangle
from pnp.paper.press import Deck, Face, Press
from pnp.paper.settings import PrintSettings
from pnp.text.catalog import load_language
from pnp.variant.model import Variant
from pnp_engine.core.messages import Message

# Enough for a card that is 375 pixels wide.
_DPI = 150
_INK = "#221d2e"
_FAN_TURNS = (-14, 14, 0)


def screen_deck(variant: Variant, language: str) -> Deck:
    """At poker size and in full ink, without bleed."""
    stamps = []
    for path in (look for look in variant.theme.values() if isinstance(look, Path)):
        with suppress(OSError):
            stamps.append((path.stat().st_mtime_ns, path.stat().st_size))
    # A variant has no hash, but its pickle has.
    return _deck(pickle.dumps(variant), language, tuple(stamps))


@lru_cache(maxsize=48)
def _deck(pickled: bytes, language: str, _stamps: object) -> Deck:
    variant: Variant = pickle.loads(pickled)
    with collecting():
        fonts = PrintSettings.of(variant.printing).font
        press = Press(variant.title(language), PrintSettings(dpi=_DPI), load_language(language, fonts))
        return edition(variant.game).deck(variant, press, 0)


def card(variant: Variant, key: str, language: str) -> Drawing:
    deck = screen_deck(variant, language)
    if key == BACK:
        return deck.back
    by_key = {alias: face for face in deck.faces for alias in face.aliases} | {face.key: face for face in deck.faces}
    if key not in by_key:
        raise Missing(Message("This variant has no card {name}.", name=key[:100]))
    return by_key[key].drawing


def fan(variant: Variant, language: str) -> Drawing:
    """Three cards as a hand holds them."""
    cards = [face.drawing for face in _telling_faces(variant, screen_deck(variant, language))]
    width, height = cards[0].width, cards[0].height
    edge = rectangle(0, 0, width, height, width / 14)
    held: list[Shape] = []
    for drawing, turn in reversed(list(zip(cards, reversed(_FAN_TURNS), strict=False))):
        outlined = (Figure(edge, WHITE), Group((drawing,), clip=edge), Figure(edge, None, _INK, 1.3))
        about_foot = place(outlined, -width / 2, -height)
        held.append(place(about_foot, width * (1.25 + turn / 33), height * (1.02 + abs(turn) / 400), turn=turn))
    return Drawing(width * 2.5, height * 1.16, tuple(held))


def _telling_faces(variant: Variant, deck: Deck) -> list[Face]:
    """Those that set the variant apart come first. Its name chooses the others, so that variants look different."""
    own = {*variant.theme, *(special.name for special in variant.rules.house.cards)}
    special = [face for face in deck.faces if own.intersection((face.key, *face.aliases))]
    kinds = list({face.aliases or face.key: face for face in deck.faces}.values())
    start, step = zlib.crc32(variant.name.encode()), max(1, len(kinds) // 3)
    others = [kinds[(start + at * step) % len(kinds)] for at in range(len(_FAN_TURNS))]
    return list({face.aliases or face.key: face for face in (*special, *others)}.values())[: len(_FAN_TURNS)]
