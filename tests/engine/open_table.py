"""A table with all cards face up, whose view can be read as its attributes."""

from pnp.games.commentary import as_text
from pnp_engine.core.messages import ENGLISH


class Open:
    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        moment = len(self.moves), id(self._state)
        if getattr(self, "_viewed", None) != moment:
            self._viewed, self._view = moment, self.view(None)
        return getattr(self._view, name)

    def apply(self, move):
        events = super().apply(move)
        self.consequences = events[1:]
        return events

    def hand(self, seat):
        return self.hands[seat]

    def stack(self, seat):
        return self.stacks[seat]

    def result(self):
        return self.scores(), self.winners()


def opened(table):
    twin = object.__new__(type("OpenTable", (Open, type(table)), {}))
    vars(twin).update(vars(table))
    return twin


def told_by(narrator, table, move, names, viewer):
    events = [event.seen_by(viewer) for event in table.apply(move)]
    return said(narrator.tell(table.view(viewer), events, names))


def said(lines):
    return as_text(lines, ENGLISH)
