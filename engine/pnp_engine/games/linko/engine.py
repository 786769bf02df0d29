"""Linko's `Engine`."""

from collections.abc import Sequence

import numpy as np

from pnp_engine.compiled.outcome import Outcome, Standings
from pnp_engine.compiled.stopping import stoppably
from pnp_engine.compiled.structs import Array
from pnp_engine.core.game import Engine, Outcomes
from pnp_engine.core.options import Rules
from pnp_engine.core.table import Record
from pnp_engine.games.linko import kernels
from pnp_engine.games.linko.bots.planner import Lookahead
from pnp_engine.games.linko.bots.state import BotState, bot_states
from pnp_engine.games.linko.compiling import CompiledRules, compiled_rules
from pnp_engine.games.linko.state import State
from pnp_engine.games.linko.table import LinkoTable


class LinkoEngine(Engine):
    def play(self, rules: Rules, bots: Sequence[str], seed: int, first: int, count: int, rotate: bool) -> Outcomes:
        compiled = compiled_rules(rules)
        return play_bots(compiled, bot_states(compiled, bots), seed, first, count, rotate)

    def deal(self, rules: Rules, players: int, seed: int, number: int) -> LinkoTable:
        return LinkoTable(rules, players, seed, number)

    def restart(self, rules: Rules, record: Record) -> LinkoTable:
        chance = [move for move in record["moves"] if "seat" not in move]
        return LinkoTable(rules, record["players"], deck=record.get("deck") or (), chance=chance)


def play_bots(rules: CompiledRules, bots: Array[BotState], seed: int, first: int, count: int, rotate: bool) -> Outcomes:
    state, lookahead, standings, outcomes = State.blank(), Lookahead.blank(), Standings.blank(), Outcome.blanks(count)
    stoppably(
        lookahead, lambda: kernels.play_games(rules, state, bots, lookahead, standings, seed, first, rotate, outcomes)
    )
    return np.asarray(outcomes)


ENGINE = LinkoEngine()
