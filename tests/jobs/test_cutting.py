"""The ways to print and cut, with both games' real cards and kits."""

import tomllib
from collections import Counter
from dataclasses import replace

import pytest
from click.testing import CliRunner

import pnp
from pnp.cli.cards import command
from pnp.paper.guide_passages import passages
from pnp.variant.rules_code import rules_code
from tests.jobs.folders import files_in
from tests.paper.geometry import bounds, read_pages, text_of
from tests.paper.stand_ins import press_with
from tests.paper.test_machines import assert_cuts_on_cards, dxf_cuts

THIEF = {"card.thief.do": "take 2 from anyone"}


@pytest.mark.parametrize(("name", "cards"), [("linko", 110), ("cool-runnings", 60)])
def test_a_whole_deck_with_blanks_and_its_cut_lines(tmp_path, name, cards):
    written = pnp.write_cards(name, tmp_path / "my.deck.pdf", check=False, cutter="silhouette", blanks=3)
    files, pages = files_in(tmp_path), read_pages(tmp_path / "my.deck.pdf")
    assert {file.path.name for file in written} == set(files) and len(files) == 5
    counted = Counter(one.name for page in pages for one in page.placements)
    assert counted["card-blank"] == 3 and counted.total() == cards + 3
    for page in pages:
        assert_cuts_on_cards(files, "my.deck-last" if page is pages[-1] else "my.deck", page)
    assert all(rules_code(pnp.load_variant(name)) in page.text for page in (pages[0], pages[-1]))


def test_cut_lines_replace_their_like_but_no_file_of_the_users(tmp_path):
    def write(only):
        pnp.write_cards("linko", tmp_path / "a.pdf", check=False, cutter="silhouette", only=only)

    (tmp_path / "a.svg").write_text("mine")
    with pytest.warns(pnp.Notice, match="a.svg.bak"):
        write("1x9")
    with pytest.warns(pnp.Notice, match="a-last.svg, a-last.dxf from an earlier run"):
        write("1x2")
    assert {name: data for name, data in files_in(tmp_path).items() if "bak" in name} == {"a.svg.bak": b"mine"}


def test_the_command_gives_the_place_and_size_of_the_cut_lines(tmp_path):
    arguments = ["linko", "-o", str(tmp_path / "a.pdf"), "--no-check", "--cutter", "silhouette", "--only", "1"]
    said = CliRunner().invoke(command, arguments).output
    block = bounds(point for cut in dxf_cuts((tmp_path / "a.dxf").read_bytes(), 297) for point in cut)
    assert f"X {block.left:.2f} mm, Y {block.top:.2f} mm" in said and f"{block.width:.2f} × {block.height:.2f}" in said


@pytest.mark.parametrize(
    ("options", "advice"), [({"cutter": "cricut"}, "--cutter none"), ({"canvas": "825x1125"}, "--format shop")]
)
def test_a_refusal_writes_nothing(tmp_path, options, advice):
    with pytest.raises(pnp.BadInput, match=advice):
        pnp.write_cards("linko", tmp_path / "a.pdf", **options)
    assert not files_in(tmp_path)


def test_the_code_follows_the_rules_and_nothing_else():
    def code(changes, name="linko"):
        return rules_code(pnp.load_variant(name, changes))

    first, second = {"rule.a.do": "draw 1"}, {"rule.b.do": "score 1"}
    rules = [{}, {"setup.hand": 9}, {"notes": "No talking."}, THIEF, THIEF | {"card.thief.text": "Shout."}]
    codes = [*map(code, rules), code(first | second), code(second | first), code({}, "cool-runnings")]
    assert len(set(codes)) == len(codes)
    looks = {"title": "Friday", "theme.7": "teal", "print.paper": "a5", "players": [3], "setup.hand": 13}
    assert code(looks) == code({}) == "#FBX5M"
    assert code(THIEF | {"card.thief.colour": "teal", "card.thief.title": "Robber"}) == code(THIEF)


