"""What a form needs to search, compare and sweep: the options on offer, and each find as a file."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from pnp.jobs.arguments import Progress, whole_number
from pnp.jobs.designing import Design, design
from pnp.report.design_file import design_text
from pnp.results.comparison import ComparisonResult
from pnp.text.catalog import load_language
from pnp.variant.model import Variant
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Kind, Value

# More would not fit on a phone's screen.
MOST_POINTS = 11
_MOST_COPIES = 12


class Axis(NamedTuple):
    """An option that can be tried over a range: whole numbers from `low` to `high`, or else all its `values`."""

    key: str
    current: Value
    values: tuple[Value, ...] = ()
    low: int = 0
    high: int = 0

    @property
    def usual_range(self) -> tuple[int, int]:
        """Round the present value."""
        middle = self.current if isinstance(self.current, int) else self.low
        reach = max(3, abs(middle) // 3)
        return max(self.low, middle - reach), min(self.high, middle + reach)

    def points(self, first: object, last: object) -> list[Value]:
        """A long range is tried at even steps, from end to end."""
        if self.values:
            return list(self.values)
        start, end = sorted(self._end(key, typed) for key, typed in (("from", first), ("to", last)))
        if start == end:
            raise BadInput(Message("Give two different numbers.").at(key="to"))
        step = -(-(end - start) // (MOST_POINTS - 1))
        return [*range(start, end, step), end]

    def _end(self, key: str, typed: object) -> int:
        return whole_number(key, str(typed), self.low, self.high)


def axes(variant: Variant) -> dict[str, Axis]:
    """By key. Lists are left out, since they have no order."""
    found = {}
    for option in variant.game.options:
        key, current = option.key, variant.rules[option.key]
        if option.kind in (Kind.FLAG, Kind.WORD):
            found[key] = Axis(key, current, option.choices or (False, True))
        elif option.kind in (Kind.NUMBER, Kind.NUMBER_OR_NUMBERS, Kind.NUMBER_OR_WORD):
            found[key] = Axis(key, current, low=option.low, high=option.high)
    for card in variant.rules.house.cards:
        key = f"{card.key}.copies"
        found[key] = Axis(key, card.copies, low=1, high=max(_MOST_COPIES, card.copies))
    return found


class Finds(NamedTuple):
    # In the reader's language.
    design: Design
    # Each of the best, as the text of a variant file.
    files: list[str]


def search_for(
    variant: Variant, goals: Mapping[str, Any], quick: bool, language: str, progress: Progress | None
) -> Finds:
    """`goals` are `design`'s, by name. A `quick` search tries fewer variants, and checks its finds as strictly."""
    from pnp_engine.search.race import Budget

    budget = Budget(rounds=2, width=24, glance=400, finalists=3) if quick else None
    found = design(variant, **goals, progress=progress, budget=budget)
    files = [design_text(replace(found, best=(proposal,))) for proposal in found.best]
    if quick:
        # The command makes a full search, so it may well find something else.
        files = [re.sub(r"# Found by: .*\n", "", text, count=1) for text in files]
    return Finds(found if language == "en" else found.told_in(load_language(language)), files)


def side_by_side(found: Design) -> ComparisonResult | None:
    """From the checks that the search has played already. None if it found just one."""
    checks = tuple(proposal.check for proposal in found.best)
    games = min(check.detail.games for check in checks)
    return ComparisonResult(checks, checks[0].detail.seed, games) if len(checks) > 1 else None
