"""Writing variant files: a starter to edit, a short one of changes, and a kit's complete one."""

import re
import textwrap
from collections.abc import Callable, Iterable, Mapping
from itertools import starmap

from pnp.paper.settings import oldest_format, without_newer_defaults
from pnp.variant.aim import AIM_HELP, AIM_KEY
from pnp.variant.house_writing import Tables, changed_tables, face_looks, house_tables
from pnp.variant.loading import load_variant
from pnp.variant.model import ANY_LANGUAGE, Variant
from pnp.variant.places import UNPRINTABLE
from pnp.variant.seal import sealed
from pnp.variant.shelf import shelf
from pnp_engine.core.house.parts import HouseRule
from pnp_engine.core.house.reading import part_of
from pnp_engine.core.messages import spell
from pnp_engine.core.options import Kind, Option

_WIDTH = 100
_EXAMPLE_AIM = 15


class Unbroken(str):
    """A line of a comment that is never wrapped, so that it can be pasted."""

    __slots__ = ()


def starter_text(variant: Variant, base: Variant, extends: str) -> str:
    """Every option is explained, and commented out at its value unless that differs from the base's."""
    limits, changed = variant.game.player_limits, changed_tables(variant, base)
    top = [
        "# A Pressplay variant. To change an option, remove the # before it and edit its value.",
        *_opening(extends, max(variant.format, base.format, oldest_format(variant.printing))),
        *([_line("title", variant.title())] if variant.titles == base.titles else _text_lines("title", variant.titles)),
        "",
        f'# Who can play, from {limits[0]} to {limits[-1]}: a list, one number, or a range such as "2-4".',
        _line("players", variant.players, variant.players == base.players),
        "",
        "# Free text for the rulebook. It is not simulated.",
        *(['# notes = "The winner shuffles."'] if variant.notes == base.notes else _text_lines("notes", variant.notes)),
        "",
        *_comment(AIM_HELP),
        _line(AIM_KEY, variant.aim_minutes or _EXAMPLE_AIM, variant.aim_minutes == base.aim_minutes),
    ]

    def explained(option: Option, name: str) -> list[str]:
        value = variant.rules[option.key]
        return [
            *_comment(f"{option.help} ({allowed_values(option)})"),
            _line(name, value, value == base.rules[option.key]),
        ]

    # A file of format 1 must not hold the header of a newer table, so those options stand at the top, dotted.
    tables = {option.key.partition(".")[0] for option in variant.game.options if option.since == 1}
    newer = [option for option in variant.game.options if option.key.partition(".")[0] not in tables]
    options = [
        *(explained(option, option.key) for option in newer),
        *_option_tables((option for option in variant.game.options if option not in newer), explained),
    ]
    printing = [
        "[print]",
        "# Any print option of the command line can stand here. See: pnp export --help",
        '# lang = ["en", "zh-TW"]',
        '# paper = "letter"',
        '# ink = "low"',
        *_changed_lines(variant.printing, base.printing),
    ]
    theme = [
        "[theme]",
        "# A colour, or a PNG or JPEG picture beside this file, for any card and for the back.",
        f'# {_key(variant.game.card_kinds(variant.rules)[0])} = "#d9480f"',
        '# back = "holiday.jpg"',
        *_changed_lines(face_looks(variant.theme), base.theme),
    ]
    inherited = {part: fields for part, fields in house_tables(base).items() if part not in changed}
    house = [
        *_house_blocks(changed),
        *_commented_out("Inherited. To change one, remove the # before its header and before a key.", inherited),
        *_commented_out(
            "House rules and cards of your own. To try one, remove the # before each of its lines.", _examples(variant)
        ),
    ]
    return _file(top, *options, printing, theme, *house)


def _examples(variant: Variant) -> Tables:
    """From the shelf: two rules that do different things, and a card. None has a name that the variant uses."""
    taken = set(map(part_of, variant.house_outline))
    unused = [ready for ready in shelf(variant.game) if ready.part.key not in taken]
    rules = {ready.part.steps[0].verb: ready for ready in unused if isinstance(ready.part, HouseRule)}
    cards = [ready for ready in unused if not isinstance(ready.part, HouseRule)]
    return {ready.part.key: ready.played for ready in (*list(rules.values())[:2], *cards[:1])}


def _commented_out(heading: str, tables: Tables) -> list[list[str]]:
    blocks = [[f"#   {line}" for line in block] for block in _house_blocks(tables)]
    return [_comment(heading), *blocks] if blocks else []


