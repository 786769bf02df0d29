"""Points and winners."""

from pnp_engine.compiled.house import ALWAYS, ONCE_A_GAME, CompiledStep
from pnp_engine.compiled.jit import inline, kernel, lowest_bit
from pnp_engine.compiled.outcome import Standings, side_score
from pnp_engine.core.house.vocabulary import MAX_RULES
from pnp_engine.games.linko.compiling import AT_SCORING, AT_SCORING_SET, CompiledRules
from pnp_engine.games.linko.conditions import firing
from pnp_engine.games.linko.moves import PASS, jokers_of, move_of, size_of
from pnp_engine.games.linko.options import Ties
from pnp_engine.games.linko.state import BY_CAP, JOKER, Board, Pile, Scoring, Set, State
from pnp_engine.games.linko.vocabulary import VOCABULARY

_PER_CARD, _PER_JOKER = (1 + VOCABULARY.step("score").endings.index(words) for words in ("per card", "per joker"))


@inline
def set_points(rules: CompiledRules, cards: Set) -> int:
    points, size, jokers = rules.played_points, cards.size, cards.jokers
    if cards.run:
        # Points rise evenly with the value.
        return int((points[cards.value] + points[cards.value - size + 1]) * size // 2)
    return int(points[cards.value] * (size - jokers) + points[JOKER] * jokers)


@inline
def step_points(step: CompiledStep, size: int, jokers: int) -> int:
    return step.amount * (size if step.ending == _PER_CARD else jokers if step.ending == _PER_JOKER else 1)


@inline
def hand_points(rules: CompiledRules, hand: Pile) -> int:
    points = rules.hand_points[JOKER] * hand.count[JOKER]
    if not rules.score.face_value:
        return int(points + rules.hand_points[1] * (hand.size - hand.count[JOKER]))
    rest = int(hand.held & ~(1 << JOKER))
    while rest:
        value = lowest_bit(rest)
        points += rules.hand_points[value] * hand.count[value]
        rest &= rest - 1
    return int(points)


@inline
def open_points(rules: CompiledRules, board: Board, seat: int) -> int:
    """A seat's points, but for its hand and the scoring rules."""
    return int(
        board.seats[seat].points + rules.score.seat_bonus[seat] + rules.score.going_out * (seat == board.first_out)
    )


@kernel
def _fire_scoring(rules: CompiledRules, board: Board, scoring: Scoring, event: int, seat: int, cards: int) -> int:
    total, fired = 0, firing(rules, board, scoring.facts, event, scoring.used[seat], seat, cards, PASS)
    while fired:
        rule = lowest_bit(fired)
        fired &= fired - 1
        effect = rules.house.effects[rule]
        is_watched = rule + 1 == board.agenda.watched
        board.agenda.uses[seat] += is_watched
        for at in range(0 if is_watched and board.agenda.muted else effect.step_count):
            points = step_points(effect.steps[at], size_of(cards), jokers_of(cards))
            scoring.points[seat * MAX_RULES + rule] += points
            total += points
        for other in range(board.players if effect.once != ALWAYS else 0):
            scoring.used[other] |= (effect.once == ONCE_A_GAME or other == seat) << rule
    return total


@kernel
def _add_scoring_rules(rules: CompiledRules, board: Board, scoring: Scoring, standings: Standings) -> None:
    for seat in range(board.players):
        scoring.used[seat] = 0
    for seat in range(board.players):
        count, cards = 0, board.seats[seat].top
        while cards.size and rules.house.rules_at[AT_SCORING_SET]:
            scoring.sets[count], count, cards = move_of(cards), count + 1, board.buried[cards.under]
        for at in range(count - 1, -1, -1):
            standings.scores[seat] += _fire_scoring(rules, board, scoring, AT_SCORING_SET, seat, scoring.sets[at])
        standings.scores[seat] += _fire_scoring(rules, board, scoring, AT_SCORING, seat, PASS)


@kernel
def score(rules: CompiledRules, state: State, standings: Standings) -> None:
    """Sets the standings to the scores so far, which the scoring rules are not yet part of."""
    for seat in range(state.board.players):
        standings.scores[seat] = open_points(rules, state.board, seat) + hand_points(rules, state.hands[seat])


@inline
def _cards_held(board: Board, side: int) -> int:
    held = 0
    while side < board.players:
        held, side = held + board.seats[side].hand_size, side + board.sides
    return held


@kernel
def winners(rules: CompiledRules, state: State, scoring: Scoring, standings: Standings) -> int:
    """A mask of the winning seats of a game that is over. Sets the standings too."""
    board = state.board
    standings.players, standings.sides = board.players, board.sides
    score(rules, state, standings)
    if rules.house.rules_at[AT_SCORING_SET] | rules.house.rules_at[AT_SCORING]:
        _add_scoring_rules(rules, board, scoring, standings)
    if board.end == BY_CAP:
        return 0
    mask = best = 0
    for side in range(board.sides):
        lead = side_score(standings, side) - side_score(standings, best)
        if not lead and rules.score.ties == Ties.FEWEST_IN_HAND:
            lead = _cards_held(board, best) - _cards_held(board, side)
        if lead > 0:
            mask, best = 0, side
        mask |= (lead >= 0) * ((1 << board.players) - 1 & ~board.seats[side].opponents)
    return mask
