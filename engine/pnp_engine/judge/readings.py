"""A figure beside its thresholds."""

from dataclasses import dataclass

from pnp_engine.judge.stats import Estimate
from pnp_engine.judge.verdict import Example, Finding, Level, Observation


def exact(value: float) -> Estimate:
    return Estimate(value, value, value)


NEVER = exact(-1)


def short_of(figure: Estimate, threshold: float) -> Estimate:
    return exact(threshold).minus(figure)


def any_of(*pasts: Estimate) -> Estimate:
    """Past its threshold if any of these is."""
    return Estimate(*map(max, *pasts))


def _is_open(past: Estimate) -> bool:
    return past.low <= 0 < past.high


@dataclass(frozen=True)
class Reading:
    """`warn`, `fail` and `outer` say how far past each threshold the figure lies: above zero is past it."""

    figure: Estimate
    standard: float | None
    seen: Observation
    games: int
    warn: Estimate
    # Past this, a variant fails if both bots agree. Past the outer limit, the studied `expert` is enough.
    fail: Estimate = NEVER
    outer: Estimate = NEVER
    example: Example | None = None
    # The bots do not know how to play this, so the figure says nothing of the game.
    is_lost: bool = False

    @property
    def is_beyond(self) -> bool:
        return self.outer.low > 0

    @property
    def level(self) -> Level:
        if self.is_beyond or self.fail.low > 0:
            return "fail"
        if self.warn.low > 0:
            return "warn"
        return "pass" if self.settled and not self.is_lost else "unsure"

    @property
    def settled(self) -> bool:
        """Whether no interval straddles a threshold that could still change the level."""
        for past in (self.outer, self.fail):
            if past.high > 0:
                return past.low > 0
        return not _is_open(self.warn)

    @property
    def badness(self) -> float:
        return self.warn.value

    def finding(self, check: str, bot: str, level: Level, key: str | None = None) -> Finding:
        return Finding(
            self.seen.what,
            self.seen.figures,
            check=check,
            players=self.seen.figures["players"],
            bot=bot,
            verdict=level,
            value=self.figure.value,
            interval=(self.figure.low, self.figure.high),
            standard=self.standard,
            games=self.games,
            key=key,
            cause=key if level in ("warn", "fail") else None,
            example=self.example if level in ("warn", "fail") else None,
        )
