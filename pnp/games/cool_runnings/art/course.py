"""Where the road and its spaces lie on a tile."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

# Room for a bottle cap of 30 mm.
LEAST_SPACE = 33.0


class Spot(NamedTuple):
    x: float
    y: float
    # In degrees, clockwise from rightwards.
    heading: float


@dataclass(frozen=True)
class Course:
    """A slalom about (0, 0): in half-way down the left side, up, down, up, and out half-way down the right side.

    It crosses the short way of the sheet, which keeps a row of tiles short enough for a table.
    """

    width: float
    height: float
    spaces: int

    @cached_property
    def bend(self) -> float:
        """The radius of every bend."""
        return min(self.width, self.height) / 6

    @property
    def road(self) -> float:
        return 1.72 * self.bend

    @cached_property
    def _legs(self) -> tuple[tuple[float, int], ...]:
        """Each leg's length, and whether it turns right (1), left (-1) or not at all."""
        bend, quarter = self.bend, math.pi * self.bend / 2
        lead, climb = self.width / 2 - 3 * bend, min(self.height / 2 - 3 * bend, 1.6 * bend)
        first = ((lead, 0), (quarter, -1), (climb, 0), (2 * quarter, 1), (climb + bend, 0))
        return (*first, *((length, -way) for length, way in reversed(first)))

    @property
    def length(self) -> float:
        return sum(length for length, _ in self._legs)

    def at(self, distance: float) -> Spot:
        """This far along the middle of the road."""
        x, y, angle = -self.width / 2, 0.0, 0.0
        for length, way in self._legs:
            step = min(length, distance)
            turn = way * step / self.bend
            chord = 2 * self.bend * abs(math.sin(turn / 2)) if way else step
            x, y = x + chord * math.cos(angle + turn / 2), y + chord * math.sin(angle + turn / 2)
            angle, distance = angle + turn, distance - step
        return Spot(x, y, math.degrees(angle))

    def points(self, start: float, end: float, aside: float = 0) -> list[tuple[float, float]]:
        """A line along the road, this far to the right of its middle."""
        steps = math.ceil(12 * (end - start) / self.bend)
        spots = (self.at(start + (end - start) * step / steps) for step in range(steps + 1))
        return [
            (x - aside * math.sin(math.radians(heading)), y + aside * math.cos(math.radians(heading)))
            for x, y, heading in spots
        ]

    @property
    def distances(self) -> list[float]:
        """How far along each space lies. The ends are kept clear for the arrows."""
        first = max(1.7 * self.bend, self.length / (2 * self.spaces))
        return [first + at * (self.length - 2 * first) / max(self.spaces - 1, 1) for at in range(self.spaces)]

    @property
    def stops(self) -> list[Spot]:
        return [self.at(distance) for distance in self.distances]

    @property
    def space(self) -> float:
        """A space's diameter. On small paper it takes more of the road, to hold a cap."""
        gaps = [math.dist(one[:2], other[:2]) - 1 for one, other in combinations(self.stops, 2)]
        return min(max(0.82 * self.road, LEAST_SPACE), self.road, *gaps)
