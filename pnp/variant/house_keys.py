"""The keys under [rule.NAME] and [card.NAME]: which of them are wording, and how people miss them."""

import re

from pnp_engine.core.house.reading import WORDING_KEYS, is_house_key, part_of, table_keys
from pnp_engine.core.house.vocabulary import Vocabulary
from pnp_engine.core.messages import Message
from pnp_engine.core.spelling import misspelt

HOUSE_TEXT_LIMITS = {"title": 60, "text": 500}
# The keys that may have a header of their own, such as [card.thief.title].
_INNER_TABLES = ("", "rival", *HOUSE_TEXT_LIMITS)


def field_of(key: str) -> str:
    """What follows rule.NAME or card.NAME. Empty for any other key."""
    return key.removeprefix(part_of(key))[1:] if is_house_key(key) else ""


def is_house_table(key: str) -> bool:
    return is_house_key(key) and field_of(key) in _INNER_TABLES


def is_house_text(key: str) -> bool:
    return field_of(key).partition(".")[0] in HOUSE_TEXT_LIMITS


def is_look(key: str) -> bool:
    """Whether it is a card's colour or picture."""
    return key.startswith("card.") and field_of(key) in ("colour", "picture")


def keys_beside(key: str, vocabulary: Vocabulary) -> list[str]:
    """All the keys of the rule or card that this one starts to name."""
    if not is_house_key(key) or key.count(".") < 2:
        return []
    fields = table_keys(kind := key.partition(".")[0], vocabulary)
    rivals = [f"rival.{word.name}" for word in vocabulary.conditions if kind == "rule"]
    return [f"{part_of(key)}.{field}" for field in (*fields, *rivals)]


def lacks_name(key: str, vocabulary: Vocabulary) -> bool:
    """Whether it is a key such as rule.do."""
    kind, _, rest = key.partition(".")
    return is_house_key(key) and rest in ("name", *table_keys(kind, vocabulary))


def meant_kind(key: str) -> str | None:
    """rule or card, for a key that starts as if it meant one, such as rules.x or house_rule."""
    words = re.findall(r"[^_]+", key.partition(".")[0])[:3]
    return next(filter(None, (misspelt(word, WORDING_KEYS) for word in words)), None)


def how_to_start(kind: str) -> Message:
    if kind == "rule":
        return Message("Give each rule a header with a name of its own, such as [rule.lucky-seven].")
    return Message("Give each card a header with a name of its own, such as [card.thief].")


def pointer() -> Message:
    """For a key that we lack."""
    return Message(
        "A rule that no key covers may fit a [rule.NAME], which is played, or notes, which are only printed."
    )
