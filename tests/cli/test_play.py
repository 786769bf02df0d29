import json

import pytest

from pnp import load_variant
from pnp.jobs.terminal_game import TerminalGame


def follow_hints(name, players, seat):
    """Plays a game by the hints alone, and returns what was typed and shown."""
    shown, typed = [], []

    def ask():
        typed.append(shown[-1].partition("would type: ")[2] or "hint")
        return typed[-1]

    assert TerminalGame(load_variant(name), players, "casual", seat, 1, shown.append, ask).play()
    return typed, shown


@pytest.mark.parametrize(("name", "players", "seat"), [("linko", 3, 2), ("linko-duel", 2, 1), ("cool-runnings", 3, 3)])
def test_a_whole_game_with_mistakes_is_saved_and_replays(pnp, folder, name, players, seat):
    typed, shown = follow_hints(name, players, seat)
    line = f"play {name} --players {players} --seat {seat} --bots casual --record g.jsonl"
    output = pnp(line, typed="\n".join(["nonsense", "", "99 99", *typed]) + "\n").stdout
    assert output.count("Try again.") == 2 and shown[-1] in output
    assert json.loads((folder / "g.jsonl").read_text())["end"] != "unfinished"
    assert shown[-1].replace(" (you)", "").splitlines()[-1] in pnp("replay g.jsonl").stdout


@pytest.mark.parametrize("typed", ["quit\n", ""])
def test_quitting_is_clean(pnp, folder, typed):
    assert "no record was saved" in pnp("play linko --record g.jsonl", typed=typed).stdout
    assert not list(folder.iterdir())


def test_another_language_names_things_as_the_rulebook_does_and_takes_the_same_commands(pnp, folder):
    typed, _ = follow_hints("cool-runnings", 2, 1)
    line = "play cool-runnings --players 2 --bots casual --record g.jsonl --lang de"
    played = pnp(line, typed="\n".join(typed) + "\n").stdout
    assert "Salz" in played and "salt" not in played
    assert "Salz" in pnp("replay g.jsonl --lang de").stdout and "salt" in (folder / "g.jsonl").read_text()


def test_a_replay_names_a_bundled_variants_cards_as_its_rulebook_does(pnp):
    pnp("simulate linko-action --set card.thief.copies=9 --set card.robber.do=again --games 1 --record g.jsonl")
    told = pnp("replay g.jsonl --lang de").stdout
    assert told.startswith("Abluxxen") and "Langfinger" in told and "Thief" not in told and "Robber" in told
