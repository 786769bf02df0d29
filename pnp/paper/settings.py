"""Print options, declared once for the command line, the [print] table and the environment."""

import math
import os
import re
import sys
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal

from pnp._plain import plain
from pnp.paper.sizes import CARD_SIDES, CARD_SIZES, PAPER_SIDES, PAPER_SIZES, Size, read_size
from pnp.text.tags import bundled_tag, is_catalog
from pnp_engine.core.errors import BadInput, suggestion
from pnp_engine.core.messages import Message
from pnp_engine.core.spelling import FLAGS, tidy

Ink = Literal["colour", "low", "grey"]
Reader = Callable[[str, object], Any]

WIDEST_MARGIN = 50

_SPELLINGS = {"color": "colour", "gray": "grey"}
_LOOK_OF_A_CARD = ("paper", "size", "ink", "layout", "flip", "offset", "scale")


def _built_in(key: str, typed: object) -> object:
    """What a program passes, as TOML would give it."""
    return typed.name if isinstance(typed, Size) else _as_toml(plain(key, typed))


def _as_toml(typed: object) -> object:
    if isinstance(typed, list):
        return [_as_toml(entry) for entry in typed]
    if isinstance(typed, int) and abs(typed) > sys.float_info.max:
        # Python might refuse to spell it.
        return math.inf if typed > 0 else -math.inf
    return os.fsdecode(typed) if isinstance(typed, Path | bytes) else typed


def _keyword(*choices: str) -> Reader:
    def read(key: str, typed: object) -> str:
        word = tidy(typed).lower()
        word = _SPELLINGS.get(word, word)
        if word not in choices:
            refusal = Message(
                "{key} must be one of {choices:list}, not {value:typed}.", key=key, choices=choices, value=typed
            )
            raise BadInput(refusal + suggestion(word, choices))
        return word

    return read


def _measure(low: float, high: float, unit: str = "mm") -> Reader:
    def read(key: str, typed: object) -> float:
        try:
            number = float(tidy(typed).lower().removesuffix(unit).replace(",", "."))
        except ValueError:
            raise BadInput(
                Message("{key} must be a number, in {unit}, not {value:typed}.", key=key, unit=unit, value=typed)
            ) from None
        if not low <= number <= high:
            raise BadInput(
                Message(
                    "{key} must be from {low:g} to {high:g} {unit}, not {value:g}.",
                    key=key,
                    low=low,
                    high=high,
                    unit=unit,
                    value=number,
                )
            )
        return number

    return read


def _pair(part: Reader) -> Reader:
    def read(key: str, typed: object) -> tuple[float, float]:
        parts = typed if isinstance(typed, list | tuple) else tidy(typed).split(",")
        if len(parts) != 2:
            raise BadInput(
                Message(
                    "{key} must be two numbers as X,Y, with a point for decimals, not {value:typed}.",
                    key=key,
                    value=typed,
                )
            )
        return part(key, parts[0]), part(key, parts[1])

    return read


def _count(low: int, high: int) -> Reader:
    def read(key: str, typed: object) -> int:
        text = tidy(typed)
        if not re.fullmatch(r"\d{1,4}", text) or not low <= int(text) <= high:
            raise BadInput(
                Message(
                    "{key} must be a whole number from {low} to {high}, not {value:typed}.",
                    key=key,
                    low=low,
                    high=high,
                    value=typed,
                )
            )
        return int(text)

    return read


def _flag(key: str, typed: object) -> bool:
    if (word := tidy(typed).lower()) not in FLAGS:
        raise BadInput(Message("{key} must be true or false, not {value:typed}.", key=key, value=typed))
    return FLAGS[word]


def _items(typed: object) -> list[str]:
    """A list, or text with commas. A file's name is taken whole, since it may hold a comma."""
    texts = [str(entry) for entry in (typed if isinstance(typed, list | tuple) else [typed])]
    parts = (part.strip() for text in texts for part in ([text] if is_catalog(text) else re.split("[,，]", text)))
    return [item for part in parts if (item := part if is_catalog(part) else tidy(part))]


def _languages(key: str, typed: object) -> tuple[str, ...]:
    if not (items := _items(typed)):
        raise BadInput(Message('{key} names no language. For example: {key} = "en"', key=key))
    return tuple(dict.fromkeys(item if is_catalog(item) else bundled_tag(item) for item in items))


def _path(key: str, typed: object) -> Path:
    if not isinstance(typed, str | Path) or not str(typed).strip() or "\0" in str(typed):
        raise BadInput(Message("{key} must be a path, not {value:typed}.", key=key, value=typed))
    return Path(typed)


def _paths(key: str, typed: object) -> tuple[Path, ...]:
    return tuple(_path(key, entry) for entry in (typed if isinstance(typed, list | tuple) else [typed]))


def _option(default: object, read: Reader, metavar: str, help: str) -> Any:
    return field(default=default, metadata={"read": read, "metavar": metavar, "help": help})


def _choice(choices: tuple[str, ...], help: str) -> Any:
    return _option(choices[0], _keyword(*choices), "|".join(choices), help)


