"""Print options, declared once for the command line, the [print] table and the environment."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal

from pnp.paper import readers
from pnp.paper.margins import Margins
from pnp.paper.readers import NO_CANVAS, Reader
from pnp.paper.sizes import CARD_SIDES, CARD_SIZES, PAPER_SIDES, PAPER_SIZES, Size, read_size
from pnp_engine.core.errors import BadInput, suggestion
from pnp_engine.core.messages import Message

Ink = Literal["colour", "low", "grey"]

WIDEST_MARGIN = 50

# The options that format 1 lacks.
_NEWER = ("marks", "cutter", "canvas", "dpi", "blanks", "sleeves")
_LOOK_OF_A_CARD = ("paper", "size", "ink", "layout", "flip", "offset", "scale")


def _option(default: object, read: Reader, metavar: str, help: str) -> Any:
    return field(default=default, metadata={"read": read, "metavar": metavar, "help": help})


def _choice(choices: tuple[str, ...], help: str) -> Any:
    return _option(choices[0], readers.keyword(*choices), "|".join(choices), help)


@dataclass(frozen=True)
class PrintSettings:
    lang: tuple[str, ...] = _option(("en",), readers.languages, "LANG", "A language code, or a .po file of your own.")
    paper: Size = _option(
        Size("a4", *PAPER_SIZES["a4"]),
        lambda key, typed: read_size(key, typed, PAPER_SIZES, *PAPER_SIDES),
        "PAPER",
        f"The paper: {', '.join(PAPER_SIZES)}, or WxH in mm, or as in 12x18in.",
    )
    ink: Ink = _choice(("colour", "low", "grey"), "Full colour, little ink, or no colour.")
    size: Size = _option(
        Size("poker", *CARD_SIZES["poker"]),
        lambda key, typed: read_size(key, typed, CARD_SIZES, *CARD_SIDES),
        "SIZE",
        f"The cards: {', '.join(CARD_SIZES)}, or WxH in mm, or as in 2.5x3.5in.",
    )
    layout: Literal["fronts", "duplex", "fold", "backs"] = _choice(
        ("fronts", "duplex", "fold", "backs"),
        "Fronts alone, backs on the other side, both on one side to fold and glue, or backs for a second pass.",
    )
    flip: Literal["long", "short"] = _choice(("long", "short"), "The edge on which your printer turns the sheet.")
    offset: tuple[float, float] = _option(
        (0.0, 0.0),
        readers.pair(readers.measure(-20, 20)),
        "X,Y",
        "Move the backs right and down, in mm. See pnp calibrate.",
    )
    scale: tuple[float, float] = _option(
        (100.0, 100.0),
        readers.pair(readers.measure(90, 110, "%")),
        "X,Y",
        "Draw cards at this percent across and down, for a printer that shrinks or stretches. See pnp calibrate.",
    )
    margin: float | Margins = _option(
        6.35,
        readers.margins(readers.measure(0, WIDEST_MARGIN)),
        "MM",
        "The edge of the paper that your printer leaves blank: one length, or TOP,RIGHT,BOTTOM,LEFT.",
    )
    bleed: float | None = _option(
        None,
        readers.measure(0, 10),
        "MM",
        "Give each card a bleed of its own. Without it cards touch; a shop gets 3.175, a Silhouette 1.",
    )
    only: tuple[str, ...] = _option(
        (),
        lambda _key, typed: tuple(readers.items(typed)),
        "CARDS",
        "Print some cards alone, such as 7,9-11,Xx2 or back.",
    )
    blanks: int = _option(0, readers.count(0, 1000), "N", "Add blank cards, to write on.")
    marks: Literal["crosses", "lines", "none"] = _choice(
        ("crosses", "lines", "none"), "Guides for a knife, lines from edge to edge for a guillotine, or none."
    )
    cutter: Literal["none", "silhouette", "cricut"] = _choice(
        ("none", "silhouette", "cricut"), "Make the files that a cutting machine needs."
    )
    format: Literal["pdf", "shop", "tts", "pages"] = _choice(
        ("pdf", "shop", "tts", "pages"),
        "Sheets to cut, images for a print shop, sheets for Tabletop Simulator, or one card to a page for a press.",
    )
    canvas: Size = _option(NO_CANVAS, readers.canvas, "WxH", "The pixels of each shop image, such as 825x1125.")
    dpi: int = _option(
        300, readers.count(150, 1200), "N", "The dots per inch kept of your pictures, and of shop and Cricut images."
    )
    thickness: float = _option(
        0.32, readers.measure(0.05, 2), "MM", "The thickness of one card, for the size of the box."
    )
    sleeves: bool = _option(False, readers.flag, "", "Size the box for sleeved cards.")
    booklet: bool = _option(False, readers.flag, "", "Lay the rulebook out as a booklet to fold.")
    poker: bool = _option(False, readers.flag, "", "Describe the game that your poker decks hold, with a chart.")
    decks: int = _option(2, readers.count(1, 100), "N", "How many poker decks you have.")
    jokers: int | None = _option(
        None, readers.count(0, 1000), "N", "The poker jokers you have in all; by default two a deck."
    )
    font: tuple[Path, ...] = _option(
        (), readers.paths, "FILE", "A font to try first, for a script that Pressplay lacks."
    )
    templates: Path | None = _option(None, readers.path, "DIR", "A folder of templates that replace the bundled ones.")
    # No option: whether it was a variant that named those templates, and not the user.
    templates_brought: bool = False

    @property
    def margins(self) -> Margins:
        return Margins.of(self.margin)

    @property
    def image_folder(self) -> str | None:
        """What a kit calls the folder of card images. None if the cards are a PDF alone."""
        return self.format if self.format in ("shop", "tts") else "cricut" if self.cutter == "cricut" else None

    @classmethod
    def of(cls, typed: Mapping[str, object]) -> "PrintSettings":
        """From values as people type them, or as programs pass them. None leaves an option at its default."""
        values, mistakes = {}, []
        for key, value in typed.items():
            try:
                if key not in PRINT_OPTIONS:
                    raise BadInput(Message("There is no print option {key}.", key=key) + suggestion(key, PRINT_OPTIONS))
                if value is not None:
                    values[key] = PRINT_OPTIONS[key]["read"](key, readers.built_in(key, value))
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


def without_newer_defaults(table: Mapping[str, object]) -> dict[str, object]:
    """A [print] table as it is written: a key that format 1 lacks is left out at its default."""
    usual = PrintSettings().table()
    return {key: value for key, value in table.items() if key not in _NEWER or value != usual[key]}


def oldest_format(table: Mapping[str, object]) -> int:
    """That of the oldest variant files that can hold this [print] table."""
    newer = (
        any(key in table for key in _NEWER),
        table.get("layout") == "backs",
        table.get("format") == "pages",
        isinstance(table.get("margin"), list),
        any(str(table.get(key)).endswith("in") for key in ("paper", "size")),
    )
    return 2 if any(newer) else 1


def matching_flags(settings: PrintSettings, validated: bool, typed: Collection[str] = ()) -> list[str]:
    """The flags that make further cards match those printed with these settings, but for their language and fonts.

    What was `typed` stays even at its default, since it may have overruled the variant.
    """
    usual, own = PrintSettings().table(), settings.table()
    keys = [key for key in _LOOK_OF_A_CARD if key in typed or own[key] != usual[key]]
    # Within the usual margin, they might not fit.
    keys += ["margin"] if min(settings.margins) < min(PrintSettings().margins) or "margin" in typed else []
    # Further cards have fronts, and are one PDF.
    own |= {"cutter": "none", "canvas": NO_CANVAS.name} | ({"layout": "fronts"} if settings.layout == "backs" else {})
    keys += ["cutter"] * (settings.cutter != "none") + ["canvas"] * (settings.canvas != NO_CANVAS)
    shown = {key: ",".join(map(str, value)) if isinstance(value := own[key], list) else value for key in keys}
    return [f"--{key}={value}" for key, value in shown.items()] + ["--no-check"] * (not validated)


def _plain(value: object) -> object:
    if isinstance(value, Size):
        return value.name
    if isinstance(value, tuple | Margins):
        return [_plain(entry) for entry in value]
    return value.as_posix() if isinstance(value, Path) else value


# Each option's "read", "metavar" and "help", by key.
PRINT_OPTIONS: dict[str, Mapping[str, Any]] = {
    option.name: option.metadata for option in fields(PrintSettings) if option.metadata
}