PASSAGES = {
    "Turn the sheets over on their short edge": {"layout": "backs", "flip": "short"},
    "margins of 3 / 4 / 12 / 5 mm": {"margin": "3,4,12,5"},
    "With a guillotine": {"marks": "lines"},
    "no marks": {"marks": "none"},
    "one card on each page": {"format": "pages"},
    "750 × 1125 px": {"format": "shop", "size": "usa", "canvas": "750x1125"},
    "sleeves of up to 67 × 92.9 mm": {"sleeves": True},
    "2 blank cards": {"blanks": 2},
    "2.5 × 3.5 in cards": {"size": "2.5x3.5in"},
}


@pytest.mark.parametrize("words", [None, *PASSAGES])
def test_a_passage_of_the_guide_appears_only_when_it_applies(words):
    advice = passages(replace(press_with(**PASSAGES.get(words, {})), code="#BCDFG"), {})
    said = " ".join(part for title, paragraphs in advice for part in (title, *paragraphs)).replace("\u00a0", " ")
    assert [one for one in (*PASSAGES, "Silhouette", "Cricut") if one in said] == ([words] if words else [])
    assert "#BCDFG" in said


@pytest.mark.slow
def test_a_kit_for_a_silhouette_and_a_second_pass_remakes_itself(tmp_path):
    variant, kit = pnp.load_variant("cool-runnings", {"ice.dry": True, "notes": "Be kind."}), tmp_path / "kit"
    pnp.export_kit(variant, kit, check=False, cutter="silhouette", layout="backs", margin=(3, 4, 12, 5), blanks=2)
    files, guide = files_in(kit), text_of(kit / "print-guide.pdf")
    for stem in ("cards", "tokens", "reference-cards"):
        assert_cuts_on_cards(files, stem, read_pages(kit / f"{stem}.pdf")[0])
        block = bounds(point for cut in dxf_cuts(files[f"{stem}.dxf"], 297) for point in cut)
        assert f"{stem}.dxf: {round(block.width, 2):g} × {round(block.height, 2):g} mm" in guide
    assert {one.name for page in read_pages(kit / "backs.pdf") for one in page.placements} == {"card-back"}
    for name in ("cards", "backs", "tiles", "pieces", "tokens", "box", "rules.en", "poker"):
        assert all(rules_code(variant) in page.text for page in read_pages(kit / f"{name}.pdf")), name
    assert text_of(kit / "reference-cards.pdf").count(rules_code(variant)) == max(variant.players) + 1
    for page in read_pages(kit / "tiles.pdf") + read_pages(kit / "pieces.pdf"):
        drawn = bounds(point for stroke in page.strokes for point in stroke[:2])
        assert drawn.left >= 5 and drawn.top >= 3 and drawn.right <= 210 - 4 and drawn.bottom <= 297 - 12
    pnp.export_kit(kit / "variant.toml", tmp_path / "again", check=False)
    assert files_in(tmp_path / "again") == files


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "names", "words"),
    [
        ({"cutter": "cricut"}, {"cricut/cards-01.png", "cricut/reference-cards-01.png"}, "cards-01.png: 180.92 × "),
        ({"format": "shop", "canvas": "825x1125"}, {"shop/card-7.png", "shop/back.png"}, "quantities.csv"),
        ({"format": "pages"}, {"cards.pdf"}, "one card on each page"),
    ],
)
def test_a_kits_guide_speaks_of_its_files_and_its_variant_is_format_2(tmp_path, options, names, words):
    pnp.export_kit("linko", tmp_path, check=False, only="7", **options)
    files = files_in(tmp_path)
    stated = tomllib.loads(files["variant.toml"].decode())
    assert names <= set(files) and words in text_of(tmp_path / "print-guide.pdf")
    assert stated["format"] == 2 and options.items() <= stated["print"].items() and "marks" not in stated["print"]


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["md", "html"])
def test_a_rulebook_for_the_screen_has_the_code(tmp_path, ending):
    file = pnp.write_rules("linko", tmp_path / f"rules.{ending}", check=False)
    assert file.path.read_text(encoding="utf-8").count(rules_code(pnp.load_variant("linko"))) == 1


@pytest.mark.slow
def test_a_kit_points_out_the_sheets_of_a_larger_deck(tmp_path):
    pnp.export_kit("linko", tmp_path, check=False, cutter="cricut", only="7x9")
    with pytest.warns(pnp.Notice, match="also holds cricut/cards-02.png from"):
        pnp.export_kit("linko", tmp_path, check=False, cutter="cricut", only="7x1")
