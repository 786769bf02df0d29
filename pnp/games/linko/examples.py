"""Finding the rulebook's examples in games that the engine plays under the variant's own rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, takewhile

from pnp.games.linko.bot_table import BotTable
from pnp.games.linko.house_examples import Moment, find_house_examples
from pnp_engine.core.options import MAX_CARDS, Rules
from pnp_engine.core.table import Event
from pnp_engine.games.linko.events import (
    Blocked,
    Declined,
    DrewFromDeck,
    DrewFromRow,
    Dropped,
    Fired,
    Inverted,
    Played,
    PlayedCard,
    Reversed,
    Snatched,
    TookGroup,
)
from pnp_engine.games.linko.rules import Card, copies
from pnp_engine.games.linko.table import LinkoTable
from pnp_engine.games.linko.view import LinkoView
from pnp_engine.games.linko.vocabulary import JOKER_NAME

_SEED, _GAMES, _MOST_TURNS = 1, 10, 350
# More cards than this make a poor picture.
_LARGEST_SET, _LONGEST_ROW, _MOST_SCORED = 4, 12, 26
_STACKED, _MOST_SCORED_SETS = 3, 7
# Two draws, one from the row and one from the deck.
_BEST_VARIETY = 2, 0


@dataclass(frozen=True)
class Comparison:
    mine: list[Card]
    theirs: list[Card]


@dataclass(frozen=True)
class Draws:
    """The row before a player's draws, and what each draw took: a place, or None for the deck."""

    row: list[list[Card]]
    taken: list[list[Card] | None]


@dataclass(frozen=True)
class Scoring:
    stack: list[list[Card]]
    banked: list[Card]
    hand: list[Card]
    # Those of the cards alone.
    points: int
    # What they add up from: the stack, any banked cards, and the hand.
    terms: list[int]


@dataclass
class Examples:
    """An example that never came up in play is left out."""

    opening: LinkoView
    comparisons: dict[str, Comparison] = field(default_factory=dict)
    draws: Draws | None = None
    scoring: Scoring | None = None
    stack: list[list[Card]] | None = None
    bundle_row: list[list[Card]] | None = None
    # By rule.NAME or card.NAME.
    moments: dict[str, Moment] = field(default_factory=dict)


@lru_cache(maxsize=4)
def find_examples(rules: Rules, players: int) -> Examples:
    # House rules may act before the first decision, and the picture is of the deal.
    found = Examples(LinkoTable(rules.undo(*(rule.key for rule in rules.house.rules)), players, _SEED).view(None))
    turns = 0
    for number in range(_GAMES):
        table = BotTable(rules, players, _SEED, number)
        while not table.end and turns < _MOST_TURNS and not _is_complete(found, rules):
            _watch_turn(table, "expert" if number % 2 else "casual", found)
            turns += 1
        if _lacks_scoring(found, rules):
            table.finish(["casual"] * players)
            _offer_scorings(found, table.view(None), Counter())
        elif turns >= _MOST_TURNS or _is_complete(found, rules):
            break
    house = find_house_examples(rules, players)
    found.moments = house.moments
    for ending in house.endings if not found.scoring else ():
        _offer_scorings(found, *ending)
    found.comparisons.update(_rare_snatches(rules))
    return found


def _rare_snatches(rules: Rules) -> Iterator[tuple[str, Comparison]]:
    """Good players make these too seldom to wait for them. Each holds whatever the other options are."""
    if rules.house.uses("forbid"):
        return
    counts, largest = copies(rules), rules.number("turn.max_set") or MAX_CARDS
    lower, top = rules["snatch.value"] == "lower", rules.number("deck.values")
    best = (min if lower else max)(counts, default=0)
    if rules["turn.jokers_alone"] and (size := min(2, rules.number("deck.jokers"), counts.get(best, 0), largest)):
        yield "snatch-with-jokers-alone", Comparison([JOKER_NAME] * size, [best] * size)
    size = min(2, counts.get(1, 0), counts.get(top, 0), largest)
    if rules["snatch.ones_beat_top"] and size and top > 1 and not lower:
        yield "snatch-with-ones", Comparison([1] * size, [top] * size)
    length = rules.number("turn.runs")
    for first in counts if 1 < length <= largest else ():
        low, high = range(first, first + length), range(first + 1, first + length + 1)
        if Counter([*low, *high]) <= Counter(counts):
            yield "snatch-run", Comparison([*(low if lower else high)], [*(high if lower else low)])
            return


