"""Says messages in a language: on a page, in a report or in the terminal."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path, PurePath
from typing import Any, NamedTuple

from pnp._commands import Command
from pnp._resources import TEMPLATES
from pnp.text.figures import Multilingual, Numeric
from pnp.text.figures import Said as Said
from pnp.text.language import Language
from pnp.text.numerals import Numerals
from pnp.text.patterns import SENSE, bare, counter, styled, styles
from pnp.text.plurals import PluralRule
from pnp.text.po import read_catalog
from pnp.text.tags import LANGUAGES, bundled_tag, is_catalog, lending_tag, tidy_tag
from pnp_engine.core.messages import ENGLISH, English, Message, Place

# Unicode's isolates: left to right, in the text's own direction, and the end of either.
_LTR, _OWN, _END = "\u2066", "\u2068", "\u2069"
_GAP_AFTER_WIDE_STOP = re.compile("(?<=[。！？：]) ")
_SETTING = re.compile(r"\{\w+\} = \{[\w:]+\}")
_ACCEPTED = re.compile(r"\s*([\w-]+)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?)\s*)?")


class Phrasebook(NamedTuple):
    # By sense and bare pattern: one translation for each plural form.
    sentences: Mapping[tuple[str | None, str], tuple[str, ...]]
    rule: PluralRule


@dataclass(frozen=True, eq=False)
class Speaker(English):
    """With no arguments, English. `speaker_for` makes the others. What no book has is said in English."""

    # For the words of cards and rulebooks.
    language: Language = field(default_factory=Language)
    books: tuple[Phrasebook, ...] = ()
    # Not for a terminal, which may show them as boxes, and from which commands are copied.
    isolates: bool = True

    @property
    def code(self) -> str:
        return self.language.code

    @property
    def direction(self) -> str:
        return "rtl" if self.language.rtl else "ltr"

    @cached_property
    def _numerals(self) -> Numerals:
        return Numerals(self.code)

    def say(self, message: Message) -> Said:
        text = super().say(message)
        return Said(text if self.language.sentence_gap else _GAP_AFTER_WIDE_STOP.sub("", text))

    def show(self, value: object, style: str = "") -> Said:
        """A message, or a figure that stands alone, as in a table's cell."""
        return Said(self.figure(value, style))

    def pattern(self, message: Message) -> str:
        key = message.figures.get(SENSE), bare(message.pattern)
        if not (book := next((book for book in self.books if key in book.sentences), None)):
            return super().pattern(message)
        forms, english, form = book.sentences[key], f"{message.pattern} {message.plural or ''}", 0
        if len(forms) > 1 and (name := counter(message.pattern, message.plural)):
            shown = _digits(message.figures[name], styles(english).get(name, ""))
            form = min(self._numerals.form(shown, book.rule), len(forms) - 1)
        return styled(forms[form], english)

    def placed(self, place: Place, text: str) -> str:
        figures = {"source": place.source, "line": place.line, "move": place.move, "problem": Said(text)}
        if place.line and place.move:
            return self.say(Message("{source}, line {line}, move {move}: {problem}", **figures))
        if place.line:
            # Translators: source is a file's name, and problem is a whole sentence about that line of it.
            return self.say(Message("{source}, line {line}: {problem}", **figures))
        if place.move:
            return self.say(Message("{source}, move {move}: {problem}", **figures))
        return self.say(Message("{source}: {problem}", **figures))

    def figure(self, value: Any, style: str) -> str:
        if isinstance(value, Said):
            return value
        if isinstance(value, Multilingual):
            value = value.in_language(self.code)
        if isinstance(value, Message) and _SETTING.fullmatch(value.pattern):
            # An option with its value reads as it is typed.
            return self._isolated(self.say(value), _LTR)
        if self.code == "en" or value is None or isinstance(value, Message):
            return super().figure(value, style)
        if style in ("list", "and", "or"):
            return self._numerals.listed([self.figure(item, "") for item in value], style)
        if isinstance(value, int | float | Numeric) and not isinstance(value, bool) and style != "typed":
            text = self._numerals.local(_digits(value, style))
            return text if text.isdecimal() else self._isolated(text, _LTR)
        typed = style == "typed" or isinstance(value, Command | PurePath)
        return self._isolated(super().figure(value, style), _LTR if typed else _OWN)

    def _isolated(self, text: str, opening: str) -> str:
        """So that it neither turns round nor reorders the right-to-left sentence that it stands in."""
        return f"{opening}{text}{_END}" if self.language.rtl and self.isolates and text else text


def _digits(number: Any, style: str) -> str:
    """As English shows a number, but with no words, since those would have to agree with their sentence."""
    if style.lower() in ("word", "ordinal"):
        return str(number + (style == "ordinal"))
    if style.lower() == "percent":
        return ENGLISH.figure(number, "percent").replace("under ", "<").replace("over ", ">")
    return format(number, style)


def screen_path(tag: str) -> Path:
    return TEMPLATES / "locale" / "screen" / f"{tag}.po"


def speaker_for(typed: str) -> Speaker:
    """For a language tag or a user's catalog. That borrows what it lacks from our language, if we have it."""
    if not is_catalog(typed):
        return _bundled_speaker(bundled_tag(typed))
    language = _paper_language(typed)
    lender = lending_tag(language.code)
    return Speaker(language, (_paper_book(language), *(_bundled_speaker(lender).books if lender else ())))


@cache
def _bundled_speaker(tag: str) -> Speaker:
    if tag == "en":
        return Speaker()
    language, catalog = _paper_language(tag), read_catalog(screen_path(tag))
    sentences = {(one.context, one.source): tuple(one.translations) for one in catalog.entries if one.usable}
    return Speaker(language, (Phrasebook(sentences, language.plural_form), _paper_book(language)))


def _paper_language(typed: str) -> Language:
    # It brings the shaping library, which English does without.
    from pnp.text.catalog import load_language

    return load_language(typed)


def _paper_book(language: Language) -> Phrasebook:
    return Phrasebook({(None, source): forms for source, forms in language.messages.items()}, language.plural_form)


def accepted_language(header: str | None) -> str:
    """The bundled language that an Accept-Language header likes best."""
    offers = filter(None, map(_ACCEPTED.fullmatch, (header or "").split(",")))
    weighed = [(float(offer[2] or 1), tidy_tag(offer[1])) for offer in offers]
    tags = (tag for weight, tag in sorted(weighed, key=lambda one: -one[0]) if weight)
    return next((tag for tag in tags if tag and tag in LANGUAGES), "en")
