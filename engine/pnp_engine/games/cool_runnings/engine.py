"""The `Engine` of Cool Runnings."""

from collections.abc import Sequence

import numpy as np

from pnp_engine.compiled.house import set_watch
from pnp_engine.compiled.outcome import Outcome, Standings
from pnp_engine.compiled.stopping import stoppably
from pnp_engine.compiled.structs import Array
from pnp_engine.core.game import Engine, Outcomes, Watch
from pnp_engine.core.options import Rules
from pnp_engine.core.table import Record
from pnp_engine.games.cool_runnings import kernels
from pnp_engine.games.cool_runnings.bots.planner import Lookahead
from pnp_engine.games.cool_runnings.bots.state import LEANINGS, BotState, bot_states
from pnp_engine.games.cool_runnings.state import State, compiled_rules, kinds
from pnp_engine.games.cool_runnings.table import CoolRunningsTable


class CoolRunningsEngine(Engine):
    leanings = LEANINGS

    def play(
        self,
        rules: Rules,
        bots: Sequence[str],
        seed: int,
        first: int,
        count: int,
        rotate: bool,
        watch: Watch | None = None,
    ) -> Outcomes:
        return play_bots(rules, bot_states(rules, bots), seed, first, count, rotate, watch)

    def deal(self, rules: Rules, players: int, seed: int, number: int) -> CoolRunningsTable:
        return CoolRunningsTable(rules, players, seed, number)

    def restart(self, rules: Rules, record: Record) -> CoolRunningsTable:
        chance = [move for move in record["moves"] if "seat" not in move]
        order, deck = record.get("tiles") or (), record.get("deck") or ()
        return CoolRunningsTable(rules, record["players"], order=order, deck=deck, chance=chance)


def play_bots(
    rules: Rules, bots: Array[BotState], seed: int, first: int, count: int, rotate: bool, watch: Watch | None = None
) -> Outcomes:
    state, lookahead, standings, outcomes = State.blank(), Lookahead.blank(), Standings.blank(), Outcome.blanks(count)
    compiled = compiled_rules(rules)
    set_watch(state.board.house.agenda, watch, rules.house)
    if watch and watch.key.startswith("card."):
        state.watched_kind = 1 + kinds(rules)[watch.key.removeprefix("card.")]
    stoppably(
        lookahead,
        lambda: kernels.play_games(compiled, state, bots, lookahead, standings, seed, first, rotate, outcomes),
    )
    return np.asarray(outcomes)


ENGINE = CoolRunningsEngine()
