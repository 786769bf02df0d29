import warnings
from dataclasses import replace

import pytest
from jinja2 import Environment

from pnp._commands import Command
from pnp.report.layout import Layout, cells
from pnp.text.figures import Multilingual, Numeric
from pnp.text.pages import speaking, with_words
from pnp.text.speaker import Phrasebook, Speaker, accepted_language, speaker_for
from pnp_engine.core.messages import Message, Place
from tests.text.gettext_tools import write_catalog


def knowing(tag, source, *forms, sense=None):
    speaker = speaker_for(tag)
    return replace(speaker, books=(Phrasebook({(sense, source): forms}, speaker.language.plural_form),))


def test_english_is_what_str_gives():
    message = Message("{players:Word} of {share:percent} {a:or}", players=3, share=0.0001, a=["x\n", 2])
    for place in (Place("f"), Place("f", 2), Place("f", move=3), Place("f", 2, 3)):
        assert Speaker().say(message.at(place)) == str(message.at(place))


@pytest.mark.parametrize(
    ("count", "said"), [(1, "1 карта"), (22, "22 карты"), (11, "11 карт"), (2.5, "2,5 карты"), (4000, "4\xa0000 карт")]
)
def test_a_count_picks_its_form(count, said):
    speaker = knowing("ru", "{count} card", "{count} карта", "{count} карты", "{count} карт")
    assert speaker.say(Message("{count:,} card", "{count:,} cards", count=count)) == said


def test_number_words_become_digits_and_pick_the_form():
    speaker = knowing("pl", "{seat} of {players}", "?", "{seat}. z {players} (kilku)", "?")
    assert speaker.say(Message("{seat:ordinal} of {players:word}", seat=1, players=3)) == "2. z 3 (kilku)"


@pytest.mark.parametrize(
    ("tag", "value", "style", "shown"),
    [
        ("de", 1234.5, ",.1f", "1.234,5"),
        ("hi", 1234567, ",", "12,34,567"),
        ("de", 0.0001, "percent", "<0,1\xa0%"),
        ("de", Numeric("1.5% (1.2–2), 3"), "", "1,5\xa0% (1,2–2), 3"),
        ("de", 2.5, "typed", "2.5"),
        ("fr", ["a", "b", 3], "or", "a, b ou 3"),
        ("ja", ["a", "b", "c"], "list", "a、b、c"),
        ("de", Multilingual.of({"en": "Thief", "de": "Dieb"}.get), "", "Dieb"),
        ("he", "Mine!\u202e", "", "\u2068Mine!\\u202e\u2069"),
        ("he", -2, "+d", "\u2066-2\u2069"),
        ("he", Message("{key} = {value}", key="a", value=7), "", "\u2066\u2068a\u2069 = 7\u2069"),
        ("ar", Command("list"), "", "\u2066pnp list\u2069"),
    ],
)
def test_a_figure_takes_the_locales_form(tag, value, style, shown):
    assert speaker_for(tag).show(value, style) == shown


def test_a_sense_has_its_own_translation_and_paper_lends_its_sentences():
    speaker = knowing("de", "Start", "Anfang", sense="place")
    assert [speaker.say(one) for one in (Message("Start", sense="place"), Message("Start"))] == ["Anfang", "Start"]
    assert speaker_for("de").say(Message("Tips")) == "Tipps"


def test_a_users_catalog_comes_first_and_borrows_the_rest_in_silence(tmp_path):
    own, swedish = (write_catalog(tmp_path / f"{tag}.po", rf"Language: {tag}\n") for tag in ("de", "sv"))
    borrowed = Message("Players: {players}", players=3)
    with warnings.catch_warnings(action="error"):
        assert speaker_for(own).say(Message("Tips") + borrowed) == "Ratschläge Personen: 3"
        assert speaker_for(swedish).say(Message("Tips") + borrowed) == "Ratschläge Players: 3"


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        ("sv, zh-Hant-HK;q=0.8, en;q=0.5", "zh-TW"),
        ("en;q=0.4,de-AT;q=0.9", "de"),
        ("fr;q=0, *", "en"),
        ("../de.po;q=x,,", "en"),
        (None, "en"),
    ],
)
def test_the_browsers_best_language_is_picked(header, tag):
    assert accepted_language(header) == tag


def test_a_page_follows_its_speaker_and_keeps_text_as_text():
    source = '{% set a %}<a>x</a>{% endset %}{{ _("Tips") }} {{ said }} {{ 0.5|say(".1f") }} '
    source += '{{ _("{a}<{b}", a=a, b=b) }}'
    page = with_words(Environment(autoescape=True)).from_string(source)
    for tag, words in (("de", "Tipps Tipps 0,5"), ("en", "Tips Tips 0.5")):
        with speaking(speaker_for(tag)):
            assert page.render(said=Message("Tips"), b="<i>\0a\0") == rf"{words} <a>x</a>&lt;&lt;i&gt;\u0000a\u0000"


def test_a_terminal_counts_wide_letters_and_keeps_a_flag_whole():
    out = Layout(speaker_for("zh-TW"), 20)
    lines = out.wrapped("這個遊戲目前無法正常進行，請加上 --no-check 再試一次。")
    assert max(map(cells, lines)) <= 20 and any("--no-check" in line for line in lines)
    assert out.table([["", "分鐘"], ["兩人", "7"]], to_the_right=True) == ["     分鐘", "兩人    7"]


def test_json_stays_english_and_the_language_ends_with_its_command(pnp, folder):
    line = "check linko --set setup.hand=9 --players 2 --games 100"
    assert pnp(f"{line} --json --lang ar --report r.html").stdout == pnp(f"{line} --json").stdout
    assert '<html lang="ar" dir="rtl">' in (folder / "r.html").read_text(encoding="utf-8")
    assert "\u2068" not in pnp("check nope --lang he", 2).stderr
    assert pnp("cards nope -o a.pdf", 2).stderr.startswith("Error: There is no")
    assert 'There is no language "xx"' in pnp(f"{line} --lang xx", 2).stderr
