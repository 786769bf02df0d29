"""Variant files for tests."""

from pathlib import Path

import pytest

from pnp.variant.loading import load_variant
from pnp_engine.core.errors import BadInput

SAMPLES = Path(__file__).parents[1] / "samples" / "format-1"
LATER = SAMPLES.with_name("format-2")
BASE = 'extends = "linko"\n'


def write(content, name="mine.toml"):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def load(content, **arguments):
    return load_variant(write(content), **arguments)


def refusal(function, *arguments, **named):
    with pytest.raises(BadInput) as caught:
        function(*arguments, **named)
    return str(caught.value)
