"""A few signs on every sheet and rulebook, by which two versions of a game are told apart."""

import hashlib
import json

from pnp.variant.model import Variant

# No vowels, so that it spells no word, and no signs that look alike.
_SIGNS = "23456789BCDFGHJKMNPQRTVWX"
_LENGTH = 5


def rules_code(variant: Variant) -> str:
    """From what differs from the standard game, so that an option of a later release does not change it."""
    rules, parts = variant.rules, variant.rules.house.parts
    texts = [variant.notes, *(variant.house_texts.get(f"{part.key}.text", {}) for part in parts)]
    stated = [
        variant.game.name,
        rules.changes(),
        # Rules act in their order.
        [part.key for part in parts],
        [sorted({text.strip() for text in by_language.values()} - {""}) for by_language in texts],
    ]
    number = int.from_bytes(hashlib.sha256(json.dumps(stated, sort_keys=True).encode()).digest())
    return "#" + "".join(_SIGNS[number // len(_SIGNS) ** at % len(_SIGNS)] for at in range(_LENGTH))
