"""Finding the rulebook's examples in games that the engine plays under the variant's own rules."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from pnp_engine.linko.notation import Card
from pnp_engine.linko.rules import JOKER_NAME
from pnp_engine.linko.table import LinkoTable
from pnp_engine.options import Rules

_SEED, _GAMES, _MOST_TURNS = 1, 10, 350
# More cards than this make a poor picture.
_LARGEST_SET, _LONGEST_ROW, _MOST_SCORED = 4, 12, 26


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
    hand: list[Card]
    points: int


@dataclass
class Examples:
    """An example that never came up in play is left out."""

    opening: LinkoTable
    comparisons: dict[str, Comparison] = field(default_factory=dict)
    draws: Draws | None = None
    scoring: Scoring | None = None


@lru_cache(maxsize=4)
def find_examples(rules: Rules, players: int) -> Examples:
    found = Examples(LinkoTable(rules, players, _SEED))
    turns = 0
    for number in range(_GAMES):
        table = LinkoTable(rules, players, _SEED, number)
        while not table.end and turns < _MOST_TURNS:
            _watch_turn(table, "expert" if number % 2 else "casual", found)
            turns += 1
        table.finish(["casual"] * players)
        found.scoring = found.scoring or next(_scorings(table), None)
    return found


def _watch_turn(table: LinkoTable, bot: str, found: Examples) -> None:
    mover, turn = table.mover, table.turns
    neighbour = (mover + 1) % table.players
    stack, ghost, row = table.stack(neighbour), table.ghost, table.row
    first = len(table.moves)
    while not table.end and ("play" not in (move := table.suggest(bot)) or table.turns == turn):
        table.apply(move)
    moves = table.moves[first:]
    mine = moves[0]["play"]
    # A last set may snatch nothing, and the end may cut a turn short.
    if table.end or not table.hand(mover) or not 0 < len(mine) <= _LARGEST_SET:
        return
    for group in (move["ghost"] for move in moves if "ghost" in move):
        _offer(found, "ghost", Comparison(mine, [group] * ghost.count(group)))
    if not stack or len(stack[-1]) > _LARGEST_SET or JOKER_NAME in stack[-1]:
        return
    theirs, snatched = stack[-1], len(table.stack(neighbour)) < len(stack)
    if kind := _kind(table.rules, mine, theirs, snatched):
        _offer(found, kind, Comparison(mine, theirs))
    draws = [move["draw"] for move in moves if move.get("seat") == neighbour and "draw" in move]
    if draws and 0 < len(row) <= _LONGEST_ROW and not any("ghost" in move for move in moves):
        shown = Draws(row, [None if draw == "deck" else draw for draw in draws])
        found.draws = max(found.draws or shown, shown, key=_variety)


def _kind(rules: Rules, mine: list[Card], theirs: list[Card], snatched: bool) -> str | None:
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
    """Pairs show best what a set is."""
    best = found.comparisons.get(kind, comparison)
    found.comparisons[kind] = min(best, comparison, key=lambda one: abs(len(one.theirs) - 2) + abs(len(one.mine) - 2))


def _variety(draws: Draws) -> tuple[int, int]:
    return len({place is None for place in draws.taken}), -abs(len(draws.taken) - 2)


def _scorings(table: LinkoTable) -> Iterator[Scoring]:
    """Of seats with cards in both places, and with no points but those of their cards."""
    bonuses = (*table.rules.numbers("score.seat_bonus"), *[0] * table.players)
    for seat, points in enumerate(table.result()[0]):
        stack, hand = table.stack(seat), table.hand(seat)
        # With a final round, a player who went out first may hold cards again.
        maybe_out = table.rules["end.final_round"] and table.rules["score.going_out"]
        if stack and hand and not maybe_out and sum(map(len, stack)) + len(hand) <= _MOST_SCORED:
            yield Scoring(stack, hand, points - bonuses[seat])