def _lacks_scoring(found: Examples, rules: Rules) -> bool:
    return not (found.scoring and all(_worth_showing(found.scoring))) and not rules.house.uses("score")


def _is_complete(found: Examples, rules: Rules) -> bool:
    """Whether no further turn could add an example or give a better one."""
    if _lacks_scoring(found, rules) or not found.draws or _variety(found.draws) < _BEST_VARIETY:
        return False
    # Two sets of different sizes cannot both be pairs.
    best = {"snatch": 0, "wrong-value": 0, "wrong-size": 1, "snatch-with-joker": 0}
    best |= {"ghost": 0} if rules["setup.ghost"] else {}
    return all(kind in found.comparisons and _oddness(found.comparisons[kind]) <= best[kind] for kind in best)


def _watch_turn(table: BotTable, bot: str, found: Examples) -> None:
    # The view of a seat that waits is the quickest, and has all that lies open.
    before = table.view((table.seat + 1) % table.players)
    neighbour = (before.mover + (1 if before.clockwise else -1)) % table.players
    _offer_table(found, before)
    events = list(table.apply(table.suggest(bot)))
    while not table.end and not {"play", "instead"} & (move := table.suggest(bot)).keys():
        events += table.apply(move)
    played = events[0]
    # A last set may snatch nothing, and the end may cut a turn short.
    if not isinstance(played, Played) or len(played.cards) > _LARGEST_SET or table.end:
        return
    if (
        not table.holds_cards(played.seat)
        or before.inverted
        or any(_upsets_comparison(one, table.rules) for one in events)
    ):
        return
    groups = [event.cards for event in events if isinstance(event, TookGroup)]
    for group in groups:
        _offer(found, "ghost", Comparison(played.cards, group))
    theirs = next(reversed(before.stacks[neighbour]), [])
    if not 0 < len(theirs) <= _LARGEST_SET or JOKER_NAME in theirs or before.protected[neighbour][-1]:
        return
    snatched = any(isinstance(event, Snatched) and event.victim == neighbour for event in events)
    if not snatched and table.rules["snatch.victims"] == "one" and any(isinstance(one, Snatched) for one in events):
        return
    if kind := _kind(table.rules, played.cards, theirs, snatched):
        _offer(found, kind, Comparison(played.cards, theirs))
    if not groups and (shown := _draws(events, before.row, neighbour, len(theirs))):
        found.draws = max(found.draws or shown, shown, key=_variety)


def _offer_table(found: Examples, view: LinkoView) -> None:
    for stack in view.stacks:
        shown = stack[-_STACKED:]
        fits = len(shown) > 1 and max(map(len, shown)) <= _LARGEST_SET
        if fits and (not found.stack or _shows_sets(shown) > _shows_sets(found.stack)):
            found.stack = shown
    if not found.bundle_row and len(view.row) <= _LONGEST_ROW and any(len(cards) > 1 for cards in view.row):
        found.bundle_row = view.row


def _shows_sets(stack: list[list[Card]]) -> tuple[int, bool, int]:
    return len(stack), len(stack[-1]) == 2, len({len(cards) for cards in stack})


def _upsets_comparison(event: Event, rules: Rules) -> bool:
    if isinstance(event, Reversed):
        return rules["snatch.victims"] == "left"
    is_declined = isinstance(event, Declined) and event.question == "snatch"
    return is_declined or isinstance(event, Blocked | Dropped | Inverted)


