"""What an operation will cost, for each one that can do much more than read its operands once.

Each function takes the operation's own arguments, a method's owner first, and errs on the high side.
"""

import re
from collections.abc import Callable, Mapping, Sized
from typing import Any, TypeAlias

from markupsafe import Markup, escape

from pnp.rulebook.budget import STEP, contents, weight

Cost: TypeAlias = Callable[..., int]

# A character that Python code handles counts as more, and one that is only copied or compared as less.
SLOW, _FAST = 8, 64
_PERCENT_FIELD = re.compile(r"[%)][-+ #0]*(\*|\d*)(?:\.(\*|\d*))?")


def widths(text: str) -> int:
    """The sum of the numbers in a format."""
    return sum(int(digits.lstrip("0")[:12] or 0) for digits in re.findall(r"\d+", text))


def _text(value: object) -> str:
    return value.decode("latin-1") if isinstance(value, bytes) else str(value)


def _count(value: object) -> int:
    return len(value if isinstance(value, Sized) else contents(value))


def _span(*args: object, **named: object) -> int:
    """How long these can make something: a number by its value, all else by its weight."""
    return sum(abs(one) if isinstance(one, int) else weight(one) for one in (*args, *named.values()))


def _padded(subject: object, /, *args: object, **named: object) -> int:
    return _span(*args, **named)


def _rounded(subject: object, /, *args: object, **named: object) -> int:
    return _span(*args, **named) ** 2


def _for_each_item(subject: object, /, *args: object, **named: object) -> int:
    return _count(subject) * sum(map(weight, (*args, *named.values())))


def _joined(separator: object, items: object = (), /) -> int:
    return _for_each_item(items, separator)


def _indented(subject: object, /, *args: object, **named: object) -> int:
    return (len(_text(subject).splitlines()) + 2) * _span(*args, **named)


def _tabbed(subject: object, /, *args: object, **named: object) -> int:
    return _text(subject).count("\t") * _span(*args, **named)


def _searched(subject: object, /, *args: object, **named: object) -> int:
    return weight(subject) * sum(map(weight, (*args, *named.values()))) // _FAST


def _replaced(subject: object, /, old: object = "", new: object = "", count: object = None) -> int:
    # Either side may be escaped first.
    texts, olds = ({text, str(escape(text))} for text in (_text(subject), _text(old)))
    return max(text.count(one) for text in texts for one in olds) * len(escape(_text(new)))


def _translated(subject: object, table: object = (), /, *args: object, **named: object) -> int:
    return _count(subject) * max(map(weight, contents(table)), default=1)


def _accumulated(subject: object, /, *args: object, **named: object) -> int:
    """Each item copies all that came before it."""
    return _count(subject) * (weight(subject) + _span(*args, **named)) // STEP


def _summed(subject: object, /, attribute: object = None, start: object = 0) -> int:
    return 0 if isinstance(start, int | float) else _accumulated(subject, start)


def _slow(*args: object, **named: object) -> int:
    return SLOW * sum(map(weight, (*args, *named.values())))


def escaping(value: object) -> int:
    return 0 if isinstance(value, Markup) else _slow(value)


def _squared(subject: object, /, *args: object, **named: object) -> int:
    return weight(subject) ** 2 // 2


def _coded(subject: object, /, encoding: object = "utf-8", errors: object = None) -> int:
    plain = _text(encoding).lower() in ("utf-8", "utf8", "ascii", "latin-1")
    return _slow(subject) if plain else _squared(subject)


def _stripped_of_tags(subject: object, /) -> int:
    text = _text(subject)
    return _slow(text) + text.count("<") * len(text) // (4 * _FAST)


def _by_words(subject: object, /, *args: object, **named: object) -> int:
    """A word may be read again from each of its letters, and the other arguments put in beside each letter."""
    text = _text(subject)
    rereading = sum(len(word) ** 2 for word in re.findall(r"\s+|\S+", text)) // 4
    return _slow(text) + rereading + _for_each_item(text, *args, **named)


def _as_json(subject: object, /, indent: object = None) -> int:
    return (weight(subject) + 1) * (1 + _span(indent))


def _percent(pattern: object, values: object = (), /, *args: object, **named: object) -> int:
    if not isinstance(pattern, str | bytes):
        return 0
    text, values = _text(pattern), named.get("num", values)
    fields = " ".join(map(" ".join, _PERCENT_FIELD.findall(text)))
    given_widths = _span(*values) if "*" in fields and isinstance(values, tuple) else 0
    return widths(fields) + given_widths + text.count("%(") * weight(values)


def _formatted(pattern: object, /, *args: object, **named: object) -> int:
    return _percent(_text(pattern), named or args)


def _repeated(left: object, right: object) -> int:
    pairs = ((left, right), (right, left))
    return sum(weight(one) * abs(times) for one, times in pairs if isinstance(times, int) and isinstance(one, Sized))


def _raised(base: object, power: object) -> int:
    return power**2 if isinstance(base, int) and isinstance(power, int) else 0


def _filler(n: Any = 5, html: object = True, min: Any = 20, max: Any = 100) -> int:
    return 4 * STEP * _span(n) * (1 + _span(min, max))


def _filled(*patterns: object, **values: object) -> int:
    fields = sum(one.count("{") for one in patterns if isinstance(one, str))
    return _slow(*patterns, **values) + fields * max(map(weight, (*patterns[2:], *values.values())), default=0)


def _listed(items: object = (), either: object = False) -> int:
    return STEP * _count(items) + _accumulated(items)


OPERATORS: Mapping[str, Cost] = {"*": _repeated, "**": _raised, "%": _percent}
# These take a remainder, which for a text means formatting it.
TESTS: Mapping[str, Cost] = dict.fromkeys(("odd", "even", "divisibleby"), _percent)
FUNCTIONS: Mapping[str, Cost] = {
    "lipsum": _filler,
    "gettext": _filled,
    "ngettext": _filled,
    "listed": _listed,
    "sentences": _slow,
}
FILTERS: Mapping[str, Cost] = {
    "batch": _padded,
    "center": _padded,
    "format": _formatted,
    "groupby": _for_each_item,
    "indent": _indented,
    "join": _for_each_item,
    "pprint": _squared,
    "replace": _replaced,
    "round": _rounded,
    "striptags": _stripped_of_tags,
    "sum": _summed,
    "tojson": _as_json,
    "trim": _searched,
    **dict.fromkeys(("urlize", "wordwrap"), _by_words),
    **dict.fromkeys(("list", "max", "min", "slice", "sort", "title", "unique", "urlencode", "wordcount"), _slow),
}
# `format` and `format_map` are tried out field by field instead.
METHODS: Mapping[str, Cost] = {
    "expandtabs": _tabbed,
    "join": _joined,
    "replace": _replaced,
    "striptags": _stripped_of_tags,
    "translate": _translated,
    "unescape": _slow,
    **dict.fromkeys(("encode", "decode"), _coded),
    **dict.fromkeys(("center", "ljust", "rjust", "zfill", "to_bytes"), _padded),
    **dict.fromkeys(("strip", "lstrip", "rstrip", "rfind", "rindex", "rpartition", "rsplit"), _searched),
}
