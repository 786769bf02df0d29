"""One game of Cool Runnings, stepped from Python."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from pnp_engine.compiled.stopping import stoppably
from pnp_engine.core.errors import BadInput
from pnp_engine.core.house.vocabulary import MAX_RULES
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules
from pnp_engine.core.table import Event, Move, Record, Table
from pnp_engine.games.cool_runnings import kernels
from pnp_engine.games.cool_runnings.bots.planner import Lookahead
from pnp_engine.games.cool_runnings.bots.state import bot_states, styled
from pnp_engine.games.cool_runnings.moves import Choices
from pnp_engine.games.cool_runnings.notation import MOST_CHANCE, as_recorded, notation_of, written_roll
from pnp_engine.games.cool_runnings.rules import COOL_RUNNINGS, tiles
from pnp_engine.games.cool_runnings.state import (
    ANSWER,
    BUSY,
    GIVING,
    HIT,
    OVER,
    PLAY,
    SHUFFLED,
    TOOK,
    Board,
    State,
    compiled_rules,
)
from pnp_engine.games.cool_runnings.telling import Noted, Teller
from pnp_engine.games.cool_runnings.view import Asking, CoolRunningsView


class CoolRunningsTable(Table[CoolRunningsView]):
    def __init__(
        self,
        rules: Rules,
        players: int,
        seed: int = 0,
        number: int = 0,
        order: Sequence[int] | None = None,
        deck: Sequence[str] | None = None,
        chance: Sequence[Move] | None = None,
        arranged: tuple[Sequence[int] | None, Sequence[float] | None] | None = None,
    ) -> None:
        """`order`, `deck` and `chance` take the place of the seed: a record's tiles, deck, and shuffles and rolls.

        `arranged` is handed to `arrange` before any house rule fires.
        """
        if problem := COOL_RUNNINGS.problem(rules, players):
            raise BadInput(problem)
        super().__init__(COOL_RUNNINGS.name, rules, players)
        self._compiled, self._state, self._lookahead = compiled_rules(rules), State.blank(), Lookahead.blank()
        self._bots = bot_states(rules, ["random"] * players)
        self._ice_unit = 1 if rules["ice.dry"] else int(self._compiled.fresh) // 100
        self._notation = notation_of(rules)
        self._script = None if chance is None else list(chance)
        kernels.deal(self._compiled, self._state, self._bots, seed, number, 0)
        if deck is not None:
            self._stack_deck(deck)
        if order is not None:
            self._lay_tiles(order)
        self._first_deck = self._notation.written_pile(self._state.deck)
        # The tiles in play, as places in `track.layouts`.
        self._order = self._state.order[: rules.number("track.tiles")].tolist()
        layouts = tiles(rules)
        self._track = [space for tile in self._order for space in layouts[tile]]
        self._teller = Teller(rules, self._ice_unit, len(self._track) + 1)
        kernels.start(self._compiled, self._state, players)
        if arranged:
            self.arrange(*arranged)
        opening, opening_chance = list[Event](), list[Move]()
        self._settle(opening_chance, opening)
        self._keep([], opening_chance)
        self.opening = opening

    def _stack_deck(self, deck: Sequence[str]) -> None:
        self._notation.stack(self._state.deck, deck, Message("The deck"))
        pack = self._notation.written_pile(self._compiled.pack)
        if sorted(deck) != sorted(pack):
            raise BadInput(Message("The deck is not the {count} cards that these rules shuffle.", count=len(pack)))

    def _lay_tiles(self, order: Sequence[int]) -> None:
        in_play, in_box = self.rules.number("track.tiles"), len(self.rules.texts("track.layouts"))
        known = isinstance(order, list | tuple) and all(type(tile) is int and 0 <= tile < in_box for tile in order)
        if not known or not len(order) == len(set(order)) == in_play:
            raise BadInput(
                Message("The tiles must be {count} different numbers from 0 to {last}.", count=in_play, last=in_box - 1)
            )
        self._state.order[:in_play] = order

    def arrange(self, positions: Sequence[int] | None = None, ice: Sequence[float] | None = None) -> None:
        """Sets up an example, with a value for each seat. Such a game has no record that replays."""
        if positions is not None:
            on_track, last = [position for position in positions if position], len(self._track)
            crowded = len(set(on_track)) < len(on_track) and self.rules["track.occupied"] != "share"
            if crowded or not all(0 < position <= last for position in on_track):
                raise BadInput(Message("Put each piece at the start, or alone on a space from 1 to {last}.", last=last))
            self._board.position[: self.players] = positions
        if ice is not None:
            self._board.ice[: self.players] = [max(round(amount * self._ice_unit), 1) for amount in ice]
        kernels.rearranged(self._state)

    @property
    def _board(self) -> Board:
        return self._state.board

    @property
    def seat(self) -> int:
        return int(self._board.seat)

    @property
    def end(self) -> str | None:
        board = self._board
        return COOL_RUNNINGS.end_names[board.end] if board.phase == OVER else None

    def view(self, viewer: int | None) -> CoolRunningsView:
        board, seats = self._board, range(self.players)
        return CoolRunningsView(
            *self._shared_view(viewer, int(board.mover), int(board.turns)),
            hands=[
                self._notation.held_cards(self._state.hands[seat]) if viewer in (None, seat) else [] for seat in seats
            ],
            hand_sizes=board.hand_size[: self.players].tolist(),
            deck_size=int(self._state.deck.size),
            discards=self._notation.held_cards(board.discards),
            track=list(self._track),
            positions=self.scores(),
            ice=[amount / self._ice_unit for amount in board.ice[: self.players].tolist()],
            racing=self._seats(board.racing),
            shielded=self._seats(board.racing & ~board.exposed),
            threat=(self._notation.attacks[board.attack], int(board.attacker)) if board.phase == ANSWER else None,
            seconds=int(board.seconds),
            may_counter=bool(board.phase == ANSWER) and kernels.could_counter(self._compiled, self._state),
            sides=[seat % COOL_RUNNINGS.sides(self.rules, self.players) for seat in seats],
            spare_cubes=board.spare[: self.players].tolist(),
            clockwise=bool(board.direction > 0),
            skipping=self._seats(board.house.skipping & board.racing),
            extra_turns=self._seats(board.house.extra & board.racing),
            asking=self._asking(),
        )

    def _asking(self) -> Asking | None:
        board, house = self._board, self.rules.house
        if board.phase in (PLAY, ANSWER, OVER):
            return None
        agenda, receiver = board.house.agenda, int(board.house.subject) if board.phase == GIVING else None
        part = house.rules[agenda.effect] if agenda.effect < MAX_RULES else house.cards[agenda.effect - MAX_RULES]
        return Asking(part.key, int(agenda.owner), part.steps[agenda.at - 1], receiver)

    def scores(self) -> list[int]:
        """How far each piece has come."""
        return self._board.position[: self.players].tolist()

    def winners(self) -> list[int]:
        return self._seats(self._board.winners)

    def _seats(self, mask: int) -> list[int]:
        return [seat for seat in range(self.players) if mask >> seat & 1]

    def _options(self) -> list[tuple[Move, int]]:
        choices, seat = Choices.blank(), self.seat
        kernels.legal(self._compiled, self._state, choices)
        return [(self._notation.written_move(seat, code), code) for code in choices.moves[: choices.size].tolist()]

    def _step(self, move: Move, code: int) -> list[Event]:
        told = [self._teller.decision(move, int(self._board.house.subject))]
        self._make(move, code, told)
        return told

    def _make(self, move: Move, code: int, told: list[Event] | None = None) -> None:
        """A damaged record leaves the table as it was."""
        before, chance = self._state if self._script is None else self._state.clone(), list[Move]()
        try:
            self._call(lambda: kernels.step(self._compiled, self._state, code), chance, told)
            self._settle(chance, told)
        except BadInput:
            self._state = before
            raise
        self._keep([move], chance)

    def _keep(self, decided: list[Move], chance: list[Move]) -> None:
        self.moves += [*decided, *chance]
        if self._script is not None:
            del self._script[: len(chance)]

    def _settle(self, chance: list[Move], told: list[Event] | None) -> None:
        while self._board.phase == BUSY:
            self._call(lambda: kernels.go_on(self._compiled, self._state), chance, told)

    def _call(self, kernel: Callable[[], None], chance: list[Move], told: list[Event] | None) -> None:
        """Plays a little, and adds to the chance and the events since the last decision."""
        positions, state = [] if told is None else self.scores(), self._state
        if self._script is not None:
            coming = self._script[len(chance) : len(chance) + MOST_CHANCE]
            self._notation.load_script(state.script, coming)
            state.scripted = True
        kernel()
        happenings = [Noted(*noted) for noted in np.asarray(state.happenings[: state.happening_count]).tolist()]
        happened = list(self._chance(happenings))
        chance += happened if self._script is None else as_recorded(happened, coming)
        if told is not None:
            told += (
                self._teller.happening(noted, positions, max(int(state.luck.roll.tries), 1)) for noted in happenings
            )

    def _chance(self, happenings: list[Noted]) -> Iterator[Move]:
        luck = self._state.luck
        for noted in happenings:
            if noted.kind == SHUFFLED:
                yield {"shuffle": self._notation.written_pile(luck.shuffles[noted.what])}
            elif noted.kind == HIT and not self.rules["ice.dry"]:
                yield written_roll(noted.what, luck.roll)
            elif noted.kind == TOOK:
                yield {"taken": str(self._notation.card_by_code[noted.what])}

    def _advised_code(self, name: str) -> int:
        dice = self._bots[self.seat].dice.state
        self._bots[self.seat] = styled(self.rules, self.players, name)
        bot = self._bots[self.seat]
        bot.dice.state = dice
        return stoppably(
            self._lookahead,
            lambda: kernels.advise(self._compiled, self._state, bot, self._lookahead),
            slow=name.startswith("planner"),
        )

    def _advice(self, bot: str) -> Move:
        return self._notation.written_move(self.seat, self._advised_code(bot))

    def finish(self, bots: Sequence[str]) -> None:
        while not self.end:
            code = self._advised_code(bots[self.seat])
            self._make(self._notation.written_move(self.seat, code), code)

    def _set_up(self) -> Record:
        return {"tiles": self._order, "deck": self._first_deck}
