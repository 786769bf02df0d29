"""One game of Linko, stepped from Python."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from pnp_engine.compiled.outcome import Standings
from pnp_engine.compiled.stopping import stoppably
from pnp_engine.compiled.structs import I8, blank_array
from pnp_engine.core.errors import BadInput
from pnp_engine.core.house.vocabulary import MAX_RULES
from pnp_engine.core.messages import Message
from pnp_engine.core.options import MAX_CARDS, Rules
from pnp_engine.core.table import Event, Move, Record, Table
from pnp_engine.games.linko import events, kernels
from pnp_engine.games.linko.bots.planner import Lookahead
from pnp_engine.games.linko.bots.state import bot_states, styled
from pnp_engine.games.linko.compiling import compiled_rules
from pnp_engine.games.linko.notation import Notation
from pnp_engine.games.linko.rules import LINKO, Card, copies, special_copies
from pnp_engine.games.linko.state import GOING, MAX_SHUFFLES, OVER, Board, Scoring, Set, State
from pnp_engine.games.linko.telling import move_events, noted_event, scoring_events
from pnp_engine.games.linko.view import LinkoView, Pending
from pnp_engine.games.linko.vocabulary import JOKER_NAME

_STEPS_AT_ONCE = 512
_USUAL_MOVES = 256


class LinkoTable(Table[LinkoView]):
    def __init__(
        self,
        rules: Rules,
        players: int,
        seed: int = 0,
        number: int = 0,
        deck: Sequence[Card] | None = None,
        chance: Sequence[Move] | None = None,
    ) -> None:
        """`deck`, top card first, and a record's entries of `chance` take the place of the seed."""
        super().__init__(LINKO.name, rules, players)
        self._compiled, self._state, self._lookahead = compiled_rules(rules), State.blank(), Lookahead.blank()
        self._notation = Notation(rules)
        self._bots = bot_states(rules, ["random"] * players)
        self._state.stepping, self._state.scripted = True, chance is not None
        self._shuffles = [
            self._checked(one["shuffle"], Message("A shuffle")) for one in chance or () if "shuffle" in one
        ]
        self._taken = [
            self._checked([one["taken"]], Message("The record"))[0] for one in chance or () if "taken" in one
        ]
        kernels.deal(self._compiled, self._state, self._bots, seed, number, 0)
        pack = self._state.deck[: self._board.deck_size]
        if deck is not None:
            stacked = self._checked(deck, Message("The deck"))
            if Counter(stacked) != Counter(pack.tolist()):
                raise BadInput(Message("The deck is not the {count} cards that these rules shuffle.", count=len(pack)))
            pack[:] = stacked[::-1]
        self._first_deck = self._notation.cards(pack[::-1].tolist())
        kernels.start(self._compiled, self._state, players)
        self.opening = [*self._run(0), *self._scoring_events()] if not self.end else list(self._scoring_events())

    def _checked(self, cards: object, pile: Message) -> list[int]:
        known: set[Card] = {*copies(self.rules), JOKER_NAME, *special_copies(self.rules)}
        if not isinstance(cards, list | tuple) or len(cards) > MAX_CARDS:
            raise BadInput(Message("{pile} must be a list of the pack's cards.", pile=pile))
        for card in cards:
            if type(card) not in (int, str) or card not in known:
                raise BadInput(
                    Message("{pile} holds {card:typed}, which is no card of this pack.", pile=pile, card=card)
                )
        return list(map(self._notation.value, cards))

    @property
    def _board(self) -> Board:
        return self._state.board

    @property
    def seat(self) -> int:
        return int(self._board.seat)

    @property
    def end(self) -> str | None:
        board = self._board
        return LINKO.end_names[board.end] if board.phase == OVER else None

    def view(self, viewer: int | None) -> LinkoView:
        state, board, notation, seats = self._state, self._board, self._notation, range(self.players)
        shown = seats if viewer is None or self.rules["setup.open_hands"] else [viewer]
        row, stacks = np.array([pile.count for pile in board.row]).T, [self._stack(seat) for seat in seats]
        return LinkoView(
            *self._shared_view(viewer, int(board.mover), int(board.turns)),
            hands=[notation.pile(state.hands[seat]) if seat in shown else [] for seat in seats],
            hand_sizes=[int(board.seats[seat].hand_size) for seat in seats],
            stacks=[list(map(notation.set, stack)) for stack in stacks],
            protected=[[not cards.rank for cards in stack] for stack in stacks],
            banked=[notation.pile(state.banked[seat]) if state.banked[seat].size else [] for seat in seats],
            rule_points=[int(board.seats[seat].rule_points) for seat in seats],
            deck_size=int(board.deck_size),
            row=[
                notation.place(kind, value)
                for value, kind in np.argwhere(row).tolist()
                for _ in range(row[value, kind])
            ],
            ghost=notation.pile(board.ghost),
            discards=notation.pile(board.discards),
            snatched=notation.set(board.snatched),
            victim=int(board.victim),
            draws_left=int(board.draws_left),
            clockwise=bool(board.course.direction > 0),
            inverted=bool(board.order),
            skipping=[seat for seat in seats if board.course.skips >> seat & 1],
            pending=self._pending(),
        )

    def _stack(self, seat: int) -> list[Set]:
        sets, top, buried = [], self._board.seats[seat].top, self._board.buried
        while top.size:
            sets.append(top)
            top = buried[top.under]
        return sets[::-1]

    def _pending(self) -> Pending | None:
        agenda, house = self._board.agenda, self.rules.house
        if self.end or (effect := int(agenda.effect)) < 0:
            return None
        part = house.rules[effect] if effect < MAX_RULES else house.cards[effect - MAX_RULES]
        return Pending(part, part.steps[agenda.at - 1], int(self._board.course.target))

    def _result(self) -> tuple[int, Scoring, Standings]:
        scoring, standings = Scoring.blank(), Standings.blank()
        return kernels.result(self._compiled, self._state, scoring, standings), scoring, standings

    def scores(self) -> list[int]:
        return self._result()[2].scores[: self.players].tolist()

    def winners(self) -> list[int]:
        winners = self._result()[0]
        return [seat for seat in range(self.players) if winners >> seat & 1]

    def _options(self) -> list[tuple[Move, int]]:
        codes = blank_array(I8, _USUAL_MOVES)
        while (found := kernels.legal(self._compiled, self._state, codes)) > len(codes):
            codes = blank_array(I8, found)
        phase, seat = int(self._board.phase), self.seat
        options = [(self._notation.move(phase, seat, code), code) for code in codes[:found].tolist()]
        # Yes comes before no, and a card before none.
        return options[::-1] if any(value is False or value == "none" for value in options[0][0].values()) else options

    def _step(self, move: Move, code: int) -> list[Event]:
        mover = int(self._board.mover)
        told, held_cards = list(move_events(move, self._board, self._pending())), self._state.hands[mover].size > 0
        self.moves.append(move)
        told += self._run(code)
        # A card that is being exchanged comes back at once.
        if held_cards and not self._state.hands[mover].size and "give" not in move:
            told.append(events.HandEmptied(mover))
        return [*told, *self._scoring_events()]

    def _scoring_events(self) -> Iterator[Event]:
        if self.rules.house and self.end:
            yield from scoring_events(self._result()[1], self.rules, self.players)

    def _run(self, code: int) -> list[Event]:
        """Makes the move, or goes on from a pause, up to the next decision."""
        state, told = self._state, list[Event]()
        state.telling = True
        while True:
            if state.scripted:
                self._load_script()
            kernels.step(self._compiled, state, code)
            told += (noted_event(one, self.rules, self._notation) for one in state.happenings[: state.happening_count])
            self._note_chance()
            if state.board.phase != GOING:
                state.telling = False
                return told

    def _load_script(self) -> None:
        for noted, values in zip(self._state.shuffles, [*self._shuffles[:MAX_SHUFFLES], [], []], strict=False):
            noted.size, noted.cards[: len(values)] = len(values), values[::-1]
        self._state.taken = next(iter(self._taken), 0)

    def _note_chance(self) -> None:
        state = self._state
        if state.script_broken and state.has_taken:
            raise BadInput(Message("A card is taken at random here, but the record names none of that hand."))
        if state.script_broken:
            raise BadInput(
                Message("The discards are shuffled here, but the record has no shuffle of just those cards.")
            )
        for noted in state.shuffles[: state.shuffle_count]:
            self.moves.append({"shuffle": self._notation.cards(noted.cards[: noted.size][::-1].tolist())})
        if state.has_taken:
            self.moves.append({"taken": self._notation.card(state.taken)})
        del self._shuffles[: state.shuffle_count], self._taken[: int(state.has_taken)]
        state.shuffle_count, state.has_taken, state.happening_count = 0, False, 0

    def _advice(self, bot: str) -> Move:
        return self._advise([bot] * self.players, act=False, most=1)[0]

    def finish(self, bots: Sequence[str]) -> None:
        while not self.end:
            self.moves += self._advise(bots, act=True, most=_STEPS_AT_ONCE)
            self._note_chance()
            if self._board.phase == GOING:
                self._run(0)

    def _advise(self, names: Sequence[str], act: bool, most: int) -> list[Move]:
        for seat, name in enumerate(names):
            dice = self._bots[seat].dice.state
            self._bots[seat] = styled(self.rules, name)
            self._bots[seat].dice.state = dice
        steps = kernels.Step.blanks(most)
        made = stoppably(
            self._lookahead,
            lambda: kernels.advise(self._compiled, self._state, self._bots, self._lookahead, act, steps),
            slow=any(name.startswith("planner") for name in names),
        )
        return [self._notation.move(*step) for step in np.asarray(steps[:made]).tolist()]

    def _set_up(self) -> Record:
        return {"deck": self._first_deck}
