"""Each event, condition, step, card and option of the house rules, in a position at a table."""

import pytest

from pnp_engine.games.linko.rules import LINKO
from pnp_engine.games.linko.table import LinkoTable
from tests.engine.linko.house_positions import POSITIONS
from tests.engine.linko.model import HOUSE_SITUATIONS, Model
from tests.engine.linko.position_script import play_out
from tests.engine.open_table import opened


class ModelAdapter:
    def __init__(self, position):
        self.model = Model(position.rules, position.players, position.deck, position.order)

    def apply(self, entry):
        self.model.apply(entry)

    def read(self, what):
        """One of legal, hands, stacks, banked, row, ghost, discards, turns, scores, winners and end."""
        found = getattr(self.model, what)
        return found() if callable(found) else found


class EngineAdapter:
    def __init__(self, position):
        self.table = opened(LinkoTable(LINKO.standard.replace(position.rules), position.players, deck=position.deck))
        self.done = 0

    def apply(self, entry):
        """Chance has only one outcome, which the table must have come to by itself."""
        if "seat" in entry:
            self.table.apply(entry)
        assert self.table.moves[self.done] == entry
        self.done += 1

    read = ModelAdapter.read
    model = property(lambda self: self.table)


@pytest.mark.parametrize("adapter", [ModelAdapter, EngineAdapter])
@pytest.mark.parametrize("position", POSITIONS, ids=lambda position: position.name)
def test_position(position, adapter):
    play_out(position, adapter)


def test_the_positions_show_every_situation_that_the_model_names():
    met = set()
    for position in POSITIONS:
        table = ModelAdapter(position)
        play_out(position, lambda _, table=table: table)
        met |= table.model.met
    assert HOUSE_SITUATIONS - met == set()


def test_each_word_of_the_vocabulary_is_in_a_position():
    houses = [LINKO.standard.replace(position.rules).house for position in POSITIONS]
    rules, vocabulary = [rule for house in houses for rule in house.rules], LINKO.vocabulary
    assert {rule.when for rule in rules} == {event.name for event in vocabulary.events}
    assert {one.word for rule in rules for one in rule.conditions} == {word.name for word in vocabulary.conditions}
    assert all(any(house.uses(step.name) for house in houses) for step in vocabulary.steps)
    assert {card.when for house in houses for card in house.cards} == set(vocabulary.card_events)
