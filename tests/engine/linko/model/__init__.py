"""Linko in plain Python, written from the rules and not from the engine, which must agree with it move for move.

Cards, moves and options are spelt as in a game record.
"""

from .baseline import casual
from .cards import JOKER, rank, rising
from .game import Model
from .match import match_result
from .options import HOUSE_OPTIONS, STANDARD, pack
from .situations import HOUSE_SITUATIONS
from .words import rule_order

__all__ = [
    "HOUSE_OPTIONS",
    "HOUSE_SITUATIONS",
    "JOKER",
    "STANDARD",
    "Model",
    "casual",
    "match_result",
    "pack",
    "rank",
    "rising",
    "rule_order",
]
