"""What a table on a screen shows besides its cards and its frames. Nothing here needs the compiled engine."""

import pickle
from collections.abc import Mapping
from functools import lru_cache

from pnp.games import edition
from pnp.jobs.library import Missing
from pnp.paper.drawing import Drawing
from pnp.paper.press import Press
from pnp.text.catalog import load_language
from pnp.text.language import Language
from pnp.variant.model import Variant
from pnp_engine.core.messages import Message


def table_picture(variant: Variant, players: int, name: str, language: str) -> Drawing:
    # A variant has no hash, but its pickle has.
    pictures = _pictures(pickle.dumps(variant), players, language)
    if name not in pictures:
        raise Missing(Message("There is no such page."))
    return pictures[name]


@lru_cache(maxsize=8)
def _pictures(pickled: bytes, players: int, language: str) -> Mapping[str, Drawing]:
    variant: Variant = pickle.loads(pickled)
    return edition(variant.game).table_pictures(variant, Press("", language=load_language(language)), players)


def special_card_words(variant: Variant, language: Language) -> dict[str, str]:
    """By the card's key, since its own print is too small to read in a hand."""
    tell = edition(variant.game).tell
    return {
        card.name: language.sentence_gap.join(tell(variant, card, language).sentences)
        for card in variant.rules.house.cards
    }
