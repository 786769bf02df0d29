"""A language in which every letter is ж, so that any Latin word has got round the catalogs."""

import html
import re
from functools import cache

from pnp.text.language import Language
from pnp.text.sources import source_entries
from pnp.text.speaker import Phrasebook, Speaker
from tests.screen.sentences import shown_entries

_LETTER = re.compile(r"(\{\w+\})|[A-Za-z]")
_UNSEEN = re.compile(r"<(style|code|pre)>.*?</\1>|<[^>]*>", re.DOTALL)
# A command to the line's end, a key with its value, and a variant's letter.
_TYPED = re.compile(r"pnp .*|[\w-]+(\.[\w-]+)+(\s+=\s+(\{[^}]*\}|\S+))?|\b[A-C]\b")


def _disguised(entry):
    return (_LETTER.sub(lambda found: found[1] or "ж", entry.plural or entry.source),)


@cache
def pseudo_speaker():
    """It passes for Russian, whose lists and bundled titles have no Latin letters either, but for the games' names."""
    language = Language("ru", messages={entry.source: _disguised(entry) for entry in source_entries()})
    sentences = {(entry.context, entry.source): _disguised(entry) for entry in shown_entries()}
    sentences |= {(None, source): forms for source, forms in language.messages.items()}
    return Speaker(language, (Phrasebook(sentences, language.plural_form),))


def english_in(text, *typed):
    """But for the words that were typed, and the games' names."""
    words = set(re.findall("[a-z]+", _TYPED.sub("", text).lower()))
    return words - {"linko", "cool", "runnings", *typed}


def english_on(page, *typed):
    return english_in(html.unescape(_UNSEEN.sub("\n", page)), *typed)
