"""What a match is: independent games whose scores are added, while the start moves left."""

import math
from collections.abc import Sequence
from typing import TypeVar

from pnp_engine.core.game import MATCH_KEYS, MAX_SEATS
from pnp_engine.core.options import Rules

_Item = TypeVar("_Item")

# How a match ends, unless it is unfinished.
MATCH = "match"
GAME_CAP = 100
# Far beyond any match's number. Every player count divides it, so rotated bots keep their places through a match.
_GAMES_APART = math.lcm(*range(1, MAX_SEATS + 1)) * 2**32


def is_match(rules: Rules) -> bool:
    return rules.get("match.games", 1) != 1 or bool(rules.get("match.points"))


def single_game(rules: Rules) -> Rules:
    return rules.undo(*MATCH_KEYS)


def most_games(rules: Rules, players: int) -> int:
    if rules["match.points"]:
        return GAME_CAP
    return players if rules["match.games"] == "each" else rules.number("match.games")


def game_number(match: int, earlier: int) -> int:
    """The number that deals a match's game, after this many others. Its first game has the match's own number."""
    return match + earlier * _GAMES_APART


def from_starter(by_seat: Sequence[_Item], earlier: int) -> list[_Item]:
    """What is listed by the seats of a match, listed by the seats of its game after this many others."""
    starter = earlier % len(by_seat)
    return [*by_seat[starter:], *by_seat[:starter]]


def side_totals(totals: Sequence[int], sides: int) -> list[int]:
    return [sum(totals[side::sides]) for side in range(sides)]
