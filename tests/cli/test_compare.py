import pytest

from tests.report.running import data, pnp, prose, refusal, widest


@pytest.fixture(autouse=True)
def variants(folder):
    for name, hand in (("short", 8), ("broken", 1)):
        (folder / f"{name}.toml").write_text(f'extends = "linko"\nplayers = [2, 6]\n[setup]\nhand = {hand}\n')
    (folder / "six.toml").write_text('extends = "linko"\nplayers = 6\n')


def test_it_tells_real_differences_and_exits_with_0_though_one_fails(folder):
    output = pnp("compare linko short.toml broken.toml --games 200 --report out.html").stdout
    assert widest(output) < 80
    for text in (" ".join(output.split()), (folder / "out.html").read_text(encoding="utf-8")):
        assert "judged with 2 players" in text
        assert "Games are shorter" in text.split("B: short, against A: linko")[1].split("C: broken")[0]
        assert "does not work" in text


def test_json_holds_each_check_and_its_figures():
    result = data("compare linko short.toml --games 200 --seed 7")
    assert (result["seed"], result["games"]) == (7, 200)
    figures = result["variants"][1].pop("figures")
    assert result["variants"][1] == data("check short.toml --players 2 --games 200 --seed 7")
    # After a close call, the figures come from all the games that it took.
    games = next(one["games"] for one in result["variants"][1]["findings"] if one["check"] == "length")
    played = data(f"simulate short.toml --players 2 --bots casual --games {games} --seed 7")
    low, high = figures[0]["turns"]["interval"]
    assert low < figures[0]["turns"]["value"] == played["turns"]["mean"] < high
    assert figures[0]["snatches"]["value"] == played["snatches"]["mean"]


def test_equal_names_are_told_apart():
    assert "B: linko, against A: linko - None: both play exactly alike" in prose(
        "compare linko linko --players 2 --games 200"
    )


def test_different_games_share_only_the_general_figures():
    text = prose("compare linko cool-runnings --players 2 --games 100 --report out.html")
    assert "different games" in text
    assert "Minutes" in text
    assert "Snatches" not in text


@pytest.mark.parametrize(
    ("words", "cause"),
    [("", "2 to 12"), ("linko", "2 to 12"), ("linko " * 13, "2 to 12"), ("linko six.toml", "share no player count")],
)
def test_bad_input_is_refused(words, cause):
    assert cause in refusal(f"compare {words}")
