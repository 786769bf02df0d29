import math
import re
from typing import NamedTuple

import pytest

from pnp.paper.calibration import calibration_sheet
from pnp.paper.drawing import Group, Text
from pnp.paper.sheets import card_sheets
from tests.paper.geometry import read_pages, through_the_sheet, transform
from tests.paper.stand_ins import deck_of, press_with


class Printer(NamedTuple):
    """Scales each page from its top left corner, and feeds the two sides differently."""

    scale: tuple
    front_drift: tuple
    back_drift: tuple

    def front(self, point):
        return transform((self.scale[0], 0, 0, self.scale[1], *self.front_drift), *point)

    def back(self, point):
        return transform((self.scale[0], 0, 0, self.scale[1], *self.back_drift), *point)


def numbered_ticks(drawing, page, axis):
    """The numbers of the scale named X or Y, each with the place in the PDF of the tick that is nearest to it."""
    groups = [shape for shape in drawing.shapes if isinstance(shape, Group)]
    texts = [(group, [shape for shape in group.shapes if isinstance(shape, Text)]) for group in groups]
    ((group, words),) = [entry for entry in texts if any(word.line.text == "XY"[axis] for word in entry[1])]
    ticks = [stroke for stroke in page.strokes if abs(stroke.start[axis] - stroke.end[axis]) < 0.001]
    found = {}
    for word in (word for word in words if word.line.text not in "XY"):
        middle = transform(group.matrix, word.x + word.line.width * word.size / 2, word.y - 0.36 * word.size)
        tick = min(ticks, key=lambda tick: min(math.dist(middle, tick.start), math.dist(middle, tick.end)))
        found[int(word.line.text.replace("−", "-"))] = tick.start
    return found


def read_off(places, pointer):
    """The number at the pointer, between the two numbered ticks on either side of it."""
    low = max(number for number, place in places.items() if place <= pointer)
    high = min(number for number, place in places.items() if place > pointer)
    return low + (high - low) * (pointer - places[low]) / (places[high] - places[low])


def calibrate(printer, press):
    document = calibration_sheet(press)
    front, back = read_pages(document)
    length = int(re.search(r"(\d+) mm mark", front.text)[1])
    arm = next(stroke for stroke in front.strokes if stroke.width > 0.3)
    cross = through_the_sheet(printer.front(arm.area.centre), press.settings.paper, press.settings.flip)
    scale, offset = [], []
    for axis in (0, 1):
        line = {n: printer.front(at)[axis] for n, at in numbered_ticks(document.pages[0], front, axis).items()}
        scale.append(read_off(line, line[0] + length))
        ticks = {n: printer.back(at)[axis] for n, at in numbered_ticks(document.pages[1], back, axis).items()}
        offset.append(read_off(ticks, cross[axis]))
    return {"scale": scale, "offset": offset}


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", ["a4", "a5", "279.4x215.9"])
@pytest.mark.parametrize(
    "printer", [Printer((0.97, 0.985), (2, 1), (3.5, -2)), Printer((1.01, 0.99), (-1, 0.5), (-3, 4))]
)
def test_the_numbers_read_off_cancel_a_printer_s_errors(printer, paper, flip):
    # What was typed before must not matter.
    readings = calibrate(printer, press_with(paper=paper, flip=flip, scale="105,95", offset="3,3"))

    def errors(**corrections):
        press = press_with(paper=paper, flip=flip, layout="duplex", **corrections)
        front, back = read_pages(card_sheets(deck_of(press, [4]), press))
        size, miss = 0, 0
        for face, reverse in zip(front.placements, back.placements, strict=True):
            corners = [printer.front(corner) for corner in face.corners]
            size = max(size, abs(math.dist(*corners[:2]) - 63.5), abs(math.dist(*corners[1:3]) - 88.9))
            behind = [through_the_sheet(corners[at], press.settings.paper, flip) for at in (1, 0, 3, 2)]
            miss = max(miss, *map(math.dist, behind, map(printer.back, reverse.corners)))
        return size, miss

    assert min(errors()) > 0.5
    assert max(errors(**readings)) < 0.02


@pytest.mark.parametrize("flip", ["long", "short"])
def test_it_is_one_sheet_for_the_chosen_flip(flip):
    document = calibration_sheet(press_with(flip=flip))
    assert (document.sheets, document.flip) == (1, flip)
    assert f"{flip} edge" in read_pages(document)[0].text
