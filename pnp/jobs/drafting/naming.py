"""Messages for someone who sees a form, and not a file or a terminal: its labels stand in place of keys and flags."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pnp.games import edition
from pnp.text.patterns import declared
from pnp.text.speaker import Said, Speaker
from pnp.variant.aim import AIM_KEY
from pnp.variant.model import Variant
from pnp_engine.core.game import Game
from pnp_engine.core.messages import Message, Place
from pnp_engine.core.options import Option

TOP_LABELS = {
    "title": Message("Title"),
    "notes": Message("House notes"),
    "players": Message("Players"),
    AIM_KEY: Message("Minutes that it should take"),
}
_CHANGE = "{key} = {value}"
_FLAG = re.compile(r"(?<![\w-])--[a-z]+(?:-[a-z]+)*")
# A right-to-left sentence has these round each figure.
_ISOLATES = "[\u2066-\u2069]*"
_KEY = re.compile(
    rf"""(?<![A-Za-z0-9_./\\"-])(?P<key>[a-z_]+\.[\w-]*\w)(?P<field>(?:\.[\w-]*\w)*)"""
    rf"""(?P<setting>{_ISOLATES} = {_ISOLATES}(?P<value>"[\w-]+"|true|false|-?\d+))?"""
)


def value_words(game: Game, option: Option, value: object) -> Message:
    """As its control shows it."""
    if isinstance(value, bool):
        return Message("On", sense="a switch") if value else Message("Off", sense="a switch")
    if isinstance(value, tuple):
        return Message("{words:list}", words=value or [0])
    choices = edition(game).FORM.choices.get(option.key, {})
    return choices.get(str(value)) or Message("{text}", text=value)


@dataclass(frozen=True, eq=False)
class Naming(Speaker):
    # The form's own fields, by flag or key.
    labels: Mapping[str, Message] = field(default_factory=dict)
    games: tuple[Game, ...] = ()
    # By rule.NAME or card.NAME.
    titles: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, speaker: Speaker, *variants: Variant, labels: Mapping[str, Message] | None = None) -> "Naming":
        """Where variants share a key, the first names it."""
        titles = {
            part.key: one.title_of(part, speaker.code) for one in variants[::-1] for part in one.rules.house.parts
        }
        games = tuple(variant.game for variant in variants)
        return cls(speaker.language, speaker.books, speaker.isolates, labels or {}, games, titles)

    @cached_property
    def _options(self) -> dict[str, tuple[Game, Option]]:
        return {option.key: (game, option) for game in self.games[::-1] for option in game.options}

    def labelled(self, words: object) -> Said:
        """Anything, with options, rules and cards by their labels too."""
        return Said(_KEY.sub(self._named, self.show(words)))

    def told(self, message: Message) -> Said:
        """Labelled, and without its file and line."""
        if (key := message.figures.get("key")) and key in TOP_LABELS and "." not in key:
            figures = {**message.figures, "key": self._quoted(TOP_LABELS[key])}
            # The pattern is the one that was translated.
            message = sum(message.further, type(message)(message.pattern, message.plural, **figures))
        return self.labelled(message.at(Place("")))

    def pattern(self, message: Message) -> str:
        def label(flag: re.Match[str]) -> str:
            known = self.labels.get(flag[0])
            return re.sub("[{}]", r"\g<0>\g<0>", self._quoted(known)) if known else flag[0]

        return _FLAG.sub(label, super().pattern(message))

    def figure(self, value: Any, style: str) -> str:
        if isinstance(value, str) and not style and value in self.labels:
            return self._quoted(self.labels[value])
        if isinstance(value, Message) and value.pattern == _CHANGE and value.figures["key"] in self.titles:
            # Its value is the whole rule or card, as TOML.
            return self._quoted(self.titles[value.figures["key"]])
        return super().figure(value, style)

    def _quoted(self, name: object) -> Said:
        plain = Speaker(self.language, self.books, self.isolates)
        # Translators: the name of a field of a form, within a sentence. Use your language's quotation marks.
        return plain.say(Message("“{label}”", label=name))

    def _opening_key(self, text: str) -> str | None:
        """Chinese, Japanese and Korean go on right after a key, and a name may be in those scripts too."""
        known = (key for key in (*self.titles, *self._options, AIM_KEY) if text.startswith(key))
        return max((key for key in known if not text.removeprefix(key)[:1].isascii()), key=len, default=None)

    def _named(self, found: re.Match[str]) -> str:
        key, setting = found["key"], found["setting"] or ""
        if key not in self.titles and (known := self._opening_key(key)):
            return _KEY.sub(self._named, known) + _KEY.sub(self._named, found[0].removeprefix(known))
        if key in self.titles:
            within = found["field"][1:]
            return self._quoted(self.titles[key]) + (f" ({within})" if within and setting else "") + setting
        if key == AIM_KEY:
            return self._quoted(TOP_LABELS[key]) + setting
        if key not in self._options or found["field"]:
            return found[0]
        game, option = self._options[key]
        label = declared(option.label)
        if not setting:
            return self._quoted(label)
        value = {"true": True, "false": False}.get(found["value"], found["value"].strip('"'))
        # The isolate that opened round the value has gone with the = sign, and its end is harmless.
        return self._quoted(Message("{lead}: {sentence}", lead=label, sentence=value_words(game, option, value)))
