"""A variant, as read from its file and all that the file extends."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pnp_engine.game import Game
from pnp_engine.options import Rules, Value

# The key of a title or of notes that were given for every language at once.
ANY_LANGUAGE = "*"


@dataclass(frozen=True)
class Variant:
    name: str
    game: Game
    rules: Rules
    players: tuple[int, ...]
    # By language tag, or under ANY_LANGUAGE.
    titles: Mapping[str, str]
    notes: Mapping[str, str] = field(default_factory=dict)
    # The [print] table, as `PrintSettings.of` takes it.
    printing: Mapping[str, object] = field(default_factory=dict)
    # By face key, or "back": a colour as #rrggbb, or a picture.
    theme: Mapping[str, str | Path] = field(default_factory=dict)

    @property
    def changes(self) -> dict[str, Value]:
        return self.rules.changes()

    def title(self, language: str = "en") -> str:
        return _in_language(self.titles, language) or self.name

    def note(self, language: str = "en") -> str:
        return _in_language(self.notes, language)


def player_range(players: Sequence[int]) -> str:
    unbroken = len(players) > 1 and players[-1] - players[0] == len(players) - 1
    return f"{players[0]}–{players[-1]}" if unbroken else ", ".join(map(str, players))


def _in_language(texts: Mapping[str, str], language: str) -> str:
    for tag in (language, language.partition("-")[0], ANY_LANGUAGE, "en", *texts):
        if tag in texts:
            return texts[tag]
    return ""
