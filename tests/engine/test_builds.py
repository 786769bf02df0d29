"""Each game's self-play is compiled twice: plain, and whole."""

import importlib
import random

import pytest

from pnp_engine.games.registry import GAMES
from tests.engine.random_rules import random_rules


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_plain_build_and_the_whole_one_play_the_same_games(game, monkeypatch):
    kernels = importlib.import_module(game.engine_module).kernels
    kernels.load_whole()
    bots, played = [bot for bot in game.bots if bot != "planner"], []

    def whole(*arguments):
        played.append(True)
        kernels.play_games(*arguments)

    for seed in range(60):
        rng = random.Random(seed)
        rules, players = random_rules(game, rng) if seed else (game.standard, 4)
        lineup = ["expert", *rng.choices(bots, k=players - 1)]
        plain = game.engine().play(rules, lineup, seed, 0, 10, True)
        with monkeypatch.context() as patch:
            patch.setattr(kernels, "play_plain_games", whole)
            again = game.engine().play(rules, lineup, seed, 0, 10, True)
        for field in plain.dtype.names:
            assert plain[field].tolist() == again[field].tolist(), (field, rules, lineup)
    assert len(played) == 60
