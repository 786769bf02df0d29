"""Design, below the browser: what an edit does to the file, and what the page is told."""

import html
import io
import json
import random
import re
from concurrent.futures import CancelledError
from urllib.parse import parse_qs, urlsplit

import pytest
from PIL import Image

import pnp
from pnp.jobs.checking import known_check
from pnp.studio.places.design import following
from pnp.studio.tasks import Progressed, Task
from pnp_engine.games.registry import GAMES
from tests.studio.helpers import events_of

FRIDAY = '# Our Friday game\nextends = "linko"\nplayers = 3\n\n[setup]\nhand = 9  # Grandma wants fewer\n'


class Tab:
    """Does what the page's script does."""

    def __init__(self, client, ref):
        self.client, self.page = client, client.get("/design", params={"variant": ref})
        assert self.page.status_code == 200, self.page.text
        self.state = json.loads(html.unescape(re.search('data-state="([^"]*)"', self.page.text)[1]))

    def post(self, **change):
        return self.client.post("/design/edit", json={**self.state, "parts": None, **change})

    def send(self, **change):
        reply = self.post(**change)
        assert reply.status_code == 200, reply.text
        self.state = reply.json()
        return self.state["parts"]

    def set(self, key, *value):
        return self.send(edit={"action": "set", "key": key, "values": {"value": list(value)}})

    def follow(self):
        events = events_of(self.client.post("/design/follow", json={**self.state, "parts": None}))
        assert events[-1][0] == "done", events[-1]
        return [data for name, data in events if name in ("sent", "done")]


@pytest.fixture
def file(library):
    (path := library.folder / "friday.toml").write_text(FRIDAY)
    return path


@pytest.fixture
def tab(client, file):
    return Tab(client, file.name)


def errors_at(markup, key):
    return html.unescape(re.search(f'id="{re.escape(key)}-errors">(.*?)</div>', markup, re.DOTALL)[1])


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_option_has_a_field_and_looking_writes_nothing(client, library, game):
    page = Tab(client, game.name).page.text
    assert [option.key for option in game.options if f'id="{option.key}-field"' not in page] == []
    assert not list(library.folder.iterdir())


def test_an_edit_changes_one_value_and_a_reset_takes_it_out(tab, file):
    assert "Was: 13" in tab.set("setup.hand", "11")["options"]
    assert file.read_text() == FRIDAY.replace("= 9", "= 11")
    assert "Was: 13" not in tab.send(edit={"action": "reset", "key": "setup.hand"})["options"]
    assert "# Grandma wants fewer" in file.read_text()
    assert pnp.load_variant(file).changes == {}


@pytest.mark.filterwarnings("ignore:Dropped 2 and 3 players")
def test_a_bundled_variant_gets_one_file_of_its_own(client, library):
    tab = Tab(client, "linko-kids")
    tab.set("setup.row", "4")
    tab.set("teams.count", "2")
    assert library.own_refs() == [tab.state["variant"]] == ["my-linko-kids.toml"]
    assert (
        pnp.load_variant("linko-kids").changes | {"setup.row": 4, "teams.count": 2}
        == library.load("my-linko-kids.toml").changes
    )
    assert tab.state["text"].startswith('format = 2\nextends = "linko-kids"\n')


def test_all_mistakes_stand_at_their_fields_and_the_file_waits(tab, file):
    tab.set("deck.values", "99")
    tab.set("title", "x" * 101)
    parts = tab.set("setup.row", "many")
    assert "“Top value” must be from 1 to 30, not 99." in errors_at(parts["options"], "deck.values")
    assert "“Title” has 101 characters" in errors_at(parts["options"], "title")
    assert "whole number" in errors_at(parts["options"], "setup.row")
    assert "there are 3 mistakes" in parts["status"]
    assert file.read_text() == FRIDAY
    tab.send(keep="anyway")
    assert "values = 99" in file.read_text()


def test_a_deal_that_the_pack_cannot_cover_stands_at_the_option(tab):
    assert "but the pack has 109" in errors_at(tab.set("setup.hand", "60")["options"], "setup.hand")


def test_an_option_that_does_not_apply_is_dimmed_with_its_reason(tab):
    dimmed = 'dimmed" id="turn.refill-field"'
    assert dimmed not in tab.page.text
    options = tab.set("setup.row", "0")["options"]
    assert dimmed in options
    assert "There is no row." in options


def test_two_tabs_overwrite_nothing(client, library, tab, file):
    other = Tab(client, file.name)
    tab.set("setup.row", "3")
    first = file.read_text()
    assert "changed elsewhere" in other.set("deck.jokers", "1")["status"]
    other.send(keep="anyway")
    assert file.read_text() == first
    other.send(keep="copy")
    assert library.load(other.state["variant"]).changes == {"deck.jokers": 1, "setup.hand": 9}
    assert file.read_text() == first


def test_a_deleted_file_is_told_and_its_draft_can_be_kept(tab, file):
    file.unlink()
    assert "renamed or deleted" in tab.set("setup.row", "3")["status"]
    assert not file.exists()
    tab.send(keep="copy")
    assert pnp.load_variant(file).rules["setup.row"] == 3


def test_a_file_that_does_not_parse_is_mended_as_text(client, file):
    file.write_text(broken := FRIDAY.replace("players = 3", 'title = "Friday'))
    tab = Tab(client, file.name)
    assert 'data-line="3"' in tab.page.text
    assert tab.post(edit={"action": "set", "key": "setup.row", "values": {"value": ["3"]}}).status_code == 422
    assert file.read_text() == broken
    assert 'id="setup.hand-field"' in tab.send(text=broken.replace('"Friday', '"Friday"'))["options"]
    assert pnp.load_variant(file).title() == "Friday"


