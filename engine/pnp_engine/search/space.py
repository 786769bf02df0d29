"""The variants within reach of a starting one, and how much each asks people to learn. Nothing is played here."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice, permutations, product

from pnp_engine.core.game import Game
from pnp_engine.core.options import Rules, Value
from pnp_engine.search.goals import Goals

# The largest change costs this much more than the smallest, which costs 1.
_SIZE = 0.25
_LEAPS = 10_000
_KEPT_LEAPS = 150
# A pack shrinks by at most this power of e in one round.
_STRIDE = 1.0


class Space:
    """When `strict`, it holds only variants whose pack meets the goals. Otherwise, all that can be dealt."""

    def __init__(self, game: Game, start: Rules, goals: Goals, seed: int, strict: bool) -> None:
        self.game, self.start, self.goals, self.strict = game, start, goals, strict
        self._random = random.Random(seed)
        # A handicap is listed by seat, and empty seats need no entry.
        by_seat = {option.key for option in game.options if option.handicap}
        levers = dict(game.levers(start))
        # Some options count only once another is changed. Each is listed with that change.
        self._needs: dict[str, dict[str, Value]] = {}
        changes = [(key, value) for key in levers if key not in goals.locked for value in levers[key]]
        for key, value in changes:
            for unlocked, values in game.levers(start.replace({key: value})).items():
                if unlocked not in levers:
                    levers[unlocked], self._needs[unlocked] = values, {key: value}
        self._levers: dict[str, list[Value]] = {}
        for key, values in levers.items():
            fitted = (one[: max(goals.players)] if key in by_seat and isinstance(one, tuple) else one for one in values)
            if key not in goals.locked:
                self._levers[key] = list(dict.fromkeys([*fitted, start[key]]))

    def changed(self, rules: Rules) -> tuple[str, ...]:
        return tuple(key for key in self._levers if rules[key] != self.start[key])

    def cost(self, rules: Rules) -> float:
        return sum(1 + _SIZE * _distance(self.start[key], rules[key]) for key in self.changed(rules))

    def apart(self, one: Rules, other: Rules) -> float:
        return sum(_distance(one[key], other[key]) for key in self._levers)

    def holds(self, rules: Rules) -> bool:
        needed = (change for key, change in self._needs.items() if rules[key] != self.start[key])
        idle = any(rules[key] != value for change in needed for key, value in change.items())
        if idle or self.goals.deal_problem(self.game, rules):
            return False
        return not (self.strict and self.goals.pack_misses(self.game, rules))

    def openings(self) -> list[Rules]:
        """The start and its single changes if they will do; otherwise the shortest ways to a pack that will."""
        near = [self.start, *self._steps(self.start, self._levers)]
        found = [rules for rules in near if self.holds(rules)]
        if self.holds(self.start) and not self.goals.pack_misses(self.game, self.start):
            return found
        leaps = list(islice(filter(self.holds, (self._leap() for _ in range(_LEAPS))), _KEPT_LEAPS))
        if not self.strict:
            return list(dict.fromkeys([*found, *map(self._same_pack, leaps)]))
        enough = {key for rules in found for key in self.changed(rules)}
        pairs = (
            self.start.replace(dict(zip(keys, values, strict=True)))
            for keys in combinations(self._levers, 2)
            if not enough.intersection(keys)
            for values in product(*(self._levers[key] for key in keys))
        )
        return list(dict.fromkeys([*found, *filter(self.holds, pairs), *map(self._trimmed, leaps)]))

    def smaller_packs(self, rules: Rules, count: int) -> list[Rules]:
        """Nearer to the goals, but not by so much that they would all be too small to play."""

        def miss(one: Rules) -> float:
            return sum(self.goals.pack_misses(self.game, one).values())

        own, leaps = miss(rules), (self._leap() for _ in range(_LEAPS))
        nearer = (one for one in leaps if own - _STRIDE < miss(one) < own and self.holds(one))
        return list(map(self._same_pack, islice(nearer, count)))

    def undoings(self, rules: Rules) -> list[Rules]:
        """With one change fewer."""
        return list(filter(self.holds, (self._undone(rules, key) for key in self.changed(rules))))

    def only(self, rules: Rules, keys: Iterable[str]) -> Rules:
        """With just these of its changes."""
        return self.start.replace({key: rules[key] for key in keys})

    def tunings(self, rules: Rules) -> list[Rules]:
        """The same options at other values: any value for one of them, or a small nudge to two."""
        keys = self.changed(rules)
        nudged = (
            rules.replace(dict(zip(pair, values, strict=True)))
            for pair in combinations(keys, 2)
            for values in product(*(self._nearest(key, rules[key]) for key in pair))
        )
        return list(filter(self.holds, [*self._steps(rules, keys), *nudged]))

    def ventures(self, rules: Rules) -> list[Rules]:
        """With another option changed, as well as those so far or in place of one."""
        keys = self.changed(rules)
        others = [key for key in self._levers if key not in keys]
        bases = [rules, *(self._undone(rules, key) for key in keys)]
        return [found for base in bases for found in self._steps(base, others) if self.holds(found)]

    def additions(self, rules: Rules) -> list[Rules]:
        """With one change more."""
        others = [key for key in self._levers if key not in self.changed(rules)]
        return list(filter(self.holds, self._steps(rules, others)))

    def blends(self, variants: Sequence[Rules]) -> list[Rules]:
        """Each with the changes of another as well."""
        merged = (
            one.replace({key: other[key] for key in self.changed(other)}) for one, other in permutations(variants, 2)
        )
        return list(filter(self.holds, merged))

    def sample(self, candidates: Iterable[Rules], count: int) -> list[Rules]:
        """At random, but favouring few changes, and so that options with many values do not crowd out the others."""
        keys = {rules: self.changed(rules) for rules in candidates}
        alike = Counter(keys.values())

        def wait(rules: Rules) -> float:
            return self._random.expovariate(1) * math.sqrt(alike[keys[rules]]) * 3 ** self.cost(rules)

        return sorted(keys, key=wait)[:count]

    def _steps(self, rules: Rules, keys: Iterable[str]) -> Iterator[Rules]:
        for key in keys:
            needed = self._needs.get(key, {})
            yield from (rules.replace({**needed, key: value}) for value in self._levers[key] if value != rules[key])

    def _undone(self, rules: Rules, key: str) -> Rules:
        return rules.replace({key: self.start[key]})

    def _nearest(self, key: str, value: Value) -> Sequence[Value]:
        return sorted(self._levers[key], key=lambda other: _distance(value, other))[1:4]

    def _leap(self) -> Rules:
        """Anywhere in the space, but often at the lowest values, where the answers to tight goals lie."""
        pick, lean = self._random.choice, self._random.random()
        return self.start.replace(
            {
                key: _least(values) if self._random.random() < lean else pick((self.start[key], pick(values)))
                for key, values in self._levers.items()
            }
        )

    def _trimmed(self, rules: Rules) -> Rules:
        """Without the changes that the goals can do without."""
        keys = self.changed(rules)
        for key in self._random.sample(keys, len(keys)):
            if self.holds(undone := self._undone(rules, key)):
                rules = undone
        return rules

    def _same_pack(self, rules: Rules) -> Rules:
        """Without the changes that neither shrink the pack nor let it be dealt."""
        for key in self.changed(rules):
            undone = self._undone(rules, key)
            if self.holds(undone) and self.game.printed_cards(undone) <= self.game.printed_cards(rules):
                rules = undone
        return rules


def _least(values: Sequence[Value]) -> Value:
    return min(values, key=lambda value: value if isinstance(value, int) else len(value))


def _distance(old: Value, new: Value) -> float:
    """From 0 for the same value to 1 for one that is nothing like it."""
    if old == new:
        return 0
    if isinstance(old, tuple) and isinstance(new, tuple):
        before, after = Counter[object](old), Counter[object](new)
        differing = list(((before - after) + (after - before)).elements())
        return min(1, sum(0.08 + 0.02 * abs(entry) if isinstance(entry, int) else 0.2 for entry in differing))
    if isinstance(old, int) and isinstance(new, int) and not isinstance(old, bool):
        return min(1, abs(old - new) / (min(abs(old), abs(new)) + 2))
    # A rule that works another way is harder to remember than most numbers.
    return 0.7
