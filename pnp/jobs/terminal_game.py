"""A person's game against bots."""

from collections.abc import Callable, Sequence

from pnp._printable import printable
from pnp.games import narrator
from pnp.jobs.arguments import MAX_SEED, whole_number
from pnp.jobs.replaying import player_names
from pnp.jobs.simulating import seat_bots
from pnp.jobs.studying import studied_bots, studied_expert
from pnp.results.changes import changes_line
from pnp.variant.model import Variant
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message
from pnp_engine.core.table import Event, Move, View

_COMMANDS = "At any time, type hint for advice, table to see the table, or quit."


class TerminalGame:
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
            raise BadInput(
                Message(
                    "There are {count} bots for {seats} other seats. Name one, or one for each.",
                    count=len(opponents),
                    seats=players - 1,
                )
            )
        self._seat = whole_number("seat", seat, 1, max(players, 1)) - 1
        if len(opponents) > 1:
            opponents.insert(self._seat, "expert")
        self._bots = studied_bots(variant, seat_bots(variant, opponents, players))
        self.table = variant.game.engine().deal(variant.rules, players, whole_number("seed", seed, 0, MAX_SEED), 0)
        self._variant, self._seed, self._say, self._ask = variant, seed, say, ask
        self._teller = narrator(variant.game, variant.rules)
        self._names = player_names(players)
        self._names[self._seat] += " (you)"

    def play(self) -> bool:
        """Whether the game was played to its end."""
        variant, table = self._variant, self.table
        changes = changes_line(variant.rules)
        self._say(
            f"{printable(variant.title())}, with {changes or 'the standard rules'}. Seed {self._seed}.\n{_COMMANDS}\n"
        )
        if table.opening:
            self._tell(table.opening)
        while not table.end:
            mine = table.seat == self._seat
            if mine:
                self._show()
            move = self._decision() if mine else table.suggest(self._bots[table.seat])
            if move is None:
                return False
            self._tell(table.apply(move))
        self._say("\n".join(["", *self._teller.verdict(self._view, self._names)]))
        return True

    @property
    def _view(self) -> View:
        return self.table.view(self._seat)

    def _tell(self, events: Sequence[Event]) -> None:
        seen = [event.seen_by(self._seat) for event in events]
        self._say("\n".join(self._teller.tell(self._view, seen, self._names)))

    def _show(self) -> None:
        self._say("\n".join(["", *self._teller.show(self._view, self._names), ""]))

    def _decision(self) -> Move | None:
        view, teller = self._view, self._teller
        self._say(teller.question(view, self._names))
        while (typed := self._ask()) is not None and (word := typed.strip().lower()) not in ("quit", "q", "exit"):
            if word in ("hint", "h"):
                hint = self.table.suggest(studied_expert(self._variant, self.table.players))
                self._say(f"The expert bot would type: {teller.spell(view, hint)}")
            elif word in ("table", "help", "?", ""):
                self._show()
                self._say(f"{_COMMANDS}\n{teller.question(view, self._names)}")
            else:
                try:
                    return teller.read(view, typed)
                except BadInput as error:
                    self._say(f"{error} Try again.")
        return None
