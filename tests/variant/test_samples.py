"""Files of format 1 must read the same for good. Add samples, and never edit them."""

from pnp.variant.loading import load_variant
from tests.variant.files import SAMPLES

FRIDAY = {
    "setup.hand": 9,
    "snatch.ones_beat_top": True,
    "snatch.keep": "never",
    "score.in_hand": -2,
    "score.seat_bonus": (0, 1, 2),
}


def test_least():
    variant = load_variant(SAMPLES / "least.toml")
    assert (variant.name, variant.title(), variant.players, variant.changes) == ("least", "Linko!", (2, 3, 4, 5), {})


def test_friday():
    variant = load_variant(SAMPLES / "friday.toml")
    assert (variant.title(), variant.players, variant.changes) == ("Friday “rules”", (3, 4), FRIDAY)
    assert variant.note() == "The winner shuffles.\nNo #phones."


def test_family():
    variant = load_variant(SAMPLES / "family.toml")
    assert (variant.name, variant.titles) == ("sunday", {"en": "Family", "zh-TW": "家庭版"})
    assert variant.changes == FRIDAY | {"deck.values": 6, "deck.copies": (10, 10, 10, 0, 10, 10)}
    assert variant.printing == {"lang": ["en", "zh-TW"], "paper": "letter", "layout": "duplex", "offset": [0.5, -1.0]}
    assert variant.theme == {"1": "#ff8800", "joker": "#008080", "back": "#102030"}


def test_hand_typed():
    variant = load_variant(SAMPLES / "hand-typed.toml")
    assert (variant.titles, variant.players, variant.printing["ink"]) == ({"de": "Kleine Runde"}, (2, 3), "grey")
    own = {"setup.hand": 7, "snatch.ones_beat_top": True, "snatch.value": "higher-or-equal", "turn.may_pass": True}
    assert variant.rules == load_variant("linko-mini").rules.replace(own)
