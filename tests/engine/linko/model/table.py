"""What lies on the table, who sits where, and how cards come from the supply and go to the discards."""

from .cards import JOKER, is_special, rank, rising
from .options import teams, with_defaults
from .words import read_cards, read_rules


class GameOver(Exception):
    pass


class Table:
    def __init__(self, rules, players, deck, order):
        self.rules, self.players, self.deck = with_defaults(rules), players, list(deck)
        self.house_rules, self.special_cards = read_rules(rules, order), read_cards(rules)
        self.hands = [[] for _ in range(players)]
        self.stacks = [[] for _ in range(players)]
        self.banked = [[] for _ in range(players)]
        self.protected = [set() for _ in range(players)]  # Heights in the stack. Such a set never leaves it.
        self.aside = [[] for _ in range(players)]  # Chosen for passing or an exchange, and not yet handed over.
        self.row, self.ghost, self.discards, self.gone = [], [], [], []
        self.points, self.snatches_by, self.rounds = [0] * players, [0] * players, [0] * players
        self.direction, self.inverted, self.again, self.skips = 1, False, False, set()
        self.used = set()  # Of the rules with `once`.
        self.turns = 0
        self.first_out = self.end = self.contested = self.taken_from = None
        self.shuffle_due = False
        self.met = set()  # The rare situations that came up, so that a test can tell that it reached them.

    @property
    def snatches(self):
        return sum(self.snatches_by)

    @property
    def taken_due(self):
        return self.taken_from is not None

    def note(self, situation, happened=True):
        if happened:
            self.met.add(situation)

    def ask(self, seat, question, answers):
        move = yield [{"seat": seat, question: answer} for answer in answers]
        return move[question]

    # Seats

    def next(self, seat):
        return (seat + self.direction) % self.players

    def round_from(self, seat):
        """Everyone, from this seat on in the direction of play."""
        return [(seat + self.direction * step) % self.players for step in range(self.players)]

    def opponents(self, seat):
        (team,) = [team for team in teams(self.rules, self.players) if seat in team]
        return [other for other in self.round_from(seat) if other not in team]

    def top_is_protected(self, seat):
        return len(self.stacks[seat]) in self.protected[seat]

    # The supply

    def turn_up(self):
        card = self.deck.pop(0)
        yield from self._reshuffle()
        return card

    def discard(self, cards):
        self.discards += cards
        self.note("discard onto an empty deck", cards and self.rules["deck.reshuffle"] and not self.deck)
        yield from self._reshuffle()

    def _reshuffle(self):
        if self.rules["deck.reshuffle"] and self.discards and not self.deck:
            self.shuffle_due = True
            entry = yield []
            self.deck, self.discards, self.shuffle_due = list(entry["shuffle"]), [], False
            self.note("reshuffle")

    def stop_if_supply_is_empty(self):
        if not self.deck and not self.row:
            raise GameOver("supply")

    def row_can_be_refilled(self):
        return bool(self.deck) and len(self.row) < self.rules["setup.row"]

    def refill_row(self):
        while self.row_can_be_refilled():
            self.row.append([(yield from self.turn_up())])

    def fill_ghost(self):
        while self.deck and len(self.ghost) < self.rules["setup.ghost"]:
            self.note("reshuffle for the ghost", self.rules["deck.reshuffle"] and self.discards and not self.deck[1:])
            card = yield from self.turn_up()
            singles = [place for place in self.row if len(place) == 1 and not is_special(place[0])]
            if is_special(card):
                self.gone.append(card)
                self.note("special card turned up for the ghost")
            elif card not in (JOKER, self.rules["deck.values"]):
                self.ghost.append(card)
            elif singles:
                lowest = min(singles, key=lambda place: rank(place[0]))
                self.note("pair on a joker", lowest == [JOKER])
                lowest[:] = rising([*lowest, card])
            else:
                self.gone.append(card)
                self.note("card leaves the game")
                self.note("no pair with a special card", any(len(place) == 1 for place in self.row))
        self.note("ghost empties the supply", self.turns and not self.deck and not self.row)
        self.stop_if_supply_is_empty()

    def places(self):
        return [list(place) for place in dict.fromkeys(map(tuple, self.row))]

    def draw(self, seat, times, only=None, may_decline=False):
        """`only` is "deck" or "row"."""
        has_drawn = False
        for still_owed in reversed(range(times)):
            sources = self.places() * (only != "deck") + ["deck"] * (only != "row" and bool(self.deck))
            if not sources:
                self.note(f"no more from the {only}")
                break
            source = yield from self.ask(seat, "draw", sources + ["none"] * may_decline)
            if source == "none":
                self.note("free draw declined")
                break
            has_drawn = True
            if source == "deck":
                self.hands[seat].append((yield from self.turn_up()))
            else:
                self.row.remove(source)
                self.hands[seat] += source
                self.note("pair drawn", len(source) == 2)
            self.note("supply ends mid-draw", still_owed and not self.deck and not self.row)
            self.stop_if_supply_is_empty()
            if self.rules["turn.refill"] == "each":
                self.note("refill between draws", still_owed and self.row_can_be_refilled())
                yield from self.refill_row()
        if has_drawn:
            yield from self.refill_row()
        else:
            self.note("no draw, so no refill", times and self.row_can_be_refilled())
