import math
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from pnp._notices import Notice
from pnp.games.cool_runnings import edition
from pnp.games.cool_runnings.art import cards, cutouts, pieces, tile_sheets, track
from pnp.games.cool_runnings.art.pictograms import pictogram
from pnp.games.cool_runnings.words import attack_name
from pnp.paper.drawing import Drawing, Figure, Group, Picture, Text, place, rectangle
from pnp.paper.pdf import pdf_bytes
from pnp.paper.press import Press
from pnp.paper.raster import rasterise
from pnp.paper.settings import PrintSettings
from pnp.paper.sheets import card_sheets
from pnp.paper.sizes import PAPER_SIZES
from pnp.text.language import Language
from pnp.variant.model import Variant, theme_keys
from pnp_engine.core.errors import BadInput
from pnp_engine.core.options import Rules
from pnp_engine.games.cool_runnings import rules as game

DRY = {"ice.dry": True}
ONE_OF_EACH = {f"deck.{attack}": [4 if at % 2 else -3] for at, attack in enumerate(game.ATTACKS)}
TWO_TILES = {"track.tiles": 2, "track.layouts": ["lava", "+2 . ice -1 . lava . +9"]}


def extras(*arguments):
    return {name: document for name, (document, _) in edition.extras(*arguments).items()}


def variant(changes=None, players=4, theme=None):
    return Variant(
        "test", game.COOL_RUNNINGS, Rules(game.COOL_RUNNINGS.options, changes), (2, players), {}, theme=theme or {}
    )


def press(**settings):
    return Press("Test", PrintSettings.of(settings))


def pixels(drawing, per_mm=3):
    return rasterise(drawing, round(drawing.width * per_mm), round(drawing.height * per_mm))


def inked(image):
    """White wherever the paper is not."""
    return image.convert("L").point(lambda level: 255 * (level < 250))


def darkness(image):
    return 1 - min(ImageStat.Stat(image).mean) / 255


def inside(drawing, kind):
    for shape in drawing.shapes:
        if isinstance(shape, kind):
            yield shape
        if isinstance(shape, Group | Drawing):
            yield from inside(shape, kind)


def names(document):
    return [part.name for page in document.pages for part in inside(page, Drawing) if part.name]


def every_card(deck):
    return [*(face.drawing for face in deck.faces), deck.back]


def test_the_deck_is_the_pack():
    standard = variant()
    faces = edition.deck(standard, press(), 0).faces
    assert sum(face.copies for face in faces) == 60
    assert {face.key: face.copies for face in faces} == {str(card): n for card, n in game.cards(standard.rules).items()}
    assert all(face.key.startswith(face.aliases[0]) for face in faces)
    assert len({face.drawing.shapes for face in faces}) == len(faces)


def test_a_card_is_one_named_drawing_without_words():
    for card in every_card(edition.deck(variant(DRY | ONE_OF_EACH), press(), 0)):
        assert card.name
        assert not list(inside(card, Text))
        assert not any(part.name for part in inside(card, Drawing))


def test_the_deck_is_a_small_file():
    duplex = press(layout="duplex")
    assert len(pdf_bytes(card_sheets(edition.deck(variant(DRY), duplex, 3.175), duplex))) <= 300_000


@pytest.mark.slow
@pytest.mark.parametrize("size", ["poker", "mini", "tarot", "20x20", "120x50", "30x120"])
def test_cards_paint_their_bleed_and_faces_keep_a_white_edge(size):
    chosen = press(size=size)
    _, width, height = chosen.settings.size
    deck = edition.deck(variant(DRY | ONE_OF_EACH), chosen, 2)
    for card in every_card(deck):
        assert (card.width, card.height, card.bleed) == (width, height, 2)
        under = Figure(rectangle(0, 0, width + 4, height + 4), "#ff00ff")
        image = pixels(Drawing(width + 4, height + 4, (under, place(card, 2, 2))), 4)
        assert (255, 0, 255) not in {colour for _, colour in image.getcolors(2**24)}
        if card is not deck.back:
            left, top, right, bottom = inked(image).getbbox()
            assert min(left, top, image.width - right, image.height - bottom) >= 4 * (2 + 1)


