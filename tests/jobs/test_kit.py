import re
from collections import Counter

import pytest
from PIL import Image

from pnp import check, list_variants, load_variant
from tests.jobs.folders import files_in
from tests.paper.geometry import embedded_fonts, read_pages, text_of

SHARED = {"print-guide.pdf", "cards.pdf", "rules.en.pdf", "reference-cards.pdf", "poker.pdf", "box.pdf", "report.html"}


def cards(path):
    return Counter(card.name for page in read_pages(path) for card in page.placed("card-"))


@pytest.mark.parametrize("name", [variant["name"] for variant in list_variants()])
@pytest.mark.slow
def test_no_bundled_variant_fails_its_check(name):
    assert check(load_variant(name)).verdict != "fail"


def test_the_standard_kit(pnp, folder):
    result = pnp("export linko -o kit --lang en --lang zh_tw")
    kit = files_in(folder / "kit")
    assert set(kit) == SHARED | {"rules.zh-TW.pdf", "score-sheet.pdf", "variant.toml"}
    assert cards(kit["cards.pdf"]) == {**{f"card-{value}": 8 for value in range(1, 14)}, "card-X": 5, "card-marker": 1}
    assert len(kit["cards.pdf"]) < 300_000
    assert all(set(embedded_fonts(data).values()) == {True} for name, data in kit.items() if name.endswith(".pdf"))
    assert "搶奪" in text_of(kit["rules.zh-TW.pdf"])
    assert "1 more joker" in text_of(kit["poker.pdf"]) and "has been checked" in text_of(kit["poker.pdf"])
    assert sum(len(page.placed("reference")) for page in read_pages(kit["reference-cards.pdf"])) == 5
    assert "13 sheets of A4" in result.stdout and "Next: open kit/print-guide.pdf" in result.stdout


def test_a_hand_typed_variant_gets_its_own_kit_which_makes_itself_again(pnp, folder):
    Image.new("RGB", (800, 1100), "orange").save(folder / "貓.png")
    typed = 'extends="linko"\nplayers=2\n[deck]\nvalues=9\ncopies=5\njokers=2\n[setup]\nhand=9\n[theme]\njoker="貓.png"'
    (folder / "my deck.toml").write_text(typed, encoding="utf-8")
    pnp("export 'my deck.toml' -o 'первый kit' --paper letter --layout duplex --lang de --lang en")
    first = files_in(folder / "первый kit")
    assert cards(first["cards.pdf"])["card-back"] == 48 and "The game has 48 cards." in text_of(first["rules.en.pdf"])
    (folder / "貓.png").unlink()
    pnp("export 'первый kit/variant.toml' -o second")
    assert files_in(folder / "second") == first


def test_counts_that_cannot_be_dealt_are_dropped_with_a_notice(pnp, folder):
    assert "for 2 or 3" in pnp("export linko --set deck.copies=4 -o kit").stderr
    assert cards(folder / "kit/cards.pdf").total() == 58
    assert load_variant(folder / "kit/variant.toml").players == (2, 3)


@pytest.mark.parametrize(("name", "own"), [("cool-runnings", set()), ("cool-runnings-dry", {"tokens.pdf"})])
def test_the_cool_runnings_kits(pnp, folder, name, own):
    pnp(f"export {name} -o kit")
    kit = files_in(folder / "kit")
    assert set(kit) == SHARED | own | {"tiles.pdf", "pieces.pdf", "variant.toml"}
    assert cards(kit["cards.pdf"]).total() == 60 and len(read_pages(kit["tiles.pdf"])) == 6


def test_a_users_own_variant_file_is_never_replaced(pnp, folder):
    (folder / "variant.toml").write_text(mine := 'extends = "linko"  # my notes')
    assert "would replace it" in pnp("export variant.toml -o .", status=2).stderr
    assert files_in(folder) == {"variant.toml": mine.encode()}


@pytest.mark.slow
def test_edits_and_strangers_files_in_a_kits_way_are_kept(pnp, folder):
    line = "export linko-mini --no-check -o kit"
    pnp(line)
    first = files_in(folder / "kit")
    assert not pnp(line).stderr and files_in(folder / "kit") == first
    mine = {"variant.toml": first["variant.toml"].replace(b"hand = 9", b"hand = 8"), "report.html": b"my report"}
    for name, data in mine.items():
        (folder / "kit" / name).write_bytes(data)
    assert "kept as variant.toml.bak" in pnp(line).stderr
    assert files_in(folder / "kit") == first | {f"{name}.bak": data for name, data in mine.items()}


def test_the_terminals_command_prints_a_missing_card_that_matches_the_kit(pnp, folder, monkeypatch):
    pnp("export linko --set setup.hand=1 --players 2 --no-check --size bridge --paper letter -o kit")
    monkeypatch.chdir(folder / "kit")
    command = re.search(r"pnp (cards .*? missing\.pdf)", pnp("poker variant.toml --no-check").stdout)[1]
    pnp(command)
    ((spare,),) = (page.placed("card-") for page in read_pages(folder / "kit/missing.pdf"))
    assert spare.name == "card-X" and "--size=bridge" in command and "variant.toml" in command


@pytest.mark.slow
def test_an_older_kits_files_are_pointed_out_and_kept(pnp, folder):
    pnp("rules linko-duel --no-check -o kit/rules.fr.pdf")
    (folder / "kit/mine.pdf").write_bytes(b"mine")
    assert "also holds rules.fr.pdf from" in pnp("export linko-duel --no-check -o kit").stderr
    assert {"rules.fr.pdf", "mine.pdf"} < set(files_in(folder / "kit"))
