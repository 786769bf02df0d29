"""Changing the rules of a variant that is loaded already, as a sweep does."""

from collections.abc import Mapping
from typing import cast

from pnp.variant.house_keys import field_of, is_house_text, is_look
from pnp.variant.house_writing import plainest
from pnp.variant.keys import fold
from pnp.variant.model import Variant
from pnp.variant.places import Broken
from pnp.variant.values import check_size, read_house_value, read_option
from pnp_engine.core.errors import BadInput
from pnp_engine.core.house.reading import house_values, is_house_key, part_of, read_house
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules, Value
from pnp_engine.core.spelling import FLAGS, tidy


def changed_rules(variant: Variant, changes: Mapping[str, object]) -> tuple[dict[str, Value], Rules]:
    """The changes in their one spelling, and the rules with them on top."""
    game = variant.game
    read = [_read(variant, key, typed) for key, typed in changes.items()]
    if len(typed := dict(read)) < len(read):
        raise BadInput(Message("{key} is given twice. Put all its values in one list.", key=read[-1][0]))
    keys = {**_house_keys(variant), **{key: value for key, value in typed.items() if is_house_key(key)}}
    house = read_house(keys, game.vocabulary, as_typed=True)
    options = {key: value for key, value in {**variant.rules, **typed}.items() if not is_house_key(key)}
    rules = game.standard.replace(options | house_values(house, game.vocabulary))
    return {key: _spelling(key, value, rules) for key, value in typed.items()}, rules


def _read(variant: Variant, typed_key: str, typed: object) -> tuple[str, object]:
    if not is_house_key(key := fold(typed_key)) or isinstance(typed, Broken):
        return read_option(variant.game, typed_key, typed)
    if not field_of(key) or is_house_text(key) or is_look(key):
        raise BadInput(
            Message("{key} cannot be swept. Name a key that is played, such as do, value or copies.", key=key)
        )
    check_size(key, typed)
    return key, read_house_value(variant.game, key, typed)


def _house_keys(variant: Variant) -> dict[str, object]:
    """As its files gave them, so that a rule which is switched on again has its old place."""
    outline, parts = variant.house_outline, {part.key for part in variant.rules.house.parts}
    kept = {key: value for key, value in outline.items() if part_of(key) in parts or f"{part_of(key)}.off" in outline}
    texts = {key: " ".join(by_tag.values()) for key, by_tag in variant.house_texts.items() if part_of(key) in parts}
    return {**kept, **{key: value for key, value in variant.rules.items() if is_house_key(key)}, **texts}


def _spelling(key: str, typed: object, rules: Rules) -> Value:
    """The rules do not hold `off`, nor any key of a rule that is off."""
    if key in rules:
        return cast(Value, plainest(key, rules[key]))
    if isinstance(typed, list | tuple):
        return tuple(entry if isinstance(entry, int) else str(entry) for entry in typed)
    return typed if isinstance(typed, int) else FLAGS.get(tidy(typed).lower(), str(typed))