def test_low_ink_covers_under_a_tenth_of_every_card():
    busiest = {f"deck.{attack}": [8] for attack in game.ATTACKS} | {"dry.costs": [4] * 7}
    for card in every_card(edition.deck(variant(DRY | busiest), press(ink="low"), 0)):
        levels = pixels(card, 12).convert("L").histogram()
        assert sum(levels[:200]) / sum(levels) < 0.1, card.name


def test_tiles_are_light_on_ink():
    for ink, most in (("colour", 0.15), ("low", 0.05)):
        assert all(darkness(pixels(page, 1)) < most for page in extras(variant(), press(ink=ink))["tiles.pdf"].pages)


def test_grey_has_no_colour():
    themed = variant(DRY | ONE_OF_EACH, 6, {"salt": "#ff0000", "back": "#00ff00"})
    documents = [*extras(themed, press(ink="grey")).values()]
    documents.append(extras(variant(TWO_TILES), press(ink="grey"))["pieces.pdf"])
    drawings = [
        *every_card(edition.deck(themed, press(ink="grey"), 0)),
        *(page for document in documents for page in document.pages),
        cards.small_card("salt", -2, themed.rules, themed.theme, "grey"),
        cards.small_back(themed.theme, "grey"),
        track.small_tile((0, 2, "ice", "lava"), "grey"),
        *(draw("grey") for draw in (track.start, track.finish, pieces.token, pieces.mascot)),
    ]
    for drawing in drawings:
        colours = {colour for figure in inside(drawing, Figure) for colour in (figure.fill, figure.stroke) if colour}
        colours |= {text.colour for text in inside(drawing, Text)}
        assert all(colour[1:3] == colour[3:5] == colour[5:] for colour in colours)


def test_pictograms_differ_in_silhouette():
    shapes = [inked(rasterise(pictogram(attack, "colour"), 40, 40)) for attack in game.ATTACKS]
    for one, other in combinations(shapes, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] / 255 > 0.2


def test_spaces_and_pieces_differ_without_colour():
    spaces = [track.space(kind, "grey") for kind in (game.PLAIN, game.LAVA, game.ICE, 2, -2)]
    for drawings in (spaces, [pieces.piece(seat, "grey") for seat in range(game.MAX_PLAYERS)]):
        outlines = {tuple(figure.outline for figure in inside(drawing, Figure)) for drawing in drawings}
        assert len(outlines) == len(drawings)


def test_only_dry_cards_show_their_cost():
    def first(changes):
        return edition.deck(variant(ONE_OF_EACH | changes), press(), 0).faces[0].drawing

    cheap, dear = ({"dry.costs": [cost] * 7} for cost in (0, 9))
    assert first(cheap) == first(dear)
    assert len({first(cheap), first(DRY | cheap), first(DRY | dear)}) == 3


def test_a_theme_changes_only_what_it_names_and_leaves_the_corners(tmp_path):
    Image.new("RGB", (800, 1100), "black").save(picture := tmp_path / "night.png")
    theme = {"salt": picture, "rub": "#000000", "back": picture}
    assert set(theme) <= set(theme_keys(variant().game, variant().rules))
    plain, themed = (edition.deck(variant(ONE_OF_EACH, theme=entries), press(), 0) for entries in ({}, theme))
    changed = {
        one.aliases[0]: (one, other) for one, other in zip(plain.faces, themed.faces, strict=True) if one != other
    }
    assert set(changed) == {"salt", "rub"}
    assert list(inside(themed.back, Picture))
    before, after = (pixels(face.drawing) for face in changed["salt"])
    assert after.getpixel((95, 120)) == (0, 0, 0)
    assert before.crop((14, 14, 36, 56)) == after.crop((14, 14, 36, 56))


def test_attack_names_are_translated():
    assert len({attack_name(Language(), attack) for attack in game.ATTACKS}) == len(game.ATTACKS)
    assert attack_name(Language("de", messages={"Salt": ("Salz",)}), "salt") == "Salz"


def test_the_kit_has_every_tile_and_tokens_only_when_dry():
    wet = extras(variant({"track.tiles": 3}), press())
    assert list(wet) == ["tiles.pdf", "pieces.pdf"]
    assert len(wet["tiles.pdf"].pages) == 5 + 1
    assert names(wet["pieces.pdf"]) == [f"{part}-{seat}" for seat in range(4) for part in ("label", "place")]
    dry = extras(variant(DRY | TWO_TILES | {"dry.tokens": 23}, 6), press(paper="a5"))
    assert names(dry["pieces.pdf"]) == [f"{part}-{seat}" for seat in range(6) for part in ("stand", "place")]
    assert sum(int(name.removeprefix("token-")) for name in names(dry["tokens.pdf"])) == 6 * 23


