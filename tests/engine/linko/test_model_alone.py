"""The plain model by itself. For a longer run: python -m tests.engine.linko.test_model_alone GAMES"""

import random
import sys
from collections import Counter

import pytest

from pnp_engine.games.linko.rules import LINKO
from tests.engine.linko.model import HOUSE_SITUATIONS, JOKER, Model, match_result, pack, rule_order
from tests.engine.linko.random_house_rules import random_house_rules
from tests.engine.random_rules import random_rules


def every_card(model):
    piles = [*model.hands, *model.banked, *model.aside, *model.row, model.deck, model.ghost, model.discards, model.gone]
    piles += [model.contested or [], *(cards for stack in model.stacks for cards in stack)]
    return Counter(card for pile in piles for card in pile)


def play_alone(seed):
    """One game of random moves under random house rules. Returns the situations that it met."""
    rng = random.Random(seed)
    options, players = random_rules(LINKO, rng)
    rules = {**options, **random_house_rules(rng, options, players)}
    deck = pack(rules, players)
    rng.shuffle(deck)
    cards = Counter(deck + [JOKER] * players * rules["setup.dealt_jokers"])
    model = Model(rules, players, deck, rule_order(rules))
    while not model.end:
        if model.shuffle_due:
            model.apply({"shuffle": rng.sample(model.discards, len(model.discards))})
        elif model.taken_due:
            model.apply({"taken": rng.choice(model.hands[model.taken_from])})
        else:
            if model.turns < 20:
                assert every_card(model) == cards, seed
                assert len(set(map(str, model.legal))) == len(model.legal), seed
            model.apply(rng.choice(model.legal))
    assert every_card(model) == cards, seed
    assert model.scores() == model.scores(), seed
    assert bool(model.winners()) == (model.end != "unfinished"), seed
    return model.met


def situations_met(games):
    return Counter(situation for seed in range(games) for situation in play_alone(seed))


@pytest.mark.slow
def test_random_play_keeps_every_card_and_reaches_every_situation():
    assert HOUSE_SITUATIONS - situations_met(1000).keys() == set()


def games(*scores, end="hand"):
    return [{"scores": points, "end": end} for points in scores]


@pytest.mark.parametrize(
    ("rules", "played", "result"),
    [
        ({"match.games": 2}, games([1, 2, 3]), ([1, 2, 3], [], None)),
        ({"match.games": 2}, games([1, 2, 3], [10, 0, 5]), ([6, 12, 3], [1], "match")),
        ({"match.games": "each"}, games([1, 0, 0], [1, 0, 0]), ([1, 1, 0], [], None)),
        ({"match.games": "each"}, games([1, 0, 0], [1, 0, 0], [1, 0, 0]), ([1, 1, 1], [0, 1, 2], "match")),
        ({"match.games": 3}, games([1, 2]) + games([5, 0], end="unfinished"), ([1, 7], [], "unfinished")),
        ({"match.points": 10}, games([9, 2]), ([9, 2], [], None)),
        ({"match.points": 10}, games([9, 2], [3, 1]), ([10, 5], [0], "match")),
        ({"match.points": 10}, games([20, 2], end="unfinished"), ([20, 2], [], "unfinished")),
        ({"match.points": 10}, games(*[[0, 0]] * 99), ([0, 0], [], None)),
        ({"match.points": 10}, games(*[[0, 0]] * 100), ([0, 0], [], "unfinished")),
        ({"match.points": 10}, games(*[[0, 0]] * 99, [10, 0]), ([0, 10], [1], "match")),
        ({"match.points": 10, "teams.count": 2}, games([12, 0, -3, 0]), ([12, 0, -3, 0], [], None)),
        ({"match.points": 10, "teams.count": 2}, games([8, 5, 0, 5]), ([8, 5, 0, 5], [1, 3], "match")),
    ],
)
def test_a_match_adds_up_its_games_by_the_seats_of_the_first(rules, played, result):
    found = match_result(played, rules, len(played[0]["scores"]))
    assert found == result
    assert found.game_due == (result[-1] is None)


if __name__ == "__main__":
    met = situations_met(int(sys.argv[1]))
    print(sorted((met[situation], situation) for situation in HOUSE_SITUATIONS | met.keys()))
