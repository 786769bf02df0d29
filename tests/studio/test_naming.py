"""On a page, options, flags, rules and cards go by their labels."""

from types import SimpleNamespace

import pytest

from pnp.jobs.drafting.naming import Naming
from pnp.results.wording import likely_cause
from pnp.text.speaker import Speaker, speaker_for
from pnp.variant.loading import load_variant
from pnp_engine.core.messages import Message

RULE = {"title": "Big {set}", "when": "play", "do": "draw 1"}


@pytest.mark.parametrize("language", ["en", "ar", "ja"])
def test_a_finding_names_a_rule_by_its_title_alone(language):
    variant, speaker = load_variant({"extends": "linko", "rule": {"big": RULE}}), speaker_for(language)
    cause = likely_cause(SimpleNamespace(cause="rule.big", key=None), variant.rules)
    assert "rule.big" in speaker.say(cause)
    assert "when =" in speaker.say(cause)
    naming = Naming.of(speaker, variant)
    for said in (naming.told(cause), naming.labelled(cause)):
        assert "Big {set}" in said
        assert "=" not in said
        assert "rule.big" not in said


def test_flags_and_options_go_by_their_labels():
    naming = Naming.of(Speaker(), load_variant("linko"), labels={"--paper": Message("Paper")})
    said = naming.labelled(Message("Change --paper, --other or {name}.", name="setup.hand"))
    assert said.startswith("Change “Paper”, --other or “")
    assert "setup.hand" not in said


def test_a_key_is_found_in_a_script_without_spaces_and_gets_that_languages_quotes():
    variant = load_variant({"extends": "linko", "rule": {"big": RULE, "泥棒": RULE | {"title": "どろぼう"}}})
    said = Naming.of(speaker_for("ja"), variant).labelled("原因はrule.bigとrule.泥棒です。")
    assert said == "原因は「Big {set}」と「どろぼう」です。"
