"""The course of a game under any rules: what comes after what, and where house rules fire.

`Course.stage` says where play goes on once the pending decision is made and the agenda is empty.
"""

from pnp_engine.compiled.house import begin, clear_agenda, is_busy
from pnp_engine.compiled.jit import extra, inline, kernel
from pnp_engine.core.game import TURN_CAP
from pnp_engine.games.linko.compiling import AT_MISS, AT_PLAY, AT_SNATCH, AT_START, AT_THREAT, AT_TURN, CompiledRules
from pnp_engine.games.linko.conditions import firing, read_rival
from pnp_engine.games.linko.hands import remove_face_down, take_unseen
from pnp_engine.games.linko.moves import (
    NO_ANSWER,
    PASS,
    beaten_seats,
    beats,
    card_of,
    exposed_rank,
    jokers_of,
    move_of,
    reach,
    rule_of,
    size_of,
)
from pnp_engine.games.linko.noting import PASSED_CARDS, SKIPPED, note
from pnp_engine.games.linko.options import Victims
from pnp_engine.games.linko.state import (
    ANSWER,
    ANYWHERE,
    BY_CAP,
    BY_HAND,
    CHOOSE,
    DRAW,
    FREE_DRAW,
    GHOST,
    GIVE,
    GOING,
    KEEP,
    MAX_HAPPENINGS,
    OVER,
    PLAY,
    SLOTS,
    SNATCH,
    SPECIAL,
    TAKE_BACK,
    State,
    add,
    ask,
    beside,
    clear,
    next_of,
)
from pnp_engine.games.linko.steps import DO_EXCHANGE, FETCHING, decide_in_step, discard, work
from pnp_engine.games.linko.turn import (
    ask_to_draw,
    draw,
    keep,
    lay,
    meets_ghost,
    offer_free_draw,
    snatch,
    take_back,
    take_group,
)

_PASSING, _STARTING, _GHOST, _AIMING, _THREAT, _ANSWER, _SNATCHING, _SETTLED = range(8)
_COMPARING, _FREE_DRAW, _TURN_END, _TURN_START, _PLAYING = range(8, 13)
# No piece of work notes more than every seat's skip and a few things besides.
_PAUSE_AT = MAX_HAPPENINGS // 2


@inline
def _take_up(state: State, seat: int, rival: int, cards: int, card: int, fired: int) -> bool:
    """Puts a special card's steps and those of the rules on the agenda. Returns whether there are any."""
    if card < 0 and not fired:
        return False
    begin(state.board.agenda, seat, rival, card, fired)
    course = state.board.course
    course.job, course.set_size, course.set_jokers = FETCHING, size_of(cards), jokers_of(cards)
    return True


@inline
def _fire(rules: CompiledRules, state: State, event: int, seat: int, cards: int, card: int) -> bool:
    board = state.board
    fired = firing(rules, board, state.facts, event, board.agenda.used[seat], seat, cards, PASS)
    return _take_up(state, seat, -1, cards, card, fired)


@kernel
def _fire_with_rival(
    rules: CompiledRules, state: State, event: int, seat: int, cards: int, rival: int, theirs: int
) -> bool:
    board = state.board
    read_rival(rules, board, state.facts, event, rival, theirs)
    fired = firing(rules, board, state.facts, event, board.agenda.used[seat], seat, cards, PASS)
    return _take_up(state, seat, rival, cards, -1, fired)


@kernel
def _before_first_turn(rules: CompiledRules, state: State) -> bool:
    board, course = state.board, state.board.course
    if course.stage == _PASSING:
        while course.starting < board.players and state.passing[course.starting].size == rules.setup.pass_:
            course.starting += 1
        if course.starting < board.players:
            return ask(board, GIVE, course.starting)
        if rules.setup.pass_:
            note(state, PASSED_CARDS, 0, 0, rules.setup.pass_)
            for seat in range(board.players):
                for card in range(SLOTS):
                    for _ in range(state.passing[seat].count[card]):
                        take_unseen(rules, state, next_of(board, seat), card)
        course.stage, course.starting = _STARTING, 0
    while course.starting < board.players:
        course.starting += 1
        if _fire(rules, state, AT_START, course.starting - 1, PASS, -1):
            return True
    course.stage = _TURN_START
    _pass_turn_to(state, 0)
    return True


