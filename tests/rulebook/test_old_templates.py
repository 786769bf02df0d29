"""A user's template never gives a rulebook that lacks a house rule, a special card or a newer option."""

import shutil
from pathlib import Path

import pytest

from pnp._resources import TEMPLATES
from pnp_engine.core.errors import BadInput
from pnp_engine.games.registry import GAMES
from tests.rulebook.mixes import changed, words

RELEASED = Path(__file__).parent.parent / "samples/format-1/templates"
NEWER = {
    "rule.about-turn": {"rule.about-turn.when": "turn", "rule.about-turn.round": 2, "rule.about-turn.do": "reverse"},
    "card.shield": {"card.shield.when": "threat", "card.shield.do": "block"},
    "teams.count": {"teams.count": 2},
}


def fill(folder, game, kind):
    own = f"{game}.md.j2"
    if kind == "from scratch":
        (folder / own).write_text("# {{ title }}\n\n{% for key in changes %}{{ key }} {% endfor %}", encoding="utf-8")
    for name in {"game": [own], "frame": ["rulebook.md.j2"], "both": [own, "rulebook.md.j2"]}.get(kind, ()):
        shutil.copy(RELEASED / name, folder)
    return folder


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", ["game", "both", "from scratch"])
@pytest.mark.parametrize("key", NEWER)
def test_one_that_cannot_show_it_is_refused(tmp_path, game, kind, key):
    with pytest.raises(BadInput, match=f"cannot show {key}.*--templates.*{game}.md.j2"):
        words(changed(game, NEWER[key]), templates=fill(tmp_path, game, kind))


@pytest.mark.parametrize("choice", [{"snatch.keep": "bank"}, {"snatch.victims": "one"}])
def test_a_newer_choice_of_an_old_option_is_refused_too(tmp_path, choice):
    with pytest.raises(BadInput, match=f"cannot show {next(iter(choice))}"):
        words(changed("linko", choice), templates=fill(tmp_path, "linko", "both"))


@pytest.mark.parametrize("game", GAMES)
def test_an_old_frame_shows_everything(tmp_path, game):
    variant = changed(game, {key: value for changes in NEWER.values() for key, value in changes.items()})
    text = words(variant, templates=fill(tmp_path, game, "frame"))
    assert "The direction of play turns round." in text and "**Shield.**" in text and "teams" in text


@pytest.mark.parametrize("game", GAMES)
def test_a_frame_that_drops_the_rules_is_refused(tmp_path, game):
    frame = (TEMPLATES / "rulebook.md.j2").read_text(encoding="utf-8")
    (tmp_path / "rulebook.md.j2").write_text(frame[: frame.index("{% set written")] + "# Ours", encoding="utf-8")
    with pytest.raises(BadInput, match=r"cannot show card\.shield and teams\.count"):
        words(changed(game, NEWER["card.shield"] | NEWER["teams.count"]), templates=tmp_path)


def test_a_template_of_ones_own_can_show_it_all(tmp_path):
    (tmp_path / "linko.md.j2").write_text(
        "{% do explains_format(2) %}We play in {{ rules['teams.count'] }} teams.\n\n"
        "{% for part in house.rules + house.cards %}{{ part.sentences | join(' ') }}\n\n{% endfor %}",
        encoding="utf-8",
    )
    variant = changed("linko", NEWER["card.shield"] | NEWER["teams.count"])
    assert "The snatch does not happen." in words(variant, templates=tmp_path)
