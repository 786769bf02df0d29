"""Small rules and tables for tests, which do not change when the standard game is tuned."""

from pnp_engine.games.cool_runnings.examples import example
from pnp_engine.games.cool_runnings.options import ATTACKS
from pnp_engine.games.cool_runnings.rules import COOL_RUNNINGS
from tests.engine.open_table import opened

STANDARD = COOL_RUNNINGS.standard
CARDS = {
    "card.thief.do": ["take 2 from anyone", "may discard 1"],
    "card.dash.do": "move 5",
    "card.shield.when": "threat",
    "card.shield.do": "block",
    "card.fan.moves": [1, 2, -2],
    "card.fan.melts": 20,
}
RULES = {
    "rule.slide.when": "land",
    "rule.slide.space": "ice",
    "rule.slide.do": "again",
    "rule.catch-up.when": "instead",
    "rule.catch-up.fewest": "progress",
    "rule.catch-up.once": "player",
    "rule.catch-up.do": "trade places with anyone",
    "rule.payback.when": "hit",
    "rule.payback.attack": ["salt", "bath"],
    "rule.payback.do": ["may give 1 to rival", "reverse"],
}
TRACK = {"track.finish": "bounce", "track.occupied": "bump", "ice.cubes": 2}
HOUSE = STANDARD.replace({**CARDS, **RULES, **TRACK})


def rules_with(track=". . . . . . . .", **changes):
    """Dry, with 10 tokens, no steady loss and hands of 2. A key's dot is written as two underscores."""
    small = {
        **{f"deck.{attack}": [-3, -1, 1, 2, 3] for attack in ATTACKS},
        "setup.hand": 2,
        "track.layouts": [track],
        "track.tiles": 1,
        "ice.dry": True,
        "ice.minutes": 100,
        "ice.attacks": [10] * len(ATTACKS),
        "dry.tokens": 10,
        "dry.costs": [1, 2, 3, 4, 5, 6, 7],
        "dry.loss": 0,
    }
    return STANDARD.replace({**small, **{key.replace("__", "."): value for key, value in changes.items()}})


def table_with(*hands, at=None, ice=None, top="", **changes):
    """A hand is written like "salt+3 rub-1"."""
    return opened(example(rules_with(**changes), [hand.split() for hand in hands], at, ice, top.split()))


def deck_of(table):
    """Top card first. No view shows it."""
    return table._notation.held_cards(table._state.deck)[::-1]


def play(table, card, **aim):
    table.apply({"seat": table.seat, "card": card, **aim})


def take(table):
    table.apply({"seat": table.seat, "take": True})


def aims(table, verb):
    return sorted({move[verb] for move in table.legal() if verb in move})
