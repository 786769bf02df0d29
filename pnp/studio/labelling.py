"""Messages were written for the command line. On a form, they name its fields in place of flags and keys."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pnp.jobs.drafting.naming import Naming
from pnp.text.figures import Said
from pnp.text.speaker import Speaker
from pnp.variant.model import Variant
from pnp_engine.core.messages import Message

_FLAG = re.compile(r"(?<![\w-])--[a-z]+(?:-[a-z]+)*")


@dataclass(frozen=True, eq=False)
class Labelling(Speaker):
    # By flag or key.
    labels: Mapping[str, Message] = field(default_factory=dict)

    @classmethod
    def of(cls, speaker: Speaker, labels: Mapping[str, Message]) -> "Labelling":
        return cls(speaker.language, speaker.books, labels=labels)

    def pattern(self, message: Message) -> str:
        def label(flag: re.Match[str]) -> str:
            return re.sub("[{}]", r"\g<0>\g<0>", self._quoted(flag[0])) if flag[0] in self.labels else flag[0]

        return _FLAG.sub(label, super().pattern(message))

    def figure(self, value: Any, style: str) -> str:
        if isinstance(value, str) and not style and value in self.labels:
            return self._quoted(value)
        return super().figure(value, style)

    def naming(self, *variants: Variant) -> Callable[[object], str]:
        """Says anything, with these variants' options, rules and cards by their labels too."""

        def say(words: object) -> str:
            said = self.show(words)
            for variant in variants:
                said = Naming.of(variant, self).say(Message("{text}", text=said))
            return said

        return say

    def _quoted(self, key: str) -> Said:
        plain = Speaker(self.language, self.books)
        # Translators: the name of a field of a form, within a sentence. Use your language's quotation marks.
        return plain.say(Message("“{label}”", label=self.labels[key]))
