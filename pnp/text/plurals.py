"""Which of a sentence's plural forms a count takes."""

import gettext
import re
from dataclasses import dataclass
from functools import lru_cache

from pnp.text.tags import cldr_locale

# The counts on which a rule is tried before it is trusted.
_TRIED_COUNTS = (*range(1002), 10**6)
_compiled = lru_cache(gettext.c2py)


@dataclass(frozen=True)
class PluralRule:
    """With no arguments, that of English. `str()` gives it as a Plural-Forms header."""

    forms: int = 2
    expression: str = "(n != 1)"

    def __call__(self, count: int) -> int:
        return _compiled(self.expression)(count)

    def __str__(self) -> str:
        return f"nplurals={self.forms}; plural={self.expression};"


def parse_rule(header: str) -> PluralRule | None:
    """None if the header is broken."""
    try:
        if parts := re.fullmatch(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+)[;\s]*", header):
            rule = PluralRule(int(parts[1]), parts[2].strip())
            if all(0 <= rule(count) < rule.forms for count in _TRIED_COUNTS):
                return rule
    except (ValueError, ArithmeticError, SyntaxError):
        pass
    return None


def cldr_rule(tag: str) -> PluralRule:
    from babel.messages.plurals import get_plural

    locale = cldr_locale(tag)
    return (parse_rule(get_plural(locale).plural_forms) if locale else None) or PluralRule()


def usual_rule(tag: str) -> PluralRule:
    """CLDR's, but without the form that Romance languages keep for millions, as gettext's tools have it."""
    rule = cldr_rule(tag)
    if rule.forms == 3 and rule(10**6) not in map(rule, range(1000)):
        return PluralRule(2, "(n > 1)" if rule(0) == rule(1) else "(n != 1)")
    return rule
