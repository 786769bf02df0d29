"""The Play place below the browser."""

import json

import pytest

from pnp import load_variant, replay, simulate
from pnp.jobs import screen_game
from pnp.jobs.game_course import GameCourse
from pnp.jobs.studying import studied_expert
from tests.studio.helpers import events_of
from tests.studio.play_helpers import Shown, do, look, play_out, saved_games, seated, true_table

SHORT = {"setup.hand": 3}


def key_in(reply):
    name, data = events_of(reply)[-1]
    assert name == "done", data
    return data["address"].split("/")[2]


def test_a_new_game_seats_the_studied_expert_and_keeps_a_name_as_text(client, library):
    fields = {"variant": "linko", "kinds": ["person", "expert"], "names": ["<b>Ann</b>"]}
    key = key_in(client.post("/play/new", json=fields))
    assert [one.bot for one in saved_games(library).read(key).players] == [studied_expert(load_variant("linko"), 2)] * 2
    assert "<b>Ann</b>" in look(client, key).texts
    assert f'href="/play/{key}"' in client.get("/play").text


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"kinds": ["casual", "casual"]}, "to a person"),
        ({"kinds": ["person"]}, "takes 2 to"),
        ({"kinds": ["person", "genius"]}, "no bot"),
        ({"kinds": ["person", "casual"], "names": ["A" * 25]}, "at most 24"),
    ],
)
def test_a_bad_seating_is_refused_with_its_reason(client, library, fields, words):
    name, data = events_of(client.post("/play/new", json={"variant": "linko", **fields}))[-1]
    assert name == "error" and words in data["errors"][0]["text"]
    assert not list(saved_games(library).latest())


def test_only_what_is_open_can_be_done_and_a_page_that_is_behind_changes_nothing(client, library):
    key = seated(library, load_variant("linko"), ["person", "casual"])
    first = look(client, key)
    for deed, offer in (("move", -1), ("move", len(first.offers)), ("bot", 0), ("undo", 0), ("cheat", 0)):
        assert client.post(f"/play/{key}/table", json={"deed": deed, "version": 0, "offer": offer}).status_code == 422
    second = do(client, key, first, "move")
    assert do(client, key, first, "move").json == second.json and second.json["at"] == 1
    assert client.post(f"/play/{key}/table", json={"deed": "move", "version": 1, "offer": 0}).status_code == 422
    assert client.get(f"/play/{key}/hint?version=1").status_code == 422


def test_a_covered_hand_takes_no_move_and_gives_no_hint(client, library):
    key = seated(library, load_variant("cool-runnings"), ["person", "person"])
    assert look(client, key).next_deed == "uncover"
    assert client.post(f"/play/{key}/table", json={"deed": "move", "version": 0, "offer": 0}).status_code == 422
    assert client.get(f"/play/{key}/hint?version=0").status_code == 422


def test_the_hint_is_the_experts_move_and_undo_takes_back_the_bots_too(client, library):
    key = seated(library, load_variant("linko"), ["person", "casual", "casual"])
    first, meant = look(client, key), true_table(library, key).suggest("expert")
    shown = do(client, key, first, "move", client.get(f"/play/{key}/hint?version=0").json()["offer"])
    shown = do(client, key, shown, "bot")
    assert saved_games(library).read(key).decisions[0] == meant
    assert do(client, key, shown, "undo").json["html"] == first.json["html"]
    assert saved_games(library).read(key).decisions == []


def test_a_game_goes_on_in_another_process_though_its_variant_has_changed(client, library):
    text = 'extends = "linko"\n[rule.any-set]\ntitle = "Hooray"\ndo = "score 2"\n'
    ref = library.create("mine", text)
    key = seated(library, library.load(ref), ["person", "casual"])
    shown = do(client, key, do(client, key, look(client, key), "move"), "bot")
    assert any(text.startswith("Rule Hooray fires for Bot 2") for text in shown.texts)
    library.save(ref, "broken [", library.version(ref))
    frame = screen_game.act(saved_games(library), key, "look")
    assert [held.cards[0] for held in frame.chairs[0].seat.hand] == shown.faces["hand-0"] and frame.at == 2
    assert "Hooray" in client.get(f"/play/{key}/rules").json()["html"]


def test_a_damaged_or_missing_game_is_told_and_not_listed(client, library):
    key = seated(library, load_variant("linko"), ["person", "casual"])
    (saved_games(library).folder / f"{key}.json").write_text('{"players": 3}')
    for name in (key, "0" * 16, "no-key"):
        reply = client.get(f"/play/{name}/table")
        assert reply.status_code == 404 and "gone" in reply.text
    assert key not in client.get("/play").text


def test_the_record_replays_and_can_be_opened_and_watched(client, library, tmp_path):
    key = seated(library, load_variant("linko", SHORT | {"match.games": 2}), ["casual", "person"])
    length, data = play_out(client, key).json["length"], client.get(f"/play/{key}/record").content
    (tmp_path / "game.jsonl").write_bytes(data)
    told = [line.strip() for line in replay(tmp_path / "game.jsonl")]
    address = client.post("/play/record?name=game.jsonl", content=data).json()["address"].removesuffix("/watch")
    first, last = (Shown(client.get(f"{address}/moment?at={at}")) for at in (0, 9999))
    assert len(first.faces["hand-0"]) == 3 and "back" not in first.faces["hand-0"] + first.faces["hand-1"]
    assert last.json["at"] == length and told[-1] in last.texts and not first.offers


@pytest.mark.parametrize(
    ("data", "words"), [(b"", "holds 0 games"), (b"\xff\x00", "no game record"), (b"{}", "no game")]
)
def test_what_is_no_record_is_refused_by_its_name(client, data, words):
    reply = client.post("/play/record?name=odd.jsonl", content=data)
    assert reply.status_code == 422 and "odd.jsonl" in reply.text and words in reply.text


def test_an_example_is_the_game_that_its_commands_record(client, library, tmp_path):
    address = "/play/example?variant=cool-runnings&bots=expert,random,casual&rotate=1&seed=7&game=2"
    assert client.get(address).status_code == 200 and not list(saved_games(library).latest())
    simulate("cool-runnings", bots="expert,random,casual", rotate=True, seed=7, games=2, record=tmp_path / "g.jsonl")
    expected = json.loads((tmp_path / "g.jsonl").read_text().splitlines()[1])
    assert client.get(f"/play/{key_in(client.post(address))}/record").json() == expected
    watched = events_of(client.post(f"{address}&caption=<b>Too short"))[-1][1]["address"]
    assert "Watch for this: &lt;b&gt;Too short" in client.get(watched).text


def test_any_moment_of_a_long_game_comes_back():
    variant = load_variant("linko")
    course, views = GameCourse(variant.game.engine().deal(variant.rules, 5, 1, 0)), []
    while not course.table.end:
        views.append(course.table.view(None))
        course.make(course.table.suggest("random"))
    assert len(views) > 101 and all(course.after(at).view(None) == views[at] for at in (0, 49, 50, 51, 100))
    course.keep(49)
    course.make(course.table.legal()[-1])
    moment = course.table.view(None)
    course.make(course.table.legal()[0])
    assert course.after(50).view(None) == moment
