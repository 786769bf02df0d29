"""One game of Cool Runnings, stepped from Python."""

from collections.abc import Sequence

from pnp_engine.cool_runnings import kernels
from pnp_engine.cool_runnings.bots.mind import minds_of
from pnp_engine.cool_runnings.bots.planner import IMAGINATION
from pnp_engine.cool_runnings.events import Draw, Drip, Eruption, Event, Hit, Melted, Shuffle, Slide
from pnp_engine.cool_runnings.moves import CHOICES
from pnp_engine.cool_runnings.notation import (
    CARD_BY_CODE,
    as_recorded,
    held_cards,
    load_script,
    stack,
    written_move,
    written_pile,
    written_roll,
)
from pnp_engine.cool_runnings.rules import ATTACKS, COOL_RUNNINGS, Card, Space, tiles
from pnp_engine.cool_runnings.state import ANSWER, DREW, ERUPTED, HIT, MELTED, OVER, SHUFFLED, SLID, STATE, laws_of
from pnp_engine.errors import BadInput
from pnp_engine.game import Move, Record
from pnp_engine.jit import blank
from pnp_engine.options import Rules
from pnp_engine.records import illegal_move, record_header


class CoolRunningsTable:
    """Provides `game.Table`, and shows every card."""

    def __init__(
        self,
        rules: Rules,
        players: int,
        seed: int = 0,
        number: int = 0,
        order: Sequence[int] | None = None,
        deck: Sequence[str] | None = None,
        chance: Sequence[Move] | None = None,
    ) -> None:
        """`order`, `deck` and `chance` take the place of the seed: a record's tiles, deck, and shuffles and rolls."""
        if problem := COOL_RUNNINGS.problem(rules, players):
            raise BadInput(problem)
        self.rules, self.players = rules, players
        self.moves: list[Move] = []
        # What the last decision led to, in order.
        self.events: list[Event] = []
        self._laws, self._state, self._dream = laws_of(rules), blank(STATE), blank(IMAGINATION)
        self._table, self._minds = self._state["table"], minds_of(self._laws, ["random"] * players)
        self._script = None if chance is None else list(chance)
        kernels.deal(self._laws, self._state, self._minds, seed, number, 0)
        if deck is not None:
            self._stack_deck(deck)
        if order is not None:
            self._lay_tiles(order)
        self._first_deck = written_pile(self._state["deck"])
        # The tiles in play, as places in `track.layouts`.
        self.order: list[int] = self._state["order"][: rules.number("track.tiles")].tolist()
        kernels.start(self._laws, self._state, players)

    def _stack_deck(self, deck: Sequence[str]) -> None:
        stack(self._state["deck"], deck, "The deck")
        pack = written_pile(self._laws["pack"])
        if sorted(deck) != sorted(pack):
            raise BadInput(f"The deck is not the {len(pack)} cards that these rules shuffle.")

    def _lay_tiles(self, order: Sequence[int]) -> None:
        in_play, in_box = self.rules.number("track.tiles"), len(self.rules.texts("track.layouts"))
        known = isinstance(order, list | tuple) and all(type(tile) is int and 0 <= tile < in_box for tile in order)
        if not known or not len(order) == len(set(order)) == in_play:
            raise BadInput(f"The tiles must be {in_play} different numbers from 0 to {in_box - 1}.")
        self._state["order"][:in_play] = order

    def arrange(self, positions: Sequence[int] | None = None, ice: Sequence[float] | None = None) -> None:
        """Sets up an example, with a value for each seat. Such a game has no record that replays."""
        if positions is not None:
            on_track = [position for position in positions if position]
            if len(set(on_track)) < len(on_track) or not all(0 < position < self.finish_line for position in on_track):
                raise BadInput(f"Put each piece at the start, or alone on a space from 1 to {self.finish_line - 1}.")
            self._table["position"][: self.players] = positions
        if ice is not None:
            self._table["ice"][: self.players] = [max(round(amount * self._ice_unit), 1) for amount in ice]
        kernels.rearranged(self._state)

    @property
    def _ice_unit(self) -> int:
        return 1 if self._laws["dry"] else int(self._laws["fresh"]) // 100

    @property
    def seat(self) -> int:
        return int(self._table["seat"])

    @property
    def mover(self) -> int:
        """Whose turn it is. Another seat decides while it is under attack."""
        return int(self._table["mover"])

    @property
    def turns(self) -> int:
        return int(self._table["turns"])

    @property
    def seconds(self) -> int:
        """The time so far, by the melting model's clock."""
        return int(self._table["seconds"])

    @property
    def end(self) -> str | None:
        return COOL_RUNNINGS.end_names[self._table["end"]] if self._table["phase"] == OVER else None

    @property
    def winners(self) -> list[int]:
        return self._seats("winners")

    @property
    def racing(self) -> list[int]:
        """The seats whose cubes have not melted."""
        return self._seats("racing")

    @property
    def shielded(self) -> list[int]:
        """The seats whose pieces stand on ice."""
        return [seat for seat in self.racing if seat not in self._seats("exposed")]

    def _seats(self, mask: str) -> list[int]:
        return [seat for seat in range(self.players) if self._table[mask] >> seat & 1]

    @property
    def threat(self) -> tuple[str, int] | None:
        """The attack that the deciding seat must answer, and who played it."""
        if self._table["phase"] != ANSWER:
            return None
        return ATTACKS[self._table["attack"]], int(self._table["attacker"])

    @property
    def track(self) -> list[Space]:
        """The spaces from position 1 on."""
        layouts = tiles(self.rules)
        return [space for tile in self.order for space in layouts[tile]]

    @property
    def finish_line(self) -> int:
        """The position past the last space."""
        return int(self._table["finish"])

    @property
    def positions(self) -> list[int]:
        """By seat. The start is 0, and so is a piece that has left the track."""
        return list(self._table["position"][: self.players].tolist())

    @property
    def ice(self) -> list[float]:
        """By seat: tokens, or per cent of a fresh cube."""
        return [amount / self._ice_unit for amount in self._table["ice"][: self.players].tolist()]

    @property
    def deck(self) -> list[Card]:
        """Top card first."""
        return held_cards(self._state["deck"])[::-1]

    @property
    def discards(self) -> list[Card]:
        """In the order that they were played."""
        return held_cards(self._table["discards"])

    def hand(self, seat: int) -> list[Card]:
        return held_cards(self._state["hands"][seat])

    def legal(self) -> list[Move]:
        return [written_move(self.seat, code) for code in self._codes()]

    def _codes(self) -> list[int]:
        choices = blank(CHOICES)
        if not self.end:
            kernels.legal(self._laws, self._state, choices)
        return list(choices["moves"][: choices["size"]].tolist())

    def apply(self, move: Move) -> None:
        for code in self._codes():
            if written_move(self.seat, code) == move:
                return self._step(code)
        raise illegal_move(self, move)

    def _step(self, code: int) -> None:
        made, positions = written_move(self.seat, code), self.positions
        if self._script is None:
            kernels.step(self._laws, self._state, code)
            chance = self._chance()
        else:
            chance = self._step_by_script(code, self._script)
        self.moves += [made, *chance]
        self.events = [self._event(positions, *event) for event in self._raw_events()]

    def _step_by_script(self, code: int, script: list[Move]) -> list[Move]:
        """A damaged record leaves the table as it was."""
        load_script(self._state["script"], script)
        self._state["scripted"] = True
        before = self._state.copy()
        kernels.step(self._laws, self._state, code)
        try:
            chance = as_recorded(self._chance(), script)
        except BadInput:
            self._state, self._table = before, before["table"]
            raise
        del script[: len(chance)]
        return chance

    def _raw_events(self) -> list[tuple[int, int, int, int]]:
        return list(self._state["events"][: self._state["event_count"]].tolist())

    def _chance(self) -> list[Move]:
        luck, entries = self._state["luck"], list[Move]()
        for kind, _, what, _ in self._raw_events():
            if kind == SHUFFLED:
                entries.append({"shuffle": written_pile(luck["shuffles"][what])})
            elif kind == HIT and not self._laws["dry"]:
                entries.append(written_roll(what, luck["roll"]))
        return entries

    def _event(self, positions: list[int], kind: int, seat: int, what: int, amount: int) -> Event:
        if kind == SLID:
            others = positions[:seat] + positions[seat + 1 :]
            skipped = sorted(taken for taken in others if min(what, amount) < taken < max(what, amount))
            return Slide(seat, what, amount, tuple(skipped[:: 1 if amount > what else -1]))
        if kind == ERUPTED:
            return Eruption(seat, CARD_BY_CODE[what])
        if kind == HIT:
            tries = max(int(self._state["luck"]["roll"]["tries"]), 1)
            return Hit(seat, ATTACKS[what], int(self._table["attacker"]), amount / self._ice_unit, tries)
        if kind == MELTED:
            return Melted(seat, what)
        if kind == SHUFFLED:
            return Shuffle(amount)
        return Draw(seat, amount) if kind == DREW else Drip(seat, amount)

    def _advice(self, bot: str) -> int:
        if self.end:
            raise BadInput("The game is over, so there is nothing to decide.")
        mind = self._minds[self.seat]
        mind["bot"] = COOL_RUNNINGS.bots.index(bot)
        return kernels.advise(self._laws, self._state, mind, self._dream)

    def suggest(self, bot: str) -> Move:
        return written_move(self.seat, self._advice(bot))

    def finish(self, bots: Sequence[str]) -> None:
        while not self.end:
            self._step(self._advice(bots[self.seat]))

    def record(self) -> Record:
        start = {"tiles": self.order, "deck": self._first_deck}
        result = {"scores": self.positions, "winners": self.winners, "end": self.end}
        return {**record_header(COOL_RUNNINGS, self), **start, "moves": self.moves, **result}
