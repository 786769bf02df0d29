"""A figure over a range of numbers, as places in percent of a chart's width and height."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pnp.report.plots import Bar, Plot

_STEPS = 4


class Dot(NamedTuple):
    x: float
    y: float
    # The ends of its interval.
    low: float
    high: float
    bar: Bar


class Chart(NamedTuple):
    # Each tick's place and value.
    across: list[tuple[float, int]]
    up: list[tuple[float, float]]
    # For each series: its runs of dots. A point that cannot be dealt ends a run.
    lines: list[list[list[Dot]]]
    # Where an even share of wins lies.
    even: float | None


def line_chart(plot: Plot, values: Sequence[int]) -> Chart:
    """Of the plot's first panel, which has a row for each value."""
    rows, step = plot.panels[0].rows, _round_step(plot.scale / _STEPS)
    ticks = [step * count for count in range(math.ceil(plot.scale / step - 1e-9) + 1)]

    def x(value: int) -> float:
        return round(4 + 92 * (value - values[0]) / (values[-1] - values[0]), 2)

    def y(figure: float) -> float:
        return round(100 - 100 * figure / ticks[-1], 2)

    def runs(series: int) -> list[list[Dot]]:
        found: list[list[Dot]] = [[]]
        for value, row in zip(values, rows, strict=True):
            if bar := next((bar for bar in row.bars if bar.series == series), None):
                found[-1].append(Dot(x(value), y(bar.estimate.value), y(bar.estimate.low), y(bar.estimate.high), bar))
            else:
                found.append([])
        return [run for run in found if run]

    even = next((y(bar.even) for bar in plot.bars if bar.even), None)
    lines = [runs(series) for series in range(len(plot.legend))]
    return Chart([(x(value), value) for value in values], [(y(tick), tick) for tick in ticks], lines, even)


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)
