"""For each house rule and special card, a moment at which it acted in a few seeded games."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from pnp.rulebook.house import printed_parts
from pnp_engine.core.house.parts import Step
from pnp_engine.core.options import Rules
from pnp_engine.core.table import Event, Move
from pnp_engine.games.cool_runnings import events as kinds
from pnp_engine.games.cool_runnings.rules import Space
from pnp_engine.games.cool_runnings.table import CoolRunningsTable

_GAMES, _DECISIONS = 8, 250
_EFFECTS = (kinds.Slide, kinds.Bumped, kinds.Hit, kinds.Draw, kinds.Discarded, kinds.Handed, kinds.Stepped)
# They happen within a rule, and are not pictured.
_SILENT = (kinds.Shuffle, kinds.Consented, kinds.Chose, kinds.Eruption)
_MOST_EFFECTS = 6


@dataclass(frozen=True)
class Moment:
    # The card that set it off, with what that did first. Empty where no card did.
    cause: list[Event]
    effects: list[Event]
    track: list[Space]


class _Table(CoolRunningsTable):
    """It lists each position's moves once, for the choice and for the move."""

    _listed: tuple[int, list[tuple[Move, int]]] = -1, []

    def _options(self) -> list[tuple[Move, int]]:
        if self._listed[0] != len(self.moves):
            self._listed = len(self.moves), super()._options()
        return self._listed[1]


@lru_cache(maxsize=4)
def find_moments(rules: Rules, players: int) -> Mapping[str, Moment]:
    """By rule.NAME or card.NAME. One that never comes up, or does too much for a picture, has none."""
    wanted = {part.key: verbs for part in printed_parts(rules.house) if (verbs := _working(part.steps, rules))}
    found: dict[str, Moment] = {}
    for seed in range(_GAMES):
        if len(found) == len(wanted):
            break
        for key, moment in _moments(rules, *_played(rules, players, seed)):
            if key in wanted and wanted[key] <= set(map(_verb, moment.effects)):
                found.setdefault(key, moment)
    return found


def _working(steps: Sequence[Step], rules: Rules) -> set[str]:
    """The verbs that a whole example shows."""
    idle = () if rules["ice.dry"] else ("melt", "freeze")
    return {step.verb for step in steps if step.verb not in idle and (step.verb != "move" or step.amount)}


def _verb(effect: Event) -> str:
    match effect:
        case kinds.Stepped():
            return effect.verb
        case kinds.Handed():
            return "take" if effect.taken else "give"
    verbs: dict[type, str] = {kinds.Slide: "move", kinds.Hit: "suffer", kinds.Draw: "draw", kinds.Discarded: "discard"}
    return verbs.get(type(effect), "")


def _played(rules: Rules, players: int, seed: int) -> tuple[list[Event], list[Space]]:
    table, dice = _Table(rules, players, seed), random.Random(seed)
    view = table.view(None)
    events = list(table.opening)
    for _ in range(_DECISIONS):
        if table.end:
            break
        moves = table.legal()
        moves = [move for move in moves if _is_eager(move)] or moves
        events += table.apply(moves[int(dice.random() * len(moves))])
    return events, view.track


def _is_eager(move: Move) -> bool:
    return "take" not in move and move.get("may") is not False


def _moments(rules: Rules, events: Sequence[Event], track: list[Space]) -> Iterator[tuple[str, Moment]]:
    when = {rule.name: rule.when for rule in rules.house.rules}
    played: list[Event] = []
    for at, event in enumerate(events):
        match event:
            case kinds.Played():
                played = [event, *_following(events, at)]
                continue
            case kinds.PlayedSpecial(_, card, "instead" | "threat" as use):
                key, cause = f"card.{card}", [*played[: use == "threat"], event]
            case kinds.Fired(_, rule):
                key, cause = f"rule.{rule}", _cause(when[rule], played, events[at - 1])
            case _:
                continue
        following = _following(events, at)
        effects = [one for one in following if not isinstance(one, _SILENT)]
        cause = [one for one in cause if not isinstance(one, _SILENT)]
        after = at + 1 + len(following)
        # A game that ended here, or a cube that melted, would need more explaining.
        is_whole = after < len(events) and not isinstance(
            events[after], kinds.Melted | kinds.Restarted | kinds.Overshot
        )
        # So would a counter, without the attack before it.
        if isinstance(event, kinds.PlayedSpecial) and isinstance(cause[0], kinds.Played) and cause[0].use == "counter":
            continue
        if is_whole and 0 < len(effects) <= _MOST_EFFECTS and all(_is_plain(one) for one in (*cause, *effects)):
            yield key, Moment(cause, effects, track)


def _cause(when: str, played: list[Event], last: Event) -> list[Event]:
    match when, played, last:
        # After another rule, the last hit may be that rule's own.
        case "hit", [kinds.Played() as card, *_], kinds.Hit(seat, attack):
            return [card, last] if (seat, attack) == (card.target, card.card.attack) else [card]
    return played if when in ("move", "land") else played[:1] if when in ("threat", "hit", "counter") else []


def _following(events: Sequence[Event], at: int) -> list[Event]:
    """What the event at this place led to, up to the next card, rule or refill."""

    def belongs(event: Event) -> bool:
        return event.by_step if isinstance(event, kinds.Draw) else isinstance(event, _EFFECTS + _SILENT)

    return list(takewhile(belongs, (events[later] for later in range(at + 1, len(events)))))


def _is_plain(event: Event) -> bool:
    """Whether it did what a reader expects."""
    match event:
        case kinds.Slide():
            return not event.bounced and event.goal > 0
        case kinds.Draw():
            return event.count > 0
        case kinds.Stepped(verb="melt" | "freeze"):
            return event.tokens > 0
    return True
