"""Says a game's commentary in a language."""

from dataclasses import dataclass, field, fields
from typing import Any

from pnp.games.terms import Term
from pnp.text.speaker import Speaker
from pnp.variant.model import Variant


@dataclass(frozen=True, eq=False)
class GameSpeaker(Speaker):
    """It names cards, attacks and rules as the variant's rulebook does."""

    variant: Variant = field(kw_only=True)

    def figure(self, value: Any, style: str) -> str:
        return super().figure(value.worded(self.variant, self.language) if isinstance(value, Term) else value, style)


def game_speaker(speaker: Speaker, variant: Variant) -> Speaker:
    return GameSpeaker(**{one.name: getattr(speaker, one.name) for one in fields(Speaker)}, variant=variant)


def terminal_speaker(speaker: Speaker, variant: Variant) -> Speaker:
    """In English, things go by the names that a person types."""
    return speaker if speaker.code == "en" else game_speaker(speaker, variant)