def _draws(events: Sequence[Event], row: list[list[Card]], seat: int, lost: int) -> Draws | None:
    """If there was one for each card lost, and nothing else changed the row."""
    plain = takewhile(lambda event: not isinstance(event, Fired | PlayedCard), events)
    draws = [event for event in plain if isinstance(event, DrewFromDeck | DrewFromRow) and event.seat == seat]
    taken = [draw.cards if isinstance(draw, DrewFromRow) else None for draw in draws]
    # A bundle would look like one draw too many.
    was_there = all(len(place) == 1 and taken.count(place) <= row.count(place) for place in taken if place)
    return Draws(row, taken) if len(taken) == lost and was_there and 0 < len(row) <= _LONGEST_ROW else None


def _is_run(cards: list[Card]) -> bool:
    return len({*cards} - {JOKER_NAME}) > 1


def _kind(rules: Rules, mine: list[Card], theirs: list[Card], snatched: bool) -> str | None:
    if _is_run(mine) or _is_run(theirs):
        return None
    if JOKER_NAME in mine:
        needed = len(mine) == len(theirs) and mine.count(JOKER_NAME) == 1 < len(mine)
        return "snatch-with-joker" if snatched and needed else None
    if snatched:
        return "snatch"
    if len(mine) == len(theirs):
        return "wrong-value"
    # The size is the lesson only where the value would have won.
    better = (int(mine[0]) < int(theirs[0])) if rules["snatch.value"] == "lower" else (int(mine[0]) > int(theirs[0]))
    too_large = len(mine) > len(theirs)
    return "wrong-size" if better and too_large == (rules["snatch.count"] == "same") else None


def _offer(found: Examples, kind: str, comparison: Comparison) -> None:
    found.comparisons[kind] = min(found.comparisons.get(kind, comparison), comparison, key=_oddness)


def _oddness(comparison: Comparison) -> int:
    """Pairs show best what a set is."""
    return abs(len(comparison.theirs) - 2) + abs(len(comparison.mine) - 2)


def _variety(draws: Draws) -> tuple[int, int]:
    return len({place is None for place in draws.taken}), -abs(len(draws.taken) - 2)


def _offer_scorings(found: Examples, view: LinkoView, by_house: Counter[int]) -> None:
    known = [found.scoring] if found.scoring else []
    found.scoring = max([*known, *_scorings(view, by_house)], key=_worth_showing, default=None)


def _worth_showing(scoring: Scoring) -> tuple[bool, ...]:
    """A game that went well enough, with something left in hand."""
    played = sum(map(len, scoring.stack)) + len(scoring.banked)
    fits_a_line = len(scoring.stack) <= _MOST_SCORED_SETS and len(scoring.hand) <= _MOST_SCORED_SETS
    return played > len(scoring.hand), len(scoring.stack) > 1, len(scoring.hand) > 1, fits_a_line


def _played_points(rules: Rules, cards: Sequence[Card]) -> int:
    top = rules.number("deck.values")
    values = (card if isinstance(card, int) else top + 1 for card in cards)
    return rules.number("score.played") * (sum(values) if rules["score.face_value"] else len(cards))


def _scorings(view: LinkoView, by_house: Counter[int]) -> Iterator[Scoring]:
    """Of seats with cards in both places, and with no points but those of their cards."""
    bonuses = (*view.rules.numbers("score.seat_bonus"), *[0] * view.players)
    for seat, points in enumerate(view.scores):
        stack, banked, hand = view.stacks[seat], view.banked[seat], view.hands[seat]
        # With a final round, a player who went out first may hold cards again.
        maybe_out = (view.rules["end.final_round"] or view.rules["end.last_turns"]) and view.rules["score.going_out"]
        if stack and hand and not maybe_out and sum(map(len, stack)) + len(banked) + len(hand) <= _MOST_SCORED:
            own = points - bonuses[seat] - by_house[seat]
            terms = [_played_points(view.rules, cards) for cards in (list(chain(*stack)), banked) if cards]
            yield Scoring(stack, banked, hand, own, [*terms, own - sum(terms)])
