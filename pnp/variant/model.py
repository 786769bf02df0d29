"""A variant, as read from its file and all that the file extends."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pnp._plain import (
    as_text,
)
from pnp.variant.aim import AIM_FORMAT
from pnp_engine.core.game import Game
from pnp_engine.core.house.parts import HouseRule, SpecialCard
from pnp_engine.core.options import Rules, Value
from pnp_engine.games.registry import GAMES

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
    # Where its own relative paths start.
    folder: Path | None = field(default=None, compare=False, repr=False, kw_only=True)
    # Whether the user named its templates, as with --set, and no file did.
    typed_templates: bool = field(default=False, compare=False, repr=False, kw_only=True)
    # The [print] table, as `PrintSettings.of` takes it.
    printing: Mapping[str, object] = field(default_factory=dict)
    # By face key, or "back": a colour as #rrggbb, or a picture. Also card.NAME.colour and card.NAME.picture.
    theme: Mapping[str, str | Path] = field(default_factory=dict)
    # The file that it was read from, and all that the file extends.
    sources: tuple[Path, ...] = field(default=(), compare=False, repr=False)
    # By key, such as rule.NAME.title or card.NAME.text, and then as `titles`.
    house_texts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # Each rule.NAME and card.NAME in its order, and for those that are off, all their keys as typed.
    house_outline: Mapping[str, object] = field(default_factory=dict, compare=False, repr=False)
    # How long it is meant to take.
    aim_minutes: float | None = field(default=None, kw_only=True)

    def __reduce__(self) -> tuple[Any, ...]:
        # A game and its options hold functions, so they travel by name.
        return _restored, (vars(self) | {"game": self.game.name, "rules": self.changes},)

    @property
    def changes(self) -> dict[str, Value]:
        return self.rules.changes()

    @property
    def format(self) -> int:
        """The oldest file format that holds it."""
        return max(self.rules.format, AIM_FORMAT if self.aim_minutes else 1)

    @property
    def has_free_text(self) -> bool:
        """Whether it says something that no engine plays."""
        return bool(self.notes) or any(map(self.text_of, self.rules.house.parts))

    def title(self, language: str | None = "en") -> str:
        return in_language(self.titles, language) or self.name

    def note(self, language: str | None = "en") -> str:
        return in_language(self.notes, language)

    def title_of(self, part: HouseRule | SpecialCard, language: str = "en") -> str:
        """By default its name: lucky-seven is "Lucky seven"."""
        own = in_language(self.house_texts.get(f"{part.key}.title", {}), language)
        return own or part.name.replace("-", " ").capitalize()

    def text_of(self, part: HouseRule | SpecialCard, language: str = "en") -> str:
        """What a rule or a card says that no engine can play."""
        return in_language(self.house_texts.get(f"{part.key}.text", {}), language)


def _restored(fields: dict[str, Any]) -> Variant:
    game = GAMES[fields["game"]]
    fields.update(game=game, rules=game.standard.replace(fields["rules"]))
    return Variant(**fields)


def theme_keys(game: Game, rules: Rules) -> tuple[str, ...]:
    """What a [theme] table may name."""
    return (*game.card_kinds(rules), "back")


def player_range(players: Sequence[int]) -> str:
    unbroken = len(players) > 1 and players[-1] - players[0] == len(players) - 1
    return f"{players[0]}–{players[-1]}" if unbroken else ", ".join(map(str, players))


def in_language(texts: Mapping[str, str], language: str | None) -> str:
    language = "en" if language is None else as_text("language", language)
    for tag in (language, language.partition("-")[0], ANY_LANGUAGE, "en", *texts):
        if tag in texts:
            return texts[tag]
    return ""
