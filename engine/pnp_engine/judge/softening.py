"""The variants near a variant, each with how much of its idea it gives up. Nothing is played here."""

import contextlib
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, zip_longest

from pnp_engine.core.errors import BadInput
from pnp_engine.core.game import Game
from pnp_engine.core.house.reading import is_house_key
from pnp_engine.core.options import Rules, Value
from pnp_engine.judge import parts

# How far a change is taken back. That is also what it costs.
_WAYS = (0.25, 0.5, 0.75, 0.9, 0.97)
# To add a change, which keeps all of the idea but is one more rule to learn, and to drop a change.
_ADDING, _DROPPING = 0.7, 1.2
# What it costs more to touch a change that no alarm blames.
_UNBLAMED = 0.3
_NUMBER = re.compile(r"(?<![\w-])-?\d+(?![\w-])")


def neighbours(game: Game, rules: Rules, base: Rules, blamed: Sequence[str]) -> dict[Rules, float]:
    """Cheapest first. The idea is what `rules` changes of `base`, and each neighbour keeps some of it."""
    idea = [part for part in parts.played_parts(rules) if rules.parts()[part] != base.parts().get(part)]
    softer = {part: list(_softer(rules, base, part)) for part in idea}
    costs: dict[Rules, float] = {}

    def offer(cost: float, changes: Mapping[str, object], dropped: Sequence[str] = ()) -> None:
        with contextlib.suppress(BadInput):
            options = {key: base[key] for key in dropped if not is_house_key(key)}
            near = parts.without(rules.replace({**changes, **options}), *filter(is_house_key, dropped))
            if near != rules and any(near.parts().get(part) != base.parts().get(part) for part in idea):
                costs[near] = min(cost, costs.get(near, cost))

    for part in idea:
        blame = _UNBLAMED * (part not in blamed)
        others = [other for other in idea if other != part]
        offer(_DROPPING + blame, {}, [part])
        offer(_DROPPING * len(others), {}, others)
        for cost, changes in softer[part]:
            offer(cost + blame, changes)
            offer(cost + _DROPPING * len(others), changes, others)
    for part, dropped in permutations(idea, 2):
        for cost, changes in softer[part] if dropped in blamed else ():
            offer(cost + _DROPPING, changes, [dropped])
    for some in (idea, [part for part in idea if part in blamed]):
        for way in _WAYS:
            steps = [changes for part in some for cost, changes in softer[part] if cost == way]
            offer(way * len(steps) ** 0.5, {key: value for changes in steps for key, value in changes.items()})
    for key, values in game.levers(rules).items():
        for value in () if key in idea else values:
            # What the base has set, such as the small hands of a children's game, is why it was chosen.
            offer(_ADDING + _size(rules[key], value) + _DROPPING * (key in base.parts()), {key: value})
    return dict(sorted(costs.items(), key=lambda entry: entry[1]))


def _softer(rules: Rules, base: Rules, part: str) -> Iterator[tuple[float, Mapping[str, object]]]:
    if not is_house_key(part):
        yield from ((way, {part: _between(rules[part], base[part], way)}) for way in _WAYS)
        return
    for key, value in rules.parts()[part].items():
        if key.endswith(".do"):
            steps = rules.texts(key)
            yield from ((way, {key: [_smaller(step, way) for step in steps]}) for way in _WAYS)
            yield from ((0.8, {key: [*steps[:at], *steps[at + 1 :]]}) for at in range(len(steps)) if len(steps) > 1)
            yield from ((0.95, {key: [_smaller(step, way)]}) for step in steps for way in (0, _WAYS[-1]))
        elif key.endswith((".copies", ".melts", ".cost")):
            yield from ((way, {key: _between(value, 1, way)}) for way in _WAYS)
    if part.startswith("rule."):
        yield from ((cost, {f"{part}.once": once}) for cost, once in ((0.6, "player"), (0.8, "game")))
        steps = rules.texts(f"{part}.do")
        yield 1.1, {f"{part}.once": "player", f"{part}.do": [_smaller(step, _WAYS[-1]) for step in steps]}


def _smaller(step: str, way: float) -> str:
    return _NUMBER.sub(lambda found: str(_between(number := int(found[0]), 1 if number > 0 else -1, way)), step)


def _between(value: Value, usual: Value, way: float) -> Value:
    """So much of the way from one to the other. What has nothing in between stays as it is."""
    if isinstance(value, tuple) and isinstance(usual, int):
        usual = (usual,) * len(value)
    if isinstance(value, tuple) and isinstance(usual, tuple):
        if all(isinstance(entry, int) for entry in value) and len(usual) in (0, len(value)):
            return tuple(_towards(int(one), int(other), way) for one, other in zip_longest(value, usual, fillvalue=0))
        return (*value[: int(len(value) * (1 - way))], *usual[int(len(usual) * (1 - way)) :])
    return _towards(value, usual, way) if type(value) is int and type(usual) is int else value


def _towards(value: int, usual: int, way: float) -> int:
    """It stops one short, or it would be no more than undoing the change."""
    if value == usual:
        return value
    return usual + (1 if value > usual else -1) * max(1, round(abs(value - usual) * (1 - way)))


def _size(old: Value, new: Value) -> float:
    """Up to 0.3, so that small changes come first."""
    if isinstance(old, int) and isinstance(new, int):
        return 0.3 * abs(old - new) / (abs(old) + abs(new) + 1)
    return 0.3
