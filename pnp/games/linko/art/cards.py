"""Linko's deck, and the small cards and the head that other pages borrow from it."""

from pathlib import Path

from pnp.games.linko.art import faces, lynx, specials
from pnp.games.linko.art.frame import Frame
from pnp.games.linko.art.house_cards import special_card
from pnp.games.linko.art.ornaments import SPARKLE
from pnp.games.linko.art.palette import BACK, MARKER, SPECIAL_COLOURS, TAWNY, colour_of, motley, theme_entry, tones_of
from pnp.games.linko.art.reminders import Reminder, reminding
from pnp.games.linko.hanging import hanging_rules
from pnp.games.linko.sentences import tell
from pnp.games.wording import card_words
from pnp.paper.colour import is_dark
from pnp.paper.drawing import WHITE, Drawing, Figure, Shape, circle, place, rectangle
from pnp.paper.lettering import numeral
from pnp.paper.looks import looks, pictogram_of
from pnp.paper.pictograms import ACROSS, pictogram, sign
from pnp.paper.press import Deck, Face, Press
from pnp.paper.settings import Ink, PrintSettings
from pnp.paper.theme import Theme, card_picture
from pnp.variant.model import Variant
from pnp_engine.core.options import Rules
from pnp_engine.games.linko.rules import copies, special_copies
from pnp_engine.games.linko.vocabulary import JOKER_NAME

_SMALL_WIDTH, _SMALL_HEIGHT = 10, 14
SMALL_EDGE = rectangle(0.15, 0.15, _SMALL_WIDTH - 0.3, _SMALL_HEIGHT - 0.3, 1.2)


def deck(variant: Variant, press: Press, bleed: float) -> Deck:
    """The faces that the pack holds: the values rising, then jokers, special cards and the marker. And the back."""
    _, width, height = press.settings.size
    frame, ink = Frame(width, height, bleed), press.settings.ink

    theme, language = variant.theme, press.language
    own = {special.name: special for special in variant.rules.house.cards}
    own_looks = looks(variant.rules.house, theme, SPECIAL_COLOURS)
    reminders = {
        str(card): [Reminder(pictogram_of(rule), card_words(tell(variant, rule, language)).title) for rule in rules]
        for card, rules in hanging_rules(variant.rules).items()
    }

    def card(key: str) -> Drawing:
        if key in own:
            shapes = special_card(own_looks[key], card_words(tell(variant, own[key], language)), press, frame)
        else:
            shapes = _design(key, theme, press.settings, frame, key in reminders)
        if key in reminders:
            colour = colour_of(key, theme)
            shapes += reminding(reminders[key], colour, tones_of(colour, ink), press, frame)
        return Drawing(width, height, tuple(shapes), f"card-{key}", bleed)

    counts = card_counts(variant.rules)
    held = (Face(key, card(key), count, ("joker",) if key == JOKER_NAME else ()) for key, count in counts.items())
    return Deck(tuple(held), card(BACK))


def card_counts(rules: Rules) -> dict[str, int]:
    """By key, for the faces that the pack holds."""
    counts = {str(value): count for value, count in copies(rules).items()}
    counts |= {JOKER_NAME: rules.number("deck.jokers"), **special_copies(rules), MARKER: 1}
    return {key: count for key, count in counts.items() if count}


def _design(key: str, theme: Theme, settings: PrintSettings, frame: Frame, ducks: bool) -> list[Shape]:
    ink = settings.ink
    tones, entry = tones_of(colour_of(key, theme), ink), theme_entry(key, theme)
    if isinstance(entry, Path):
        picture = card_picture(entry, settings, frame.bleed)
        return [picture, *([] if key == BACK else faces.over_picture(key, tones, frame))]
    tawny = tones_of(TAWNY, ink)
    if key == MARKER:
        return specials.marker(tawny, tones_of(colour_of(BACK, {}), ink), frame)
    if key == BACK:
        return specials.back(tones, tones if tones.spare else tawny, frame)
    if key == JOKER_NAME:
        return faces.joker(tones, tones if tones.spare else tawny, motley(ink), frame, ducks)
    return faces.number_card(key, tones, frame, ducks)


def small_card(key: str, theme: Theme, ink: Ink, rules: Rules | None = None, picture: Shape | None = None) -> Drawing:
    """A card for diagrams, 10 × 14 mm, whose left half is enough to tell it by.

    The key may be "back" too, and with the rules a special card's name. A picture takes its pictogram's place.
    """
    look = looks(rules.house, theme, SPECIAL_COLOURS).get(key) if rules else None
    tones = tones_of(look.colour if look else colour_of(key, theme), ink)
    rim = tones.line if tones.spare else None
    shapes: list[Shape] = [Figure(SMALL_EDGE, WHITE if key == MARKER else tones.ground, tones.line, 0.25)]
    if look and picture:
        shapes += [
            place(sign(look.pictogram, tones.corner, tones.ground), 2.7, 2.8, 4.2 / ACROSS),
            place(Figure(SPARKLE, tones.corner), 7.4, 2.8, 0.26),
            picture,
        ]
        if look.letter:
            shapes += [Figure(circle(2.1, 6.3, 1.5), tones.ground), numeral(look.letter, 2.1, 6.3, 1.7, tones.corner)]
    elif look:
        shapes += [
            place(sign(look.pictogram, tones.corner, tones.ground), 2.7, 2.8, 4.2 / ACROSS),
            numeral(look.letter, 2.1, 6.3, 1.7, tones.corner),
            place(Figure(SPARKLE, tones.corner), 7.4, 2.8, 0.26),
            Figure(circle(5.5, 9.6, 3.7), tones.pale),
            place(pictogram(look.pictogram, look.colour, tones.line, ink), 5.5, 9.6, 6.8 / ACROSS),
        ]
    elif key == BACK:
        icon = lynx.icon(rim or tones.motif, tones.ground)
        spots = ((2.8, 3), (7.2, 3), (2.8, 7.2), (7.2, 7.2), (2.8, 11.4), (7.2, 11.4))
        shapes += [place(icon, x, y, 0.3) for x, y in spots]
    elif key == MARKER:
        night = tones_of(colour_of(BACK, {}), ink)
        token = [Figure(circle(0, 0, 4.3), night.ground), *specials.arrows(3.3, 0.5, rim or tones.fur)]
        shapes.append(place([*token, place(lynx.icon(tones.fur, tones.line, rim), 0, 0.3, 0.36)], 5, 7))
    else:
        coat = tones_of(TAWNY, ink) if key == JOKER_NAME else tones
        shapes += [
            place(faces.value(key, 3.6, 4, tones.corner), 2.7, 2.9),
            place(Figure(faces.ornament(key), tones.corner), 7.4, 2.9, 0.26),
            place(lynx.icon(coat.fur if is_dark(tones.ground) else coat.pale, tones.line, tones.line), 5, 10.1, 0.58),
        ]
    return Drawing(_SMALL_WIDTH, _SMALL_HEIGHT, tuple(shapes), f"small-card-{key}")


def lynx_head(colour: str, ink: Ink) -> Drawing:
    """The lynx in a coat of this colour, 54 × 63 mm, with a pale rim that parts it from any ground."""
    tones = tones_of(colour, ink)
    return Drawing(54, 63, (place([lynx.halo(tones.pale), *lynx.head(tones, lynx.Mood())], 27, 38),))
