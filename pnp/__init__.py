"""Pressplay: test a house rule by self-play, then print it.

The names in `__all__` are the public API. Every module below `pnp`, and all of `pnp_engine`, is private.
"""

import importlib
from typing import TYPE_CHECKING

from pnp._version import __version__

if TYPE_CHECKING:
    from pnp._notices import Notice
    from pnp.jobs.checking import Check, CheckFailed, check
    from pnp.jobs.comparing import compare, sweep
    from pnp.jobs.designing import design
    from pnp.jobs.files import Written
    from pnp.jobs.kit import export_kit
    from pnp.jobs.printing import map_poker, write_calibration, write_cards, write_poker, write_rules
    from pnp.jobs.replaying import replay
    from pnp.jobs.simulating import simulate
    from pnp.jobs.starter import list_variants, write_starter
    from pnp.jobs.translating import write_proof, write_translation
    from pnp.variant.loading import load_variant
    from pnp.variant.model import Variant
    from pnp_engine.core.errors import BadInput, Unmet

# Loaded on first use, so that `pnp --help` starts at once.
_HOMES = {
    "pnp._notices": ("Notice",),
    "pnp.jobs.checking": ("Check", "CheckFailed", "check"),
    "pnp.jobs.comparing": ("compare", "sweep"),
    "pnp.jobs.designing": ("design",),
    "pnp.jobs.files": ("Written",),
    "pnp.jobs.kit": ("export_kit",),
    "pnp.jobs.replaying": ("replay",),
    "pnp.jobs.simulating": ("simulate",),
    "pnp.jobs.printing": ("map_poker", "write_calibration", "write_cards", "write_poker", "write_rules"),
    "pnp.jobs.starter": ("list_variants", "write_starter"),
    "pnp.jobs.translating": ("write_proof", "write_translation"),
    "pnp.variant.loading": ("load_variant",),
    "pnp.variant.model": ("Variant",),
    "pnp_engine.core.errors": ("BadInput", "Unmet"),
}
__all__ = [
    "BadInput",
    "Check",
    "CheckFailed",
    "Notice",
    "Unmet",
    "Variant",
    "Written",
    "__version__",
    "check",
    "compare",
    "design",
    "export_kit",
    "list_variants",
    "load_variant",
    "map_poker",
    "replay",
    "simulate",
    "sweep",
    "write_calibration",
    "write_cards",
    "write_poker",
    "write_proof",
    "write_rules",
    "write_starter",
    "write_translation",
]


def __getattr__(name: str) -> object:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(importlib.import_module(home), name)
    raise AttributeError(f"module 'pnp' has no attribute {name!r}")
