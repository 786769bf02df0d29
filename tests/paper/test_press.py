import pytest

from pnp.paper.lettering import label
from tests.paper.stand_ins import press_with


@pytest.mark.parametrize(("title", "seen"), [("Go!", "Go!"), ("אב!", "!בא")])
def test_a_title_keeps_its_own_direction_on_a_right_to_left_page(title, seen):
    press = press_with(title=title, rtl=True)
    line = label(press.language, press.printed_title, 0, 0, 3).line
    assert "".join(glyph.text for run in line.runs for glyph in run.glyphs).replace("\u200e", "") == seen
