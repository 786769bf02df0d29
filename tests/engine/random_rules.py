"""Random mixes of every option that can be dealt. Packs are small, so that the supply's corners come up often."""

from pnp_engine.core.options import Kind
from tests.engine.cool_runnings.random_house import random_house
from tests.engine.linko.random_house_rules import random_house_rules


def random_rules(game, rng):
    """Rules of format 1, and a player count. A new game needs a line in `_NUMBERS`."""
    players = rng.choice([2, 3, *game.player_limits])
    changes = {}
    for option in game.options:
        if option.kind in (Kind.FLAG, Kind.WORD) and option.since == 1:
            choices = [choice for choice in option.choices if choice not in option.newer_choices]
            changes[option.key] = rng.choice([option.default, *(choices or (False, True))])
    changes |= _NUMBERS[game.name](game, rng, players)
    rules = game.standard.replace(changes)
    assert changes.keys() == rules.stored().keys()
    assert game.problem(rules, players) is None
    return rules, players


def random_house_mix(game, rng):
    """The same with house rules, special cards and the newer options on top, for single games."""
    rules, players = random_rules(game, rng)
    changes = _HOUSE_RULES[game.name](rng, rules.stored(), players)
    rules = rules.replace(changes).undo("match.games", "match.points")
    assert game.problem(rules, players) is None
    return rules, players


def _linko(_game, rng, players):
    values, hand = rng.choice([1, 2, 3, 4, 5, 8, 13, 30]), rng.choice([1, 2, 3, 4, 6, 9, 13])
    row, ghost = rng.choice([0, 1, 2, 3, 6, 11]), rng.choice([0, 0, 0, 1, 3, 7, 13])
    dealt = min(hand, rng.choice([0, 0, 1, 2]))
    jokers = players * dealt + rng.choice([0, 1, 2, 5, 12])
    numbers = max(0, players * hand + row + ghost + rng.choice([1, 2, 4, 9, 20, 45]) - jokers)
    copies = -(-numbers // values)
    if rng.randrange(2):
        cuts = sorted(rng.randint(0, numbers) for _ in range(values - 1))
        copies = [high - low for low, high in zip([0, *cuts], [*cuts, numbers], strict=True)]
    return {
        "deck.values": values,
        "deck.copies": copies,
        "deck.jokers": jokers,
        "setup.hand": hand,
        "setup.row": row,
        "setup.dealt_jokers": dealt,
        "setup.ghost": ghost,
        "turn.max_set": rng.choice([0, 0, 0, 1, 2, 3]),
        "score.played": rng.choice([1, 1, 0, 3, -1, 1000]),
        "score.in_hand": rng.choice([-1, -1, 0, -2, 1, -1000]),
        "score.joker_in_hand": rng.choice([0, -5, 2]),
        "score.going_out": rng.choice([0, 5, -3]),
        "score.seat_bonus": [rng.randint(-2, 2) for _ in range(rng.choice([0, 0, 1, 3, 10]))],
    }


def _cool_runnings(game, rng, players):
    decks = [option.key for option in game.options if option.key.startswith("deck.")]
    hand = rng.choice([1, 2, 4, 6])
    numbers = {key: [] for key in decks}
    for _ in range(min(40, players * hand + rng.choice([0, 1, 3, 20]))):
        numbers[rng.choice(decks)].append(rng.choice([1, 2, 3, 5, 9, -1, -3, -9]))
    spaces = [".", ".", ".", "lava", "ice", "+1", "+3", "-1", "-2", "+9", "-9"]
    layouts = [" ".join(rng.choice(spaces) for _ in range(rng.randint(1, 8))) for _ in range(rng.randint(1, 6))]
    return numbers | {
        "setup.hand": hand,
        "track.tiles": rng.randint(1, len(layouts)),
        "track.layouts": layouts,
        "ice.minutes": rng.choice([1, 10, 100, 240]),
        "ice.attacks": [rng.choice([0, 5, 20, 100]) for _ in decks],
        "dry.tokens": rng.choice([1, 5, 20, 60]),
        "dry.costs": [rng.randint(0, 9) for _ in decks],
        "dry.loss": rng.choice([1, 0, 3]),
    }


_NUMBERS = {"linko": _linko, "cool-runnings": _cool_runnings}
_HOUSE_RULES = {"linko": random_house_rules, "cool-runnings": random_house}
