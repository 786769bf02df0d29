"""A step in everyday words is refused with the words that would do, and is never read as something else."""

import pytest

from pnp import BadInput, load_variant


def refusal(game, **fields):
    with pytest.raises(BadInput) as caught:
        load_variant(game, {f"rule.mine.{key}": value for key, value in fields.items()})
    return str(caught.value)


@pytest.mark.parametrize(
    ("game", "typed", "meant"),
    [
        ("linko", "Draw two cards", '"draw 2"'),
        ("linko", "Next player draws 2 cards.", '"next draws 2"'),
        ("linko", "everyone draws 1", '"all draw 1"'),
        ("linko", "everybody else picks up a card", '"others draw 1"'),
        ("linko", "The next player misses a turn", '"next skips"'),
        ("linko", "you lose 3 points", '"score -3"'),
        ("linko", "steal a card from someone", '"take 1 from anyone"'),
        ("linko", "play again", '"again"'),
        ("linko", "draw 2 and reverse", '["draw 2", "reverse"]'),
        ("cool-runnings", "move back 2", '"move -2"'),
        ("cool-runnings", "move three spaces forward", '"move 3"'),
    ],
)
def test_the_step_that_was_meant_is_suggested(game, typed, meant):
    assert f"Did you mean {meant}?" in refusal(game, do=typed)


@pytest.mark.parametrize("fields", [{"do": "everyone sings"}, {"when": "steal", "do": "again"}])
def test_a_word_that_only_looks_alike_is_not_suggested(fields):
    assert "Did you mean" not in refusal("linko", **fields)


def test_a_second_verb_does_not_silently_become_ones_own():
    assert 'Write "next skips" or "skip".' in refusal("linko", do="next draws 2, skips")
    steps = load_variant("linko", {"rule.mine.do": "next draws 2, skip"}).rules.house.rules[0].steps
    assert [step.who for step in steps] == ["next", "you"]
