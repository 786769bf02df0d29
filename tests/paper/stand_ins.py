"""Plain decks and presses, for testing paper without a game."""

from pnp.paper.drawing import Drawing, Figure, polygon, rectangle
from pnp.paper.press import Deck, Face, Press
from pnp.paper.settings import PrintSettings
from pnp.paper.sheets import art_bleed
from pnp.text.language import Language

BACK_COLOUR = "#202020"


def press_with(rtl=False, title="Friday rules", validated=True, **typed):
    return Press(title, PrintSettings.of(typed), Language(rtl=rtl), validated)


def face_colour(number):
    return "#" + f"{100 + number % 150:02x}" * 3


def card(name, colour, settings):
    """One flat grey, with a white arrow near its top."""
    _, width, height = settings.size
    bleed = art_bleed(settings)
    ground = Figure(rectangle(-bleed, -bleed, width + 2 * bleed, height + 2 * bleed), colour)
    arrow = polygon((width / 2, 0.1 * height), (0.7 * width, 0.3 * height), (0.3 * width, 0.3 * height))
    return Drawing(width, height, (ground, Figure(arrow, "#ffffff")), name, bleed)


def deck_of(press, copies):
    """Faces keyed 1, 2, …, in forms named face-1, face-2, …, with these numbers of copies."""
    faces = tuple(
        Face(str(number), card(f"face-{number}", face_colour(number), press.settings), count)
        for number, count in enumerate(copies, 1)
    )
    return Deck(faces, card("back", BACK_COLOUR, press.settings))
