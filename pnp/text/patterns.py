"""A message's pattern as the screen's catalogs hold it: bare, with no styles in its placeholders."""

from functools import lru_cache

from pnp_engine.core.messages import PLACEHOLDER, Message

# The figure that tells two meanings of the same English apart. It is the catalog's context.
SENSE = "sense"


@lru_cache(4096)
def bare(pattern: str) -> str:
    return PLACEHOLDER.sub(lambda found: f"{{{found[1]}}}" if found[1] else found[0], pattern)


def styles(pattern: str) -> dict[str, str]:
    """By placeholder."""
    return {name: style for name, style in PLACEHOLDER.findall(pattern) if name}


def styled(translation: str, english: str) -> str:
    """With the styles of the English, which translators neither see nor choose."""
    known = styles(english)
    return PLACEHOLDER.sub(
        lambda found: f"{{{found[1]}:{known[found[1]]}}}" if known.get(found[1]) else found[0], translation
    )


def counter(pattern: str, plural: str | None) -> str | None:
    """The figure that picks the plural form. Other languages need one even where English has a single form."""
    known = styles(pattern)
    if plural or "count" in known:
        return "count"
    return next((name for name, style in known.items() if style.lower() == "word"), None)


def declared(text: str, sense: str | None = None) -> Message:
    """A label, a help text or a description that was declared as plain text, as a message."""
    return Message(text.replace("{", "{{").replace("}", "}}"), **{SENSE: sense} if sense else {})
