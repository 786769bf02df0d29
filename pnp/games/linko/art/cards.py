"""Linko's deck, and the small cards and the head that other pages borrow from it."""

from pathlib import Path

from pnp.games.linko.art import lynx
from pnp.games.linko.art.geometry import polar
from pnp.games.linko.art.ornaments import MASK, ORNAMENTS, PAW
from pnp.games.linko.art.palette import BACK, MARKER, Theme, Tones, colour_of, theme_entry, tones_of
from pnp.paper.drawing import WHITE, Drawing, Figure, Group, Shape, circle, place, polygon, rectangle
from pnp.paper.lettering import numeral
from pnp.paper.press import Deck, Face, Press
from pnp.paper.settings import Ink
from pnp.paper.theme import Pictures
from pnp.variant.model import Variant
from pnp_engine.linko.rules import JOKER_NAME, copies


def deck(variant: Variant, press: Press, bleed: float) -> Deck:
    _, width, height = press.settings.size
    pictures = Pictures(width, height, bleed, press.settings.ink)

    def card(key: str) -> Drawing:
        tones = tones_of(colour_of(key, variant.theme), press.settings.ink)
        entry = theme_entry(key, variant.theme)
        paper = Figure(
            rectangle(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed), tones.ground if key == BACK else WHITE
        )
        ground = pictures.filling(entry) if isinstance(entry, Path) else paper
        return Drawing(width, height, (ground, *_face(key, tones, width, height)), f"card-{key}", bleed)

    counts = {str(value): count for value, count in copies(variant.rules).items()}
    counts |= {JOKER_NAME: variant.rules.number("deck.jokers"), MARKER: 1}
    return Deck(tuple(Face(key, card(key), count) for key, count in counts.items() if count), card(BACK))


def _face(key: str, tones: Tones, width: float, height: float) -> list[Shape]:
    unit = min(width / 63.5, height / 88.9)
    if key in (BACK, MARKER):
        return [place(lynx.head(tones, lynx.Mood()), width / 2, height / 2, unit)]
    joker = key == JOKER_NAME
    mood = lynx.Mood() if joker else lynx.MOODS[(int(key) - 1) % 13]
    ornament = MASK if joker else ORNAMENTS[int(key)]
    panel = rectangle(2.5, 2.5, width - 5, height - 5, 2.5)
    rays = tuple(step for at in range(0, 360, 20) for step in polygon((0, 0), polar(400, at - 5), polar(400, at + 5)))
    emblem = [
        Figure(circle(0, 22.5, 15), tones.pale, tones.line, lynx.pen(tones) * 0.9),
        numeral(key, 0, 24, 15, tones.number),
        place([lynx.halo(tones.pale), *lynx.head(tones, mood, joker)], 0, -5.5, 0.88, mood.tilt),
        place(lynx.paw(tones), -14.5, 20, 0.9, -70),
        place(lynx.paw(tones), 14.5, 20, 0.9, 70),
    ]
    shapes: list[Shape] = [
        Figure(panel, tones.ground),
        Group((place(Figure(rays, tones.pattern), width / 2, height / 2 - 5),), clip=panel),
        place(emblem, width / 2, height / 2, unit),
    ]
    index = [numeral(key, 0, 0, 6.5, tones.index), place(Figure(ornament, tones.index), 0, 7.5, 0.45)]
    for x in (9 * unit, width - 9 * unit):
        shapes += [place(index, x, 8.5 * unit, unit), place(index, x, height - 8.5 * unit, unit, 180)]
    return shapes


def small_card(key: str, theme: Theme, ink: Ink) -> Drawing:
    tones = tones_of(colour_of(key, theme), ink)
    sign = place(Figure(PAW, tones.index), 5, 7, 0.5) if key in (BACK, MARKER) else numeral(key, 2.7, 3, 3, tones.index)
    return Drawing(
        10, 14, (Figure(rectangle(0.1, 0.1, 9.8, 13.8, 1.2), tones.ground, tones.line), sign), f"small-{key}"
    )


def lynx_head(colour: str, ink: Ink) -> Drawing:
    return Drawing(52, 63, (place(lynx.head(tones_of(colour, ink), lynx.Mood()), 26, 38),))
