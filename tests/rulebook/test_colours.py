from dataclasses import replace

from pnp.games import edition
from pnp.paper.press import Press
from pnp.paper.raster import rasterise
from pnp.paper.settings import PrintSettings
from pnp.rulebook.proof import proof_document
from pnp.text.language import Language
from pnp.text.po import Entry
from pnp.variant.loading import load_variant


def colours(drawing):
    image = rasterise(drawing, round(4 * drawing.width), round(4 * drawing.height))
    return {colour for _, colour in image.getcolors(image.width * image.height)}


def test_a_proof_in_grey_ink_has_no_colour():
    language = Language("sv", messages={"Deck": ("Lek",)}, catalog="sv.po")
    press = Press("Proof", PrintSettings(ink="grey"), language)
    (page,) = proof_document(press, [Entry("Deck"), Entry("Row")]).pages
    assert all(red == green == blue for red, green, blue in colours(page))


def test_an_attack_is_pictured_in_the_colour_of_its_themed_cards():
    variant = replace(load_variant("cool-runnings"), theme={"rub": "#00ff00"})
    figures = edition(variant.game).rulebook_material(variant, Press("Themed"), None).figures
    assert (0, 255, 0) in colours(figures["rub"])
    assert (0, 255, 0) not in colours(figures["salt"])
