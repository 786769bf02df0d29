"""How an HTML template gets its words."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from jinja2 import Environment, pass_context
from markupsafe import Markup, escape

from pnp.text.figures import Multilingual, Numeric, Said
from pnp.text.patterns import declared
from pnp.text.speaker import Speaker
from pnp_engine.core.messages import Message

# An imported macro does not see its page's variables, so the speaker is not one of them.
_speaker: ContextVar[Speaker] = ContextVar("speaker")
# No user's text can hold this, since a speaker escapes control characters.
_HELD = re.compile(r"\0(\w+)\0")


@contextmanager
def speaking(speaker: Speaker) -> Iterator[None]:
    """Pages that are rendered within are in this speaker's language."""
    token = _speaker.set(speaker)
    try:
        yield
    finally:
        _speaker.reset(token)


def with_words(environment: Environment) -> Environment:
    """Adds `_`, the filters `say` and `declared`, and `speaker()`. A message that is output is said."""
    environment.globals.update(_=_sentence, speaker=_speaker.get)
    environment.filters.update(say=_say, declared=_declared)
    environment.finalize = _finalize
    return environment


def _sentence(pattern: str, plural: str | None = None, /, **figures: object) -> str:
    """Takes what `Message` takes. A figure that is markup, such as a link, stays markup."""
    held = {name: Said(f"\0{name}\0") for name, value in figures.items() if isinstance(value, Markup)}
    text = _speaker.get().say(Message(pattern, plural, **figures | held))
    return Markup(_HELD.sub(lambda found: str(figures[found[1]]), escape(text))) if held else text


# Asking for the context keeps Jinja from calling these on constants as it compiles, once for all languages.
@pass_context
def _say(_context: object, value: object, style: str = "") -> str:
    return _speaker.get().show(value, style)


@pass_context
def _declared(_context: object, text: str) -> str:
    return _speaker.get().say(declared(text))


@pass_context
def _finalize(_context: object, value: Any) -> Any:
    return _speaker.get().show(value) if isinstance(value, Message | Numeric | Multilingual) else value
