"""A language to print in: its sentences, plurals, lists and direction."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pnp._commands import Command
from pnp._notices import notify
from pnp.text.plurals import PluralRule
from pnp.text.tags import cldr_locale
from pnp_engine.core.messages import Message

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_LEFT_TO_RIGHT_MARK = "\u200e"


@dataclass(frozen=True)
class Language:
    """With no arguments, English. `catalog.load_language` makes the others."""

    code: str = "en"
    rtl: bool = False
    # By the English sentence (its singular, if it has a plural): one translation for each plural form.
    messages: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    plural_form: PluralRule = field(default_factory=PluralRule)
    translator: str = ""
    model_made: bool = False
    fonts: tuple[Path, ...] = ()
    # Words that a line may not split, though the dictionary for a script without spaces would.
    unbroken: tuple[str, ...] = ()
    # The file that the messages came from.
    catalog: str = ""
    # The bundled language, cut down to the sentences that are newer than a user's catalog.
    newer: "Language | None" = None
    _told: set[str] = field(default_factory=set, init=False, compare=False, repr=False)

    @property
    def sentence_gap(self) -> str:
        """Chinese and Japanese put no space between sentences."""
        return "" if self.code.partition("-")[0] in ("zh", "ja") else " "

    def gettext(self, sentence: str, /, **values: object) -> str:
        return fill(self.pattern(sentence), values)

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> str:
        """The right form for `count`, which also fills {count}."""
        return fill(self.plural_pattern(singular, plural, count), {"count": count, **values})

    def pattern(self, sentence: str) -> str:
        """The translation, with its placeholders still open."""
        # A stand-in for a sentence about nothing, such as "scores 0 points", has plural forms.
        return self.plural_pattern(sentence, sentence, 0)

    def plural_pattern(self, singular: str, plural: str, count: int) -> str:
        if holder := self._holder(singular):
            forms = holder.messages[singular]
            return forms[min(holder.plural_form(abs(count)), len(forms) - 1)]
        return singular if abs(count) == 1 else plural

    def _holder(self, sentence: str) -> "Language | None":
        """The language that translates a sentence. None leaves it in English."""
        if sentence in self.messages:
            return self
        if not self.catalog:
            return None
        command = Command("translate", self.code, "-o", Path(self.catalog))
        if self.newer and sentence in self.newer.messages:
            self._tell_once(
                Message(
                    "Sentences that are newer than {catalog} are printed from Pressplay's model-made translation. "
                    "To add them to it, run: {command}",
                    catalog=self.catalog,
                    command=command,
                )
            )
            return self.newer
        self._tell_once(
            Message(
                "Sentences that are missing or marked fuzzy in {catalog} are printed in English. "
                "To see how many, run: {command}",
                catalog=self.catalog,
                command=command,
            )
        )
        return None

    def _tell_once(self, notice: Message) -> None:
        if notice.pattern not in self._told:
            self._told.add(notice.pattern)
            notify(notice)

    def signed(self, number: int) -> str:
        """+3, −3 or 0, with the sign on the left in every direction of writing."""
        return self.left_to_right(f"{number:+}".replace("-", "−")) if number else "0"

    def left_to_right(self, text: str) -> str:
        """Keep a formula, a size or a file name in one piece within right-to-left text."""
        return f"{_LEFT_TO_RIGHT_MARK}{text}{_LEFT_TO_RIGHT_MARK}" if self.rtl else text

    def join(self, items: Iterable[object], either: bool = False) -> str:
        """The list "a, b and c", or with `either`, "a, b or c"."""
        from babel.lists import format_list

        texts = [str(item) for item in items]
        locale = cldr_locale("en-GB" if self.code == "en" else self.code)
        return format_list(texts, "or" if either else "standard", locale) if locale else ", ".join(texts)


def own_direction(language: Language, text: str) -> str:
    """A user's text, kept from turning "Title!" into "!Title" on a right-to-left page."""
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
    return text if right_to_left else language.left_to_right(text)


def fill(pattern: str, values: Mapping[str, object]) -> str:
    """One pass and no `str.format`: neither a catalog nor a value can reach anything else."""
    return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), pattern)