def test_a_file_in_an_unknown_encoding_is_mended_in_a_copy(client, library, file):
    file.write_bytes(data := f'title = "Café"\n{FRIDAY}'.encode("cp1252"))
    tab = Tab(client, file.name)
    assert "Save mine as a copy" in tab.send(text=tab.state["text"].replace("\ufffd", "é"))["status"]
    tab.send(keep="copy")
    assert library.load(tab.state["variant"]).title() == "Café"
    assert file.read_bytes() == data


def test_a_users_text_stays_text(tab):
    hostile = '</textarea><img src=x onerror="alert(1)">'
    tab.send(edit={"action": "add-part", "key": "card"})
    for key in ("title", "notes", "card.my-card.title", "card.my-card.text"):
        parts = tab.set(key, hostile)
    assert tab.state["isKept"]
    assert "<img src=x" not in "".join(parts.values())


def test_only_cards_that_changed_get_a_new_address(client, library, tab):
    def addresses(markup):
        return dict(re.findall(r'id="face-([^"]+)".*?src="([^"]+)"', markup, re.DOTALL))

    Image.new("RGB", (300, 420), "teal").save(picture := io.BytesIO(), "PNG")
    named = {"variant": "friday.toml", "name": "cat.png"}
    path = client.post("/design/picture", params=named, content=picture.getvalue()).json()["path"]
    before, after = addresses(tab.page.text), addresses(tab.set("theme.7", path)["cards"])
    assert [face for face in before if before[face] != after[face]] == ["7"]
    assert "<image" in client.get(after["7"]).text
    assert library.load("friday.toml").theme["7"] == library.folder / path
    refused = client.post("/design/picture", params=named, content=b"no picture")
    assert (refused.status_code, "cat.png is not a" in refused.text) == (422, True)


@pytest.mark.parametrize(
    "edit",
    [
        {"action": "explode"},
        {"action": "set", "key": "print.font", "values": {"value": ["x.ttf"]}},
        {"action": "set", "key": "setup.hand", "values": {"value": 7}},
        {"action": "remove-step", "key": "rule.none", "row": 3},
        {"action": "remedy", "values": {"value": ['{"setup.hand": {"a": null}}']}},
        {"action": "reset", "key": "extends"},
    ],
)
def test_a_senseless_edit_is_refused(tab, file, edit):
    assert tab.post(edit=edit).status_code == 422
    assert file.read_text() == FRIDAY


def never_checked():
    """No earlier run has left a verdict for this aim."""
    return f'extends = "linko"\nplayers = 2\naim.minutes = {12 + random.SystemRandom().random()}\n'


def test_a_check_that_is_cancelled_stops_and_leaves_no_verdict(file):
    file.write_text(never_checked())
    variant, steps = pnp.load_variant(file), []
    task = Task(lambda step: isinstance(step, Progressed) and (steps.append(step), task.cancel()))
    with pytest.raises(CancelledError):
        following._work(task, variant, "en")
    assert len(steps) == 1
    assert known_check(variant) is None


def test_the_rulebook_comes_first_then_figures_then_the_verdict(client, file):
    file.write_text(never_checked() + 'notes = "The <b>winner</b> shuffles."\n')
    book, first, last = Tab(client, file.name).follow()
    assert "The &lt;b&gt;winner&lt;/b&gt; shuffles." in book["rulebook"]
    assert "style=" not in book["rulebook"]
    assert "provisional" in first["figures"]
    assert "provisional" not in last["figures"]
    assert 'data-level="pass"' in last["verdict"]


@pytest.mark.slow
def test_a_length_that_is_meant_is_no_alarm_and_a_new_rule_is_told_unfolded(client, library):
    tab = Tab(client, "linko-kids")
    verdict = tab.follow()[-1]["verdict"]
    assert "As intended" in verdict and 'class="alarms"' not in verdict
    assert "Give it a name" in tab.send(edit={"action": "add-part", "key": "rule"})["status"]
    unfolded = tab.follow()[-1]["verdict"].partition("<details")[0]
    assert 'id="verdict-parts"' in unfolded and "My rule" in unfolded and "As intended" not in unfolded
    parts = tab.set("title", "Friday")
    assert "Give it a name" not in parts["status"] and "Your own" in parts["head"]


@pytest.mark.slow
def test_an_alarm_has_a_game_to_watch_and_a_remedy_that_works(client, file):
    file.write_text('extends = "linko"\nplayers = 2\nsetup.hand = 3  # quick\n')
    tab, check = Tab(client, file.name), pnp.check(file)
    verdict = tab.follow()[-1]["verdict"]
    assert f'data-level="{check.verdict}"' in verdict
    assert "setup.hand" not in re.sub("<[^>]*>", "", verdict)
    link = html.unescape(re.search('href="(/play/example[^"]*)"', verdict)[1])
    games = {str(found.example.number + 1) for found in check.findings if found.example}
    assert parse_qs(urlsplit(link).query)["game"][0] in games
    assert client.get(link).status_code == 200
    changes = html.unescape(re.search('data-action="remedy" value="([^"]*)"', verdict)[1])
    tab.send(edit={"action": "remedy", "values": {"value": [changes]}})
    assert pnp.check(file).verdict == check.remedy.verdict != check.verdict
    assert "# quick" in file.read_text()
