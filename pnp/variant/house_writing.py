"""A variant's rules and cards as the keys that a file gives them."""

from collections.abc import Mapping

from pnp.variant.house_keys import HOUSE_TEXT_LIMITS, field_of, is_look
from pnp.variant.model import ANY_LANGUAGE, Variant
from pnp_engine.core.house.reading import part_of

Tables = dict[str, dict[str, object]]

# What takes an inherited key away again. No other can be.
_NOTHING = {"once": False, "do": []}


def house_tables(variant: Variant, theme: Mapping[str, object] | None = None) -> Tables:
    """By rule.NAME or card.NAME, in order. `theme` stands in for the variant's own."""
    tables: Tables = {part.key: {} for part in variant.rules.house.parts}
    looks = {key: look for key, look in (variant.theme if theme is None else theme).items() if is_look(key)}
    texts = {
        key if set(by_tag) == {ANY_LANGUAGE} else f"{key}.{tag}": text
        for key, by_tag in variant.house_texts.items()
        for tag, text in by_tag.items()
    }
    for key, value in {**variant.rules, **looks, **texts}.items():
        if part_of(key) in tables:
            tables[part_of(key)][field_of(key)] = plainest(key, value)
    return tables


def face_looks(theme: Mapping[str, object]) -> dict[str, object]:
    """What stands under [theme]. A special card's looks stand in its own table."""
    return {face: look for face, look in theme.items() if not is_look(face)}


def plainest(key: str, value: object) -> object:
    """One step needs no list."""
    return value[0] if field_of(key) == "do" and isinstance(value, tuple) and len(value) == 1 else value


def changed_tables(variant: Variant, base: Variant) -> Tables:
    """What a file that extends `base` must say."""
    own, inherited = house_tables(variant), house_tables(base)
    tables: Tables = {part: {"off": True} for part in inherited if part not in own}
    for part, fields in own.items():
        before = inherited.get(part, {})
        if fields == before:
            continue
        tables[part] = {name: nothing for name, nothing in _NOTHING.items() if name in before and name not in fields}
        tables[part] |= {name: "" for name in HOUSE_TEXT_LIMITS if _has(before, name) and not _has(fields, name)}
        tables[part] |= fields | ({"off": False} if f"{part}.off" in base.house_outline else {})
    return tables


def _has(fields: Mapping[str, object], name: str) -> bool:
    return any(field.partition(".")[0] == name for field in fields)
