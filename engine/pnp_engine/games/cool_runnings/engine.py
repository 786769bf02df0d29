"""The `Engine` of Cool Runnings."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from pnp_engine.compiled.outcome import Outcome, Standings
from pnp_engine.compiled.stopping import stoppably
from pnp_engine.compiled.structs import Array
from pnp_engine.core.game import Engine, Outcomes
from pnp_engine.core.options import Rules
from pnp_engine.core.table import Record
from pnp_engine.games.cool_runnings import kernels
from pnp_engine.games.cool_runnings.bots.planner import Lookahead
from pnp_engine.games.cool_runnings.bots.state import BotState, bot_states
from pnp_engine.games.cool_runnings.state import CompiledRules, State, compiled_rules
from pnp_engine.games.cool_runnings.table import CoolRunningsTable


class CoolRunningsEngine(Engine):
    def play(self, rules: Rules, bots: Sequence[str], seed: int, first: int, count: int, rotate: bool) -> Outcomes:
        compiled, states = _prepared(rules, tuple(bots))
        return play_bots(compiled, states.copy(), seed, first, count, rotate)

    def deal(self, rules: Rules, players: int, seed: int, number: int) -> CoolRunningsTable:
        return CoolRunningsTable(rules, players, seed, number)

    def restart(self, rules: Rules, record: Record) -> CoolRunningsTable:
        chance = [move for move in record["moves"] if "seat" not in move]
        order, deck = record.get("tiles") or (), record.get("deck") or ()
        return CoolRunningsTable(rules, record["players"], order=order, deck=deck, chance=chance)


@lru_cache(maxsize=64)
def _prepared(rules: Rules, bots: tuple[str, ...]) -> tuple[CompiledRules, Array[BotState]]:
    compiled = compiled_rules(rules)
    return compiled, bot_states(compiled, bots)


def play_bots(rules: CompiledRules, bots: Array[BotState], seed: int, first: int, count: int, rotate: bool) -> Outcomes:
    state, lookahead, standings, outcomes = State.blank(), Lookahead.blank(), Standings.blank(), Outcome.blanks(count)
    stoppably(
        lookahead, lambda: kernels.play_games(rules, state, bots, lookahead, standings, seed, first, rotate, outcomes)
    )
    return np.asarray(outcomes)


ENGINE = CoolRunningsEngine()
