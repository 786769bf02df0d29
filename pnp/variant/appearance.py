"""The values that say how a variant is printed: colours, pictures and print options."""

import re
from pathlib import Path

from pnp.paper.settings import PrintSettings
from pnp.text.tags import is_catalog
from pnp.variant.finding import find_file
from pnp.variant.house_keys import field_of
from pnp.variant.values import read_colour
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message


def read_card_look(key: str, typed: object, folder: Path) -> str | Path:
    if field_of(key) == "colour":
        if isinstance(typed, str) and (colour := read_colour(typed)):
            return colour
        raise BadInput(
            Message('{key} must be a colour, such as "#1f6feb" or "teal", not {value:typed}.', key=key, value=typed)
        )
    if isinstance(typed, str | Path):
        return find_file(key, str(typed), folder)
    raise BadInput(Message('{key} must be a picture, such as "cat.jpg", not {value:typed}.', key=key, value=typed))


def read_face_look(key: str, typed: object, folder: Path) -> str | Path:
    if isinstance(typed, str) and (colour := read_colour(typed)):
        return colour
    if isinstance(typed, Path) or (isinstance(typed, str) and re.search(r"[./\\]", typed)):
        return find_file(key, str(typed), folder)
    raise BadInput(
        Message(
            '{key} must be a colour or a picture, such as "#1f6feb", "teal" or "cat.jpg", not {value:typed}.',
            key=key,
            value=typed,
        )
    )


def read_print_value(key: str, typed: object, folder: Path) -> object:
    settings = PrintSettings.stating(key, typed)
    dotted = f"print.{key}"
    if key == "lang":
        return [find_file(dotted, one, folder).as_posix() if is_catalog(one) else one for one in settings.lang]
    if key == "font":
        return [find_file(dotted, str(font), folder).as_posix() for font in settings.font]
    if key == "templates":
        return find_file(dotted, str(settings.templates), folder, is_folder=True).as_posix()
    return settings.table()[key]