def _house_blocks(tables: Tables) -> list[list[str]]:
    return [[f"[{_key(part)}]", *starmap(_line, fields.items())] for part, fields in tables.items()]


def changes_text(variant: Variant, comment: str | Iterable[str]) -> str:
    """A short file that says only how the variant differs from its game's standard one."""
    standard = load_variant(variant.game.name)
    lines = [comment] if isinstance(comment, str) else comment
    printing = without_newer_defaults(variant.printing)
    version = max(variant.format, oldest_format(printing))
    top = [*(part for line in lines for part in _comment(line)), *_opening(standard.name, version)]
    if variant.titles != standard.titles:
        top += _text_lines("title", variant.titles)
    if variant.players != standard.players:
        top.append(_line("players", variant.players))
    if variant.notes != standard.notes:
        top += _text_lines("notes", variant.notes)
    top += _aim_lines(variant)
    options = _option_tables(
        [option for option in variant.game.options if option.key in variant.changes],
        lambda option, name: [*_comment(option.help), _line(name, variant.rules[option.key])],
    )
    house = _house_blocks(house_tables(variant))
    return _file(top, *options, *house, _table("print", printing), _table("theme", face_looks(variant.theme)))


def kit_text(variant: Variant, printing: Mapping[str, object], theme: Mapping[str, object]) -> str:
    """A kit's complete variant.toml, with these [print] and [theme] tables in place of the variant's own."""
    top = [
        "# All that this kit was made from. To make it again, run: pnp export variant.toml -o FOLDER",
        *_opening(variant.game.name, max(variant.format, oldest_format(printing))),
        _line("name", variant.name),
        *_text_lines("title", variant.titles),
        _line("players", variant.players),
        *_text_lines("notes", variant.notes),
        *_aim_lines(variant),
    ]
    stored = [option for option in variant.game.options if option.key in variant.rules.stored()]
    options = _option_tables(stored, lambda option, name: [_line(name, variant.rules[option.key])], spaced=False)
    house = _house_blocks(house_tables(variant, theme))
    return sealed(_file(top, *options, *house, _table("print", printing), _table("theme", face_looks(theme))))


def allowed_values(option: Option) -> str:
    """An option's range or choices, in a few words."""
    span = f"{option.low} to {option.high}"
    return {
        Kind.NUMBER: span,
        Kind.FLAG: "true or false",
        Kind.WORD: ", ".join(map(spell, option.choices)),
        Kind.NUMBERS: f"a list of up to {option.longest} numbers, each {span}",
        Kind.NUMBER_OR_NUMBERS: f"{span}, or a list of up to {option.longest} such numbers",
        Kind.NUMBER_OR_WORD: ", or ".join([span, *map(spell, option.choices)]),
        Kind.TEXTS: f"a list of up to {option.longest} texts",
    }[option.kind]


def _opening(extends: str, version: int) -> list[str]:
    return [_line("format", version), _line("extends", extends)]


def _aim_lines(variant: Variant) -> list[str]:
    return [_line(AIM_KEY, variant.aim_minutes)] if variant.aim_minutes else []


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


def _changed_lines(values: Mapping[str, object], base: Mapping[str, object]) -> list[str]:
    return [_line(key, value) for key, value in values.items() if value != base.get(key)]


def _text_lines(key: str, texts: Mapping[str, str]) -> list[str]:
    if set(texts) <= {ANY_LANGUAGE}:
        return [_line(key, texts.get(ANY_LANGUAGE, ""))]
    return [f"{key}.{_line(tag, text)}" for tag, text in texts.items()]


def _line(key: str, value: object, commented: bool = False) -> str:
    return f"{'# ' * commented}{_key(key)} = {spell(value)}"


def _key(key: str) -> str:
    return ".".join(part if re.fullmatch(r"[\w-]+", part, re.ASCII) else spell(part) for part in key.split("."))


def _comment(text: str) -> list[str]:
    if isinstance(text, Unbroken):
        return [f"# {text}"]
    lines = [UNPRINTABLE.sub(" ", line) for line in text.splitlines() or [""]]
    return [
        f"# {part}".rstrip() for line in lines for part in textwrap.wrap(line, _WIDTH, break_on_hyphens=False) or [""]
    ]


def _file(*blocks: list[str]) -> str:
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"
