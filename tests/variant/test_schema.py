import tomllib

import pytest
from jsonschema import Draft7Validator

from pnp._resources import VARIANTS
from pnp.paper.settings import PrintSettings
from pnp.variant.assets import kit_files
from pnp.variant.loading import bundled_names, load_variant
from pnp.variant.schema import json_schema
from pnp.variant.writing import changes_text, starter_text
from tests.variant.files import BASE, SAMPLES
from tests.variant.regenerate_docs import fresh_docs

VALIDATOR = Draft7Validator(json_schema())


def errors(text):
    return [error.message for error in VALIDATOR.iter_errors(tomllib.loads(text))]


def test_the_schema_is_a_schema():
    assert Draft7Validator(Draft7Validator.META_SCHEMA).is_valid(json_schema())


@pytest.mark.slow
@pytest.mark.parametrize("path", [*(VARIANTS / f"{name}.toml" for name in bundled_names()), SAMPLES / "family.toml"])
def test_bundled_and_written_files_are_accepted(path):
    variant = load_variant(path)
    kit = kit_files(variant, PrintSettings.of({"bleed": 2, "jokers": 3}))["variant.toml"].decode()
    for text in (
        path.read_text(encoding="utf-8"),
        kit,
        starter_text(variant, variant, "a.toml"),
        changes_text(variant, ""),
    ):
        assert errors(text) == []


@pytest.mark.parametrize("typed", ["hand = 9", "setup.hand = 0", 'snatch.keep = "x"', 'print.ink = "x"', "players = 1"])
def test_faults_are_marked(typed):
    assert errors(BASE + typed)


def test_the_manual_is_up_to_date():
    for path, text in fresh_docs().items():
        assert path.read_text(encoding="utf-8") == text, "Run: python -m tests.variant.regenerate_docs"
