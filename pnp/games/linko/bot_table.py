"""A table for games that only quick bots play, as in the search for examples."""

from collections.abc import Sequence

import numpy as np

from pnp_engine.core.options import Rules
from pnp_engine.core.table import Event, Move
from pnp_engine.games.linko import kernels
from pnp_engine.games.linko.bots.state import styled
from pnp_engine.games.linko.table import LinkoTable


class BotTable(LinkoTable):
    """It readies only the bot that decides, and makes its move without listing all that are legal."""

    def __init__(self, rules: Rules, players: int, seed: int, number: int) -> None:
        super().__init__(rules, players, seed, number)
        # A first export of plain rules then compiles nothing more.
        if not self._compiled.plain:
            kernels.load_whole()
        self._steps = kernels.Step.blanks(1)
        self._suggested: tuple[Move | None, int] = None, 0

    def _advice(self, bot: str) -> Move:
        seat = self.seat
        dice = self._bots[seat].dice.state
        self._bots[seat] = styled(self.rules, bot)
        self._bots[seat].dice.state = dice
        if self._compiled.plain:
            kernels.advise_plainly(self._compiled, self._state, self._bots, self._lookahead, self._steps)
        else:
            kernels.advise(self._compiled, self._state, self._bots, self._lookahead, False, self._steps)
        [(phase, seat, code)] = np.asarray(self._steps).tolist()
        move = self._notation.move(phase, seat, code)
        self._suggested = move, code
        return move

    def apply(self, move: Move) -> Sequence[Event]:
        (suggested, code), self._suggested = self._suggested, (None, 0)
        return self._step(move, code) if move is suggested else super().apply(move)

    def finish(self, bots: Sequence[str]) -> None:
        while self._compiled.plain and not self.end:
            self.apply(self.suggest(bots[self.seat]))
        super().finish(bots)

    def holds_cards(self, seat: int) -> bool:
        return bool(self._state.hands[seat].size)
