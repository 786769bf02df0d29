"""Linko in plain Python, written from the rules and not from the engine, which must agree with it move for move.

Cards, moves and options are spelt as in a game record. The game is a generator that stops at each decision, so it
reads from top to bottom like a rulebook.
"""

from collections import Counter

JOKER = "X"
TURN_CAP = 1000

STANDARD = {
    "deck.values": 13,
    "deck.copies": 8,
    "deck.jokers": 5,
    "deck.reshuffle": False,
    "setup.hand": 13,
    "setup.row": 6,
    "setup.dealt_jokers": 0,
    "setup.ghost": 0,
    "turn.max_set": 0,
    "turn.jokers_alone": True,
    "turn.may_pass": False,
    "turn.free_draw": False,
    "snatch.value": "higher",
    "snatch.count": "same",
    "snatch.ones_beat_top": False,
    "snatch.victims": "all",
    "snatch.keep": "choice",
    "snatch.victim": "choice",
    "end.last_play_snatches": False,
    "end.final_round": False,
    "score.played": 1,
    "score.in_hand": -1,
    "score.joker_in_hand": 0,
    "score.going_out": 0,
    "score.seat_bonus": [],
    "score.face_value": False,
    "score.ties": "shared",
}


def rank(card):
    return float("inf") if card == JOKER else card


def rising(cards):
    return sorted(cards, key=rank)


def value_of(cards):
    """A set's number, or the joker if it is jokers alone."""
    return min(cards, key=rank)


def pack(rules, players):
    """The cards that are shuffled: all but the handed-out jokers."""
    copies = rules["deck.copies"]
    counts = [copies] * rules["deck.values"] if isinstance(copies, int) else copies
    numbers = [value for value, count in enumerate(counts, 1) for _ in range(count)]
    return numbers + [JOKER] * (rules["deck.jokers"] - players * rules["setup.dealt_jokers"])


class GameOver(Exception):
    pass


