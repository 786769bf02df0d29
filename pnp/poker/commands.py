"""The commands on a chart. A page is passed on, so they name no folder of the one who printed it."""

from collections.abc import Sequence
from pathlib import Path

from pnp._commands import Command, Word, flags
from pnp.paper.press import Press
from pnp.paper.settings import PrintSettings, matching_flags
from pnp.poker.mapping import PokerMapping
from pnp.poker.names import JOKERS_PER_DECK
from pnp.text.tags import is_catalog
from pnp.variant.loading import is_bundled, load_variant
from pnp.variant.model import Variant

_LOOK_OF_A_CHART = ("paper", "ink", "margin", "size")


def missing_cards_command(variant: Variant, press: Press, mapping: PokerMapping) -> Command:
    source = _source(variant, press)
    # Only a file can ask for images.
    sheets = ["--format=pdf"] * (press.settings.format != "pdf" and source != variant.name)
    matching = matching_flags(press.settings, press.validated)
    return mapping.print_command([source, *_lettering(source, press), *matching, *sheets])


def chart_command(
    variant: Variant, press: Press, mapping: PokerMapping, decks: int, changes: Sequence[Word] = ()
) -> Command:
    source, own, usual = _source(variant, press), press.settings.table(), PrintSettings().table()
    jokers = mapping.jokers + JOKERS_PER_DECK * (decks - mapping.decks)
    # A file may hold the old number of jokers.
    is_implied = jokers == JOKERS_PER_DECK * decks and (source == variant.name or press.settings.jokers is None)
    other_counts = source == variant.name and load_variant(source).players != variant.players
    options = {
        "players": ",".join(map(str, variant.players)) if other_counts else None,
        "decks": decks,
        "jokers": None if is_implied else jokers,
        **{key: own[key] for key in _LOOK_OF_A_CHART if own[key] != usual[key]},
        "no-check": not press.validated,
    }
    return Command("poker", source, *changes, *_lettering(source, press), *flags(options), "-o", "poker.pdf")


def _source(variant: Variant, press: Press) -> str:
    """Only a bundled variant, unchanged, is known by a name. A kit's file also knows the kit's catalogs and fonts."""
    needs_files = is_catalog(press.settings.lang[0]) or bool(press.settings.font)
    if is_bundled(variant) and not (needs_files and press.variant_file):
        return variant.name
    return press.variant_file or "VARIANT"


def _lettering(source: str, press: Press) -> list[Word]:
    """The flags for the language and the fonts."""
    if source == press.variant_file:
        return []
    language = press.settings.lang[0]
    named = _file(Path(language)) if is_catalog(language) else None if language == "en" else language
    return flags({"lang": named, "font": tuple(map(_file, press.settings.font))})


def _file(path: Path) -> Path:
    """A stand-in, like VARIANT, for a name that is private or that the page might not be able to show."""
    text = path.as_posix()
    is_fit = not path.anchor and text.isascii() and text.isprintable() and "  " not in text
    return path if is_fit else Path("FILE.po" if is_catalog(text) else "FILE")
