import io
import json
import os
import subprocess
import sys
from collections import Counter

import pytest
from PIL import Image, ImageColor

from pnp.paper.drawing import Drawing, Figure, rectangle
from pnp.paper.images import shop_files, tts_files
from pnp.paper.raster import rasterise
from tests.paper.stand_ins import BACK_COLOUR, deck_of, face_colour, press_with


def opened(data):
    return Image.open(io.BytesIO(data))


@pytest.mark.parametrize("size", [(825, 1125), (101, 37)])
def test_a_drawing_fills_exactly_the_pixels_asked_for(size):
    image = rasterise(Drawing(63.5, 88.9, (Figure(rectangle(-1, -1, 70, 99), "#ff8000"),)), *size)
    assert (image.size, image.mode) == (size, "RGB")
    assert image.getcolors() == [(size[0] * size[1], (255, 128, 0))]


@pytest.mark.parametrize(
    ("typed", "size"), [({}, (825, 1125)), ({"bleed": 3.048}, (822, 1122)), ({"bleed": 0}, (750, 1050))]
)
def test_shop_images_have_their_bleed_at_300_dpi(typed, size):
    press = press_with(format="shop", **typed)
    files = shop_files(deck_of(press, [8, 5]), press)
    assert files.pop("quantities.csv") == b"file,quantity\ncard-1.png,8\ncard-2.png,5\n"
    colours = {"card-1.png": face_colour(1), "card-2.png": face_colour(2), "back.png": BACK_COLOUR}
    assert files.keys() == colours.keys()
    for name, colour in colours.items():
        image = opened(files[name])
        assert image.size == size
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
        assert image.getpixel((0, 0)) == image.getpixel((size[0] - 1, size[1] - 1)) == ImageColor.getrgb(colour)


def test_each_card_id_points_at_its_face_on_its_sheet(tmp_path):
    press = press_with(format="tts", size="40x20")
    copies = [3, 2, *[1] * 70]
    files = tts_files(deck_of(press, copies), press, tmp_path / "my deck")
    (pile,) = json.loads(files["deck.json"])["ObjectStates"]
    cards = pile["ContainedObjects"]
    assert pile["DeckIDs"] == [card["CardID"] for card in cards]
    assert pile["DeckIDs"][:5] + pile["DeckIDs"][-3:] == [100, 100, 100, 101, 101, 169, 200, 201]
    assert Counter(card["Nickname"] for card in cards) == {str(at): count for at, count in enumerate(copies, 1)}
    images = {}
    for key, sheet in pile["CustomDeck"].items():
        folder, name = sheet["FaceURL"].rsplit("/", 1)
        assert folder.startswith("file:///") and folder.endswith(f"{tmp_path.name}/my deck")
        assert sheet["BackURL"] == f"{folder}/back.png" and sheet["BackIsHidden"]
        assert 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7
        images[key] = opened(files[name])
        assert images[key].mode == "RGB" and max(images[key].size) <= 4096
    for card in cards:
        key, slot = divmod(card["CardID"], 100)
        sheet, image = pile["CustomDeck"][str(key)], images[str(key)]
        row, column = divmod(slot, sheet["NumWidth"])
        corner = column * image.width // sheet["NumWidth"], row * image.height // sheet["NumHeight"]
        assert image.getpixel(corner) == ImageColor.getrgb(face_colour(int(card["Nickname"])))


def test_a_single_card_is_saved_as_a_card_and_the_bytes_repeat(tmp_path):
    press = press_with(format="tts", size="mini")
    files = tts_files(deck_of(press, [1]), press, tmp_path)
    (card,) = json.loads(files["deck.json"])["ObjectStates"]
    assert (card["Name"], card["CardID"], list(card["CustomDeck"])) == ("Card", 100, ["1"])
    assert files == tts_files(deck_of(press, [1]), press, tmp_path)


@pytest.mark.skipif(sys.platform != "linux", reason="only there does the locale decide how names are spelt")
@pytest.mark.parametrize("name", ["décor".encode(), b"d\xe9cor"])
def test_an_accented_folder_in_the_c_locale_is_named_rightly_or_refused(tmp_path, name):
    command = [sys.executable, "-m", "pnp", "cards", "linko", "--no-check", "--only=1", "--format=tts", "-o", name]
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = subprocess.run(command, cwd=tmp_path, env=os.environ | locale, capture_output=True)
    if name == "décor".encode():
        saved = json.loads((tmp_path / os.fsdecode(name) / "deck.json").read_bytes())
        assert saved["ObjectStates"][0]["CustomDeck"]["1"]["BackURL"] == f"file://{tmp_path.resolve()}/décor/back.png"
    else:
        assert (result.returncode, b"UTF-8" in result.stderr) == (2, True)