def test_tokens_can_always_be_changed():
    for total in range(1, 61):
        large, single = cutouts.token_set(total)
        for left in range(total + 1):
            assert left - cutouts.LARGE_TOKEN * min(large, left // cutouts.LARGE_TOKEN) <= single


def test_a_space_that_is_switched_off_is_drawn_plain():
    def pages(changes):
        return extras(variant({"track.tiles": 1} | changes), press())["tiles.pdf"].pages

    off = {"track.layouts": ["+2 lava ice"], "spaces.numbers": False, "spaces.lava": False, "spaces.ice": "off"}
    assert pages(off) == pages({"track.layouts": [". . ."]}) != pages({"track.layouts": ["+2 lava ice"]})


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_the_road_meets_every_edge_at_the_same_height(paper):
    def crossing(image, from_right):
        """The top and bottom of the road, just inside the outermost ink."""
        left, _, right, _ = image.getbbox()
        x = right - 2 if from_right else left + 1
        return image.crop((x, 0, x + 1, image.height)).getbbox()[1::2]

    pages = extras(variant(TWO_TILES), press(paper=paper))["tiles.pdf"].pages
    images = [inked(pixels(page, 2)) for page in pages]
    ends = [crossing(image, from_right) for image in images for from_right in (False, True)]
    for top, bottom in ends:
        assert (top, bottom) == pytest.approx(ends[0], abs=2)
        assert (bottom - top) / 2 >= 33


@pytest.mark.parametrize("paper", [*PAPER_SIZES, "297x210"])
def test_a_cap_fits_every_space(paper):
    for count in range(1, game.MAX_TILE_SPACES + 1):
        course = tile_sheets.course(press(paper=paper).settings, count)
        assert len(course.stops) == count
        assert course.space >= 33
        assert course.at(course.length) == pytest.approx((course.width / 2, 0, 0), abs=1e-6)
        assert all(math.dist(one[:2], other[:2]) > course.space for one, other in combinations(course.stops, 2))


def test_small_paper_is_told_what_would_do():
    with pytest.warns(Notice, match=r"only \d+ mm across.*--paper a5"):
        tile_sheets.tile_sheets(variant().rules, 4, press(paper="100x150"))
    with pytest.raises(BadInput, match="--margin"):
        extras(variant(), press(paper="100x150", margin=45))


class Wordy(Language):
    def pattern(self, sentence):
        return f"{sentence} {sentence[: len(sentence) // 2].partition('{')[0]}"


@pytest.mark.filterwarnings("ignore::pnp._notices.Notice")
@pytest.mark.parametrize(
    ("paper", "margin"), [("a4", 6.35), ("letter", 20), ("a5", 6.35), ("297x210", 10), ("90x90", 5), ("100x400", 5)]
)
def test_pages_keep_the_margin_and_their_footer_with_long_words(paper, margin):
    chosen = Press("Test", PrintSettings.of({"paper": paper, "margin": margin}), Wordy(rtl=paper == "a5"), False)
    for document in extras(variant(DRY | TWO_TILES, 6), chosen).values():
        for page in (document.pages[0], document.pages[-1]):
            left, top, right, bottom = (edge / 2 for edge in inked(pixels(page, 2)).getbbox())
            assert min(left, top, page.width - right, page.height - bottom) >= margin - 0.5
            runs = (run for text in inside(page, Text) for run in text.line.runs)
            assert "validated" in "".join(glyph.text for run in runs for glyph in run.glyphs)


def test_diagram_parts_have_their_sizes():
    rules = variant().rules
    sizes = {
        (14, 20): [cards.small_card("rub", 2, rules, {}, "colour"), cards.small_back({}, "colour")],
        (10, 10): [track.space(-2, "colour"), track.start("colour"), track.finish("colour")],
        (8, 8): [pieces.piece(5, "colour"), pieces.token("colour")],
    }
    for size, drawings in sizes.items():
        assert all((drawing.width, drawing.height) == size and drawing.name for drawing in drawings)
