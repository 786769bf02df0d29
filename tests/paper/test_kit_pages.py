"""What the guide, the score sheet, the box and the calibration sheet all promise."""

from dataclasses import replace

import pytest
from PIL import ImageChops

from pnp.paper.area import Area
from pnp.paper.box import tuck_box
from pnp.paper.calibration import calibration_sheet
from pnp.paper.guide import print_guide
from pnp.paper.raster import rasterise
from pnp.paper.score_sheet import Tally, score_sheet
from pnp.text.language import Language
from pnp_engine.core.errors import BadInput
from tests.paper.geometry import embedded_fonts, inside, read_pages
from tests.paper.stand_ins import deck_of, press_with

CONTENTS = [("cards.pdf", "The deck", 13), ("box.pdf", "A box for it", 1), ("report.html", "How it played", 0)]
MAKERS = {
    "guide": lambda press: print_guide(press, CONTENTS, "Use two ordinary decks."),
    "scores": lambda press: score_sheet(press, 10),
    "box": lambda press: tuck_box(deck_of(press, [20, 20]), press, "2–5"),
    "calibration": calibration_sheet,
}


class Wordy(Language):
    def pattern(self, sentence):
        return f"{sentence} {'and so on ' * (len(sentence) // 20)}"


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::pnp._notices.Notice")
@pytest.mark.parametrize("kind", MAKERS)
@pytest.mark.parametrize(
    ("paper", "margin", "rtl"),
    [("a5", 6.35, True), ("letter", 25, False), ("a3", 6.35, False), ("90x90", 6.35, False), ("600x100", 3, True)],
)
def test_long_text_keeps_the_margin_in_grey_with_a_footer(kind, paper, margin, rtl):
    press = press_with(paper=paper, margin=margin, ink="grey", validated=False, title="A long title " * 7)
    document = MAKERS[kind](replace(press, language=Wordy(rtl=rtl)))
    assert set(embedded_fonts(document).values()) == {True}
    for drawing, page in zip(document.pages, read_pages(document), strict=True):
        assert "not validated" in page.text
        assert all(len(set(colour)) == 1 for colour in page.colours)
        image = rasterise(drawing, round(2 * drawing.width), round(2 * drawing.height))
        pixel = drawing.width / image.width, drawing.height / image.height
        inked = Area(*(at * pixel[side % 2] for side, at in enumerate(ImageChops.invert(image).getbbox())))
        assert inside(inked, page.area.grown(-margin), tolerance=0.5)


@pytest.mark.filterwarnings("ignore::pnp._notices.Notice")
@pytest.mark.parametrize("kind", MAKERS)
def test_a_margin_that_leaves_no_page_is_refused(kind):
    with pytest.raises(BadInput, match="--margin"):
        MAKERS[kind](press_with(paper="90x90", margin=50))


@pytest.mark.parametrize(
    ("typed", "advice"),
    [({}, "no backs"), ({"layout": "duplex", "flip": "short"}, "short edge"), ({"layout": "fold"}, "dashed line")],
)
def test_the_guide_lists_the_kit_and_explains_the_chosen_layout(typed, advice):
    (page,) = read_pages(MAKERS["guide"](press_with(paper="letter", size="bridge", **typed)))
    for words in (advice, "cards.pdf", "13 sheets", "1 sheet", "ordinary decks", "Letter", "57.15 × 88.9 mm"):
        assert words in page.text
    assert "0 sheets" not in page.text


@pytest.mark.parametrize("players", [2, 5, 10])
def test_a_match_has_a_game_and_a_column_for_each_player(players):
    (page,) = read_pages(score_sheet(press_with(), players))
    assert page.text.count(f"Game {players}") == page.text.count("Total") >= 1
    assert f"Game {players + 1}" not in page.text
    assert len({round(stroke.start[0], 2) for stroke in page.strokes if stroke.area.height > 1}) == players + 2


def test_each_team_has_a_column_for_its_sum():
    (page,) = read_pages(score_sheet(press_with(), 6, Tally(teams=3)))
    assert "Team 3" in page.text and "Team 4" not in page.text and "during play" not in page.text
    assert len({round(stroke.start[0], 2) for stroke in page.strokes if stroke.area.height > 1}) == 6 + 3 + 2


def test_a_long_match_runs_over_pages_with_a_place_for_points_in_each_game():
    text = " ".join(page.text for page in read_pages(score_sheet(press_with(), 3, Tally(games=20, during_play=True))))
    assert "Game 20" in text and "Game 21" not in text and text.count("during play") == 20


def test_a_match_to_points_keeps_a_running_total():
    (page,) = read_pages(score_sheet(press_with(), 2, Tally(target=60)))
    assert "60 points" in page.text and page.text.count("Total") == page.text.count("Game ") > 5
