"""Cool Runnings in plain Python, from the manual. It shares nothing with the engine, and follows a record."""

import re
from collections import Counter

ATTACKS = ["rub", "squeeze", "breathe", "shower", "guess", "salt", "bath"]
NEWER_OPTIONS = {
    "teams.count": 0,
    "track.finish": "cross",
    "track.occupied": "skip",
    "ice.cubes": 1,
    "ice.seat_bonus": [],
}
STEP = re.compile(
    r"(?P<may>may )?(?:(?P<who>next|rival|anyone|others|all) )?(?P<verb>trade \w+|[a-z]+?)s?"
    r"(?: (?P<amount>-?\d+))?(?: (?:to|from|with) (?P<whom>\w+))?(?: (?P<attack>\S+))?"
)
# Ice is counted in whole parts of what a cube loses in a second.
PARTS = 10_000


class Stop(Exception):
    """The game is over, or the record is."""


def matches(fact, wanted):
    if isinstance(wanted, list):
        return any(matches(fact, one) for one in wanted)
    if isinstance(fact, str) or isinstance(wanted, int):
        return fact == wanted
    low, high = re.fullmatch(r"(-?\d+)(?:\+|(?:-|\.\.)(-?\d+))", wanted).groups()
    return int(low) <= fact and (high is None or fact <= int(high))


