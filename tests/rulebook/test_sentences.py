"""Every word of every game's house rules has its sentence, in every language."""

import re
import subprocess
import sys
from dataclasses import replace
from functools import cache

import pytest

from pnp._resources import TEMPLATES
from pnp.games import edition
from pnp.text.catalog import load_language
from pnp.text.language import PLACEHOLDER, Language
from pnp.text.sources import source_entries
from pnp.text.tags import LANGUAGES
from pnp.variant.loading import load_variant
from pnp_engine.core.house.reading import read_house
from pnp_engine.games.registry import GAMES
from tests.rulebook.forms import card_forms, keyed, rule_forms

# Conditions on the one card that was played, which mean the same with and without `rival.`.
SAME_FOR_BOTH = {"cool-runnings": ("attack", "steps")}


class Listening(Language):
    """English, which notes the catalog entries that are asked for."""

    def pattern(self, sentence):
        self.messages[sentence] = ()
        return sentence

    def plural_pattern(self, singular, plural, count):
        self.messages[singular] = ()
        return singular if abs(count) == 1 else plural


@cache
def every_part(game):
    vocabulary = GAMES[game].vocabulary
    forms = [("rule", form) for form in rule_forms(vocabulary)] + [("card", form) for form in card_forms(vocabulary)]
    return list(dict.fromkeys(read_house(keyed(kind, "a", form), vocabulary).parts[0] for kind, form in forms))


def tell_all(game, language):
    variant = load_variant(game)
    tell = edition(variant.game).tell
    return {part: tell(variant, part, language) for part in every_part(game)}


@cache
def entries_used(game):
    language = Listening()
    tell_all(game, language)
    return set(language.messages)


def meaning(game, part):
    # To score 0 is to do nothing, and the rulebook says it that way.
    part = replace(part, steps=tuple(step for step in part.steps if (step.verb, step.amount) != ("score", 0)))
    if not getattr(part, "conditions", ()):
        return part
    same = SAME_FOR_BOTH.get(game, ())
    return replace(part, conditions=[replace(one, rival=one.rival and one.word not in same) for one in part.conditions])


def told(changes):
    variant = load_variant("linko")
    variant = replace(variant, rules=variant.rules.replace(changes))
    return edition(variant.game).tell(variant, variant.rules.house.parts[0], Language())


@pytest.mark.parametrize("game", GAMES)
def test_the_forms_hold_every_word(game):
    vocabulary, parts = GAMES[game].vocabulary, every_part(game)
    assert {part.when for part in parts} == {event.name for event in vocabulary.events}
    assert {step.verb for part in parts for step in part.steps} == {word.name for word in vocabulary.steps}
    conditions = {condition.word for part in parts for condition in getattr(part, "conditions", ())}
    assert conditions == {word.name for word in vocabulary.conditions}


@pytest.mark.parametrize("game", GAMES)
def test_every_form_has_sentences_from_the_catalog(game):
    for part, words in tell_all(game, Language()).items():
        assert words.when and len(words.steps) == max(1, len(part.steps)) and all(words.steps + words.conditions)
        assert not PLACEHOLDER.search(" ".join(words.sentences))
    assert entries_used(game) <= {entry.source for entry in source_entries()}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "en"])
def test_every_language_has_every_sentence(game, code):
    assert not entries_used(game) - set(load_language(code).messages)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("code", LANGUAGES)
def test_different_rules_never_read_alike(game, code):
    read = {}
    for part, words in tell_all(game, load_language(code)).items():
        assert read.setdefault(words.sentences, meaning(game, part)) == meaning(game, part)


@pytest.mark.parametrize(
    ("form", "text"),
    [
        ({"value": 7, "do": "reverse"}, "When you play a set of 7s: The direction of play turns round."),
        ({"value": [11, "2-4", "12+"], "do": "skip"}, "whose value is 2 to 4, 11 or at least 12: You miss a turn."),
        ({"value": [1, "X"], "do": "skip"}, "If your set is jokers alone, or its value is 1:"),
        ({"hand": "0-1", "do": "may draw 1"}, "If you hold at most 1 card: You may draw 1 card."),
        ({"do": ["score -1", "next scores 0"]}, "When you play a set: You lose 1 point."),
        ({"do": "all draw 2 from row"}, "Every player draws 2 cards. They may draw only from the row."),
        ({"size": 1, "do": "forbid"}, "When you want to play a set: If the number of cards in your set is 1:"),
    ],
)
def test_how_rules_read(form, text):
    assert text in " ".join(told(keyed("rule", "a", form)).sentences)


@pytest.mark.parametrize("path", sorted(TEMPLATES.glob("*.md.j2")), ids=lambda path: path.name)
def test_every_templates_sentences_reach_the_catalogs(path):
    written = set(re.findall(r'\b_\("([^"]*)"', path.read_text(encoding="utf-8")))
    assert written and written <= {entry.source for entry in source_entries()}


def test_telling_a_rule_loads_no_engine():
    code = (
        "import sys, pnp.games.linko.edition, pnp.games.cool_runnings.edition;"
        "sys.exit('numba' in sys.modules or 'numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
