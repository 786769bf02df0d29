"""Variants that are labelled broken, sound or playable. The labels and their reasons are model-made."""

import json
from pathlib import Path

from pnp import load_variant

CASES = json.loads(Path(__file__).with_name("verdict-cases.json").read_text(encoding="utf-8"))


def variant_of(case, more=None):
    return load_variant(case["game"], case["changes"] | (more or {}), case["players"])


def labelled(label):
    return [case for case in CASES if case["expected"] == label]