class Model:
    """One game. `legal` lists the moves open now; while `shuffle_due`, the next entry must be a shuffle."""

    def __init__(self, rules, players, deck):
        assert Counter(deck) == Counter(pack(rules, players))
        self.rules, self.players, self.deck = rules, players, list(deck)
        self.hands = [[] for _ in range(players)]
        self.stacks = [[] for _ in range(players)]
        self.row, self.ghost, self.discards, self.gone = [], [], [], []
        self.turns = self.snatches = 0
        self.first_out = self.end = self.contested = None
        self.shuffle_due = False
        self.met = set()  # The rare situations that came up, so that a test can tell that it reached them.
        self._script = self._game()
        self.legal = next(self._script)

    def apply(self, entry):
        if self.shuffle_due:
            assert Counter(entry["shuffle"]) == Counter(self.discards)
        else:
            assert entry in self.legal
        self.legal = self._script.send(entry)

    def _game(self):
        try:
            yield from self._set_up()
            while self.turns < TURN_CAP:
                seat = self.turns % self.players
                yield from self._turn(seat)
                if self.first_out is not None and (seat == self.players - 1 or not self.rules["end.final_round"]):
                    raise GameOver("hand")
            self.end = "unfinished"
        except GameOver as over:
            (self.end,) = over.args
        self.met.add(f"end by {self.end}")
        self._note("final round cut short", self.end == "supply" and self.first_out is not None)
        self._note("over before a turn", self.turns == 0)
        yield []

    def _note(self, situation, happened=True):
        if happened:
            self.met.add(situation)

    def _ask(self, seat, question, answers):
        move = yield [{"seat": seat, question: answer} for answer in answers]
        return move[question]

    def _set_up(self):
        for hand in self.hands:
            hand += [JOKER] * self.rules["setup.dealt_jokers"]
            while len(hand) < self.rules["setup.hand"]:
                hand.append(self.deck.pop(0))
        yield from self._refill_row()
        yield from self._fill_ghost()

    # The supply

    def _turn_up(self):
        card = self.deck.pop(0)
        yield from self._reshuffle()
        return card

    def _reshuffle(self):
        if self.rules["deck.reshuffle"] and self.discards and not self.deck:
            self.shuffle_due = True
            entry = yield []
            self.deck, self.discards, self.shuffle_due = list(entry["shuffle"]), [], False
            self._note("reshuffle")

    def _stop_if_supply_is_empty(self):
        if not self.deck and not self.row:
            raise GameOver("supply")

    def _refill_row(self):
        while self.deck and len(self.row) < self.rules["setup.row"]:
            self.row.append([(yield from self._turn_up())])

    def _fill_ghost(self):
        while self.deck and len(self.ghost) < self.rules["setup.ghost"]:
            self._note("reshuffle for the ghost", self.rules["deck.reshuffle"] and self.discards and not self.deck[1:])
            card = yield from self._turn_up()
            singles = [place for place in self.row if len(place) == 1]
            if card not in (JOKER, self.rules["deck.values"]):
                self.ghost.append(card)
            elif singles:
                lowest = min(singles, key=lambda place: rank(place[0]))
                self._note("pair on a joker", lowest == [JOKER])
                lowest[:] = rising([*lowest, card])
            else:
                self.gone.append(card)
                self._note("card leaves the game")
        self._note("ghost empties the supply", self.turns and not self.deck and not self.row)
        self._stop_if_supply_is_empty()

    def _draw(self, seat, times, may_decline=False):
        for still_owed in reversed(range(times)):
            places = [list(place) for place in dict.fromkeys(map(tuple, self.row))]
            source = yield from self._ask(seat, "draw", places + ["deck"] * bool(self.deck) + ["none"] * may_decline)
            if source == "deck":
                self.hands[seat].append((yield from self._turn_up()))
            elif source != "none":
                self.row.remove(source)
                self.hands[seat] += source
                self._note("pair drawn", len(source) == 2)
            self._note("free draw declined", source == "none")
            self._note("supply ends mid-draw", still_owed and not self.deck and not self.row)
            self._stop_if_supply_is_empty()
        yield from self._refill_row()

    # A turn

    def sets(self, seat):
        held = Counter(self.hands[seat])
        jokers = held.pop(JOKER, 0)
        sets = [
            [value] * numbers + [JOKER] * wild
            for value in sorted(held)
            for numbers in range(1, held[value] + 1)
            for wild in range(jokers + 1)
        ]
        if self.rules["turn.jokers_alone"] or not held:
            sets += [[JOKER] * wild for wild in range(1, jokers + 1)]
        return [cards for cards in sets if not 0 < self.rules["turn.max_set"] < len(cards)]

    def beats(self, mine, theirs):
        if len(mine) < len(theirs) or (len(mine) > len(theirs) and self.rules["snatch.count"] == "same"):
            return False
        attack, defence, rule = value_of(mine), value_of(theirs), self.rules["snatch.value"]
        if self.rules["snatch.ones_beat_top"] and attack == 1 and defence in (JOKER, self.rules["deck.values"]):
            return True
        if attack == defence:
            return rule == "higher-or-equal"
        if JOKER in (attack, defence):
            return attack == JOKER
        return attack < defence if rule == "lower" else attack > defence

    def victims(self, seat, cards):
        reach = 1 if self.rules["snatch.victims"] == "left" else self.players - 1
        opponents = [(seat + step) % self.players for step in range(1, reach + 1)]
        return [other for other in opponents if self.stacks[other] and self.beats(cards, self.stacks[other][-1])]

    def _turn(self, seat):
        hand = self.hands[seat]
        cards = yield from self._ask(seat, "play", self.sets(seat) + [[]] * self.rules["turn.may_pass"])
        self.turns += 1
        if not cards:
            self._note("pass")
            yield from self._draw(seat, 1)
            return
        for card in cards:
            hand.remove(card)
        self.stacks[seat].append(list(cards))
        snatches_before, was_last = self.snatches, not hand
        if hand or self.rules["end.last_play_snatches"]:
            yield from self._rob_ghost(seat, cards)
            for victim in self.victims(seat, cards):
                self._note("snatch from a player who is out", victim == self.first_out)
                yield from self._settle(seat, victim)
        self._note("last set wins cards", was_last and hand)
        self._note("out after a snatch", not hand and self.snatches > snatches_before)
        self._note("second player out", not hand and self.first_out is not None)
        if not hand and self.first_out is None:
            self.first_out = seat
        if hand and self.rules["turn.free_draw"] and self.snatches == snatches_before:
            yield from self._draw(seat, 1, may_decline=True)

    def _rob_ghost(self, seat, cards):
        beaten = [value for value, size in Counter(self.ghost).items() if self.beats(cards, [value] * size)]
        if beaten:
            value = yield from self._ask(seat, "ghost", beaten)
            self.snatches += 1
            self.hands[seat] += [card for card in self.ghost if card == value]
            self.ghost = [card for card in self.ghost if card != value]
            yield from self._fill_ghost()

    def _decide(self, seat, question, option, yes):
        if self.rules[option] == "choice":
            return (yield from self._ask(seat, question, [True, False]))
        return self.rules[option] == yes

    def _settle(self, seat, victim):
        self.snatches += 1
        self.contested = cards = self.stacks[victim].pop()
        kept = yield from self._decide(seat, "keep", "snatch.keep", "always")
        taken_back = not kept and (yield from self._decide(victim, "take_back", "snatch.victim", "take-back"))
        self.contested = None
        if taken_back:
            self.hands[victim] += cards
            return
        if kept:
            self.hands[seat] += cards
        else:
            self.discards += cards
            self._note("discard onto an empty deck", self.rules["deck.reshuffle"] and not self.deck)
            yield from self._reshuffle()
        yield from self._draw(victim, len(cards))

    # The result

    def _weight(self, cards):
        if not self.rules["score.face_value"]:
            return len(cards)
        return sum(self.rules["deck.values"] + 1 if card == JOKER else card for card in cards)

    def scores(self):
        rules = self.rules
        bonuses = [*rules["score.seat_bonus"], *[0] * self.players]
        return [
            rules["score.played"] * sum(map(self._weight, self.stacks[seat]))
            + rules["score.in_hand"] * self._weight(hand)
            + rules["score.joker_in_hand"] * hand.count(JOKER)
            + rules["score.going_out"] * (seat == self.first_out)
            + bonuses[seat]
            for seat, hand in enumerate(self.hands)
        ]

    def winners(self):
        if self.end == "unfinished":
            return []
        by_hand = self.rules["score.ties"] == "fewest-in-hand"
        standings = [(score, -len(hand) * by_hand) for score, hand in zip(self.scores(), self.hands, strict=True)]
        return [seat for seat, standing in enumerate(standings) if standing == max(standings)]


def casual(game):
    """The baseline bot's move, under the standard rules."""
    seat = game.legal[0]["seat"]
    (question,) = game.legal[0].keys() - {"seat"}
    hand = game.hands[seat]
    if question == "play":
        groups = [[value] * hand.count(value) for value in sorted(set(hand) - {JOKER})]
        snatching = [cards for cards in groups if game.victims(seat, cards)]
        answer = rising(hand) if rising(hand) in game.sets(seat) else (snatching or groups)[0]
    elif question == "draw":
        row = [card for (card,) in game.row]
        held = [card for card in row if card in hand]
        if JOKER in row:
            answer = [JOKER]
        elif held:
            answer = [max(held, key=lambda card: (hand.count(card), card))]
        else:
            answer = "deck" if game.deck else [max(row)]
    else:
        cards = game.contested
        answer = JOKER in cards or value_of(cards) in hand or (question == "take_back" and len(cards) >= 3)
    return {"seat": seat, question: answer}
