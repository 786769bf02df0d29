"""Provides `game.Engine` for Linko."""

from collections.abc import Sequence

import numpy as np

from pnp_engine.game import Record
from pnp_engine.jit import blank
from pnp_engine.linko import kernels
from pnp_engine.linko.bots.mind import Minds, minds_of
from pnp_engine.linko.bots.planner import IMAGINATION
from pnp_engine.linko.state import STATE, Laws, laws_of
from pnp_engine.linko.table import LinkoTable
from pnp_engine.options import Rules
from pnp_engine.outcome import OUTCOME, STORY, Outcomes


def play(rules: Rules, bots: Sequence[str], seed: int, first: int, count: int, rotate: bool) -> Outcomes:
    laws = laws_of(rules)
    return play_minds(laws, minds_of(laws, bots), seed, first, count, rotate)


def play_minds(laws: Laws, minds: Minds, seed: int, first: int, count: int, rotate: bool) -> Outcomes:
    outcomes = np.zeros(count, OUTCOME)
    kernels.play_games(laws, blank(STATE), minds, blank(IMAGINATION), blank(STORY), seed, first, rotate, outcomes)
    return outcomes


def deal(rules: Rules, players: int, seed: int, number: int) -> LinkoTable:
    return LinkoTable(rules, players, seed, number)


def restart(rules: Rules, record: Record) -> LinkoTable:
    shuffles = [move["shuffle"] for move in record["moves"] if "shuffle" in move]
    return LinkoTable(rules, record["players"], deck=record.get("deck") or (), shuffles=shuffles)