@dataclass(frozen=True)
class PrintSettings:
    lang: tuple[str, ...] = _option(("en",), _languages, "LANG", "A language code, or a .po file of your own.")
    paper: Size = _option(
        Size("a4", *PAPER_SIZES["a4"]),
        lambda key, typed: read_size(key, typed, PAPER_SIZES, *PAPER_SIDES),
        "PAPER",
        f"The paper: {', '.join(PAPER_SIZES)}, or WxH in mm.",
    )
    ink: Ink = _choice(("colour", "low", "grey"), "Full colour, little ink, or no colour.")
    size: Size = _option(
        Size("poker", *CARD_SIZES["poker"]),
        lambda key, typed: read_size(key, typed, CARD_SIZES, *CARD_SIDES),
        "SIZE",
        f"The cards: {', '.join(CARD_SIZES)}, or WxH in mm.",
    )
    layout: Literal["fronts", "duplex", "fold"] = _choice(
        ("fronts", "duplex", "fold"), "Fronts alone, backs on the other side, or both on one side to fold and glue."
    )
    flip: Literal["long", "short"] = _choice(("long", "short"), "The edge on which your printer turns the sheet.")
    offset: tuple[float, float] = _option(
        (0.0, 0.0), _pair(_measure(-20, 20)), "X,Y", "Move the backs right and down, in mm. See pnp calibrate."
    )
    scale: tuple[float, float] = _option(
        (100.0, 100.0),
        _pair(_measure(90, 110, "%")),
        "X,Y",
        "Draw cards at this percent across and down, for a printer that shrinks or stretches. See pnp calibrate.",
    )
    margin: float = _option(
        6.35, _measure(0, WIDEST_MARGIN), "MM", "The edge of the paper that your printer leaves blank."
    )
    bleed: float | None = _option(
        None, _measure(0, 10), "MM", "Give each card a bleed of its own. Without it cards touch; shop images get 3.175."
    )
    only: tuple[str, ...] = _option(
        (), lambda _key, typed: tuple(_items(typed)), "CARDS", "Print some cards alone, such as 7,9-11,Xx2."
    )
    format: Literal["pdf", "shop", "tts"] = _choice(
        ("pdf", "shop", "tts"), "Sheets to cut, images for a print shop, or sheets for Tabletop Simulator."
    )
    dpi: int = _option(300, _count(150, 1200), "N", "The dots per inch kept of your pictures, and of card images.")
    thickness: float = _option(0.32, _measure(0.05, 2), "MM", "The thickness of one card, for the size of the box.")
    booklet: bool = _option(False, _flag, "", "Lay the rulebook out as a booklet to fold.")
    poker: bool = _option(False, _flag, "", "Picture ordinary cards in the rulebook, and add the poker chart.")
    decks: int = _option(2, _count(1, 100), "N", "How many poker decks you have.")
    jokers: int | None = _option(None, _count(0, 1000), "N", "The poker jokers you have in all; by default two a deck.")
    font: tuple[Path, ...] = _option((), _paths, "FILE", "A font to try first, for a script that Pressplay lacks.")
    templates: Path | None = _option(None, _path, "DIR", "A folder of templates that replace the bundled ones.")
    # No option: whether it was a variant that named those templates, and not the user.
    templates_brought: bool = False

    @classmethod
    def of(cls, typed: Mapping[str, object]) -> "PrintSettings":
        """From values as people type them, or as programs pass them. None leaves an option at its default."""
        values, mistakes = {}, []
        for key, value in typed.items():
            try:
                if key not in PRINT_OPTIONS:
                    raise BadInput(Message("There is no print option {key}.", key=key) + suggestion(key, PRINT_OPTIONS))
                if value is not None:
                    values[key] = PRINT_OPTIONS[key]["read"](key, _built_in(key, value))
            except BadInput as error:
                mistakes += [message.at(key=f"print.{key}") for message in error.messages]
        if mistakes:
            raise BadInput(*mistakes)
        return cls(**values)

    @classmethod
    def stating(cls, key: str, typed: object) -> "PrintSettings":
        """With one option as a variant states it. A variant's file has no way to say None."""
        if typed is None:
            raise BadInput(Message("{key} needs a value, not None. Give one, or leave it out.", key=f"print.{key}"))
        return cls.of({key: typed})

    def table(self) -> dict[str, object]:
        """As a [print] table holds them, for `of` to read back."""
        values = {key: getattr(self, key) for key in PRINT_OPTIONS}
        return {key: _plain(value) for key, value in values.items() if value is not None}


def matching_flags(settings: PrintSettings, validated: bool, typed: Collection[str] = ()) -> list[str]:
    """The flags that make further cards match those printed with these settings, but for their language and fonts.

    What was `typed` stays even at its default, since it may have overruled the variant.
    """
    usual, own = PrintSettings().table(), settings.table()
    keys = [key for key in _LOOK_OF_A_CARD if key in typed or own[key] != usual[key]]
    # Within the usual margin, they might not fit.
    keys += ["margin"] if settings.margin < PrintSettings().margin or "margin" in typed else []
    shown = {key: ",".join(map(str, value)) if isinstance(value := own[key], list) else value for key in keys}
    return [f"--{key}={value}" for key, value in shown.items()] + ["--no-check"] * (not validated)


def _plain(value: object) -> object:
    if isinstance(value, Size):
        return value.name
    if isinstance(value, tuple):
        return [_plain(entry) for entry in value]
    return value.as_posix() if isinstance(value, Path) else value


# Each option's "read", "metavar" and "help", by key.
PRINT_OPTIONS: dict[str, Mapping[str, Any]] = {
    option.name: option.metadata for option in fields(PrintSettings) if option.metadata
}
