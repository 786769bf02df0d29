"""Seeded random variants of each game, and their rulebooks as text."""

import random
import re
from dataclasses import replace

from pnp.jobs.print_job import PrintJob
from pnp.paper.settings import PrintSettings
from pnp.variant.loading import load_variant
from tests.rulebook.forms import random_house

OTHER_VALUES = {
    "linko": {
        "deck.values": [6, 10, 15],
        "deck.copies": [4, 10, [8, 0, 6, 8, 8, 2, 8, 8, 8, 8, 8, 8, 0]],
        "deck.jokers": [0, 0, 1, 8],
        "deck.reshuffle": [True],
        "setup.hand": [2, 7],
        "setup.row": [0, 0, 1, 4],
        "setup.dealt_jokers": [1, 2],
        "setup.ghost": [1, 9],
        "setup.seat_cards": [[0, 2], [-1, 1]],
        "setup.pass": [1, 3],
        "setup.open_hands": [True],
        "turn.max_set": [1, 3],
        "turn.jokers_alone": [False],
        "turn.may_pass": [True],
        "turn.free_draw": [True],
        "turn.runs": [2, 3],
        "turn.refill": ["each"],
        "snatch.value": ["higher-or-equal", "lower"],
        "snatch.count": ["at-least"],
        "snatch.ones_beat_top": [True],
        "snatch.victims": ["left", "one"],
        "snatch.keep": ["always", "never", "bank"],
        "snatch.victim": ["take-back", "redraw"],
        "snatch.optional": [True],
        "snatch.draws": [0, 2],
        "end.last_play_snatches": [True],
        "end.final_round": [True],
        "end.last_turns": [True],
        "score.played": [0, 2, -1],
        "score.in_hand": [0, -2, 1],
        "score.joker_in_hand": [-5, 1],
        "score.going_out": [5, -1],
        "score.seat_bonus": [[0, 2], [-1]],
        "score.face_value": [True],
        "score.ties": ["fewest-in-hand"],
        "teams.count": [2],
        "match.games": [3, "each"],
        "match.points": [50],
    },
    "cool-runnings": {
        **{
            f"deck.{attack}": [[], [1, 2, 9]]
            for attack in ("rub", "squeeze", "breathe", "shower", "guess", "salt", "bath")
        },
        "setup.hand": [1, 6],
        "track.tiles": [1, 3],
        "track.layouts": [[". . lava", "+1 . .", ". . .", "lava . -1", ". ."], ["ice ."] * 6],
        "track.finish": ["exact", "bounce"],
        "track.occupied": ["bump", "share"],
        "turn.counters": [False],
        "turn.move_others": [False],
        "spaces.numbers": [False],
        "spaces.lava": [False],
        "spaces.ice": ["uncounterable", "off"],
        "ice.minutes": [1, 20],
        "ice.attacks": [[9] * 7],
        "ice.dry": [True],
        "ice.cubes": [2, 3],
        "ice.seat_bonus": [[0, 20], [-10]],
        "dry.tokens": [1, 12],
        "dry.costs": [[1, 1, 1, 0, 2, 2, 5]],
        "dry.loss": [0, 2],
        "teams.count": [2],
    },
}


def changed(game, changes, players=(2, 3)):
    """None if the rules cannot be dealt."""
    standard = load_variant(game)
    rules = standard.rules.replace(changes)
    players = (2 * rules["teams.count"],) if rules["teams.count"] else players
    if any(standard.game.problem(rules, count) for count in players):
        return None
    return replace(standard, rules=rules, players=players)


def mixes(game, count):
    dice, found = random.Random(1), []
    while len(found) < count:
        changes = {key: dice.choice(values) for key, values in OTHER_VALUES[game].items() if dice.random() < 0.35}
        found += filter(None, [changed(game, changes)])
    return found


def house_mixes(game, count):
    """With a few house rules and special cards too."""
    dice, found = random.Random(2), []
    for variant in mixes(game, 3 * count):
        house = random_house(variant.game.vocabulary, dice, dice.randint(1, 5), dice.randint(0, 3))
        found += filter(None, [changed(game, variant.changes | house)])
    return found[:count]


def manuscript(variant, **options):
    job = PrintJob(variant, PrintSettings.of(options), validated=False, progress=None)
    return job.manuscript(job.press)


def words(variant, **options):
    """Without the pictures' names."""
    return re.sub(r"\(figure:[\w-]+\)", "", manuscript(variant, **options).markdown)
