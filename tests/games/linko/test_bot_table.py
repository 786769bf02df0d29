"""The short cuts in the search for examples change nothing that is found."""

import pytest

from pnp.games.linko import examples
from pnp.games.linko.bot_table import BotTable
from pnp.variant.loading import load_variant
from pnp_engine.core.errors import BadInput
from pnp_engine.games.linko.table import LinkoTable


@pytest.mark.parametrize("bot", ["random", "expert"])
def test_it_plays_as_the_engines_table_does(bot):
    rules = load_variant("linko-action", {"turn.runs": 3}).rules
    quick, plain = BotTable(rules, 3, 1, 0), LinkoTable(rules, 3, 1, 0)
    with pytest.raises(BadInput):
        quick.apply({"seat": 0, "play": [99]})
    while not plain.end:
        assert quick.apply(quick.suggest(bot)) == plain.apply(plain.suggest(bot))
    assert quick.record() == plain.record()


def test_a_search_that_stops_early_finds_what_a_full_one_does(monkeypatch):
    rules, search = load_variant("linko").rules, examples.find_examples.__wrapped__
    early = search(rules, 3)
    assert examples._is_complete(early, rules)
    monkeypatch.setattr(examples, "_is_complete", lambda *_: False)
    assert search(rules, 3) == early