@inline
def _pass_turn_to(state: State, seat: int) -> None:
    course = state.board.course
    while course.skips >> seat & 1:
        course.skips ^= 1 << seat
        note(state, SKIPPED, seat, 0, 0)
        seat = next_of(state.board, seat)
    state.board.mover = seat


@inline
def _end_turn(rules: CompiledRules, state: State) -> bool:
    board, course = state.board, state.board.course
    if board.first_out < 0 and not board.seats[board.mover].hand_size:
        board.first_out, course.last_step = board.mover, 1 if rules.end.final_round else course.direction
        later = board.players - 1 - board.mover
        course.last_turns = later if rules.end.final_round else (board.players - 1) * rules.end.last_turns
    if board.first_out >= 0 and not course.last_turns:
        board.phase, board.end = OVER, BY_HAND
    elif board.turns >= TURN_CAP:
        board.phase, board.end = OVER, BY_CAP
    elif board.first_out >= 0:
        board.mover, course.last_turns = beside(board, board.mover, course.last_step), course.last_turns - 1
    elif not course.again:
        _pass_turn_to(state, next_of(board, board.mover))
    return board.phase != OVER


@inline
def _finds_victim(rules: CompiledRules, state: State) -> bool:
    board = state.board
    while board.victims_left:
        board.victims_left -= 1
        board.victim = beside(board, board.victim, board.course.victim_step)
        rank, size = exposed_rank(board, board.mover, board.victim), board.seats[board.victim].top.size
        if beats(rules, board, board.laid.rank, board.laid.size, rank, size):
            return True
    return False


@inline
def _advance(rules: CompiledRules, state: State) -> bool:
    """Goes from stage to stage until rules fire, a decision is due or a snatch begins."""
    board, course, rules_at = state.board, state.board.course, rules.house.rules_at
    mover, victim = int(board.mover), int(board.victim)
    if course.stage <= _STARTING:
        return _before_first_turn(rules, state)
    if course.stage == _GHOST:
        course.stage = _AIMING
        if meets_ghost(rules, board):
            return ask(board, GHOST, mover)
    if course.stage == _AIMING:
        course.stage, course.victim_step = _COMPARING, course.direction
        board.victim, board.victims_left = mover, reach(rules, board)
        if rules.snatch.victims == Victims.ONE and beaten_seats(rules, board, mover, move_of(board.laid)):
            return ask(board, CHOOSE, mover)
    if course.stage == _THREAT:
        course.stage, course.blocked = _ANSWER, False
        top = move_of(board.seats[victim].top)
        if rules_at[AT_THREAT] and _fire_with_rival(rules, state, AT_THREAT, victim, top, mover, move_of(board.laid)):
            return True
    if course.stage == _ANSWER:
        course.stage = _SNATCHING
        if rules.house.cards_at[AT_THREAT] and not course.blocked:
            return ask(board, ANSWER, victim)
    if course.stage == _SNATCHING:
        course.stage = _COMPARING if course.blocked else _SETTLED
        if not course.blocked and not snatch(rules, state, True):
            return False
        if state.stepping:
            return True
    if course.stage == _SETTLED:
        course.stage = _COMPARING
        laid, lost = move_of(board.laid), move_of(board.snatched)
        if rules_at[AT_SNATCH] and _fire_with_rival(rules, state, AT_SNATCH, mover, laid, victim, lost):
            return True
    if course.stage == _COMPARING:
        if _finds_victim(rules, state):
            course.stage = _THREAT
            return ask(board, SNATCH, mover) if rules.snatch.optional else True
        course.stage = _FREE_DRAW if board.missed and board.seats[mover].hand_size else _TURN_END
        if course.stage == _FREE_DRAW and _fire(rules, state, AT_MISS, mover, move_of(board.laid), -1):
            return True
    if course.stage == _FREE_DRAW:
        course.stage = _TURN_END
        if rules.turn.free_draw:
            return offer_free_draw(board)
    if course.stage == _TURN_END:
        course.stage = _TURN_START
        if not _end_turn(rules, state):
            return False
    if course.stage == _TURN_START:
        course.stage, course.again, course.going_out = _PLAYING, False, False
        board.seats[board.mover].rounds += 1
        if _fire(rules, state, AT_TURN, board.mover, PASS, -1):
            return True
    return ask(board, PLAY, board.mover)