class Model:
    def __init__(self, record, watch):
        """`watch` is called before each decision, with the model and the open decisions."""
        self.options, self.watch, self.entries = {**NEWER_OPTIONS, **record["rules"]}, watch, list(record["moves"])
        self.seats, self.dry = list(range(record["players"])), self.options["ice.dry"]
        self.rules = {name: self.table("rule", name) for name in record.get("order", [])}
        cards = {
            key.split(".")[1]: self.table("card", key.split(".")[1]) for key in self.options if key.startswith("card.")
        }
        self.specials = {name: card for name, card in cards.items() if "moves" not in card}
        field, usual, listed = ("cost", 3, "dry.costs") if self.dry else ("melts", 10, "ice.attacks")
        self.harm = dict(zip(ATTACKS, self.options[listed], strict=True))
        self.harm |= {name: card.get(field, usual) for name, card in cards.items() if "moves" in card}
        self.track = [
            "start",
            *(self.space(word) for tile in record["tiles"] for word in self.options["track.layouts"][tile].split()),
        ]
        self.cube = self.options["dry.tokens"] if self.dry else self.options["ice.minutes"] * 60 * PARTS
        size, self.deck, self.discards = self.options["setup.hand"], list(record["deck"]), []
        self.hands = [[self.deck.pop(0) for _ in range(size)] for _ in self.seats]
        self.positions, self.ice = [0 for _ in self.seats], [self.fresh(seat) for seat in self.seats]
        self.spare, self.racing = [self.options["ice.cubes"] - 1 for _ in self.seats], set(self.seats)
        self.direction, self.skips, self.extras, self.used, self.rounds = 1, set(), set(), set(), Counter()
        self.turns = self.seconds = self.melted_until = 0
        self.end, self.winners, self.card, self.blocked = None, [], None, False
        # The words that were carried out, so that a test can tell what it has covered.
        self.seen = set()

    def table(self, kind, name):
        start = f"{kind}.{name}."
        return {key.removeprefix(start): value for key, value in self.options.items() if key.startswith(start)}

    def space(self, word):
        if word in ("lava", "ice"):
            return word if self.options[f"spaces.{word}"] not in (False, "off") else "plain"
        return int(word) if word != "." and self.options["spaces.numbers"] else "plain"

    def fresh(self, seat):
        share = 100 + [*self.options["ice.seat_bonus"], *[0] * 6][seat]
        return max(1, (self.cube * share + 50) // 100) if self.dry else self.cube * share // 100

    def team(self, seat):
        teams = self.options["teams.count"] or len(self.seats)
        return [other for other in self.seats if other % teams == seat % teams]

    def going_round(self, seat):
        """Those who race, from this seat on."""
        order = [(seat + self.direction * step) % len(self.seats) for step in self.seats]
        return [other for other in order if other in self.racing]

    def next(self, seat):
        return self.going_round(seat + self.direction)[0]

    def opponents(self, seat):
        return [other for other in self.going_round(seat) if other not in self.team(seat)]

    def on_ice(self, seat):
        return self.track[self.positions[seat]] == "ice"

    def targets(self, seat):
        return [other for other in self.opponents(seat) if not self.on_ice(other)]

    def halves(self, card):
        attack, move = re.fullmatch(r"(.+)([-+]\d)", card).groups()
        return attack, int(move)

    def decide(self, seat, options, is_turn=False):
        legal = [{"seat": seat, **option} for option in options]
        self.watch(self, legal)
        if not self.entries:
            raise Stop
        entry = self.entries.pop(0)
        assert entry in legal
        self.turns, self.seconds = self.turns + is_turn, self.seconds + (16 if is_turn else 4)
        return entry

    def finish(self, end, seats=()):
        self.end, self.winners = end, sorted({member for seat in seats for member in self.team(seat)})
        raise Stop

    def play(self):
        try:
            for seat in self.seats:
                self.fire("start", seat)
            ordinary, mover = -self.direction, 0
            while True:
                if waiting := [seat for seat in self.going_round(mover) if seat in self.extras]:
                    mover = waiting[0]
                    self.extras.remove(mover)
                else:
                    while (ordinary := self.next(ordinary)) in self.skips:
                        self.skips.remove(ordinary)
                    mover = ordinary
                if self.turns == 1000:
                    self.finish("unfinished")
                self.turn(mover)
        except Stop:
            assert not self.entries
        return self

    def turn(self, seat):
        self.rounds[seat] += 1
        self.fire("turn", seat)
        if seat in self.racing:
            self.act(seat)
        if seat in self.racing:
            self.draw(seat, self.options["setup.hand"] - len(self.hands[seat]))
        if not self.dry:
            self.let_time_pass()
        elif seat in self.racing:
            self.lose(seat, self.options["dry.loss"])

    def act(self, seat):
        held = set(self.hands[seat])
        ordinary, pieces = held - self.specials.keys(), self.racing if self.options["turn.move_others"] else [seat]
        options = [{"card": card, "move": piece} for card in ordinary for piece in pieces]
        options += [{"card": card, "attack": target} for card in ordinary for target in self.targets(seat)]
        options += [
            {"card": card} for card in held - ordinary if not ordinary or self.specials[card]["when"] == "instead"
        ]
        options += [{"instead": name} for name in self.holding("instead", seat, None)] + [{"pass": True}] * (not held)
        entry = self.decide(seat, options, is_turn=True)
        if "instead" in entry:
            self.carry_out(self.rules[entry["instead"]], seat, None, entry["instead"])
        if card := entry.get("card"):
            self.discard(seat, card)
        if "move" in entry:
            self.card = card
            if self.move(entry["move"], self.halves(card)[1]):
                self.fire("land", entry["move"])
            self.fire("move", seat, entry["move"])
        elif "attack" in entry:
            self.card = card
            self.attack(seat, entry["attack"])
        elif card and self.specials[card]["when"] == "instead":
            self.carry_out(self.specials[card], seat, None)

    def attack(self, attacker, target):
        attack, counters = self.halves(self.card)[0], 0
        answers = {name for name, card in self.specials.items() if card["when"] == "threat" and card["copies"]}

        def is_on():
            return not self.blocked and {attacker, target} <= self.racing

        while True:
            self.blocked = False
            if is_on():
                self.fire("threat", target, attacker)
            if not is_on():
                return
            held = set(self.hands[target])
            safe = self.options["spaces.ice"] == "uncounterable" and self.on_ice(attacker)
            aims = self.targets(target) if self.options["turn.counters"] and not safe else []
            if not held or not (aims or answers):
                break
            alike = [card for card in held - self.specials.keys() if self.halves(card)[0] == attack]
            options = [{"card": card, "counter": aim} for card in alike for aim in aims]
            entry = self.decide(target, [*options, {"take": True}, *({"answer": card} for card in held & answers)])
            if "answer" in entry:
                self.discard(target, entry["answer"])
                self.carry_out(self.specials[entry["answer"]], target, attacker)
            if "counter" not in entry:
                break
            self.discard(target, entry["card"])
            if (counters := counters + 1) == 100:
                self.finish("unfinished")
            self.card = entry["card"]
            self.fire("counter", target, attacker)
            attacker, target = target, entry["counter"]
        if is_on():
            self.hit(target, attack)
            self.fire("hit", attacker, target)

    def shuffle_if_empty(self):
        if not self.deck and self.discards:
            self.deck = list(self.entries.pop(0)["shuffle"])
            assert sorted(self.deck) == sorted(self.discards)
            self.discards = []

    def top_card(self):
        self.shuffle_if_empty()
        card = self.deck.pop(0) if self.deck else None
        self.shuffle_if_empty()
        return card

    def draw(self, seat, count):
        self.hands[seat] += filter(None, [self.top_card() for _ in range(count)])

    def discard(self, seat, card):
        self.hands[seat].remove(card)
        self.discards.append(card)

    def hit(self, seat, attack):
        if self.dry:
            self.seconds += 4
            return self.lose(seat, self.harm[attack])
        roll = self.entries.pop(0)
        assert ("tries" in roll) == (attack == "guess")
        tries = roll.get("tries", 1)
        self.seconds += {"guess": 6, "salt": 8, "bath": 15}.get(attack, 10) * tries
        return self.lose(seat, self.cube * self.harm[attack] // 100 * roll["melt"] * tries // 100)

    def lose(self, seat, amount):
        self.ice[seat] -= amount
        if self.ice[seat] <= 0:
            self.lose_cube(seat)
            self.see_who_is_left()

    def lose_cube(self, seat):
        self.positions[seat] = 0
        if self.spare[seat]:
            self.spare[seat], self.ice[seat] = self.spare[seat] - 1, self.fresh(seat)
        else:
            self.racing.remove(seat)
            self.discards += self.hands[seat]
            self.hands[seat], self.ice[seat] = [], 0

    def see_who_is_left(self):
        if not self.opponents(min(self.racing)):
            self.finish("melted", self.racing)

    def let_time_pass(self):
        loss, self.melted_until = (self.seconds - self.melted_until) * PARTS, self.seconds
        gone = [seat for seat in sorted(self.racing) if self.ice[seat] <= loss]
        if len(gone) == len(self.racing) and not any(self.spare):
            last = [seat for seat in gone if self.ice[seat] == max(self.ice)]
            ahead = max(self.positions[seat] for seat in last)
            self.finish("melted", [seat for seat in last if self.positions[seat] == ahead])
        for seat in self.racing:
            self.ice[seat] -= loss
        for seat in gone:
            self.lose_cube(seat)
        self.see_who_is_left()

    def walk(self, seat, steps):
        """One space at a time. False if an exact finish forbids it."""
        at, way, line = self.positions[seat], 1 if steps > 0 else -1, len(self.track)
        taken = {self.positions[other] for other in self.seats if other != seat} - {0}
        for _ in range(abs(steps)):
            if at == line:
                if self.options["track.finish"] == "exact":
                    return False
                if self.options["track.finish"] == "cross":
                    break
                way = -1
            at = max(at + way, 0)
            while at in taken and self.options["track.occupied"] == "skip":
                at += way
        self.positions[seat], self.seconds = at, self.seconds + 6
        if at == line:
            self.finish("finish", [seat])
        return True

    def move(self, seat, steps):
        """Whether the piece lands."""
        start, cubes = self.positions[seat], self.spare[seat]
        if not self.walk(seat, steps) or (start == 0 and steps < 0):
            return False
        if isinstance(number := self.track[self.positions[seat]], int):
            self.walk(seat, number)
        for other in self.seats:
            if (
                other != seat
                and self.positions[other] == self.positions[seat]
                and self.options["track.occupied"] == "bump"
            ):
                self.positions[other] = 0
        if self.track[self.positions[seat]] == "lava" and (card := self.top_card()):
            self.discards.append(card)
            self.seconds += 5
            if card not in self.specials:
                self.hit(seat, self.halves(card)[0])
        return seat in self.racing and self.spare[seat] == cubes

    def holds(self, word, wanted, seat):
        if word in ("most", "fewest"):
            amounts = self.positions if wanted == "progress" else [len(hand) for hand in self.hands]
            sign = 1 if word == "most" else -1
            return all(sign * amounts[seat] > sign * amounts[other] for other in self.racing - {seat})
        if word in ("attack", "steps"):
            return matches(self.halves(self.card)[word == "steps"], wanted)
        space = self.track[self.positions[seat]]
        facts = {"hand": len(self.hands[seat]), "seat": seat + 1, "round": self.rounds[seat]}
        return matches({**facts, "space": "number" if isinstance(space, int) else space}[word], wanted)

    def holding(self, event, seat, rival):
        def is_met(key, wanted):
            if key.startswith("rival."):
                return rival in self.opponents(seat) and self.holds(key.removeprefix("rival."), wanted, rival)
            return key in ("when", "do", "once") or self.holds(key, wanted, seat)

        return [
            name
            for name, rule in self.rules.items()
            if rule["when"] == event and "do" in rule and seat in self.racing and (name, seat) not in self.used
            if all(is_met(key, wanted) for key, wanted in rule.items())
        ]

    def fire(self, event, seat, rival=None):
        for name in self.holding(event, seat, rival):
            self.carry_out(self.rules[name], seat, rival, name)

    def carry_out(self, part, owner, rival, name=None):
        self.seen |= {part["when"], *(key.removeprefix("rival.") for key in part)}
        for text in part.get("do", []):
            step = STEP.fullmatch(text)
            if owner not in self.racing:
                return
            if step["may"] and not self.decide(owner, [{"may": True}, {"may": False}])["may"]:
                continue
            self.used |= {(name, seat) for seat in {"game": self.seats, "player": [owner], None: []}[part.get("once")]}
            for seat in self.subjects(step["who"] or step["whom"], owner, rival):
                self.step(step["verb"], int(step["amount"] or 0), step["attack"], owner, seat)

    def subjects(self, who, owner, rival):
        opponents = self.opponents(owner)
        if who == "anyone":
            return [self.decide(owner, [{"choose": seat} for seat in opponents])["choose"]]
        named = {None: [owner], "next": [self.next(owner)], "rival": [rival] * (rival in opponents)}
        return {**named, "others": opponents, "all": self.going_round(owner)}[who]

    def pick(self, seat, verb):
        card = self.decide(seat, [{verb: card} for card in set(self.hands[seat])])[verb]
        self.hands[seat].remove(card)
        return card

    def step(self, verb, amount, attack, owner, seat):
        self.seen.add(verb)
        match verb:
            case "draw":
                self.draw(seat, amount)
            case "discard":
                for _ in range(min(amount, len(self.hands[seat]))):
                    self.discards.append(self.pick(seat, "discard"))
            case "give":
                for _ in range(min(amount, len(self.hands[owner]))):
                    self.hands[seat].append(self.pick(owner, "give"))
            case "take":
                for _ in range(min(amount, len(self.hands[seat]))):
                    self.hands[seat].remove(card := self.entries.pop(0)["taken"])
                    self.hands[owner].append(card)
            case "swap" | "trade places" | "trade cubes":
                held = {"swap": self.hands, "trade places": self.positions, "trade cubes": self.ice}[verb]
                held[owner], held[seat] = held[seat], held[owner]
            case "rotate":
                passed = {self.next(giver): self.hands[giver] for giver in self.racing}
                self.hands = [passed.get(other, []) for other in self.seats]
            case "skip" | "again":
                (self.skips if verb == "skip" else self.extras).add(seat)
            case "reverse":
                self.direction *= -1
            case "block":
                self.blocked = True
            case "move" if amount:
                self.move(seat, amount)
            case "suffer":
                self.hit(seat, attack)
            case "melt" if self.dry:
                self.lose(seat, amount)
            case "freeze" if self.dry:
                self.ice[seat] = max(self.ice[seat], min(self.ice[seat] + amount, self.fresh(seat)))
