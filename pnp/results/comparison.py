"""What a comparison and a sweep find."""

import json
import string
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pnp.results.check import CheckResult
from pnp.variant.model import Variant
from pnp_engine.core.game import Game
from pnp_engine.core.messages import Message
from pnp_engine.core.options import Value
from pnp_engine.judge.stats import Estimate
from pnp_engine.judge.verdict import Figures

LETTERS = string.ascii_uppercase[:12]
MAX_SWEEP_POINTS = 100


@dataclass(frozen=True)
class ComparisonResult:
    """Variants, each checked at the player counts that all of them have."""

    checks: tuple[CheckResult, ...]
    seed: int
    games: int

    def as_json(self) -> dict[str, Any]:
        variants = [
            {**check.as_json(), "figures": [_figures_json(check.variant.game, one) for one in check.detail.figures]}
            for check in self.checks
        ]
        return {"seed": self.seed, "games": self.games, "variants": variants}


@dataclass(frozen=True)
class SweepPoint:
    values: Mapping[str, Value]
    figures: tuple[Figures, ...]
    # Why it cannot be dealt, by player count.
    problems: Mapping[int, Message]


@dataclass(frozen=True)
class SweepResult:
    """A variant's figures at each value of one option, or each pair of values of two."""

    variant: Variant
    points: tuple[SweepPoint, ...]
    seed: int
    games: int

    def as_json(self) -> dict[str, Any]:
        points = [
            {
                "values": dict(point.values),
                "figures": [_figures_json(self.variant.game, one) for one in point.figures],
                "not_dealt": [{"players": count, "reason": str(reason)} for count, reason in point.problems.items()],
            }
            for point in self.points
        ]
        whole = {
            "variant": self.variant.name,
            "changes": self.variant.changes,
            "players": self.variant.players,
            "seed": self.seed,
            "games": self.games,
            "keys": list(self.points[0].values),
            "points": points,
        }
        return dict(json.loads(json.dumps(whole)))


def _figures_json(game: Game, figures: Figures) -> dict[str, Any]:
    def entry(estimate: Estimate) -> dict[str, Any]:
        return {"value": estimate.value, "interval": [estimate.low, estimate.high]}

    return {
        "players": figures.players,
        "bot": figures.bot,
        "wins_by_seat": [entry(seat) for seat in figures.wins_by_seat],
        "ends": {end: entry(share) for end, share in figures.ends.items()},
        **{game.clashes if key == "clashes" else key: entry(at) for key, at in figures.measures.items()},
    }
