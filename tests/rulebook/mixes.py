"""Seeded random variants of each game, and their rulebooks as text."""

import random
import re
from dataclasses import replace

from pnp.jobs.printing import PrintJob
from pnp.paper.settings import PrintSettings
from pnp.variant.loading import load_variant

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
        "turn.max_set": [1, 3],
        "turn.jokers_alone": [False],
        "turn.may_pass": [True],
        "turn.free_draw": [True],
        "snatch.value": ["higher-or-equal", "lower"],
        "snatch.count": ["at-least"],
        "snatch.ones_beat_top": [True],
        "snatch.victims": ["left"],
        "snatch.keep": ["always", "never"],
        "snatch.victim": ["take-back", "redraw"],
        "end.last_play_snatches": [True],
        "end.final_round": [True],
        "score.played": [0, 2, -1],
        "score.in_hand": [0, -2, 1],
        "score.joker_in_hand": [-5, 1],
        "score.going_out": [5, -1],
        "score.seat_bonus": [[0, 2], [-1]],
        "score.face_value": [True],
        "score.ties": ["fewest-in-hand"],
    },
    "cool-runnings": {
        **{
            f"deck.{attack}": [[], [1, 2, 9]]
            for attack in ("rub", "squeeze", "breathe", "shower", "guess", "salt", "bath")
        },
        "setup.hand": [1, 6],
        "track.tiles": [1, 3],
        "track.layouts": [[". . lava", "+1 . .", ". . .", "lava . -1", ". ."], ["ice ."] * 6],
        "turn.counters": [False],
        "turn.move_others": [False],
        "spaces.numbers": [False],
        "spaces.lava": [False],
        "spaces.ice": ["uncounterable", "off"],
        "ice.minutes": [1, 20],
        "ice.attacks": [[9] * 7],
        "ice.dry": [True],
        "dry.tokens": [1, 12],
        "dry.costs": [[1, 1, 1, 0, 2, 2, 5]],
        "dry.loss": [0, 2],
    },
}


def changed(game, changes, players=(2, 3)):
    """None if the rules cannot be dealt."""
    standard = load_variant(game)
    rules = standard.rules.replace(changes)
    if any(standard.game.problem(rules, count) for count in players):
        return None
    return replace(standard, rules=rules, players=players)


def mixes(game, count):
    dice, found = random.Random(1), []
    while len(found) < count:
        changes = {key: dice.choice(values) for key, values in OTHER_VALUES[game].items() if dice.random() < 0.35}
        found += filter(None, [changed(game, changes)])
    return found


def manuscript(variant, **options):
    job = PrintJob(variant, PrintSettings.of(options), validated=False, progress=None)
    return job.manuscript(job.press)


def words(variant, **options):
    """Without the pictures' names."""
    return re.sub(r"\(figure:[\w-]+\)", "", manuscript(variant, **options).markdown)
