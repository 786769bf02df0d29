"""Random numbers from (seed, game number, stream), so that a game is the same wherever and whenever it is played."""

import numpy as np

from pnp_engine.compiled.jit import inline, kernel
from pnp_engine.compiled.structs import U8, Struct

# The bot in seat s has stream s.
DEAL_STREAM = 100

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_MULTIPLIER, _INCREMENT = np.uint64(6364136223846793005), np.uint64(1442695040888963407)
_HALF = np.uint64(32)


class Dice(Struct):
    state: U8


@kernel
def seed_dice(dice: Dice, seed: int, number: int, stream: int) -> None:
    """Each part goes through SplitMix64's finaliser, so that neighbouring numbers give unrelated games."""
    state = np.uint64(0)
    for part in (seed, number, stream):
        state = state + np.uint64(part) + _GOLDEN
        state = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        state = (state ^ (state >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        state ^= state >> np.uint64(31)
    dice.state = state


@inline
def below(dice: Dice, bound: int) -> int:
    """A number from 0 up to `bound`, which is at most 2**31, from the top half of a 64-bit congruential generator."""
    dice.state = dice.state * _MULTIPLIER + _INCREMENT
    return int(np.int64((dice.state >> _HALF) * np.uint64(bound) >> _HALF))
