"""What the layers say together. A mistake that shows only then is recorded in the layer that made it.

It is left out if it rests on a value that an earlier mistake has put in doubt.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from pnp.variant.house_keys import HOUSE_TEXT_LIMITS
from pnp.variant.house_merging import house_keys, house_mistakes
from pnp.variant.keys import match
from pnp.variant.layer import Layer
from pnp.variant.model import ANY_LANGUAGE, theme_keys
from pnp.variant.places import NOWHERE
from pnp_engine.core.errors import suggestion
from pnp_engine.core.house.parts import House
from pnp_engine.core.house.reading import house_values, read_house
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules, Value

_Answer = TypeVar("_Answer")
# Stands for the keys of all rules and cards.
_HOUSE = "house"


class _WatchedRules(Rules):
    """Rules that note which of their options are read."""

    read: set[str]

    def __getitem__(self, key: str) -> Value:
        self.read.add(key)
        return super().__getitem__(key)

    def __getattribute__(self, name: str) -> Any:
        if name == _HOUSE:
            vars(self).get("read", set()).add(_HOUSE)
        return super().__getattribute__(name)


def merged_rules(layers: list[Layer]) -> Rules:
    return Rules(layers[0].game.options, _options(layers), layers[0].game.vocabulary)


def _options(layers: list[Layer]) -> dict[str, object]:
    options = {key: value for layer in layers for key, value in layer.options.items()}
    if _is_house_in_doubt(layers):
        return {**options}
    house = read_house(house_keys(layers), layers[0].game.vocabulary, as_typed=True)
    return {**options, **house_values(house, layers[0].game.vocabulary)}


def _is_house_in_doubt(layers: list[Layer]) -> bool:
    return any(layer.unread for layer in layers) or bool(house_mistakes(layers))


def _doubts(layers: list[Layer]) -> set[str]:
    doubts: set[str] = set()
    for layer in layers:
        doubts = doubts - set(layer.places) | layer.doubts | {one.key for _, one in layer.mistakes if one.key}
    return doubts | {_HOUSE} if _is_house_in_doubt(layers) else doubts


def _ask(layers: list[Layer], question: Callable[[Rules], _Answer]) -> tuple[_Answer, bool]:
    """An answer about the merged rules, and whether it is sure."""
    rules = _WatchedRules(layers[0].game.options, _options(layers), layers[0].game.vocabulary)
    rules.read = set()
    return question(rules), rules.read.isdisjoint(_doubts(layers))


def _refuse_last_change(layers: list[Layer], message: Message) -> None:
    """By preference, the last change to an option that the message names."""
    named = f"{message.key} {message}"
    for layer in reversed(layers):
        if changes := layer.changes:
            keys = [key for key in changes if key in named] or changes
            layer.refuse(keys[-1], message)
            return
    layers[-1].mistakes.append((0, message.at(NOWHERE)))


def check_conflict(layers: list[Layer]) -> bool:
    """Whether the options agree with each other."""
    conflict, is_sure = _ask(layers, layers[0].game.conflict)
    if conflict and is_sure:
        _refuse_last_change(layers, conflict)
    return not conflict


def merged_players(layers: list[Layer], asked: Layer) -> tuple[tuple[int, ...], Message | None]:
    """The counts that can be dealt, and a notice if some inherited ones cannot."""
    *_, file, changed = layers
    game = file.game
    if asked.mistakes or (not asked.players and "players" in _doubts(layers)):
        return (), None
    counts = next((layer.players for layer in reversed([*layers, asked]) if layer.players), game.standard_players)
    # The layer that stated the counts for these very rules; None if they are only inherited.
    stating = [asked, changed] if changed.changes else [asked, changed, file]
    stated = next((layer for layer in stating if layer.players), None)
    problems, is_sure = _ask(
        layers, lambda rules: {count: problem for count in counts if (problem := game.problem(rules, count))}
    )
    if not problems or not is_sure:
        return counts, None
    first = next(iter(problems.values()))
    kept = tuple(count for count in counts if count not in problems)
    if stated:
        stated.refuse("players", first)
    elif not kept:
        _refuse_last_change(layers, first)
    return kept, dropped_players(problems, kept)


def dropped_players(problems: dict[int, Message], kept: tuple[int, ...]) -> Message:
    dropped = Message("Dropped {dropped:and} players, so this is for {kept:or}.", dropped=list(problems), kept=kept)
    return dropped.at(key="players") + next(iter(problems.values()))


def merged_texts(key: str, layers: list[Layer], default: dict[str, str]) -> dict[str, str]:
    """A file's text replaces the inherited one in every language. A change to one language leaves the others."""
    *files, changed = layers
    texts = next((layer.texts[key] for layer in reversed(files) if key in layer.texts), default)
    change = changed.texts.get(key, {})
    merged = change if ANY_LANGUAGE in change else texts | change
    return {tag: text for tag, text in merged.items() if text.strip()}


def merged_house_texts(layers: list[Layer], house: House) -> dict[str, dict[str, str]]:
    keys = (f"{part.key}.{name}" for part in house.parts for name in HOUSE_TEXT_LIMITS)
    return {key: texts for key in keys if (texts := merged_texts(key, layers, {}))}


def merged_theme(layers: list[Layer]) -> dict[str, str | Path]:
    if not any(layer.theme for layer in layers):
        return {}
    game = layers[0].game
    faces, is_sure = _ask(layers, lambda rules: theme_keys(game, rules))
    theme = {}
    for depth, layer in enumerate(layers, 1):
        own_faces, own_is_sure = _ask(layers[:depth], lambda rules: theme_keys(game, rules))
        for typed, value in layer.theme.items():
            if face := match(typed, faces):
                theme[face] = value
                continue
            could_exist = typed.isdigit() or match(typed, theme_keys(game, game.standard))
            if not match(typed, own_faces) and ((is_sure and own_is_sure) or not could_exist):
                key = f"theme.{typed}"
                layer.refuse(
                    key,
                    Message("There is no key {key}.", key=key)
                    + (None if typed.isdigit() else suggestion(typed[:100], faces))
                    + Message("This variant's [theme] takes {faces:list}.", faces=faces),
                )
    return {face: theme[face] for face in faces if face in theme}
