"""A variant's own cards: special ones, and new attacks. Lengths are those of a poker card, as in `faces`."""

from pnp.games.cool_runnings.art import faces
from pnp.games.cool_runnings.art.brush import NAVY, Brush
from pnp.games.cool_runnings.art.cube import runner
from pnp.paper.area import Area, centred
from pnp.paper.card_words import CardWords, text_block, title_block
from pnp.paper.colour import legible, mix
from pnp.paper.drawing import WHITE, Drawing, Figure, Group, Shape, circle, place, rectangle
from pnp.paper.lettering import numeral, numeral_width
from pnp.paper.looks import Look
from pnp.paper.outlines import star
from pnp.paper.pictograms import ACROSS, sign
from pnp.paper.press import Press
from pnp.paper.theme import window_picture
from pnp_engine.games.cool_runnings.rules import Card

_PADDING, _LEAST_TEXT = 1.4, 10.0


def special_card(look: Look, words: CardWords, layout: faces.Layout, press: Press) -> Group:
    """Its words take the place of the move."""
    brush, colour, (_, _, width, height) = Brush(press.settings.ink), look.colour, layout.lower
    mark = faces.mark_on(colour, brush)
    title = title_block(press.language, words, width - 5, layout.scale, mark)
    text = _text(words, width - 5, (0.24 * height, 0.48 * height), colour, layout, press)
    body = Area(0, height - max(text.height, _LEAST_TEXT) - 2 * _PADDING, width, height)
    head = Area(0, body.top - title.height - 0.4, width, body.top)
    upper = Area(0, 0, width, head.top - faces.GAP)
    lower = rectangle(0, head.top, width, height - head.top, faces.ROUNDING)
    index = [
        place(_sign(look, brush), 0, 5.2, 8 / ACROSS),
        *brush.wash(circle(0, 13.2, 3.1), WHITE),
        numeral(look.letter, 0, 13.2, 3.8, brush.tone(NAVY))
        if look.letter
        else place(brush.solid(star(5, 2.5, 1.1)), 0, 13.3),
    ]
    scene = _picture(look, upper, layout, press) or _scene(look, upper, brush)
    shapes = [
        *faces.upper_half(scene, index, colour, upper, brush),
        Group((*brush.wash(body.outline, mix(colour, WHITE, 0.92)), *brush.wash(head.outline, colour)), clip=lower),
        brush.line(lower, legible(colour, WHITE, 1.6), 0.22),
        centred(title, head),
        centred(text, body),
    ]
    return place(shapes, layout.border, layout.border, layout.scale)


def new_attack(card: Card, cost: int | None, look: Look, words: CardWords, layout: faces.Layout, press: Press) -> Group:
    """Like any attack, with its name and its text under its picture."""
    brush, colour, upper = Brush(press.settings.ink), look.colour, layout.upper
    title = title_block(press.language, words, upper.width - 9, layout.scale, brush.tone(legible(colour, WHITE, 5)))
    text = _text(words, upper.width - 7, (0.16 * upper.height, 0.42 * upper.height), colour, layout, press)
    height = title.height + text.height + (_PADDING if words.sentences else 0)
    plate = Area(1.6, upper.bottom - 1.6 - height, upper.right - 1.6, upper.bottom - 1.6)
    above = upper._replace(bottom=plate.top + 1.5)
    scene = _picture(look, above, layout, press) or faces.scene(card.attack, colour, above, brush, between_tabs=True)
    scene = [
        *brush.wash(upper.outline, mix(colour, WHITE, 0.86)),
        *scene,
        Figure(
            rectangle(plate.left, plate.top, plate.width, height, 1.8),
            WHITE,
            brush.tone(legible(colour, WHITE, 1.6)),
            0.35,
        ),
        place(title, (upper.width - title.width) / 2, plate.top),
        place(text, (upper.width - text.width) / 2, plate.top + title.height),
    ]
    return faces.two_halves(scene, attack_sign(look, brush), card.move, cost, colour, layout, brush)


def attack_sign(look: Look, brush: Brush) -> list[Shape]:
    """A new attack's emblem, for a ground of its colour."""
    emblem: list[Shape] = [place(_sign(look, brush), -1.5 if look.letter else 0, 0, 10 / ACROSS)]
    if look.letter:
        emblem.append(numeral(look.letter, 4.3, 2.4, 4.2, faces.mark_on(look.colour, brush)))
    return emblem


def _text(
    words: CardWords, width: float, room: tuple[float, float], colour: str, layout: faces.Layout, press: Press
) -> Drawing:
    tone = Brush(press.settings.ink).tone
    return text_block(press.language, words, width, room, layout.scale, (tone(legible(colour, WHITE, 6)), tone(NAVY)))


def _sign(look: Look, brush: Brush) -> list[Shape]:
    return sign(look.pictogram, faces.mark_on(look.colour, brush), brush.ground(look.colour))


def _picture(look: Look, room: Area, layout: faces.Layout, press: Press) -> list[Shape]:
    if not look.picture:
        return []
    picture = window_picture(look.picture, press.settings, room.width * layout.scale, room.height * layout.scale)
    return [place(picture, scale=1 / layout.scale)]


def _scene(look: Look, upper: Area, brush: Brush) -> list[Shape]:
    """The cube runs up to the pictogram, if there is room for both."""
    x, y, side = faces.stage(upper, between_tabs=True)
    shapes = [
        *faces.rays(look.colour, upper, x, y, 1.1 * side, brush),
        place(faces.step_pictogram(look, brush), x, y, 0.9 * side / ACROSS),
    ]
    if upper.height > 36:
        shapes.append(place(runner(Brush(brush.ink, 2.6), look.colour), 7.6, upper.height - 8.4, 0.15))
    if look.amount:
        height = min(5.2, 5.2 * 6.4 / numeral_width(look.amount, 5.2))
        amount: list[Shape] = [
            Brush(brush.ink, 0.6).body(circle(0, 0, 4.6), WHITE),
            numeral(look.amount, 0, 0, height, brush.tone(NAVY)),
        ]
        shapes.append(place(amount, min(x + 0.5 * side + 4, upper.width - 6.4), upper.height - 6.4, turn=8))
    return shapes
