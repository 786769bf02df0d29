"""Provides `game.Engine` for Cool Runnings."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from pnp_engine.cool_runnings.bots.mind import Minds, minds_of
from pnp_engine.cool_runnings.bots.planner import IMAGINATION
from pnp_engine.cool_runnings.kernels import play_games
from pnp_engine.cool_runnings.state import STATE, Laws, laws_of
from pnp_engine.cool_runnings.table import CoolRunningsTable
from pnp_engine.game import Record
from pnp_engine.jit import blank
from pnp_engine.options import Rules
from pnp_engine.outcome import OUTCOME, STORY, Outcomes


@lru_cache(maxsize=64)
def _prepared(rules: Rules, bots: tuple[str, ...]) -> tuple[Laws, Minds]:
    laws = laws_of(rules)
    return laws, minds_of(laws, bots)


def play(rules: Rules, bots: Sequence[str], seed: int, first: int, count: int, rotate: bool) -> Outcomes:
    laws, minds = _prepared(rules, tuple(bots))
    return play_minds(laws, minds.copy(), seed, first, count, rotate)


def play_minds(laws: Laws, minds: Minds, seed: int, first: int, count: int, rotate: bool) -> Outcomes:
    outcomes = np.zeros(count, OUTCOME)
    play_games(laws, blank(STATE), minds, blank(IMAGINATION), blank(STORY), seed, first, rotate, outcomes)
    return outcomes


def deal(rules: Rules, players: int, seed: int, number: int) -> CoolRunningsTable:
    return CoolRunningsTable(rules, players, seed, number)


def restart(rules: Rules, record: Record) -> CoolRunningsTable:
    chance = [move for move in record["moves"] if "seat" not in move]
    order, deck = record.get("tiles") or (), record.get("deck") or ()
    return CoolRunningsTable(rules, record["players"], order=order, deck=deck, chance=chance)
