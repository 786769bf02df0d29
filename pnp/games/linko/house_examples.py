"""Finding a moment at which each house rule and special card took effect, in games that the engine plays."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pnp.games.linko.bot_table import BotTable
from pnp.rulebook.house import printed_parts
from pnp_engine.core.house.parts import HouseRule, SpecialCard, Step
from pnp_engine.core.options import Rules
from pnp_engine.core.table import Event
from pnp_engine.games.linko import events
from pnp_engine.games.linko.rules import Card
from pnp_engine.games.linko.table import LinkoTable
from pnp_engine.games.linko.view import LinkoView

_SEED, _GAMES, _MOST_MOVES, _MOVES_A_GAME = 2, 12, 2400, 600
_FORBIDDING_MOVES = 150
# The random bot also tries what the others know to be bad.
_BOTS = ("casual", "random", "expert")

_EVENTS: dict[str, tuple[type[Event], ...]] = {
    "draw": (events.DrewFromDeck, events.DrewFromRow),
    "discard": (events.DiscardedCard,),
    "score": (events.Scored,),
    "skip": (events.WillSkip,),
    "drop": (events.Dropped,),
    "give": (events.Gave,),
    "take": (events.Took,),
    "swap": (events.Swapped,),
    "rotate": (events.Rotated,),
    "exchange": (events.DrewFromRow, events.PutInRow),
    "again": (events.WillRepeat,),
    "reverse": (events.Reversed,),
    "invert": (events.Inverted,),
    "refresh": (events.Refreshed,),
    "protect": (events.Protected,),
    "block": (events.Blocked,),
}
_ASIDES = (events.Reshuffled, events.Chose, events.Accepted, events.Exchanging)


@dataclass(frozen=True)
class Effect:
    """What one step did to one player, or with them."""

    verb: str
    # "you", "rival" or "other". Empty where it concerns the whole table.
    whom: str = ""
    # Each entry is one card, a bundle or a set.
    cards: list[list[Card]] = field(default_factory=list)
    points: int | None = None


@dataclass(frozen=True)
class Moment:
    effects: list[Effect]
    mine: list[Card] = field(default_factory=list)
    rivals: list[Card] = field(default_factory=list)
    # At its start, or in place of playing.
    in_turn: bool = False
    # At the end of the game.
    stack: list[list[Card]] = field(default_factory=list)
    hand: list[Card] = field(default_factory=list)


@dataclass
class HouseExamples:
    # By rule.NAME or card.NAME. One that never came up in full is left out.
    moments: dict[str, Moment] = field(default_factory=dict)
    # The games that were finished, each with the points that rules and cards gave, by seat.
    endings: list[tuple[LinkoView, Counter[int]]] = field(default_factory=list)


def find_house_examples(rules: Rules, players: int) -> HouseExamples:
    found, parts = HouseExamples(), {part.key: part for part in printed_parts(rules.house) if part.steps}
    for key in [key for key, part in parts.items() if part.steps[0].verb == "forbid"]:
        del parts[key]
        if cards := _forbidden_set(rules, players, key):
            found.moments[key] = Moment([Effect("forbid")], cards)
    moves = 0
    for number in range(_GAMES):
        if moves >= _MOST_MOVES or found.moments.keys() >= parts.keys():
            break
        table = BotTable(rules, players, _SEED, number)
        history = _play(table, _BOTS[number % len(_BOTS)])
        moves += len(table.moves)
        last = table.view(None)
        for key, moment in _moments(history, parts, last):
            found.moments[key] = min(found.moments.get(key, moment), moment, key=_awkwardness)
        if table.end:
            points = Counter[int]()
            for event in history:
                if isinstance(event, events.Scored):
                    points[event.seat] += event.points
            found.endings.append((last, points))
    return found


def _play(table: LinkoTable, bot: str) -> list[Event]:
    history = list(table.opening)
    while not table.end and len(table.moves) < _MOVES_A_GAME:
        history += table.apply(table.suggest(bot))
    return history


def _forbidden_set(rules: Rules, players: int, key: str) -> list[Card]:
    """One that is open in the same position without the rule."""
    table, free = (LinkoTable(one, players, _SEED) for one in (rules, rules.undo(key)))
    while not table.end and len(table.moves) < _FORBIDDING_MOVES:
        allowed, open_moves = table.legal(), free.legal()
        if sets := [move["play"] for move in open_moves if move.get("play") and move not in allowed]:
            return list(min(sets, key=lambda cards: abs(len(cards) - 2)))
        if (move := table.suggest("casual")) not in open_moves:
            break
        table.apply(move)
        free.apply(move)
    return []


def _moments(
    history: Sequence[Event], parts: dict[str, HouseRule | SpecialCard], last: LinkoView
) -> Iterator[tuple[str, Moment]]:
    stacks: list[list[list[Card]]] = [[] for _ in range(last.players)]
    laid: list[Card] = []
    lost: list[Card] = []
    mover = 0
    for at, event in enumerate(history):
        match event:
            case events.Played():
                mover, laid = event.seat, event.cards
                stacks[mover].append(laid)
            case events.Snatched():
                lost = stacks[event.victim].pop()
            case events.Dropped():
                stacks[event.seat].pop()
            case events.Fired() | events.PlayedCard():
                part = parts.get(f"rule.{event.rule}" if isinstance(event, events.Fired) else f"card.{event.card}")
                # A card that has only a text is played too, and has nothing to picture.
                if part is None:
                    continue
                is_alone = isinstance(event, events.PlayedCard) and event.turn is not None
                rival = event.rival if isinstance(event, events.Fired) else mover if part.when == "threat" else None
                # A card that is played alone for want of a set shows nothing of how it is meant to be played.
                if is_alone != (isinstance(part, SpecialCard) and part.when == "instead"):
                    continue
                if not (effects := _effects(part, history[at + 1 :], event.seat, rival, last)):
                    continue
                match part.when:
                    case "play" | "miss":
                        yield part.key, Moment(effects, laid)
                    case "threat":
                        yield part.key, Moment(effects, stacks[event.seat][-1], laid)
                    case "snatch":
                        yield part.key, Moment(effects, laid, lost)
                    case "scoring" | "scoring-set":
                        hand = last.hands[event.seat] if part.when == "scoring" else []
                        yield part.key, Moment(effects, stack=last.stacks[event.seat], hand=hand)
                    case _:
                        yield part.key, Moment(effects, in_turn=part.when != "start" and not is_alone)


def _effects(
    part: HouseRule | SpecialCard, following: Sequence[Event], seat: int, rival: int | None, last: LinkoView
) -> list[Effect]:
    """Empty unless every step did something."""
    waiting = deque(event for event in following if not isinstance(event, _ASIDES))
    effects: list[Effect] = []
    # The end of a game tells only the sum of a rule's steps.
    for step in part.steps[:1] if part.when.startswith("scoring") else part.steps:
        if step.verb == "end":
            ended = last.end == "rule" and all(isinstance(event, events.Fired | events.Scored) for event in waiting)
            return [*effects, Effect("end")] if ended else []
        by_seat = _taken_by(step, waiting, seat)
        if not by_seat:
            return []
        for other, told in by_seat.items():
            whom = "" if other is None else "you" if other == seat else "rival" if other == rival else "other"
            points = told[0].points if isinstance(told[0], events.Scored) else None
            if points == 0 and step.amount:
                return []
            effects.append(Effect(step.verb, whom, list(filter(None, map(_cards, told))), points))
    return effects


def _taken_by(step: Step, waiting: deque[Event], seat: int) -> dict[int | None, list[Event]]:
    """Takes a step's events from the front, by the seat that they concern."""
    most = 2 if step.verb == "exchange" else step.amount if step.verb in ("draw", "discard", "give", "take") else 1
    by_seat: dict[int | None, list[Event]] = {}
    while waiting and isinstance(event := waiting[0], _EVENTS[step.verb]):
        other: int | None = getattr(event, "other", getattr(event, "seat", None))
        if step.verb in ("rotate", "refresh", "block", "protect"):
            other = None
        is_named = other is None or step.who == "all" or (other == seat) == (step.who == "you")
        is_one_too_many = step.who not in ("all", "others") and by_seat and other not in by_seat
        if not is_named or is_one_too_many or len(by_seat.get(other, ())) == most:
            break
        by_seat.setdefault(other, []).append(waiting.popleft())
    return by_seat if all(len(told) == most for told in by_seat.values()) else {}


def _cards(event: Event) -> list[Card]:
    if isinstance(event, events.DrewFromRow | events.Dropped):
        return event.cards
    card: Card | None = getattr(event, "card", None)
    return [] if card is None else [card]


def _awkwardness(moment: Moment) -> int:
    """Pairs show best what a set is, and a few cards make a better picture than many."""
    sets = sum(abs(len(cards) - 2) for cards in (moment.mine, moment.rivals) if cards)
    return sets + abs(sum(map(len, moment.stack)) + len(moment.hand) - 10)
