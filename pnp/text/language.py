"""A language to print in: its sentences, plurals, lists and direction."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pnp._notices import notify

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_LEFT_TO_RIGHT_MARK = "\u200e"


@dataclass(frozen=True)
class Language:
    """With no arguments, English. `catalog.load_language` makes the others."""

    code: str = "en"
    rtl: bool = False
    # By the English sentence (its singular, if it has a plural): one translation for each plural form.
    messages: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    plural_form: Callable[[int], int] = lambda count: int(count != 1)
    translator: str = ""
    model_made: bool = False
    fonts: tuple[Path, ...] = ()
    # Words that a line may not split, though the dictionary for a script without spaces would.
    unbroken: tuple[str, ...] = ()
    # The file that the messages came from.
    catalog: str = ""

    def gettext(self, sentence: str, /, **values: object) -> str:
        return fill(self.pattern(sentence), values)

    def ngettext(self, singular: str, plural: str, count: int, /, **values: object) -> str:
        """The right form for `count`, which also fills {count}."""
        return fill(self.plural_pattern(singular, plural, count), {"count": count, **values})

    def pattern(self, sentence: str) -> str:
        """The translation, with its placeholders still open."""
        return self.messages[sentence][0] if self._has(sentence) else sentence

    def plural_pattern(self, singular: str, plural: str, count: int) -> str:
        if self._has(singular):
            forms = self.messages[singular]
            return forms[min(self.plural_form(abs(count)), len(forms) - 1)]
        return singular if abs(count) == 1 else plural

    def _has(self, sentence: str) -> bool:
        if self.catalog and sentence not in self.messages:
            notify(
                f"Sentences that are missing or marked fuzzy in {self.catalog} are printed in English. "
                f"To see how many, run: pnp translate {self.code} -o {self.catalog}"
            )
        return sentence in self.messages

    def signed(self, number: int) -> str:
        """+3, −3 or 0, with the sign on the left in every direction of writing."""
        return self.left_to_right(f"{number:+}".replace("-", "−")) if number else "0"

    def left_to_right(self, text: str) -> str:
        """Keep a formula, a size or a file name in one piece within right-to-left text."""
        return f"{_LEFT_TO_RIGHT_MARK}{text}{_LEFT_TO_RIGHT_MARK}" if self.rtl else text

    def join(self, items: Iterable[object], either: bool = False) -> str:
        """The list "a, b and c", or with `either`, "a, b or c"."""
        from babel import Locale, UnknownLocaleError
        from babel.lists import format_list

        texts = [str(item) for item in items]
        try:
            locale = Locale.parse("en-GB" if self.code == "en" else self.code, sep="-")
        except (UnknownLocaleError, ValueError):
            return ", ".join(texts)
        return format_list(texts, "or" if either else "standard", locale)


def own_direction(language: Language, text: str) -> str:
    """A user's text, kept from turning "Title!" into "!Title" on a right-to-left page."""
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
    return text if right_to_left else language.left_to_right(text)


def fill(pattern: str, values: Mapping[str, object]) -> str:
    """One pass and no `str.format`: neither a catalog nor a value can reach anything else."""
    return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), pattern)
