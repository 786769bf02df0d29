"""The course of a game: a generator that stops at each decision, so it reads from top to bottom like a rulebook."""

from collections import Counter

from . import plays, scoring
from .cards import JOKER, distinct, is_run, is_special
from .conditions import Scene, all_hold, holding
from .options import for_seat, pack
from .steps import carry_out, pick
from .table import GameOver, Table

TURN_CAP = 1000


class Model(Table):
    """One game. `legal` lists the moves open now, and is empty while chance is due.

    While `shuffle_due`, the next entry must be a shuffle. While `taken_due`, it is a card of the hand of `taken_from`.
    Without `order`, the rules stand in the order of their keys.
    """

    def __init__(self, rules, players, deck, order=()):
        assert Counter(deck) == Counter(pack(rules, players))
        super().__init__(rules, players, deck, order)
        self._script = self._game()
        self.legal = next(self._script)

    def apply(self, entry):
        if self.shuffle_due:
            assert Counter(entry["shuffle"]) == Counter(self.discards)
        elif self.taken_due:
            assert entry["taken"] in self.hands[self.taken_from]
        else:
            assert entry in self.legal, (entry, self.legal)
        self.legal = self._script.send(entry)

    def sets(self, seat):
        return plays.sets(self, seat)

    def beats(self, mine, theirs):
        return plays.beats(self, mine, theirs)

    def scores(self):
        return scoring.scores(self)

    def winners(self):
        return scoring.winners(self)

    # The game

    def _game(self):
        try:
            yield from self._set_up()
            for seat in self._order_of_play():
                if self.turns == TURN_CAP:
                    raise GameOver("unfinished")
                yield from self._turn(seat)
            self.end = "hand"
        except GameOver as over:
            (self.end,) = over.args
        self.note(f"end by {self.end}")
        self.note("final round cut short", self.end == "supply" and self.first_out is not None)
        self.note("over before a turn", self.turns == 0)
        for rule, _ in scoring.scoring_rules(self):
            self._note_fired(rule)
            self.note("scoring rule in an unfinished game", self.end == "unfinished")
        self.note("team wins", self.rules["teams.count"] and self.winners())
        self.note("special card left in a hand", any(is_special(card) for hand in self.hands for card in hand))
        yield []

    def _set_up(self):
        for seat, hand in enumerate(self.hands):
            extra = for_seat(self.rules["setup.seat_cards"], seat)
            self.note("handicap", extra)
            hand += [JOKER] * self.rules["setup.dealt_jokers"]
            while len(hand) < self.rules["setup.hand"] + extra:
                hand.append(self.deck.pop(0))
        yield from self.refill_row()
        yield from self.fill_ghost()
        for seat in range(self.players):
            for _ in range(self.rules["setup.pass"]):
                self.note("cards passed")
                self.aside[seat].append((yield from pick(self, seat, "give")))
        for seat in range(self.players):
            self.hands[self.next(seat)] += self.aside[seat]
            self.aside[seat] = []
        for seat in range(self.players):
            yield from self._fire("start", Scene(seat))

    def _order_of_play(self):
        """The seat of each turn, worked out when the turn before it is over."""
        seat = self._past_skips(0)
        yield seat
        while self.first_out is None:
            self.note("extra turn", self.again)
            self.note("extra turn before a skip", self.again and seat in self.skips)
            if not self.again:
                seat = self._past_skips(self.next(seat))
            yield seat
        self.note("no extra turn when out", self.again)
        remaining = []
        if self.rules["end.final_round"]:
            remaining = list(range(seat + 1, self.players))
        elif self.rules["end.last_turns"]:
            remaining = self.round_from(seat)[1:]
            self.note("last turns clockwise" if self.direction > 0 else "last turns anticlockwise")
        self.note("waiting skip lapses", self.skips.intersection(remaining))
        yield from remaining

    def _past_skips(self, seat):
        while seat in self.skips:
            self.note("turn skipped" if self.turns else "first turn skipped")
            self.skips.remove(seat)
            seat = self.next(seat)
        return seat

    # Rules

    def _fire(self, event, scene, card_steps=(), going_out=False):
        rules = holding(self, event, scene, self.used)
        for rule in self.house_rules:
            if rule.when == event and rule.once and rule not in rules:
                self.note(f"once {rule.once} is used up", all_hold(self, rule, scene))
        yield from carry_out(self, card_steps, scene, going_out=going_out)
        for rule in rules:
            self._note_fired(rule)
            self.note("rule fires though it no longer holds", not all_hold(self, rule, scene))
            yield from carry_out(self, rule.steps, scene, rule, going_out)

    def _note_fired(self, rule):
        self.note(f"event {rule.when}")
        self.met.update(f"condition {key}" for key in rule.conditions)
        self.met.update(f"{key} {rule.conditions[key]}" for key in ("most", "fewest") if key in rule.conditions)

    # A turn

    def _turn(self, seat):
        self.rounds[seat] += 1
        self.again = False
        yield from self._fire("turn", Scene(seat))
        move = yield plays.options(self, seat)
        self.turns += 1
        if "instead" in move:
            (rule,) = [rule for rule in self.house_rules if rule.name == move["instead"]]
            self._note_fired(rule)
            yield from carry_out(self, rule.steps, Scene(seat), rule)
        elif move["play"] or "card" in move:
            yield from self._play(seat, list(move["play"]), move.get("card"))
        else:
            self.note("pass")
            yield from self.draw(seat, 1)
        if not self.hands[seat]:
            self.note("second player out", self.first_out is not None)
            if self.first_out is None:
                self.first_out = seat

    def _play(self, seat, cards, name):
        for card in cards:
            self.hands[seat].remove(card)
        if cards:
            self.note("run played", is_run(cards))
            self.stacks[seat].append(list(cards))
        card_steps = []
        if name:
            special = self.special_cards[name]
            self.note("card with a set" if cards else f"{special.when} card alone")
            card_steps = [] if special.when == "threat" else special.steps
            self.hands[seat].remove(name)
            yield from self.discard([name])
        was_last = not self.hands[seat]
        going_out = was_last and not self.rules["end.last_play_snatches"]
        self.note("special card in the last play", name and was_last)
        if not cards:
            yield from carry_out(self, card_steps, Scene(seat), going_out=going_out)
            return
        yield from self._fire("play", Scene(seat, cards), card_steps, going_out)
        if going_out:
            return
        before = self.snatches
        yield from self._rob_ghost(seat, cards)
        yield from self._rob_opponents(seat, cards)
        self.note("last set wins cards", was_last and self.hands[seat])
        self.note("out after a snatch", not self.hands[seat] and self.snatches > before)
        if self.hands[seat] and self.snatches == before:
            yield from self._fire("miss", Scene(seat, cards))
            if self.rules["turn.free_draw"]:
                yield from self.draw(seat, 1, may_decline=True)

    # Snatching

    def _rob_ghost(self, seat, cards):
        beaten = [value for value, size in Counter(self.ghost).items() if self.beats(cards, [value] * size)]
        if beaten:
            value = yield from self.ask(seat, "ghost", beaten)
            self.note("ghost robbed while inverted", self.inverted)
            self.snatches_by[seat] += 1
            self.hands[seat] += [card for card in self.ghost if card == value]
            self.ghost = [card for card in self.ghost if card != value]
            yield from self.fill_ghost()

    def _within_reach(self, seat):
        return [self.next(seat)] if self.rules["snatch.victims"] == "left" else self.opponents(seat)

    def _beats_top(self, cards, seat):
        return bool(self.stacks[seat]) and self.beats(cards, self.stacks[seat][-1])

    def _can_snatch(self, cards, seat):
        return self._beats_top(cards, seat) and not self.top_is_protected(seat)

    def victims(self, seat, cards):
        return [other for other in self._within_reach(seat) if self._can_snatch(cards, other)]

    def _rob_opponents(self, seat, cards):
        compared, beaten_at_first = self._within_reach(seat), self.victims(seat, cards)
        partners = set(range(self.players)) - {seat, *self.opponents(seat)}
        self.note("partner spared", any(self._can_snatch(cards, partner) for partner in partners))
        if self.rules["snatch.victims"] == "one":
            self.note("choice of victim", len(beaten_at_first) > 1)
            compared = [(yield from self.ask(seat, "choose", sorted(beaten_at_first)))] if beaten_at_first else []
        height = len(self.stacks[seat])
        for victim in compared:
            self.note("protection holds", self._beats_top(cards, victim) and self.top_is_protected(victim))
            if not self._can_snatch(cards, victim):
                continue
            self.note("beaten only after an earlier snatch", victim not in beaten_at_first)
            if self.rules["snatch.optional"] and not (yield from self.ask(seat, "snatch", [True, False])):
                self.note("snatch declined")
                continue
            if (yield from self._blocks(victim, seat, cards)):
                continue
            self.note("snatch by a dropped set", len(self.stacks[seat]) < height)
            self.note("snatch by a set that no longer beats", not self._beats_top(cards, victim))
            self.note("snatch from a player who is out", victim == self.first_out)
            self.note("snatch while inverted", self.inverted)
            self.note("run snatched", is_run(cards))
            self.snatches_by[seat] += 1
            lost = self.stacks[victim].pop()
            yield from self._settle(seat, victim, lost)
            yield from self._fire("snatch", Scene(seat, cards, victim, lost))

    def _blocks(self, owner, rival, rival_cards):
        scene = Scene(owner, self.stacks[owner][-1], rival, rival_cards)
        yield from self._fire("threat", scene)
        self.note("rule blocks", scene.blocked)
        answers = [name for name, card in self.special_cards.items() if card.when == "threat" and card.copies]
        if answers and not scene.blocked:
            hand = self.hands[owner]
            held = [card for card in distinct(hand) if card in answers]
            self.note("asked without an answer", not held)
            self.note("no answer with the last card", held and len(hand) == 1)
            name = yield from self.ask(owner, "answer", [*(held if len(hand) > 1 else []), "none"])
            if name != "none":
                hand.remove(name)
                yield from self.discard([name])
                yield from carry_out(self, self.special_cards[name].steps, scene)
                self.note("answer blocks" if scene.blocked else "answer does not block")
        return scene.blocked

    def _decide(self, seat, question, option, yes):
        if self.rules[option] == "choice":
            return (yield from self.ask(seat, question, [True, False]))
        return self.rules[option] == yes

    def _settle(self, seat, victim, cards):
        if self.rules["snatch.keep"] == "bank":
            self.note("set banked")
            self.banked[seat] += cards
        else:
            self.contested = cards
            kept = yield from self._decide(seat, "keep", "snatch.keep", "always")
            taken_back = not kept and (yield from self._decide(victim, "take_back", "snatch.victim", "take-back"))
            self.contested = None
            if taken_back:
                self.hands[victim] += cards
                return
            if kept:
                self.hands[seat] += cards
            else:
                yield from self.discard(cards)
        most = self.rules["snatch.draws"]
        draws = len(cards) if most == "all" else min(len(cards), most)
        self.note("fewer draws" if draws else "no draws", draws < len(cards))
        yield from self.draw(victim, draws)
