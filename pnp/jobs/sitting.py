"""A person's game against bots."""

from collections.abc import Callable

from pnp.games import narrator
from pnp.jobs.checking import MAX_SEED, whole_number
from pnp.jobs.playing import player_names, seat_bots
from pnp.variant.model import Variant
from pnp_engine.errors import BadInput
from pnp_engine.game import Move
from pnp_engine.options import settings

_COMMANDS = "At any time, type hint for advice, table to see the table, or quit."


class Sitting:
    """`ask` returns a typed line, or None when the person has gone."""

    def __init__(
        self,
        variant: Variant,
        players: int | None,
        bots: str,
        seat: int,
        seed: int,
        say: Callable[[str], None],
        ask: Callable[[], str | None],
    ) -> None:
        opponents = bots.split(",")
        if players is None:
            players = len(opponents) + 1 if len(opponents) > 1 else variant.players[0]
        if len(opponents) not in (1, players - 1):
            raise BadInput(f"There are {len(opponents)} bots for {players - 1} other seats. Name one, or one for each.")
        self._seat = whole_number("seat", seat, 1, max(players, 1)) - 1
        if len(opponents) > 1:
            opponents.insert(self._seat, "expert")
        self._bots = seat_bots(variant, opponents, players)
        self.table = variant.game.engine().deal(variant.rules, players, whole_number("seed", seed, 0, MAX_SEED), 0)
        self._variant, self._seed, self._say, self._ask = variant, seed, say, ask
        self._teller = narrator(variant.game)
        self._names = player_names(players)
        self._names[self._seat] += " (you)"

    def play(self) -> bool:
        """Whether the game was played to its end."""
        variant, table = self._variant, self.table
        changes = settings(variant.changes)
        self._say(f"{variant.title()}, with {changes or 'the standard rules'}. Seed {self._seed}.\n{_COMMANDS}\n")
        while not table.end:
            mine = table.seat == self._seat
            if mine:
                self._show()
            move = self._decision() if mine else table.suggest(self._bots[table.seat])
            if move is None:
                return False
            self._say("\n".join(self._teller.tell(table, move, self._names, self._seat)))
        self._say("\n".join(["", *self._teller.verdict(table, self._names)]))
        return True

    def _show(self) -> None:
        self._say("\n".join(["", *self._teller.show(self.table, self._names, self._seat), ""]))

    def _decision(self) -> Move | None:
        table, teller = self.table, self._teller
        self._say(teller.question(table, self._names))
        while (typed := self._ask()) is not None and (word := typed.strip().lower()) not in ("quit", "q", "exit"):
            if word in ("hint", "h"):
                self._say(f"The expert bot would type: {teller.spell(table, table.suggest('expert'))}")
            elif word in ("table", "help", "?", ""):
                self._show()
                self._say(f"{_COMMANDS}\n{teller.question(table, self._names)}")
            else:
                try:
                    return teller.read(table, typed)
                except BadInput as error:
                    self._say(f"{error} Try again.")
        return None
