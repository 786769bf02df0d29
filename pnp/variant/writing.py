"""Writing variant files: a starter to edit, a short one of changes, and a kit's complete one."""

import re
import textwrap
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from pnp.games import edition
from pnp.paper.settings import PrintSettings
from pnp.text.tags import is_catalog
from pnp.variant.assets import Assets
from pnp.variant.keys import FORMAT
from pnp.variant.loading import load_variant
from pnp.variant.model import ANY_LANGUAGE, Variant
from pnp.variant.places import UNPRINTABLE
from pnp.variant.seal import sealed
from pnp_engine.options import Kind, Option, spell

_WIDTH = 100


def starter_text(variant: Variant, base: Variant, extends: str) -> str:
    """Every option is explained, and commented out at its value unless that differs from the base's."""
    limits = variant.game.player_limits
    top = [
        "# A Pressplay variant. To change an option, remove the # before it and edit its value.",
        *_opening(extends),
        _line("title", variant.title()),
        "",
        f'# Who can play, from {limits[0]} to {limits[-1]}: a list, one number, or a range such as "2-4".',
        _line("players", variant.players, variant.players == base.players),
        "",
        "# Free text for the rulebook. It is not simulated.",
        '# notes = "The winner shuffles."',
    ]
    options = _option_tables(
        variant.game.options,
        lambda option, name: [
            *_comment(f"{option.help} ({allowed_values(option)})"),
            _line(name, variant.rules[option.key], variant.rules[option.key] == base.rules[option.key]),
        ],
    )
    printing = [
        "[print]",
        "# Any print option of the command line can stand here. See: pnp export --help",
        '# lang = ["en", "zh-TW"]',
        '# paper = "letter"',
        '# ink = "low"',
    ]
    theme = [
        "[theme]",
        "# A colour, or a PNG or JPEG picture beside this file, for any card and for the back.",
        f'# {_key(edition(variant.game).theme_keys(variant.rules)[0])} = "#d9480f"',
        '# back = "holiday.jpg"',
    ]
    return _file(top, *options, printing, theme)


def changes_text(variant: Variant, comment: str) -> str:
    """A short file that says only how the variant differs from its game's standard one."""
    standard = load_variant(variant.game.name)
    top = [*_comment(comment), *_opening(standard.name)]
    if variant.titles != standard.titles:
        top += _text_lines("title", variant.titles)
    if variant.players != standard.players:
        top.append(_line("players", variant.players))
    if variant.notes != standard.notes:
        top += _text_lines("notes", variant.notes)
    options = _option_tables(
        [option for option in variant.game.options if option.key in variant.changes],
        lambda option, name: [*_comment(option.help), _line(name, variant.rules[option.key])],
    )
    return _file(top, *options, _table("print", variant.printing), _table("theme", variant.theme))


def kit_files(variant: Variant, settings: PrintSettings) -> dict[str, bytes]:
    """A complete variant.toml and a copy of all that it names, by path within the kit."""
    assets = Assets()
    top = [
        "# All that this kit was made from. To make it again, run: pnp export variant.toml -o FOLDER",
        *_opening(variant.game.name),
        _line("name", variant.name),
        *_text_lines("title", variant.titles),
        _line("players", variant.players),
        *_text_lines("notes", variant.notes),
    ]
    options = _option_tables(
        variant.game.options, lambda option, name: [_line(name, variant.rules[option.key])], spaced=False
    )
    printing = settings.table() | {
        "lang": _distinct(assets.add("languages", Path(one)) if is_catalog(one) else one for one in settings.lang),
        "font": _distinct(assets.add("fonts", font) for font in settings.font),
        "templates": assets.add_templates(settings.templates) if settings.templates else None,
    }
    theme = {
        face: assets.add("pictures", look) if isinstance(look, Path) else look for face, look in variant.theme.items()
    }
    text = _file(top, *options, _table("print", printing), _table("theme", theme))
    return {"variant.toml": sealed(text).encode(), **dict(sorted(assets.files.items()))}


def allowed_values(option: Option) -> str:
    """An option's range or choices, in a few words."""
    span = f"{option.low} to {option.high}"
    return {
        Kind.NUMBER: span,
        Kind.FLAG: "true or false",
        Kind.WORD: ", ".join(map(spell, option.choices)),
        Kind.NUMBERS: f"a list of up to {option.longest} numbers, each {span}",
        Kind.NUMBER_OR_NUMBERS: f"{span}, or a list of up to {option.longest} such numbers",
        Kind.TEXTS: f"a list of up to {option.longest} texts",
    }[option.kind]


def _opening(extends: str) -> list[str]:
    return [_line("format", FORMAT), _line("extends", extends)]


def _option_tables(
    options: Iterable[Option], lines_of: Callable[[Option, str], list[str]], spaced: bool = True
) -> list[list[str]]:
    """A block of lines for each table, in the order in which the game first names it."""
    tables: dict[str, list[str]] = {}
    for option in options:
        table, _, name = option.key.rpartition(".")
        gap = [""] if spaced and table in tables else []
        tables.setdefault(table, [f"[{table}]"]).extend(gap + lines_of(option, name))
    return list(tables.values())


def _table(name: str, values: Mapping[str, object]) -> list[str]:
    lines = [_line(key, value) for key, value in values.items() if value is not None]
    return [f"[{name}]", *lines] if lines else []


def _text_lines(key: str, texts: Mapping[str, str]) -> list[str]:
    if set(texts) <= {ANY_LANGUAGE}:
        return [_line(key, texts.get(ANY_LANGUAGE, ""))]
    return [f"{key}.{_line(tag, text)}" for tag, text in texts.items()]


def _line(key: str, value: object, commented: bool = False) -> str:
    return f"{'# ' * commented}{_key(key)} = {spell(value)}"


def _key(key: str) -> str:
    return key if re.fullmatch(r"[\w-]+", key, re.ASCII) else spell(key)


def _comment(text: str) -> list[str]:
    lines = [UNPRINTABLE.sub(" ", line) for line in text.splitlines()]
    return [
        f"# {part}".rstrip() for line in lines for part in textwrap.wrap(line, _WIDTH, break_on_hyphens=False) or [""]
    ]


def _distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))


def _file(*blocks: list[str]) -> str:
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"
