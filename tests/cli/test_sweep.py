import pytest

from pnp import BadInput, load_variant, sweep
from tests.report.running import data, pnp, prose, refusal, widest

FEW = "--players 2 --games 200"


def test_it_gives_a_table_a_plot_and_a_report(folder):
    output = pnp(f"sweep linko setup.hand=7,13,60 {FEW} --report out.html").stdout
    assert widest(output) < 80
    short, usual = (line.split()[1] for line in output.splitlines() if "#" in line)
    assert len(short) < len(usual)
    for text in (" ".join(output.split()), (folder / "out.html").read_text(encoding="utf-8")):
        assert "at setup.hand = 7, and 12 at setup.hand = 13" in text
        assert "setup.hand = 60 cannot be dealt to 2 players" in text
        assert "12 (12–" in text


def test_two_options_give_every_pair_with_the_figures_of_plain_self_play():
    result = data(f"sweep linko setup.hand=8..9 Snatch.Keep=always,NEVER,never --set deck.jokers=2 {FEW}")
    assert result["keys"] == ["setup.hand", "snatch.keep"]
    pairs = [tuple(point["values"].values()) for point in result["points"]]
    assert pairs == [(8, "always"), (8, "never"), (9, "always"), (9, "never")]
    played = data(f"simulate linko --set setup.hand=9 --set snatch.keep=never --set deck.jokers=2 --bots expert {FEW}")
    figures = result["points"][-1]["figures"][1]
    assert [seat["value"] for seat in figures["wins_by_seat"]] == played["wins_by_seat"]


def test_a_point_is_played_by_the_expert_that_has_studied_it():
    rules = "linko --set turn.may_pass=true"
    (point,) = data(f"sweep {rules} score.in_hand=2 {FEW}")["points"]
    played = data(f"simulate {rules} --set score.in_hand=2 --bots expert {FEW}")
    # Only a study finds that it pays never to play a card.
    assert point["figures"][1]["snatches"]["value"] == played["snatches"]["mean"] < 1


def test_lists_and_flags_are_values():
    output = pnp(f"sweep linko score.seat_bonus=[],[0,30] deck.reshuffle=no,true {FEW}").stdout
    assert "[0,30], false" in output
    assert widest(output) < 80


def test_nothing_to_deal_is_no_error(folder):
    line = f"sweep linko setup.hand=60,70 {FEW} --report out.html"
    assert "None of these can be dealt" in prose(line)
    point = data(line)["points"][0]
    assert not point["figures"]
    assert "2 players need" in point["not_dealt"][0]["reason"]


def test_it_works_for_cool_runnings():
    assert "at track.tiles = 1, and 13 at track.tiles = 5" in prose(f"sweep cool-runnings track.tiles=1,5 {FEW}")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("", "one or two options"),
        ("setup.hand=1 setup.row=1 deck.jokers=1", "one or two options"),
        ("setup.hand=1..20 setup.row=1..6", "120 points, and the limit is 100"),
        ("setup.hnad=1,2", "Did you mean setup.hand"),
        ("setup.hand=0,1", "from 1 to"),
        ("setup.hand=7 --games 0", "games must be"),
    ],
)
def test_bad_input_is_refused(words, cause):
    assert cause in refusal(f"sweep linko {words}")


@pytest.mark.parametrize("values", ["789", 7, [], range(10**9)])
def test_a_program_must_give_a_short_list(values):
    with pytest.raises(BadInput):
        sweep(load_variant("linko"), {"setup.hand": values})
