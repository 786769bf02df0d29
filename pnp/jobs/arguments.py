"""The arguments that several jobs take."""

from collections.abc import Callable
from typing import TypeAlias

from pnp._plain import Flag, Number, as_flag, as_number, shown
from pnp.variant.loading import VariantSource, load_variant
from pnp.variant.model import Variant
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message
from pnp_engine.judge.verdict import DEFAULT_SEED

# Called with the steps done and the steps in all.
Progress: TypeAlias = Callable[[int, int], None]
# One that is loaded already, or else a name, a path or a mapping.
AnyVariant: TypeAlias = Variant | VariantSource

MAX_SEED = 2**63 - 1


def as_variant(variant: AnyVariant) -> Variant:
    return variant if isinstance(variant, Variant) else load_variant(variant)


def whole_number(name: str, value: Number, low: int, high: int, default: int | None = None) -> int:
    number = default if value is None else as_number(name, value)
    if not isinstance(number, int) or not low <= number <= high:
        raise BadInput(
            Message(
                "{key} must be a whole number from {low:,} to {high:,}, not {value}.",
                key=name,
                low=low,
                high=high,
                value=shown(value if number is None else number),
            )
        )
    return number


def as_seed(seed: Number, name: str = "seed") -> int:
    return whole_number(name, seed, 0, MAX_SEED, DEFAULT_SEED)


def printing_arguments(variant: AnyVariant, check: Flag, progress: object) -> tuple[Variant, bool]:
    """What all jobs that print take: the variant, and whether to check it."""
    check_progress(progress)
    return as_variant(variant), as_flag("check", check, False)


def check_progress(progress: object) -> None:
    if progress is not None and progress is not False and not callable(progress):
        raise BadInput(
            Message(
                "{key} must be a function of the steps done and the steps in all, not {value}.",
                key="progress",
                value=shown(progress),
            )
        )
