"""The print options in plain words, for a form, and when each of them does nothing."""

from collections.abc import Mapping
from typing import NamedTuple

from pnp.paper.settings import PRINT_OPTIONS, PrintSettings
from pnp_engine.core.messages import Message

CARDS = Message("The cards")
PRINTER = Message("Your printer")
RULEBOOK = Message("The rulebook")
BOX = Message("The box")
PICTURES = Message("Pictures and fonts")


class Words(NamedTuple):
    label: Message
    hint: Message | None = None
    group: Message = CARDS
    # By keyword.
    choices: Mapping[str, Message] = {}


# In the order of the form.
WORDS = {
    "lang": Words(Message("Language")),
    "paper": Words(Message("Paper")),
    "cutter": Words(
        Message("Cutting machine"),
        choices={
            "none": Message("No cutting machine"),
            "silhouette": Message("{name}", name="Silhouette"),
            "cricut": Message("{name}", name="Cricut"),
        },
    ),
    "format": Words(
        Message("What the shop takes"),
        choices={
            "pdf": Message("Sheets to cut"),
            "pages": Message("A PDF with one card to a page"),
            "shop": Message("An image of each card"),
            "tts": Message("A virtual table"),
        },
    ),
    "poker": Words(Message("Play with poker decks")),
    "layout": Words(
        Message("Card backs"),
        choices={
            "fronts": Message("No backs"),
            "duplex": Message("On the other side of the sheet"),
            "fold": Message("Beside the fronts, to fold and glue"),
            "backs": Message("In a second pass through the printer"),
        },
    ),
    "ink": Words(
        Message("Ink"),
        choices={"colour": Message("Full colour"), "low": Message("Little ink"), "grey": Message("No colour")},
    ),
    "size": Words(
        Message("Card size"),
        choices={
            # Translators: this and the next seven are the names of card sizes.
            "poker": Message("Poker", sense="card size"),
            "standard": Message("Standard", sense="card size"),
            "bridge": Message("Bridge", sense="card size"),
            "usa": Message("American", sense="card size"),
            "euro": Message("European", sense="card size"),
            "skat": Message("Skat", sense="card size"),
            "mini": Message("Mini", sense="card size"),
            "tarot": Message("Tarot", sense="card size"),
        },
    ),
    "marks": Words(
        Message("Cutting marks"),
        choices={
            "crosses": Message("Crosses, for a knife"),
            "lines": Message("Lines, for a guillotine"),
            "none": Message("No marks"),
        },
    ),
    # Translators: as a printer says it: the picture that reaches beyond the cut.
    "bleed": Words(Message("Bleed"), Message("Extra colour round each card, in mm, in case a cut slips.")),
    "only": Words(Message("Only these cards"), Message("For spares, such as {example}.", example="7x2, 9-11, back")),
    "blanks": Words(Message("Blank cards"), Message("To write your own ideas on.")),
    "margin": Words(
        Message("Margin"),
        Message("The edge that your printer leaves blank, in mm. One length, or four from the top, clockwise."),
        PRINTER,
    ),
    "flip": Words(
        Message("Turning the sheet"),
        Message("Choose the same when you print."),
        PRINTER,
        {"long": Message("Flip on the long edge"), "short": Message("Flip on the short edge")},
    ),
    # Translators: the size at which pages are drawn.
    "scale": Words(Message("Scale"), Message("In percent, for a printer that shrinks or stretches."), PRINTER),
    "offset": Words(Message("Move the backs"), Message("In mm, if the backs miss the fronts."), PRINTER),
    "booklet": Words(Message("Fold the rulebook as a booklet"), group=RULEBOOK),
    "decks": Words(Message("Poker decks that you have"), group=RULEBOOK),
    "jokers": Words(Message("Jokers in those decks"), Message("Leave it empty for two in each deck."), RULEBOOK),
    "templates": Words(
        Message("Your own templates"), Message("The name of a folder in your Pressplay folder."), RULEBOOK
    ),
    "thickness": Words(Message("Card thickness"), Message("In mm. Measure a stack of cards, and divide."), BOX),
    "sleeves": Words(Message("Make room for sleeves"), group=BOX),
    "dpi": Words(Message("Sharpness of pictures"), Message("In dots per inch."), PICTURES),
    "canvas": Words(
        Message("Size of the shop's images"), Message("In pixels, such as {example}.", example="825x1125"), PICTURES
    ),
    "font": Words(Message("Your own font"), Message("The name of a font file in your Pressplay folder."), PICTURES),
}


def words_for(key: str) -> Words:
    """An option that has no words here goes by its declaration."""
    declared = Words(Message("{name}", name=key), Message("{text}", text=PRINT_OPTIONS[key]["help"]))
    return WORDS.get(key, declared)


def idle_options(settings: PrintSettings) -> dict[str, Message]:
    """The options that do nothing to the cards with these settings, each with the reason."""
    idle = {}
    if settings.format != "shop":
        idle["canvas"] = Message("Only a shop's images have a canvas.")
    if settings.layout not in ("duplex", "backs"):
        idle |= dict.fromkeys(("flip", "offset"), Message("Only for backs on the other side of the sheet."))
    if settings.cutter == "cricut" or settings.format == "pages":
        idle |= dict.fromkeys(("flip", "scale", "offset"), Message("Only for sheets that you print yourself."))
    return idle