@inline
def _go_on(rules: CompiledRules, state: State) -> None:
    board = state.board
    while board.phase == GOING:
        if state.stepping and (state.shuffle_count or state.has_taken or state.happening_count >= _PAUSE_AT):
            return
        if is_busy(board.agenda):
            work(rules, state)
        else:
            _advance(rules, state)


@extra
@kernel
def go_on(rules: CompiledRules, state: State) -> None:
    """Plays on to the next decision. With `stepping` it may pause before that, and is then called again."""
    _go_on(rules, state)


@extra
@kernel
def open_course(state: State) -> None:
    """Comes after the deal. Then `go_on` leads to the first decision."""
    board, course = state.board, state.board.course
    course.stage, course.direction, course.starting, course.skips, course.going_out = _PASSING, 1, 0, 0, False
    clear_agenda(board.agenda)
    for seat in range(board.players):
        clear(state.passing[seat])
        clear(state.banked[seat])
        own = board.seats[seat]
        own.stack_size = own.snatches = own.rounds = own.rule_points = 0
    if board.phase != OVER:
        board.phase = GOING


@inline
def _play(rules: CompiledRules, state: State, move: int) -> bool:
    board, course, card, mover = state.board, state.board.course, card_of(move), int(state.board.mover)
    board.turns += 1
    course.stage = _TURN_END
    if move == PASS:
        return ask_to_draw(board, mover, 1, ANYWHERE)
    if rule_of(move) >= 0:
        return _take_up(state, mover, -1, PASS, -1, 1 << rule_of(move))
    if size_of(move):
        lay(rules, state, move, True)
    if card >= 0:
        discard(rules, state, mover, SPECIAL + card)
    course.going_out = not board.seats[mover].hand_size and not rules.end.last_play_snatches
    if size_of(move):
        course.stage, board.missed = _TURN_END if course.going_out else _GHOST, True
        _fire(rules, state, AT_PLAY, mover, move, card)
    elif not rules.house.cards_at[AT_THREAT] >> card & 1:
        _take_up(state, mover, -1, PASS, card, 0)
    return True


@kernel
def _decide_seldom(rules: CompiledRules, state: State, move: int) -> bool:
    board, course = state.board, state.board.course
    if is_busy(board.agenda):
        return decide_in_step(rules, state, move)
    if board.phase == GHOST:
        return take_group(rules, state, move)
    if board.phase == CHOOSE:
        board.victim, board.victims_left = beside(board, move, -course.victim_step), 1
    elif board.phase == SNATCH:
        course.stage = _THREAT if move else _COMPARING
    elif board.phase == GIVE:
        remove_face_down(rules, state, board.seat, move)
        add(state.passing[board.seat], move, 1)
    elif move != NO_ANSWER:
        discard(rules, state, board.seat, move)
        _take_up(state, board.seat, board.mover, move_of(board.seats[board.seat].top), move - SPECIAL, 0)
    return True


@extra
@inline
def apply_inline(rules: CompiledRules, state: State, move: int) -> None:
    """For self-play, where a call would show."""
    board, phase = state.board, state.board.phase
    if phase == PLAY:
        goes_on = _play(rules, state, move)
    elif phase == FREE_DRAW or (
        phase == DRAW and not (is_busy(board.agenda) and board.agenda.step.verb == DO_EXCHANGE)
    ):
        goes_on = draw(rules, state, move, True)
    elif phase == KEEP:
        goes_on = keep(rules, state, move == 1, True)
    elif phase == TAKE_BACK:
        goes_on = take_back(rules, state, move == 1, True)
    else:
        goes_on = _decide_seldom(rules, state, move)
    if goes_on:
        board.phase = GOING
        _go_on(rules, state)


@kernel
def apply(rules: CompiledRules, state: State, move: int) -> None:
    """Makes a legal move, and plays on as `go_on` does."""
    apply_inline(rules, state, move)
