"""What a designed variant must keep of the game that it starts from: its clashes, its endings, its rules and cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp_engine.core.game import Watch
from pnp_engine.core.match import single_game
from pnp_engine.core.options import Rules
from pnp_engine.judge.selfplay import Tally
from pnp_engine.judge.stats import Estimate, share
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.verdict import JUDGES
from pnp_engine.judge.worth import watched_parts
from pnp_engine.search.goals import Misses

# A game is lost with less than this part of its clashes a turn, or with fewer than this many for each player.
_CLASHES_KEPT, _CLASHES_EACH = 0.5, 0.75
# An ending is a usual one from this share of games on. It is lost with less than this part of that share.
_USUAL_ENDING, _ENDING_KEPT = 0.2, 0.2
# A rule or a card is idle if it comes up in less than this part of the games in which it did.
_USES_KEPT = 0.25
_WATCHED_GAMES = 200


def start_table(trial: Trial, start: Rules) -> Trial | None:
    """The starting variant, at the nearest player count that it can deal."""
    counts = sorted(trial.game.player_limits, key=lambda count: abs(count - trial.players))
    dealt = (count for count in counts if not trial.game.problem(start, count))
    return next((replace(trial, rules=start, players=count, expert="expert") for count in dealt), None)


def losses(trials: Sequence[Trial], start: Rules, games: int, z: float) -> Misses:
    """Each with the part that is missing. Only what the intervals rule out counts as lost."""
    kept = min(part for trial in trials for bot in JUDGES for part in _kept(trial, start, bot, games, z))
    found: Misses = {"character": 1 - kept} if kept < 1 else {}
    return found | {"house": 0.5} if idle_parts(trials, start, games, z) else found


def fading(trial: Trial, bot: str, games: int) -> float:
    """Short of a loss: the largest part that is gone, of the standard game's clashes a turn or of a usual ending."""
    own, usual = trial.tally(games, bot), trial.standard.tally(games, bot)
    kept = [_ending(own, end, 0).value / _ending(usual, end, 0).value for end in _usual_endings(usual)]
    return 1 - min(1, _clashes_a_turn(own, 0) / (_clashes_a_turn(usual, 0) or 1), *kept)


def idle_parts(trials: Sequence[Trial], start: Rules, games: int, z: float) -> list[str]:
    """The rules and cards that hardly come up any more, at any of the tables."""

    def is_idle(trial: Trial, key: str) -> bool:
        before = start_table(trial, start)
        return before is not None and _uses(trial, key, games, z).high < _USES_KEPT * _uses(before, key, games, z).value

    return [key for key in watched_parts(trials[0].game, start) if all(is_idle(trial, key) for trial in trials)]


def _kept(trial: Trial, start: Rules, bot: str, games: int, z: float) -> Iterator[float]:
    """Below 1 is too little. What the starting variant has given up already is not asked for."""
    own, standard = trial.tally(games, bot), trial.standard.tally(games, bot)
    before = start_table(trial, start)
    yardsticks = [standard, *([before.tally(games, bot)] if before else [])]
    if rate := min(_clashes_a_turn(one, 0) for one in yardsticks):
        yield _clashes_a_turn(own, z) / (_CLASHES_KEPT * rate)
        each = min(_CLASHES_EACH, *(_CLASHES_KEPT * _clashes(one, 0) / one.lineup.players for one in yardsticks))
        yield _clashes(own, z) / (each * trial.players)
    # Where a game has two usual ways to win, the choice between them is what it is about.
    if len(usual := _usual_endings(standard)) > 1:
        for end in usual:
            if least := min(_ending(one, end, 0).value for one in yardsticks):
                yield _ending(own, end, z).high / (_ENDING_KEPT * least)
    yield 1


def _clashes(tally: Tally, z: float) -> float:
    return tally.typical("clashes").estimate(z).high


def _clashes_a_turn(tally: Tally, z: float) -> float:
    return _clashes(tally, z) / max(tally.typical("turns").mean, 1)


def _ending(tally: Tally, end: str, z: float) -> Estimate:
    return share(tally.ends[end], tally.games, z)


def _usual_endings(tally: Tally) -> list[str]:
    return [end for end in tally.lineup.game.ends if tally.ends[end] >= _USUAL_ENDING * tally.games]


def _uses(trial: Trial, key: str, games: int, z: float) -> Estimate:
    lineup = replace(trial, rules=single_game(trial.rules)).lineup("expert")
    tally = trial.arena.tally(replace(lineup, watch=Watch(key, False)), min(games, _WATCHED_GAMES))
    return tally.measure("used").as_share(z)
