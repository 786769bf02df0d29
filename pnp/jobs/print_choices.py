"""Print options as a person chooses them in a form: what they have, and the rest as they typed it."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pnp.jobs.library import Library
from pnp.jobs.print_job import print_settings
from pnp.paper import readers
from pnp.paper.conflicts import refuse_conflicts
from pnp.paper.option_words import WORDS, Words, idle_options, words_for
from pnp.paper.settings import PRINT_OPTIONS, PrintSettings
from pnp.paper.sizes import CARD_SIZES, PAPER_SIZES, Size
from pnp.text.tags import exact_tag, is_catalog
from pnp.variant.model import Variant
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

# What a person may have, and the options that follow from it. The first of a tuple is its default.
MEANS: dict[str, dict[str, tuple[str, ...]]] = {
    "printer": {"cutter": ("none",), "format": ("pdf",), "poker": ("false",)},
    "poker": {"cutter": ("none",), "format": ("pdf",), "poker": ("true",)},
    "machine": {"cutter": ("silhouette", "cricut"), "format": ("pdf",), "poker": ("false",)},
    "shop": {"cutter": ("none",), "format": ("pages", "shop"), "poker": ("false",)},
    "table": {"cutter": ("none",), "format": ("tts",), "poker": ("false",)},
}
FIRST_CHOICES = ("lang", "paper", *MEANS["printer"])
# What is known of a person's printer.
_PRINTER, _PRINTER_KEYS = "printer", ("paper", "flip", "scale", "offset")
# As in the Unicode CLDR's data on paper sizes.
_LETTER_REGIONS = frozenset(("BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"))
_NAMED_SIZES = {"paper": PAPER_SIZES, "size": CARD_SIZES}
_PATHS = ("font", "templates")
_EMPTY: dict[str, object] = {"only": (), "font": (), "canvas": "none"}


@dataclass(frozen=True)
class Field:
    key: str
    kind: Literal["flag", "keyword", "size", "pair", "count", "text"]
    words: Words
    # As it is typed.
    value: str
    keywords: Mapping[str, Message] = field(default_factory=dict)
    sizes: tuple[Size, ...] = ()


def usual_paper(tag: str) -> str:
    """For a browser's language tag. One without a region gets A4, as most of the world does."""
    return "letter" if _LETTER_REGIONS.intersection((exact_tag(tag) or "").split("-")[1:]) else "a4"


def starting_settings(variant: Variant | None, language: str, tag: str, library: Library) -> PrintSettings:
    """A guess yields to what a variant or the environment says."""
    known = remembered_printer(library)
    guessed = {"lang": language, "paper": usual_paper(tag)} | known
    stated = variant.printing if variant else {}
    unsaid = {
        key: one for key, one in guessed.items() if key not in stated and not os.environ.get(f"PNP_{key.upper()}")
    }
    # A variant knows nothing of this printer's faults.
    measured = {key: known[key] for key in ("scale", "offset") if key in known}
    return print_settings(variant, unsaid | measured)


def _as_typed(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(_as_typed, value))
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else repr(value).removesuffix(".0") if isinstance(value, float) else str(value)


def means_of(settings: PrintSettings) -> str:
    """What someone who prints with these settings has."""
    values = settings.table()
    fitting = (name for name, needs in MEANS.items() if all(values[key] in needs[key] for key in ("cutter", "format")))
    name = next(fitting, "printer")
    return "poker" if name == "printer" and settings.poker else name


def fields(settings: PrintSettings) -> dict[str, Field]:
    """One for each print option, from its declaration."""
    values = settings.table() | ({"canvas": None} if settings.canvas == readers.NO_CANVAS else {})
    return {key: _field(key, _as_typed(values.get(key))) for key in dict.fromkeys([*WORDS, *PRINT_OPTIONS])}


def _field(key: str, value: str) -> Field:
    metavar, words = PRINT_OPTIONS[key]["metavar"], words_for(key)
    if "|" in metavar:
        named = {word: Message("{name}", name=word) for word in metavar.split("|")}
        return Field(key, "keyword", words, value, named | dict(words.choices))
    if sizes := _NAMED_SIZES.get(key):
        return Field(
            key, "size", words, value, words.choices, tuple(Size(name, *sides) for name, sides in sizes.items())
        )
    if metavar == "X,Y":
        return Field(key, "pair", words, value)
    return Field(key, "flag" if not metavar else "count" if metavar == "N" else "text", words, value)


def read_choices(variant: Variant, means: str, typed: Mapping[str, object], folder: Path) -> dict[str, object]:
    """Options for `export_kit`, without those that do nothing. Each mistake has the key `print.OPTION`."""
    readers.keyword(*MEANS)("have", means)
    idle = idle_with(means, typed)
    options = {key: value for key, value in typed.items() if value not in ("", None) and key not in idle}
    # Emptied in the form, which is not the same as left to the variant.
    options |= {key: nothing for key, nothing in _EMPTY.items() if typed.get(key) == "" or key in idle}
    options |= _following(means, typed)
    mistakes = list(_confine_paths(variant, options, folder))
    try:
        refuse_conflicts(print_settings(variant, options))
    except BadInput as error:
        mistakes += error.messages
    if mistakes:
        raise BadInput(*mistakes)
    return options


def idle_with(means: str, typed: Mapping[str, object]) -> dict[str, Message]:
    """Why each option that does nothing with these choices does nothing. They may have mistakes."""
    with suppress(BadInput, KeyError):
        return idle_options(PrintSettings.of(_following(means, typed) | {"layout": typed.get("layout") or None}))
    return {}


def _following(means: str, typed: Mapping[str, object]) -> dict[str, object]:
    return {key: typed[key] if typed.get(key) in allowed else allowed[0] for key, allowed in MEANS[means].items()}


def _confine_paths(variant: Variant, options: dict[str, object], folder: Path) -> Iterator[Message]:
    """A form can name only what the variant names, or what lies in the folder."""
    own = print_settings(variant, {}).table()
    for key in _PATHS:
        if not (typed := options.get(key)):
            continue
        del options[key]
        if typed == _as_typed(own.get(key)):
            continue
        if (path := _within(folder, str(typed))) is None:
            yield Message("There is no {name} in {folder}.", name=str(typed), folder=folder).at(key=f"print.{key}")
        else:
            options[key] = path
    for name in filter(is_catalog, readers.items(options.get("lang", ()))):
        if name not in readers.items(own["lang"]):
            options.pop("lang", None)
            yield Message("There is no {name} in {folder}.", name=name, folder=folder).at(key="print.lang")


def _within(folder: Path, name: str) -> Path | None:
    """Not in a folder of that folder, which may hold what a stranger sent."""
    with suppress(OSError, ValueError):
        if (path := (folder / name.strip()).resolve()).parent == folder.resolve() and path.exists():
            return path
    return None


def remembered_printer(library: Library) -> dict[str, str]:
    """As typed. A record that is damaged counts as none."""
    if isinstance(stored := library.setting(_PRINTER), dict):
        with suppress(BadInput):
            return _printer_values(stored)
    return {}


def remember_printer(library: Library, typed: Mapping[str, object]) -> dict[str, str]:
    """Adds to what is known, and returns all of that. None forgets an option."""
    known = _printer_values({**remembered_printer(library), **typed})
    library.remember(_PRINTER, known)
    return known


def _printer_values(typed: Mapping[str, object]) -> dict[str, str]:
    own = {key: typed[key] for key in _PRINTER_KEYS if typed.get(key) is not None}
    table = PrintSettings.of(own).table()
    return {key: _as_typed(table[key]) for key in own}
