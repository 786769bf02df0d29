"""Tunes a bot's weights by an evolution strategy: mirrored random steps, followed with Adam."""

import json
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from pnp_engine.judge.selfplay import all_cores

# Takes the weights on trial, the weights that opponents use, and a number that picks the deals.
Fitness = Callable[[Any, Any, int], float]


def evolve(
    weights: Any, fitness: Fitness, rounds: int, pairs: int = 48, spread: float = 0.15, rate: float = 0.05
) -> Any:
    """Both steps of a pair meet the same deals, so that luck cancels."""
    random = np.random.default_rng(0)
    momentum, energy = np.zeros_like(weights), 0.0
    with ThreadPoolExecutor(all_cores()) as pool:
        for done in range(rounds):
            steps = random.normal(0, spread, (pairs, *weights.shape))
            trials = [
                [pool.submit(fitness, weights + sign * step, weights, done * pairs + at) for sign in (1, -1)]
                for at, step in enumerate(steps)
            ]
            slope = np.tensordot([up.result() - down.result() for up, down in trials], steps, 1)
            momentum = 0.7 * momentum + 0.3 * slope
            energy = 0.9 * energy + 0.1 * float(np.mean(slope**2))
            scale = np.sqrt(energy / (1 - 0.9 ** (done + 1))) + 1e-12
            weights = weights + rate * (1 - 0.9 * done / rounds) * momentum / scale
    return weights


def write_weights(path: Path, rows: Mapping[str, Any]) -> None:
    """As JSON with a line for each row, so that a change can be read."""
    lines = (f'  "{name}": {json.dumps(row.round(3).tolist())}' for name, row in rows.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
