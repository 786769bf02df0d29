"""A person's game against bots."""

from collections.abc import Callable, Iterable, Sequence

from pnp._printable import printable
from pnp.games import narrator
from pnp.games.commentary import Line, as_text, player_names
from pnp.games.speaking import terminal_speaker
from pnp.games.terms import VariantTitle, Verbatim
from pnp.jobs.arguments import MAX_SEED, whole_number
from pnp.jobs.simulating import seat_bots
from pnp.jobs.studying import studied_bots, studied_expert
from pnp.results.changes import changes_told
from pnp.text.speaker import Speaker
from pnp.variant.model import Variant
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message
from pnp_engine.core.table import Event, Move, View

_COMMANDS = Message(
    "At any time, type {hint} for advice, {table} to see the table, or {quit}.",
    hint=Verbatim("hint"),
    table=Verbatim("table"),
    quit=Verbatim("quit"),
)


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
        speaker: Speaker | None = None,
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
        self._names = player_names(players, you=self._seat)
        self._wording = terminal_speaker(speaker or Speaker(), variant)

    def play(self) -> bool:
        """Whether the game was played to its end."""
        table = self.table
        self._say("\n".join([*map(self._wording.say, (self._heading(), _COMMANDS)), ""]))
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
        self._say("\n".join(["", *as_text(self._teller.verdict(self._view, self._names), self._wording)]))
        return True

    @property
    def _view(self) -> View:
        return self.table.view(self._seat)

    def _heading(self) -> Message:
        title, seed = VariantTitle(printable(self._variant.title())), self._seed
        if changes := changes_told(self._variant.rules):
            return Message("{game}, with {changes}. Seed {seed}.", game=title, changes=changes, seed=seed)
        return Message("{game}, with the standard rules. Seed {seed}.", game=title, seed=seed)

    def _write(self, lines: Iterable[Line]) -> None:
        self._say("\n".join(as_text(lines, self._wording)))

    def _tell(self, events: Sequence[Event]) -> None:
        seen = [event.seen_by(self._seat) for event in events]
        self._write(self._teller.tell(self._view, seen, self._names))

    def _show(self) -> None:
        self._say("\n".join(["", *self._teller.show(self._view, self._names, self._wording), ""]))

    def _decision(self) -> Move | None:
        view, teller = self._view, self._teller
        self._write(teller.question(view, self._names))
        while (typed := self._ask()) is not None and (word := typed.strip().lower()) not in ("quit", "q", "exit"):
            if word in ("hint", "h"):
                hint = self.table.suggest(studied_expert(self._variant, self.table.players))
                command = Verbatim(teller.spell(view, hint))
                self._write([Line(Message("The expert bot would type: {command}", command=command))])
            elif word in ("table", "help", "?", ""):
                self._show()
                self._write([Line(_COMMANDS), *teller.question(view, self._names)])
            else:
                try:
                    return teller.read(view, typed)
                except BadInput as error:
                    *others, last = error.messages
                    self._write(map(Line, [*others, last + Message("Try again.")]))
        return None
