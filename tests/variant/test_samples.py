"""Files of every format must read the same for good. Add samples, and never edit them."""

from dataclasses import replace

from pnp.variant.loading import load_variant
from pnp_engine.core.house.parts import Condition, HouseRule, Span, SpecialCard, Step
from pnp_engine.core.house.reading import is_house_key
from tests.variant.files import LATER, SAMPLES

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


CLUB = {
    "setup.hand": 9,
    "setup.seat_cards": (0, 1),
    "setup.pass": 2,
    "turn.runs": 3,
    "turn.refill": "each",
    "snatch.keep": "bank",
    "snatch.draws": 2,
    "teams.count": 2,
    "match.games": "each",
}
LUCKY = HouseRule("lucky-seven", "play", (Condition("value", False, (Span(7, 7),)),), None, (Step("reverse"),))


def test_club():
    variant = load_variant(LATER / "club.toml")
    assert {key: value for key, value in variant.changes.items() if not is_house_key(key)} == CLUB
    assert variant.rules.house.rules == (
        LUCKY,
        HouseRule(
            "big-sets", "scoring-set", (Condition("size", False, (Span(5, None),)),), None, (Step("score", amount=3),)
        ),
        HouseRule(
            "revenge",
            "threat",
            (Condition("value", True, (Span(1, 1), Span(11, 13), "X")),),
            "player",
            (Step("block", may=True), Step("draw", "rival", 1, "from deck")),
        ),
        HouseRule("shout", "play", (Condition("hand", False, (Span(1, 1),)),), None, ()),
    )
    assert variant.rules.house.cards == (
        SpecialCard("thief", "play", 3, (Step("take", "anyone", 2), Step("discard", amount=1, may=True))),
        SpecialCard("盾", "threat", 4, (Step("block"),)),
    )
    assert variant.house_texts == {
        "rule.shout.text": {"en": 'Shout "Linko!"', "de": "Ruf „Abluxxen!“"},
        "card.thief.title": {"en": "Thief", "zh-TW": "小偷"},
    }
    assert variant.theme == {"card.thief.colour": "#008080"}


def test_heir():
    variant = load_variant(LATER / "heir.toml")
    first, *_, last = rules = variant.rules.house.rules
    assert [rule.name for rule in rules] == ["lucky-seven", "revenge", "shout", "after-all"]
    assert first == replace(LUCKY, conditions=(Condition("value", False, (Span(7, None),)),))
    assert last == HouseRule("after-all", "miss", (), None, (Step("draw", "others", 1), Step("again")))
    assert [variant.rules[key] for key in ("match.games", "match.points", "card.thief.copies")] == [1, 50, 5]


def test_glacier():
    variant = load_variant(LATER / "glacier.toml")
    assert [variant.rules[key] for key in ("track.finish", "track.occupied", "ice.cubes")] == ["bounce", "bump", 2]
    hit = Condition("attack", False, ("salt", "hair-dryer"))
    assert variant.rules.house.parts == (
        HouseRule("frostbite", "hit", (hit,), None, (Step("move", "rival", -1),)),
        SpecialCard("hair-dryer", "", 0, (), {"moves": (1, 2, -1), "melts": 15, "cost": 4}),
        SpecialCard("switch", "instead", 2, (Step("trade places", "anyone"),)),
    )
