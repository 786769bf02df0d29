"""One game of Linko, stepped from Python."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from pnp_engine.errors import BadInput
from pnp_engine.game import Move, Record
from pnp_engine.jit import blank
from pnp_engine.linko import kernels
from pnp_engine.linko.bots.mind import minds_of
from pnp_engine.linko.bots.planner import IMAGINATION
from pnp_engine.linko.notation import Card, cards_of, place_cards, set_cards, values_of, written_move
from pnp_engine.linko.rules import JOKER_NAME, LINKO, copies
from pnp_engine.linko.state import JOKER, MAX_SHUFFLES, OVER, SLOTS, STATE, laws_of
from pnp_engine.options import Rules, spell
from pnp_engine.outcome import STORY
from pnp_engine.records import illegal_move, record_header

_STEPS_AT_ONCE = 512


class LinkoTable:
    """Provides `game.Table`, and shows every card."""

    def __init__(
        self,
        rules: Rules,
        players: int,
        seed: int = 0,
        number: int = 0,
        deck: Sequence[Card] | None = None,
        shuffles: Sequence[Sequence[Card]] | None = None,
    ) -> None:
        """`deck` and `shuffles`, top card first, take the place of chance."""
        self.rules, self.players = rules, players
        self.moves: list[Move] = []
        self._laws, self._state, self._dream = laws_of(rules), blank(STATE), blank(IMAGINATION)
        self._table = self._state["table"]
        self._top_value = rules.number("deck.values")
        self._minds = minds_of(self._laws, ["random"] * players)
        self._script = None if shuffles is None else [self._checked_cards(cards, "A shuffle") for cards in shuffles]
        kernels.deal(self._laws, self._state, self._minds, seed, number, 0)
        pack = self._state["deck"][: self.deck_size]
        if deck is not None:
            stacked = self._checked_cards(deck, "The deck")
            if Counter(stacked) != Counter(pack.tolist()):
                raise BadInput(f"The deck is not the {len(pack)} cards that these rules shuffle.")
            pack[:] = stacked[::-1]
        self._first_deck = cards_of(pack[::-1].tolist())
        kernels.start(self._laws, self._state, players)

    def _checked_cards(self, cards: object, what: str) -> list[int]:
        known: set[Card] = {*copies(self.rules), JOKER_NAME}
        if not isinstance(cards, list | tuple) or len(cards) > len(self._state["deck"]):
            raise BadInput(f"{what} must be a list of the pack's cards.")
        for card in cards:
            if type(card) not in (int, str) or card not in known:
                raise BadInput(f"{what} holds {spell(card)}, which is no card of this pack.")
        return values_of(cards)

    @property
    def seat(self) -> int:
        return int(self._table["seat"])

    @property
    def mover(self) -> int:
        """Whose turn it is. Another seat decides while it is being snatched from."""
        return int(self._table["mover"])

    @property
    def victim(self) -> int:
        """Whose set was snatched last."""
        return int(self._table["victim"])

    @property
    def turns(self) -> int:
        return int(self._table["turns"])

    @property
    def draws_left(self) -> int:
        return int(self._table["draws_left"])

    @property
    def end(self) -> str | None:
        return LINKO.end_names[self._table["end"]] if self._table["phase"] == OVER else None

    @property
    def deck_size(self) -> int:
        return int(self._table["deck_size"])

    @property
    def row(self) -> list[list[Card]]:
        """Its places, in rising order."""
        counts = self._table["row"]["count"].T
        return [
            place_cards(kind, value, self._top_value)
            for value, kind in np.argwhere(counts).tolist()
            for _ in range(counts[value, kind])
        ]

    @property
    def ghost(self) -> list[Card]:
        return _pile_cards(self._table["ghost"])

    @property
    def discards(self) -> list[Card]:
        return _pile_cards(self._table["discards"])

    @property
    def snatched(self) -> list[Card]:
        """The set that was snatched last."""
        return set_cards(*self._table["snatched"].item()[:3])

    def hand(self, seat: int) -> list[Card]:
        return _pile_cards(self._state["hands"][seat])

    def stack(self, seat: int) -> list[list[Card]]:
        """Its sets, from the bottom up."""
        sets = []
        value, size, jokers, under = self._table["seats"][seat]["top"].item()
        while size:
            sets.append(set_cards(value, size, jokers))
            value, size, jokers, under = self._table["buried"][under].item()
        return sets[::-1]

    def result(self) -> tuple[list[int], list[int]]:
        """The scores and the winning seats, were the game to end now."""
        story = blank(STORY)
        winners = kernels.result(self._laws, self._state, story)
        return story["standing"][: self.players].tolist(), [s for s in range(self.players) if winners >> s & 1]

    def legal(self) -> list[Move]:
        return [move for move, _ in self._options()]

    def _options(self) -> list[tuple[Move, int]]:
        if self.end:
            return []
        hand = self._state["hands"][self.seat]
        codes = np.zeros((int(hand["size"]) + 1) * (int(hand["count"][JOKER]) + 1) + 4 * SLOTS, np.int64)
        found = kernels.legal(self._laws, self._state, codes)
        phase, seat = int(self._table["phase"]), self.seat
        return [(written_move(phase, seat, code, self._top_value), code) for code in codes[:found].tolist()]

    def apply(self, move: Move) -> None:
        chosen = next((option for option in self._options() if option[0] == move), None)
        if chosen is None:
            raise illegal_move(self, move)
        if self._script is not None:
            self._state["scripted"] = True
            self._state["shuffles"]["size"] = 0
            for noted, values in zip(self._state["shuffles"], self._script[:MAX_SHUFFLES], strict=False):
                noted["size"], noted["cards"][: len(values)] = len(values), values[::-1]
        kernels.step(self._laws, self._state, chosen[1])
        if self._state["script_broken"]:
            raise BadInput("The discards are shuffled here, but the record has no shuffle of just those cards.")
        self.moves.append(chosen[0])
        self._note_shuffles()

    def _note_shuffles(self) -> None:
        count = int(self._state["shuffle_count"])
        for noted in self._state["shuffles"][:count]:
            self.moves.append({"shuffle": cards_of(noted["cards"][: noted["size"]][::-1].tolist())})
        if self._script:
            del self._script[:count]
        self._state["shuffle_count"] = 0

    def suggest(self, bot: str) -> Move:
        return self._advise([bot] * self.players, act=False, most=1)[0]

    def finish(self, bots: Sequence[str]) -> None:
        while not self.end:
            self.moves += self._advise(bots, act=True, most=_STEPS_AT_ONCE)
            self._note_shuffles()

    def _advise(self, bots: Sequence[str], act: bool, most: int) -> list[Move]:
        self._minds["bot"] = [LINKO.bots.index(bot) for bot in bots]
        steps = np.zeros(most, kernels.STEP)
        made = kernels.advise(self._laws, self._state, self._minds, self._dream, act, steps)
        return [written_move(phase, seat, move, self._top_value) for phase, seat, move in steps[:made].tolist()]

    def record(self) -> Record:
        scores, winners = self.result()
        played = {"deck": self._first_deck, "moves": self.moves, "scores": scores, "winners": winners, "end": self.end}
        return {**record_header(LINKO, self), **played}


def _pile_cards(pile: Any) -> list[Card]:
    return cards_of(np.repeat(np.arange(SLOTS), pile["count"]).tolist())
