"""Estimates with intervals. `z` is the normal quantile that sets their width."""

import math
from statistics import NormalDist
from typing import NamedTuple


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def shifted(self, by: float) -> "Estimate":
        return Estimate(self.value + by, self.low + by, self.high + by)

    def scaled(self, by: float) -> "Estimate":
        """By a factor that is not negative."""
        return Estimate(self.value * by, self.low * by, self.high * by)

    def minus(self, other: "Estimate") -> "Estimate":
        """Newcombe's interval for a difference. Shared deals only make it cautious."""
        value = self.value - other.value
        below = math.hypot(self.value - self.low, other.high - other.value)
        above = math.hypot(self.high - self.value, other.value - other.low)
        return Estimate(value, value - below, value + above)

    def over(self, other: "Estimate") -> "Estimate":
        """The ratio of two positive means, by adding their relative errors in quadrature."""
        if not self.value:
            return self
        error = math.hypot(self.high / self.value - 1, other.high / other.value - 1)
        value = self.value / other.value
        return Estimate(value, value * math.exp(-error), value * math.exp(error))


class Sample(NamedTuple):
    size: int
    total: float
    squares: float

    @property
    def mean(self) -> float:
        return self.total / self.size if self.size else 0.0

    @property
    def sd(self) -> float:
        return math.sqrt(max(self.squares - self.total * self.mean, 0) / (self.size - 1)) if self.size > 1 else 0.0

    def estimate(self, z: float) -> Estimate:
        error = z * self.sd / math.sqrt(self.size or 1)
        return Estimate(self.mean, self.mean - error, self.mean + error)

    def as_share(self, z: float) -> Estimate:
        """For values from 0 to 1. Split wins vary less than whole ones, so this interval is cautious for them."""
        return share(self.total, self.size, z)


def share(hits: float, trials: int, z: float) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    value, pad = hits / trials, z * z / trials
    centre = (value + pad / 2) / (1 + pad)
    error = z * math.sqrt(value * (1 - value) / trials + pad / (4 * trials)) / (1 + pad)
    return Estimate(value, max(0.0, min(value, centre - error)), min(1.0, max(value, centre + error)))


def z_for(comparisons: int) -> float:
    """Wide enough that all of this many intervals hold at once 95 times in 100 (Bonferroni)."""
    return NormalDist().inv_cdf(1 - 0.025 / comparisons)
