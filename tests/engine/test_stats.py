"""Intervals cover the truth as often as they say. Over 4,000 trials, a true 95% is good to about 0.01."""

import numpy as np
import pytest

from pnp_engine.judge.stats import Sample, share, z_for

TRIALS = 4000
Z = z_for(1)


def coverage(estimates, truth):
    return np.mean([estimate.low <= truth <= estimate.high for estimate in estimates])


def samples(rows):
    return [Sample(len(row), row.sum(), row @ row) for row in rows]


@pytest.fixture
def rng():
    return np.random.default_rng(1)


def test_a_sample_gives_its_mean_and_sd():
    sample = Sample(4, 2 + 4 + 4 + 6, 4 + 16 + 16 + 36)
    assert (sample.mean, sample.sd) == pytest.approx((4, (8 / 3) ** 0.5))
    assert Sample(0, 0, 0).estimate(Z) == (0, 0, 0)


@pytest.mark.parametrize("truth", [0.01, 0.15, 0.5, 0.9])
def test_a_share_covers(rng, truth):
    found = [share(hits, 4000, Z) for hits in rng.binomial(4000, truth, TRIALS)]
    assert coverage(found, truth) == pytest.approx(0.95, abs=0.012)


def test_a_share_of_none_or_all_still_has_a_width():
    assert share(0, 100, Z) == pytest.approx((0, 0, 0.037), abs=0.001)
    assert share(100, 100, Z) == pytest.approx((1, 0.963, 1), abs=0.001)


def test_split_wins_cover_at_least_as_often(rng):
    wins = rng.choice([0, 0.5, 1], (TRIALS, 400), p=[0.5, 0.2, 0.3])
    assert coverage([sample.as_share(Z) for sample in samples(wins)], 0.4) >= 0.95


def test_a_difference_of_shares_covers(rng):
    pairs = rng.binomial(4000, [0.6, 0.25], (TRIALS, 2))
    found = [share(ours, 4000, Z).minus(share(theirs, 4000, Z)) for ours, theirs in pairs]
    assert coverage(found, 0.35) == pytest.approx(0.95, abs=0.012)


def test_a_skewed_mean_and_a_ratio_of_means_cover(rng):
    long, short = ([row.estimate(Z) for row in samples(rng.gamma(4, size, (TRIALS, 400)))] for size in (15, 10))
    assert coverage(long, 60) == pytest.approx(0.95, abs=0.012)
    assert coverage([a.over(b) for a, b in zip(long, short, strict=True)], 1.5) == pytest.approx(0.95, abs=0.012)


def test_widened_intervals_all_hold_at_once(rng):
    holds = np.array([low <= 0.3 <= high for _, low, high in (share(hits, 4000, z_for(50)) for hits in range(4001))])
    assert holds[rng.binomial(4000, 0.3, (TRIALS, 50))].all(axis=1).mean() == pytest.approx(0.95, abs=0.012)
