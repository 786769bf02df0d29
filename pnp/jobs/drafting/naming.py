"""Messages for someone who sees a form, and not a file: its labels stand in place of keys."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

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
    "notes": Message("Notes"),
    "players": Message("Players"),
    AIM_KEY: Message("Minutes that it should take"),
}
# A right-to-left sentence has these round each figure.
_ISOLATES = "[\u2066-\u2069]*"
_KEY = re.compile(
    rf"""(?<![\w./\\"-])(?P<key>\w+\.[\w-]*\w)(?P<field>(?:\.[\w-]*\w)*)"""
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


@dataclass(frozen=True)
class Naming:
    speaker: Speaker
    game: Game
    # By rule.NAME or card.NAME.
    titles: Mapping[str, str]

    @classmethod
    def of(cls, variant: Variant, speaker: Speaker) -> "Naming":
        titles = {part.key: variant.title_of(part, speaker.code) for part in variant.rules.house.parts}
        return cls(speaker, variant.game, titles)

    @cached_property
    def _options(self) -> dict[str, Option]:
        return {option.key: option for option in self.game.options}

    def say(self, message: Message) -> Said:
        """Without its file and line."""
        if (key := message.figures.get("key")) and "." not in key and key in TOP_LABELS:
            figures = {**message.figures, "key": self._quoted(TOP_LABELS[key])}
            # The pattern is the one that was translated.
            message = sum(message.further, type(message)(message.pattern, message.plural, **figures))
        return Said(_KEY.sub(self._named, self.speaker.say(message.at(Place("")))))

    def _quoted(self, name: object) -> Said:
        return self.speaker.say(Message("“{label}”", label=name))

    def _named(self, found: re.Match[str]) -> str:
        key, setting = found["key"], found["setting"] or ""
        if key in self.titles:
            field = found["field"][1:]
            return self._quoted(self.titles[key]) + (f" ({field})" if field and setting else "") + setting
        if key == AIM_KEY:
            return self._quoted(TOP_LABELS[key]) + setting
        if key not in self._options or found["field"]:
            return found[0]
        label = declared(self._options[key].label)
        if not setting:
            return self._quoted(label)
        value = {"true": True, "false": False}.get(found["value"], found["value"].strip('"'))
        words = value_words(self.game, self._options[key], value)
        # The isolate that opened round the value has gone with the = sign, and its end is harmless.
        return self._quoted(Message("{lead}: {sentence}", lead=label, sentence=words))
