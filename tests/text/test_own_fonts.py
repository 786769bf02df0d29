import io

import pytest
from fontTools.cffLib import CFFFontSet, FDArrayIndex, FDSelect, FontDict
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen

from pnp._notices import collecting
from pnp.paper.drawing import Drawing
from pnp.paper.lettering import label
from pnp.paper.pdf import Document, pdf_bytes
from pnp.text.catalog import load_language
from pnp.text.fonts import REGULAR, bundled
from pnp.text.language import Language
from pnp.text.shaping import Span, StyledText
from pnp_engine.core.errors import BadInput
from tests.paper.geometry import reader
from tests.text.readers import DPI, copied, printed

# Each letter is a bar, this many thousandths of an em high.
BARS = {"a": 200, "b": 400, "c": 600, "d": 800}
# The CIDs of the space and the letters. fontTools writes each in another of the three formats.
CHARSETS = {"scattered": [900, 4, 3, 700, 2], "a run": [2, 3, 4, 5, 6], "a long run": list(range(3, 303))}


def bar_font(path, cids=None, weight=400, family="Bars", licence=0):
    names = [f"cid{cid:05}" for cid in cids] if cids else ["space", *BARS]
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", *names])
    # Cyrillic а shares its glyph with a.
    builder.setupCharacterMap(dict(zip(map(ord, [" ", *BARS]), names, strict=False)) | {0x430: names[1]})
    heights, outlines = dict(zip(names[1:], BARS.values(), strict=False)), {}
    for name in (".notdef", *names):
        pen = T2CharStringPen(1000, None)
        if height := heights.get(name):
            pen.moveTo((200, 0))
            for point in ((800, 0), (800, height), (200, height)):
                pen.lineTo(point)
            pen.closePath()
        outlines[name] = pen.getCharString()
    builder.setupCFF("Bars", {}, outlines, {})
    builder.setupHorizontalMetrics(dict.fromkeys(outlines, (1000, 200)))
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2(usWeightClass=weight, fsType=licence)
    builder.setupPost()
    if cids:
        top, own = builder.font["CFF "].cff.topDictIndex[0], FontDict()
        own.Private, own.FontName = top.Private, "Bars"
        top.ROS, top.CIDCount = ("Adobe", "Identity", 0), max(cids) + 1
        top.FDArray, top.FDSelect = FDArrayIndex(), FDSelect(format=3)
        top.FDArray.append(own)
        top.FDSelect.gidArray = [0] * len(outlines)
        del top.Private
    builder.save(path)
    return path


def page_in(font, text):
    return pdf_bytes(Document((Drawing(60, 14, (label(Language(fonts=(font,)), text, 0, 12, 10),)),), ""))


def file_for(fonts, text="ab", bold=False, display=False):
    (run,) = StyledText([Span(text, bold)], Language(fonts=tuple(fonts)), display).line().runs
    return run.font.path


def notices_for(*fonts):
    with collecting() as notices:
        load_language("en", fonts)
    return [str(notice) for notice in notices]


@pytest.mark.parametrize("program", ["pdfium", "poppler", "mupdf", "ghostscript"])
@pytest.mark.parametrize("cids", [*CHARSETS.values(), None], ids=[*CHARSETS, "named glyphs"])
def test_each_letter_of_a_cff_font_prints_its_own_glyph(program, cids, tmp_path):
    image, em = printed(program, page_in(bar_font(tmp_path / "bars.otf", cids), "dbcaа")), 10 / 25.4 * DPI
    columns = [round((at + 0.5) * em) for at in range(5)]
    heights = [sum(image.getpixel((x, y)) < 128 for y in range(image.height)) / em for x in columns]
    assert heights == pytest.approx([0.8, 0.4, 0.6, 0.2, 0.2], abs=0.04)


@pytest.mark.parametrize("charset", CHARSETS)
def test_the_codes_of_a_cid_keyed_font_are_the_cids_of_its_charset(charset, tmp_path):
    page = reader(page_in(bar_font(tmp_path / "bars.otf", CHARSETS[charset]), "db")).pages[0]
    cids = CHARSETS[charset][4], CHARSETS[charset][2]
    assert f"<{cids[0]:04X}> <{cids[1]:04X}>".encode() in page.get_contents().get_data()
    (font,) = page["/Resources"]["/Font"].values()
    program, embedded = font["/DescendantFonts"][0]["/FontDescriptor"]["/FontFile3"], CFFFontSet()
    embedded.decompile(io.BytesIO(program.get_data()), None)
    assert set(embedded[0].charset) == {".notdef", *(f"cid{cid:05}" for cid in cids)}


@pytest.mark.parametrize("program", ["pdfium", "poppler", "mupdf"])
def test_letters_that_share_a_cff_glyph_are_copied_as_themselves(program, tmp_path):
    assert copied(program, page_in(bar_font(tmp_path / "bars.otf", CHARSETS["a run"]), "dadаbd")).strip() == "dadаbd"


def test_a_damaged_cff_font_is_refused(tmp_path):
    data = bytearray(bar_font(path := tmp_path / "bars.otf", CHARSETS["a run"]).read_bytes())
    start = int.from_bytes(data[data.index(b"CFF ") + 8 :][:4])
    data[start + 4 : start + 7] = b"\xff\xff\x04"
    path.write_bytes(data)
    with pytest.raises(BadInput, match="not a font that can be embedded"):
        load_language("en", (path,))


@pytest.mark.parametrize("bold_family", ["Bars", "Bars Bold"])
@pytest.mark.parametrize("step", [1, -1])
def test_regular_and_bold_files_give_regular_and_bold_in_headings_too(step, bold_family, tmp_path):
    regular, bold = bar_font(tmp_path / "r.otf"), bar_font(tmp_path / "b.otf", weight=700, family=bold_family)
    fonts = [regular, bold][::step]
    assert [file_for(fonts), file_for(fonts, bold=True), file_for(fonts, display=True)] == [regular, bold, bold]
    assert not notices_for(*fonts)


def test_families_keep_their_order(tmp_path):
    first = bar_font(tmp_path / "first.otf", family="First")
    second = [bar_font(tmp_path / f"{weight}.otf", weight=weight) for weight in (300, 900, 700, 400)]
    assert file_for([first, *second], bold=True) == first
    assert [file_for(second).stem, file_for(second, bold=True).stem] == ["400", "700"]


def test_a_heading_without_any_letter_of_the_users_font_keeps_the_display_face(tmp_path):
    assert file_for([bar_font(tmp_path / "r.otf")], "Set up", display=True) == bundled("display", REGULAR).path


def test_a_lone_regular_file_gets_a_notice_and_a_variable_font_none(tmp_path):
    (notice,) = notices_for(bar_font(tmp_path / "lone.otf"))
    assert "lone.otf has no bold" in notice
    assert not notices_for(bundled("display", REGULAR).path)


@pytest.mark.parametrize(("bits", "forbidden"), [(0, 0), (2, 1), (4, 0), (6, 0), (8, 0), (0x100, 1), (0x208, 1)])
def test_licence_bits_that_forbid_embedding_get_a_notice(bits, forbidden, tmp_path):
    notices = notices_for(bar_font(tmp_path / "mine.otf", weight=700, licence=bits))
    assert ["mine.otf forbid embedding" in notice for notice in notices] == [True] * forbidden
