"""Small rules and tables for tests, which do not change when the standard game is tuned."""

from pnp_engine.cool_runnings.examples import example
from pnp_engine.cool_runnings.rules import ATTACKS, COOL_RUNNINGS

STANDARD = COOL_RUNNINGS.standard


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
    return example(rules_with(**changes), [hand.split() for hand in hands], at, ice, top.split())


def play(table, card, **aim):
    table.apply({"seat": table.seat, "card": card, **aim})


def take(table):
    table.apply({"seat": table.seat, "take": True})


def aims(table, verb):
    return sorted({move[verb] for move in table.legal() if verb in move})
