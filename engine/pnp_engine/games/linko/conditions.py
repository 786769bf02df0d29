"""Reading the conditions of house rules. All that they ask about lies open, so bots can ask too."""

from pnp_engine.compiled.house import NO_MATCH, NO_NUMBER, RIVALS, Facts, holding
from pnp_engine.compiled.jit import inline, kernel, lowest_bit
from pnp_engine.games.linko.compiling import CompiledRules
from pnp_engine.games.linko.moves import PASS, card_of, jokers_of, rank_of, size_of
from pnp_engine.games.linko.state import JOKER, RUN, Board
from pnp_engine.games.linko.vocabulary import VOCABULARY

_VALUE, _SIZE, _JOKERS, _RUN, _HAND, _STACK, _SNATCHES, _SEAT, _ROUND = VOCABULARY.fact_codes(
    "value", "size", "jokers", "run", "hand", "stack", "snatches", "seat", "round"
)
_CONTESTS = VOCABULARY.condition("most").words
_OF_HAND, _OF_STACK, _OF_SNATCHES = map(_CONTESTS.index, ("hand", "stack", "snatches"))
# Each is followed by its other contests, and no other facts come after.
_MOST, _FEWEST = VOCABULARY.fact_codes(f"most {_CONTESTS[0]}", f"fewest {_CONTESTS[0]}")
_OWN = (1 << RIVALS) - 1


@kernel
def _amount(board: Board, seat: int, contest: int, coming: int) -> int:
    """As it would be after the play `coming`."""
    own = board.seats[seat]
    if contest == _OF_HAND:
        return own.hand_size - size_of(coming) - (card_of(coming) >= 0)
    if contest == _OF_STACK:
        return own.stack_size + size_of(coming)
    if contest == _OF_SNATCHES:
        return int(own.snatches)
    largest, cards = size_of(coming), own.top
    while cards.size:
        largest, cards = max(largest, cards.size), board.buried[cards.under]
    return largest


@kernel
def _read_contests(board: Board, facts: Facts, needs: int, offset: int, seat: int, coming: int) -> None:
    while needs:
        fact = _MOST + lowest_bit(needs)
        needs &= needs - 1
        contest, sign = (fact - _FEWEST, -1) if fact >= _FEWEST else (fact - _MOST, 1)
        own, alone = _amount(board, seat, contest, coming), True
        for other in range(board.players):
            alone &= other == seat or sign * own > sign * _amount(board, other, contest, PASS)
        facts.of[offset + fact] = alone


@inline
def _read(board: Board, facts: Facts, needs: int, offset: int, seat: int, cards: int, coming: int) -> None:
    own, rank, of = board.seats[seat], rank_of(cards), facts.of
    of[offset + _VALUE] = NO_MATCH if rank > RUN else NO_NUMBER if rank == JOKER else rank
    of[offset + _SIZE], of[offset + _JOKERS], of[offset + _RUN] = size_of(cards), jokers_of(cards), rank > RUN
    of[offset + _HAND] = own.hand_size - size_of(coming) - (card_of(coming) >= 0)
    of[offset + _STACK], of[offset + _SNATCHES] = own.stack_size + size_of(coming), own.snatches
    of[offset + _SEAT], of[offset + _ROUND] = seat + 1, own.rounds
    if needs >> _MOST:
        _read_contests(board, facts, needs >> _MOST, offset, seat, coming)


@kernel
def _holding(
    rules: CompiledRules, board: Board, facts: Facts, among: int, needs: int, seat: int, cards: int, coming: int
) -> int:
    _read(board, facts, needs & _OWN, 0, seat, cards, coming)
    return holding(rules.house, among, facts)


@kernel
def read_rival(rules: CompiledRules, board: Board, facts: Facts, event: int, rival: int, cards: int) -> None:
    """Comes before `firing`, at an event that has a rival."""
    _read(board, facts, rules.house.needs[event] >> RIVALS, RIVALS, rival, cards, PASS)


@inline
def firing(
    rules: CompiledRules, board: Board, facts: Facts, event: int, used: int, seat: int, cards: int, coming: int
) -> int:
    """A mask of the rules that fire for a seat whose set is `cards`, were it first to make the play `coming`."""
    among = rules.house.rules_at[event] & ~used & rules.rules_for[rank_of(cards)]
    return _holding(rules, board, facts, among, rules.house.needs[event], seat, cards, coming) if among else 0


@inline
def is_forbidden(rules: CompiledRules, board: Board, facts: Facts, move: int) -> bool:
    house = rules.house
    among = house.forbidding & rules.rules_for[rank_of(move)]
    if not among or not size_of(move):
        return False
    return _holding(rules, board, facts, among, house.forbidding_needs, board.seat, move, move) != 0
