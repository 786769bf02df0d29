"""Numbers, percentages and lists in a locale's form. The digits are those on the cards."""

import re
from collections.abc import Sequence
from decimal import Decimal

from pnp.text.plurals import PluralRule
from pnp.text.tags import cldr_locale

_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?(%?)")
_MARKS = dict.fromkeys(map(ord, "\u200e\u200f\u061c"))


class Numerals:
    def __init__(self, tag: str) -> None:
        from babel import Locale

        self._locale = cldr_locale(tag) or Locale("en")

    def local(self, english: str) -> str:
        """Each number of a text such as "1,234.5" or "12%"."""
        return _NUMBER.sub(self._number, english)

    def _number(self, found: re.Match[str]) -> str:
        from babel.numbers import format_decimal, get_decimal_symbol

        whole, point, fraction = found[0].removesuffix("%").partition(".")
        if "," in whole:
            whole = format_decimal(int(whole.replace(",", "")), locale=self._locale)
        text = whole + (point and get_decimal_symbol(self._locale)) + fraction
        if not found[1]:
            return text
        return re.sub("[#,0]+", text, self._locale.percent_formats[None].pattern.translate(_MARKS), count=1)

    def listed(self, texts: Sequence[str], joint: str) -> str:
        """`joint` is "and", "or", or "list" for commas alone."""
        from babel.lists import format_list

        if joint != "list":
            return format_list(texts, "or" if joint == "or" else "standard", self._locale)
        return str(self._locale.list_patterns["standard"]["middle"]).format("", "").join(texts)

    def form(self, shown: str, rule: PluralRule) -> int:
        """The plural form for a number as English shows it. gettext's rules know whole numbers only."""
        number = Decimal(found[0].rstrip("%").replace(",", "")) if (found := _NUMBER.search(shown)) else Decimal(0)
        if "." not in shown:
            return rule(int(number))
        category = self._locale.plural_form
        # Slavic languages have a form for fractions alone, and the one for two is nearest to it.
        return rule(next((whole for whole in range(101) if category(whole) == category(number)), 2))
