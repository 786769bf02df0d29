"""Which house rules hold at an event, and whom their steps are for. All of it is read from the open table."""

from pnp_engine.compiled.house import ALL, NEXT, NO_MATCH, RIVAL, RIVALS, YOU, begin, holding
from pnp_engine.compiled.jit import inline, kernel
from pnp_engine.games.cool_runnings.state import (
    COLD,
    HOT,
    NO_CARD,
    NOBODY,
    Board,
    CompiledRules,
    attack_of,
    is_racing,
    left_of,
    opponents,
    steps_of,
)
from pnp_engine.games.cool_runnings.words import (
    FACT_COUNT,
    FEWEST_HAND,
    FEWEST_PROGRESS,
    ITS_ATTACK,
    ITS_HAND,
    ITS_ROUND,
    ITS_SEAT,
    ITS_SPACE,
    ITS_STEPS,
    MOST_HAND,
    MOST_PROGRESS,
    ON_ICE,
    ON_LAVA,
    ON_NUMBER,
    ON_PLAIN,
    ON_START,
)


@inline
def _space_under(board: Board, seat: int) -> int:
    space = board.track[board.position[seat]]
    if not board.position[seat]:
        return ON_START
    return (
        ON_NUMBER if space.number else ON_LAVA if space.ground == HOT else ON_ICE if space.ground == COLD else ON_PLAIN
    )


@kernel
def _read_facts(board: Board, seat: int, first: int) -> None:
    facts, position, held = board.house.facts, board.position[seat], board.hand_size[seat]
    facts.of[first + ITS_ATTACK], facts.of[first + ITS_STEPS] = attack_of(board.house.card), steps_of(board.house.card)
    facts.of[first + ITS_SPACE], facts.of[first + ITS_HAND] = _space_under(board, seat), held
    facts.of[first + ITS_SEAT], facts.of[first + ITS_ROUND] = seat + 1, board.house.rounds[seat]
    ahead = behind = richest = poorest = True
    for other in range(board.players):
        if other != seat and is_racing(board, other):
            ahead, behind = ahead & (position > board.position[other]), behind & (position < board.position[other])
            richest, poorest = richest & (held > board.hand_size[other]), poorest & (held < board.hand_size[other])
    facts.of[first + MOST_PROGRESS], facts.of[first + FEWEST_PROGRESS] = ahead, behind
    facts.of[first + MOST_HAND], facts.of[first + FEWEST_HAND] = richest, poorest


@inline
def rival_of(board: Board, owner: int, seat: int) -> int:
    """Only an opponent who is still racing can be one."""
    return seat if seat != NOBODY and opponents(board, owner) >> seat & 1 else NOBODY


@kernel
def rules_holding(rules: CompiledRules, board: Board, event: int, owner: int, rival: int) -> int:
    open_rules = rules.house.rules_at[event] & ~board.house.agenda.used[owner]
    if not open_rules or not is_racing(board, owner):
        return 0
    if rules.house.needs[event]:
        _read_facts(board, owner, 0)
    if rules.house.needs[event] >> RIVALS:
        if rival_of(board, owner, rival) == NOBODY:
            for fact in range(FACT_COUNT):
                board.house.facts.of[RIVALS + fact] = NO_MATCH
        else:
            _read_facts(board, rival, RIVALS)
    return holding(rules.house, open_rules, board.house.facts)


@inline
def fire(rules: CompiledRules, board: Board, event: int, owner: int, rival: int) -> None:
    begin(
        board.house.agenda,
        owner,
        rival_of(board, owner, rival),
        NO_CARD,
        rules_holding(rules, board, event, owner, rival),
    )


@kernel
def subjects(board: Board, who: int, owner: int, rival: int) -> int:
    """For `anyone`, those who can be chosen."""
    if who == YOU:
        return 1 << owner
    if who == NEXT:
        return 1 << left_of(board, owner)
    if who == RIVAL:
        return 0 if rival_of(board, owner, rival) == NOBODY else 1 << rival
    return int(board.racing) if who == ALL else opponents(board, owner)
