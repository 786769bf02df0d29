import itertools
import random
import re

import pytest

from pnp._notices import collecting
from pnp.paper.conflicts import point_out_oddities, refuse_conflicts
from pnp.paper.imposition import impose
from pnp.paper.margins import Margins
from pnp.paper.settings import PrintSettings, matching_flags, oldest_format, without_newer_defaults
from pnp_engine.core.errors import BadInput
from tests.paper.test_advice import advised, random_options


@pytest.mark.parametrize(
    ("key", "typed", "read"),
    [
        ("size", "2.5x3.5in", ("2.5x3.5in", 63.5, 88.9)),
        ("size", '2 1/2" × 3 1/2"', ("2.5x3.5in", 63.5, 88.9)),
        ("size", "63mm x 3,5 IN", ("63x88.9", 63, 88.9)),
        ("size", "6.3x8.8cm", ("63x88", 63, 88)),
        ("size", "63,5x88", ("63.5x88", 63.5, 88)),
        ("paper", "12x18in", ("12x18in", 304.8, 457.2)),
        ("bleed", "0.125in", 3.175),
        ("bleed", "1/8 inch", 3.175),
        ("thickness", ".012in", 0.3048),
        ("offset", "-0.1in,2", (-2.54, 2)),
        ("margin", "6,35", 6.35),
        ("margin", "0,25in", 6.35),
        ("margin", "5,5,5,5", 5),
        ("margin", "1, 2,0.5in,4mm", Margins(1, 2, 12.7, 4)),
        ("margin", (1, "2", 3.5, "1cm"), Margins(1, 2, 3.5, 10)),
        ("canvas", "825 × 1125 px", ("825x1125", 825, 1125)),
    ],
)
def test_lengths_are_read_and_survive_a_file(key, typed, read):
    settings = PrintSettings.of({key: typed})
    assert getattr(settings, key) == read
    assert PrintSettings.of(settings.table()) == settings


@pytest.mark.parametrize(
    ("key", "typed", "said"),
    [
        ("margin", "1,2,3", "TOP,RIGHT,BOTTOM,LEFT"),
        ("margin", [6, 35], "TOP,RIGHT,BOTTOM,LEFT"),
        ("margin", "1,2,3,60", "from 0 to 50"),
        ("bleed", "1in", "not 25.4"),
        ("bleed", "3pt", "0.125in"),
        ("bleed", "1/0in", "must be a number"),
        ("scale", "100in,100", "must be a number"),
        ("size", "2.5x3.5", "from 20 to 400"),
        ("size", "1/2x3/4", "2.5x3.5in"),
        ("canvas", "825", "825x1125"),
        ("canvas", "0x5", "825x1125"),
        ("blanks", -1, "from 0 to"),
    ],
)
def test_bad_lengths_are_refused(key, typed, said):
    with pytest.raises(BadInput, match=said):
        PrintSettings.of({key: typed})


@pytest.mark.parametrize(
    ("typed", "version"),
    [
        ({"bleed": "0.125in", "marks": "crosses", "canvas": "none", "margin": "6,35"}, 1),
        *(({key: value}, 2) for key, value in (("layout", "backs"), ("format", "pages"), ("margin", "1,2,3,4"))),
        *(({key: value}, 2) for key, value in (("size", "2x3in"), ("dpi", 600), ("sleeves", True), ("blanks", 1))),
    ],
)
def test_only_what_format_1_lacks_makes_a_table_format_2(typed, version):
    assert oldest_format(without_newer_defaults(PrintSettings.of(typed).table())) == version


def refusals(typed):
    try:
        refuse_conflicts(PrintSettings.of(typed))
    except BadInput as error:
        return list(map(str, error.messages))
    return []


def test_each_change_that_a_conflict_advises_ends_it_and_the_first_ones_lead_out():
    values = {
        "cutter": ["none", "silhouette", "cricut"],
        "format": ["pdf", "shop", "pages"],
        "layout": ["fronts", "backs", "fold"],
        "marks": ["crosses", "lines"],
        "bleed": [None, 0, 5],
        "canvas": ["none", "825x1125"],
        "paper": ["8.5x11in", "a3"],
    }
    choices = [dict(zip(values, each, strict=True)) for each in itertools.product(*values.values())]
    huge = {"format": "shop", "size": "400x400", "dpi": 1200}
    seen = set()
    for typed in [*choices, huge, huge | {"canvas": "9x9"}]:
        for _ in range(len(values)):
            if not (said := refusals(typed)):
                break
            changes = [{key: value} for key, value in re.findall(r"--(\w+) (\w+)", said[0].rpartition("Use ")[2])]
            assert changes and all(said[0] not in refusals(typed | change) for change in changes)
            seen.add(said[0][:24])
            typed = typed | changes[0]
        assert not refusals(typed)
    assert len(seen) == 13


def test_the_size_and_paper_advised_for_a_machine_or_uneven_margins_fit():
    def refusal(typed):
        settings = PrintSettings.of(typed)
        try:
            impose(*settings.size[1:], settings)
        except BadInput as error:
            return str(error)
        return ""

    chance, followed = random.Random(3), 0
    for _ in range(150):
        typed = random_options(chance) | {"margin": [chance.choice([0, 5, 30, 50]) for _ in range(4)]}
        cricut = {"cutter": "cricut", "layout": "fronts", "bleed": None, "paper": "a4"}
        typed |= chance.choice([{}, {"cutter": "silhouette", "layout": "backs", "bleed": 2}, cricut])
        if said := refusal(typed):
            assert advised(said) and not any(refusal(typed | change) for change in advised(said)), (typed, said)
            followed += 1
    assert followed > 30


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ({"format": "shop", "canvas": "825x1125", "bleed": "0.125in"}, []),
        ({"format": "shop", "canvas": "1650x2250"}, ["print.canvas"]),
        ({"format": "pages", "scale": "101,100", "offset": "1,0"}, ["print.scale", "print.offset"]),
    ],
)
def test_what_is_odd_but_possible_gets_a_notice(typed, keys):
    with collecting() as notices:
        point_out_oddities(PrintSettings.of(typed))
    assert [notice.key for notice in notices] == keys and not refusals(typed)


@pytest.mark.parametrize("typed", [{"cutter": "cricut"}, {"format": "shop", "canvas": "900x1200", "layout": "backs"}])
def test_the_flags_for_further_cards_overrule_what_would_not_give_a_pdf_of_fronts(typed):
    flags = dict(re.findall(r"--(\w+)=(\S+)", " ".join(matching_flags(PrintSettings.of(typed), True))))
    further = PrintSettings.of(further_typed := typed | flags | {"format": "pdf"})
    assert not refusals(further_typed) and not further.image_folder and further.layout == "fronts"
