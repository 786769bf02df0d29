"""A variant file while it is being edited: all that can be read of it, even if it has mistakes."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pnp._notices import collecting
from pnp._paths import shown_path
from pnp.text.tags import tidy_tag
from pnp.variant.extending import read_chain, text_source
from pnp.variant.house_keys import field_of
from pnp.variant.house_merging import house_keys
from pnp.variant.keys import fold
from pnp.variant.layer import Layer, read_layer
from pnp.variant.loading import load_text
from pnp.variant.model import ANY_LANGUAGE, Variant, in_language
from pnp.variant.places import Broken, Entry
from pnp_engine.core.errors import BadInput
from pnp_engine.core.game import Game
from pnp_engine.core.house.reading import UNREAD, part_of
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Rules


@dataclass(frozen=True)
class Draft:
    text: str
    # Where it is kept, or will be.
    path: Path

    @cached_property
    def _loaded(self) -> tuple[Variant | None, tuple[Message, ...]]:
        try:
            with collecting() as notices:
                return load_text(self.text, shown_path(self.path.name), self.path.parent), tuple(notices)
        except BadInput as error:
            return None, error.messages

    @property
    def variant(self) -> Variant | None:
        """None if it has mistakes."""
        return self._loaded[0]

    @property
    def mistakes(self) -> tuple[Message, ...]:
        return () if self.variant else self._loaded[1]

    @property
    def notices(self) -> tuple[Message, ...]:
        return self._loaded[1] if self.variant else ()

    def line_of(self, mistake: Message) -> int | None:
        """None if it lies in another file."""
        return mistake.place.line if mistake.place and mistake.place.source == shown_path(self.path.name) else None

    @cached_property
    def outline(self) -> "Outline | None":
        """None if a line cannot be read at all, or the game is not known. Only its text can be mended then."""
        try:
            chain, game = read_chain(text_source(self.text, self.path, shown_path(self.path.name)))
        except BadInput:
            return None
        if game is None or any(isinstance(entry.value, Broken) for entry in chain[-1].entries):
            return None
        *bases, own = (read_layer(source.entries, game, source.folder) for source in chain)
        return Outline(game, bases, own, chain[-1].entries)


@dataclass(frozen=True)
class Outline:
    """What a file says, apart from what it inherits."""

    game: Game
    bases: list[Layer]
    own: Layer
    entries: list[Entry]

    @cached_property
    def typed(self) -> dict[str, object]:
        """The file's own values as they stand there, by folded key."""
        return {entry.key: entry.value for entry in self.entries if entry.value != {}}

    def has(self, key: str) -> bool:
        """Whether the file gives this key, or one within it."""
        return any(f"{entry.key}.".startswith(f"{fold(key)}.") for entry in self.entries)

    @cached_property
    def inherited(self) -> Rules:
        """The options alone."""
        return self.game.standard.replace({key: value for base in self.bases for key, value in base.options.items()})

    @cached_property
    def options(self) -> Rules:
        """One that is refused keeps its inherited value."""
        return self.inherited.replace(self.own.options)

    @property
    def inherited_players(self) -> tuple[int, ...]:
        return next((base.players for base in reversed(self.bases) if base.players), self.game.standard_players)

    @property
    def inherited_aim(self) -> float | None:
        return next((base.aim_minutes for base in reversed(self.bases) if base.aim_minutes), None)

    @cached_property
    def inherited_house(self) -> dict[str, object]:
        return house_keys(self.bases) if self.bases else {}

    @cached_property
    def house(self) -> dict[str, object]:
        """The keys of all rules and cards, those that are off included."""
        keys = house_keys([*self.bases, self.own])
        return {key: self.typed.get(fold(key), "") if value is UNREAD else value for key, value in keys.items()}

    @cached_property
    def parts(self) -> dict[str, dict[str, object]]:
        """The same by rule.NAME or card.NAME."""
        parts: dict[str, dict[str, object]] = {part_of(key): {} for key in self.house if "." in key}
        for key in filter(field_of, self.house):
            parts[part_of(key)][field_of(key)] = self.house[key]
        return parts

    def fields(self, part: str) -> Mapping[str, object]:
        return self.parts.get(part, {})

    def inherits(self, part: str) -> bool:
        return any(part_of(key) == part for key in self.inherited_house)

    def look(self, face: str) -> str | Path | None:
        layers = reversed([*self.bases, self.own])
        return next((layer.theme[fold(face)] for layer in layers if fold(face) in layer.theme), None)

    def inherited_texts(self, key: str) -> dict[str, str]:
        return next((base.texts[key] for base in reversed(self.bases) if key in base.texts), {})

    def texts(self, key: str) -> dict[str, str]:
        return self.own.texts.get(key) or self.inherited_texts(key)

    def text(self, key: str, language: str) -> str:
        """A title or the like, as someone who reads this language gets it."""
        if isinstance(typed := self.typed.get(fold(self.text_key(key, language))), str):
            return typed
        return in_language(self.texts(key), language)

    def text_key(self, key: str, language: str) -> str:
        """The key that holds that text. Where the file has one for each language, the others are left alone."""
        tags = [one.removeprefix(f"{key}.") for one in self.typed if one.startswith(f"{key}.")]
        own = (tag for tag in tags if tidy_tag(tag) == language)
        if tag := next(own, ANY_LANGUAGE if ANY_LANGUAGE in tags else None):
            return f"{key}.{tag}"
        return f"{key}.{language}" if tags and key not in self.typed else key
