"""A moment of a game as a strip of pictures: what happens above, and to whom below."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pnp.games.cool_runnings.art import pieces, track
from pnp.games.cool_runnings.moments import Moment
from pnp.paper.drawing import Drawing, place
from pnp.paper.layout import above, beside, no_wider
from pnp.paper.pictograms.scenes import BACKWARDS
from pnp.paper.press import Press
from pnp.rulebook.diagram import arrow, captioned, fan
from pnp.rulebook.house_material import step_icon
from pnp.rulebook.material import FIGURE_WIDTH
from pnp_engine.core.table import Event
from pnp_engine.games.cool_runnings import events as kinds
from pnp_engine.games.cool_runnings.rules import Card

_HEIGHT, _WIDTH, _IN_A_LINE = 20, 17, 5
# In place of a seat: an arrow between two players.
_TO = -1


@dataclass(frozen=True)
class Strips:
    press: Press
    accent: str
    card: Callable[[Card], Drawing]
    attack: Callable[[str], Drawing]
    back: Callable[[], Drawing]

    def drawing(self, moment: Moment) -> Drawing:
        panels = list(self._panels(moment))
        lines = []
        for first in range(0, len(panels), _IN_A_LINE):
            line = [part for panel in panels[first : first + _IN_A_LINE] for part in (self._then(), panel)]
            lines.append(no_wider(beside(line if first else line[1:], 0, top=True), FIGURE_WIDTH))
        return above(lines, 2)

    def _then(self) -> Drawing:
        return arrow(self.press, _HEIGHT, length=4)

    def _panels(self, moment: Moment) -> Iterator[Drawing]:
        for event in (*moment.cause, *moment.effects):
            picture, seats, words = self._shown(event, moment)
            room = Drawing(picture.width, _HEIGHT, (place(picture, 0, (_HEIGHT - picture.height) / 2),))
            players = beside([self._player(seat) for seat in seats], 0.4)
            yield captioned(self.press, above([room, players], 1), words, _WIDTH)

    def _player(self, seat: int) -> Drawing:
        return arrow(self.press, 8, length=3) if seat == _TO else pieces.piece(seat, self.press.settings.ink)

    def _shown(self, event: Event, moment: Moment) -> tuple[Drawing, list[int], str]:
        """A picture, the players in it and its caption."""
        language, ink = self.press.language, self.press.settings.ink
        _ = language.gettext
        match event:
            case kinds.Played(seat, card, "attack" | "counter" as use):
                return self.card(card), [seat], _("Attacks") if use == "attack" else _("Counters")
            case kinds.Played(seat, card) | kinds.PlayedSpecial(seat, card):
                # Translators: a verb below the picture of a card and of the player who plays it.
                return self.card(card), [seat], _("Plays")
            case kinds.Slide(seat, start, goal, skipped):
                steps = goal - start + (len(skipped) if goal < start else -len(skipped))
                # A space is shown where it sets the rule off. Elsewhere it would look like part of the effect.
                space = moment.track[goal - 1] if event in moment.cause else None
                picture = (
                    track.space(space, ink)
                    if space
                    else step_icon(BACKWARDS if steps < 0 else "move", self.accent, ink)
                )
                # Translators: below the picture of a piece that moves.
                return picture, [seat], _("Moves {steps}", steps=language.signed(steps))
            case kinds.Bumped(seat):
                return track.start(ink), [seat], _("Back to the start")
            case kinds.Hit(seat, attack):
                return self.attack(attack), [seat], _("Is hit")
            case kinds.Draw(seat, count):
                # Translators: below the picture of a player who draws this many cards.
                words = language.ngettext("Draws {count} card", "Draws {count} cards", count)
                return fan([self.back()] * count, 4, 22), [seat], words
            case kinds.Discarded(seat, card):
                # Translators: a verb below the picture of a card and of the player who discards it.
                return self.card(card), [seat], _("Discards")
            case kinds.Handed(seat, receiver):
                # Translators: below a card that goes from one player's hand to another's.
                return self.back(), [seat, _TO, receiver], _("Changes hands")
        assert isinstance(event, kinds.Stepped)
        seats = [event.owner, event.seat] if event.verb in ("swap", "trade places", "trade cubes") else [event.seat]
        return step_icon(event.verb, self.accent, ink), seats, self._caption(event)

    def _caption(self, step: kinds.Stepped) -> str:
        language = self.press.language
        _ = language.gettext
        if step.verb in ("melt", "freeze"):
            change = language.signed(step.tokens if step.verb == "freeze" else -step.tokens)
            return language.ngettext("{points} ice point", "{points} ice points", step.tokens, points=change)
        return {
            "skip": _("Misses a turn"),
            "again": _("Extra turn"),
            "reverse": _("Change of direction"),
            "block": _("Attack stopped"),
            # Translators: below two players who swap their hands of cards.
            "swap": _("Hands swapped"),
            # Translators: each player passes their hand of cards to the next.
            "rotate": _("Hands passed on"),
            "trade places": _("Places swapped"),
            "trade cubes": _("Ice swapped"),
        }[step.verb]
