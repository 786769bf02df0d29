import pytest

from pnp._notices import Notice, collecting
from pnp.paper.drawing import Drawing
from pnp.paper.lettering import paragraph
from pnp.paper.pdf import Document
from pnp.text.fonts import BOLD, REGULAR, bundled, fallback_chain
from pnp.text.language import Language
from pnp.text.shaping import Span, StyledText
from pnp_engine.core.errors import BadInput
from tests.paper.geometry import embedded_fonts, reader

HEBREW, ARABIC = Language("he", rtl=True), Language("ar", rtl=True)


def lines(code, text, ems):
    return [shape.line.text for shape in paragraph(Language(code), text, ems, 1).shapes]


def seen(language, text):
    """The characters from left to right."""
    return "".join(glyph.text for run in StyledText([Span(text)], language).line().runs for glyph in run.glyphs)


@pytest.mark.parametrize("ems", range(4, 12))
def test_chinese_and_japanese_lines_never_start_with_closing_punctuation(ems):
    for code, text in (
        ("zh-TW", "每人拿十三張牌，（不要）給人看。好嗎？「好」！"),
        ("ja", "ジョーカーを、ちょっと「出す」。"),
    ):
        found = lines(code, text, ems)
        assert "".join(found) == text
        assert not [line for line in found if line[0] in "，。、）」！？ーョょっ" or line[-1] in "（「"]


def test_korean_and_thai_break_between_words():
    assert lines("ko", "카드를 한 장씩 내려놓습니다", 8) == ["카드를 한 장씩", "내려놓습니다"]
    assert lines("th", "ภาษาไทยง่ายมาก", 2.6) == ["ภาษา", "ไทย", "ง่าย", "มาก"]


def test_a_catalog_can_keep_a_word_whole():
    block = paragraph(Language("th", unbroken=("โจ๊กเกอร์",)), "การ์ดโจ๊กเกอร์", 4.6, 1)
    assert [shape.line.text for shape in block.shapes] == ["การ์ด", "โจ๊กเกอร์"] != lines("th", "การ์ดโจ๊กเกอร์", 4.6)


def test_a_word_longer_than_the_line_is_split():
    block = paragraph(Language(), "W" * 50, 10, 1)
    assert "".join(shape.line.text for shape in block.shapes) == "W" * 50
    assert max(shape.line.width for shape in block.shapes) <= 10


def test_right_to_left_text_keeps_numbers_and_latin_words_in_order():
    assert seen(HEBREW, "אב 13 גד") == "דג 13 בא"
    assert seen(HEBREW, f"אב {HEBREW.signed(-2)} גד") == "דג −2 בא"
    assert seen(HEBREW, "אב Linko (Abluxxen)") == "Linko (Abluxxen) בא"


def test_a_wrapped_right_to_left_paragraph_starts_on_the_first_line_at_the_right():
    first, second = paragraph(HEBREW, "אחת שתיים שלוש", 6, 1).shapes
    assert (first.line.text, second.line.text) == ("אחת שתיים", "שלוש")
    assert second.x + second.line.width == pytest.approx(6)


def test_arabic_and_devanagari_are_shaped():
    def glyphs(language, text):
        return [glyph.number for run in StyledText([Span(text)], language).line().runs for glyph in run.glyphs]

    assert len(set(glyphs(ARABIC, "ععع"))) == 3
    assert len(glyphs(Language("hi"), "क्ष")) == 1


def test_direction_controls_do_not_crash_and_joiners_stay():
    assert "\u200c" in StyledText([Span("\u2066می\u200cخواهم\u2069")], ARABIC).text


def test_a_character_that_no_font_has_is_named_and_left_out():
    with pytest.warns(Notice, match=r"PARTY POPPER \(U\+1F389\)"):
        assert StyledText([Span("Yes🎉!")], Language()).text == "Yes!"


@pytest.mark.parametrize("text", ["Office ties", "每人拿十三張牌", "الآخرين", "खिलाड़ी", "ผู้เล่นน้ำ", "Привет"])
def test_text_of_any_script_is_embedded_and_can_be_copied(text):
    document = Document((Drawing(100, 20, (paragraph(Language(), text, 100, 5),)),), "")
    assert set(embedded_fonts(document).values()) == {True}
    assert reader(document).pages[0].extract_text().strip() == text


def test_bold_is_a_real_weight_with_a_name_of_its_own():
    regular, bold = bundled("sans", REGULAR), bundled("sans", BOLD)
    glyph = regular.shaper.get_nominal_glyph(ord("n"))
    assert regular.name != bold.name
    assert regular.subset([glyph], False)[0] != bold.subset([glyph], False)[0]


def test_a_users_font_comes_first_and_a_broken_one_is_named(tmp_path):
    own = bundled("display", REGULAR).path
    assert StyledText([Span("a")], Language(fonts=(own,))).line().runs[0].font.path == own
    (broken := tmp_path / "broken.ttf").write_text("no font")
    with pytest.raises(BadInput, match=r"broken\.ttf is not a font"):
        fallback_chain("en", REGULAR, (broken,))


def test_a_missing_character_gets_its_notice_every_time():
    for _ in range(2):
        with collecting() as notices:
            paragraph(Language(), "a\U000f0000", 20, 1)
        assert [notice.figures["code"] for notice in notices] == [0xF0000]


def test_a_font_that_is_replaced_is_read_again(tmp_path):
    path = tmp_path / "mine.ttf"
    for family, has_thai in (("display", False), ("thai", True)):
        path.write_bytes(bundled(family, REGULAR).path.read_bytes())
        assert fallback_chain("en", REGULAR, (path,))[0].has("ก") == has_thai
