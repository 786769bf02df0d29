"""`expert` learns a variant by self-play, before it judges it.

It pushes one weight at a time to an extreme, or takes up a habit, and races these against itself. Then it learns to
beat whatever simple way to play still keeps up with it. All is counted in games and dealt from one seed, so that
everyone gets the same bot.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from pnp_engine.core.game import Game
from pnp_engine.core.match import single_game
from pnp_engine.core.options import Rules
from pnp_engine.core.style import LATE, Style
from pnp_engine.judge.heats import Heats
from pnp_engine.judge.plans import best_plan, changed_habits
from pnp_engine.judge.selfplay import Arena

UNSTUDIED, _CASUAL = Style("expert"), Style("casual")
_SELF_PLAY_ROUNDS, _DEFENCE_ROUNDS = 4, 6
# Games, and how many go on. A defence decides whether a variant fails, so it looks more closely.
_SCREENING, _CLOSE_SCREENING = ((40, 24), (120, 4)), ((120, 32), (240, 6))
_FINAL = ((200, 3), (600, 1))
_PROOF_GAMES, _DUEL_GAMES = 1500, 120
# A change must win so much more on fresh deals, which is about three standard errors. A defence may win less.
_GAIN, _DEFENCE_GAIN = 0.04, 0.025
# It may lose this part of its gain against the other bots.
_AFFORDABLE = 0.25
# How far a liking for a rule or a card is pushed, in what playing a card gains.
_LIKING = 4.0
# A rival keeps up if it wins this much of an even share, or if `expert` takes less than this of the others' shares.
_KEEPS_UP, _SLIM_EDGE = 0.8, 0.15


@dataclass(frozen=True)
class Study:
    """Both are names of a `Style`."""

    expert: str
    # The trivial plan that does best against it.
    plan: str


def is_known(game: Game, rules: Rules, players: int) -> bool:
    """Whether `expert` has nothing to study, since its weights come from a far longer study of this very game."""
    return single_game(rules) == game.standard and players in game.standard_players


def study(arena: Arena, game: Game, rules: Rules, players: int) -> Study:
    """Remembered by the arena. A match is studied by its single game."""
    rules = single_game(rules)
    return arena.remembered(("study", game.name, rules, players), lambda: _study(Heats(arena, game, rules, players)))


def better_expert(arena: Arena, game: Game, rules: Rules, players: int, learnt: str) -> str:
    """What was learnt under other rules, unless the unstudied `expert` does better against it than it does in turn."""
    if learnt == UNSTUDIED.name:
        return learnt

    def duel() -> str:
        heats, style = Heats(arena, game, single_game(rules), players), Style.of(learnt)
        heats.size_up(style)
        kept, dropped = heats.shares([(style, UNSTUDIED), (UNSTUDIED, style)], _DUEL_GAMES)
        return learnt if kept > dropped else UNSTUDIED.name

    return arena.remembered(("duel", game.name, rules, players, learnt), duel)


def _study(heats: Heats) -> Study:
    expert, can_learn = UNSTUDIED, heats.size_up(UNSTUDIED) > 0
    plan = best_plan(heats, expert)
    if not can_learn or is_known(heats.game, heats.rules, heats.players):
        return Study(expert.name, plan.name)
    for _ in range(_SELF_PLAY_ROUNDS):
        if not (better := _improved(heats, expert, expert, plan)):
            break
        expert = better
        if not heats.size_up(expert):
            return Study(expert.name, plan.name)
    if expert != UNSTUDIED:
        plan = best_plan(heats, expert)
    for _ in range(_DEFENCE_ROUNDS):
        defences = (_improved(heats, expert, rival, plan) for rival in _threats(heats, expert, plan))
        if not (better := next(filter(None, defences), None)):
            break
        heats.size_up(better)
        expert, plan = better, best_plan(heats, better)
    return Study(expert.name, plan.name)


def _threats(heats: Heats, expert: Style, plan: Style) -> Iterator[Style]:
    planned, skilled = heats.shares([(plan, expert), (expert, _CASUAL)], 600)
    if planned > _KEEPS_UP * heats.chance:
        yield plan
    if skilled - heats.chance < _SLIM_EDGE * (1 - heats.chance):
        yield _CASUAL


def _improved(heats: Heats, expert: Style, rival: Style, plan: Style) -> Style | None:
    """A style that does clearly better against the rival, and does not pay for that against the others."""
    is_defence = rival != expert
    pushes = {expert.leaning(push): push for push in _pushes(heats, expert)}
    habits = changed_habits(expert, heats.game.habits_under(heats.rules))
    adopted = [plan, replace(expert, habits=plan.habits), replace(expert, kind=UNSTUDIED.kind), UNSTUDIED]
    entrants = [one for one in (*adopted, *habits, *pushes) if one != expert]
    leaders = list(heats.race(entrants, rival, _CLOSE_SCREENING if is_defence else _SCREENING))
    (best,) = heats.race([*leaders, *_blends(expert, [pushes[one] for one in leaders if one in pushes])], rival, _FINAL)
    after, before = heats.shares([(best, rival), (expert, rival)], _PROOF_GAMES * (1 + is_defence))
    if after - before < (_DEFENCE_GAIN if is_defence else _GAIN):
        return None
    # Ways to play can beat each other in a ring. A step round it is no progress, and shows in losses elsewhere.
    others = [one for one in (expert, _CASUAL) if one != rival]
    shares = heats.shares([(one, other) for other in others for one in (best, expert)], _PROOF_GAMES)
    cost = max(old - new for new, old in zip(shares[::2], shares[1::2], strict=True))
    return best if cost <= (after - before) * _AFFORDABLE else None


def _pushes(heats: Heats, expert: Style) -> Iterator[dict[str, float]]:
    extremes = dict(heats.game.engine().leanings) if expert.kind == UNSTUDIED.kind else {}
    for part in heats.rules.house.parts:
        if part.steps:
            extremes |= {part.key: _LIKING, LATE + part.key: 2 * _LIKING}
    return ({key: sign * far} for key, far in extremes.items() for sign in (1, -1))


def _blends(expert: Style, pushes: list[dict[str, float]]) -> Iterator[Style]:
    """The best pushes at other strengths, and together."""

    def scaled(push: Mapping[str, float], by: float) -> dict[str, float]:
        return {key: far * by for key, far in push.items()}

    together: dict[str, float] = {}
    for push in pushes:
        together = push | together
        yield from (
            expert.leaning(scaled(push, 0.375)),
            expert.leaning(scaled(together, 0.5)),
            expert.leaning(together),
        )
    yield from (expert.leaning(scaled(push, 3)) for push in pushes[:1])
