"""How often a house rule or a special card comes up, and what it does to the chances of whoever gets it.

Those who get a rule may be winning anyway. So the same deals are played again with the rule muted: it comes up as
before, and the bots go for it as before, but it does nothing.
"""

from dataclasses import replace

from pnp_engine.core.game import Game, Watch
from pnp_engine.core.match import single_game
from pnp_engine.core.options import Rules
from pnp_engine.judge.readings import NEVER, Reading, all_of, exact, short_of
from pnp_engine.judge.selfplay import Tally
from pnp_engine.judge.stats import Estimate, z_for
from pnp_engine.judge.trial import Trial
from pnp_engine.judge.verdict import Observation

# With fewer games in which one player got it most, there is no figure to tell.
_FEWEST = 20
# Where it warns and where it fails. Whoever gets it takes so much of the wins that would be the others' without it…
_TAKEN = (0.6, 0.75)
# …and that happens in this many games.
_OFTEN = (0.05, 0.15)
# It only crowns a winner if its getter already had so much of the wins that luck leaves to the others.
_EARNED = 0.35


def watched_parts(game: Game, rules: Rules) -> list[str]:
    """All that can come up. A text does not, and neither does a rule that forbids."""
    playing = [rule for rule in rules.house.rules if rule.steps and rule.steps[0].verb != "forbid"]
    cards = [card for card in rules.house.cards if card.steps or card.attack]
    return [
        *(rule.key for rule in playing),
        *(card.key for card in cards),
        *(key for key in game.prizes if rules.number(key) > 0),
    ]


def worth(trial: Trial, key: str, games: int, z: float) -> Reading:
    """In single games, even of a match."""
    lineup = replace(trial, rules=single_game(trial.rules)).lineup("expert")
    live, muted = (trial.arena.tally(replace(lineup, watch=Watch(key, mute)), games) for mute in (False, True))
    figures = {"players": trial.players, "share": live.measure("used").mean, "uses": live.measure("uses").mean}
    if min(live.user_wins().size, muted.user_wins().size) < _FEWEST:
        return Reading(exact(0), None, Observation("part-comes-up", figures), games, NEVER)
    wins, without, gain = _gain(live, muted, z)
    # The line is told with a plain interval, as the other reported figures are.
    _, low, high = _gain(live, muted, z_for(1))[2]
    figures |= {"wins": wins.value, "without": without.value, "low": low, "high": high}
    often = live.user_wins().size / games
    warn, outer = (
        gain.shifted(-taken * (1 - without.value)) if often >= least else NEVER
        for taken, least in zip(_TAKEN, _OFTEN, strict=True)
    )
    earned = short_of(without, trial.chance + _EARNED * (1 - trial.chance))
    warn, outer = (all_of(past, earned) for past in (warn, outer))
    example = trial.example(live, "user won") if lineup.rules == trial.rules else None
    return Reading(
        Estimate(gain.value, low, high), None, Observation("part-worth", figures), games, warn, NEVER, outer, example
    )


def _gain(live: Tally, muted: Tally, z: float) -> tuple[Estimate, Estimate, Estimate]:
    wins, without = live.user_wins().as_share(z), muted.user_wins().as_share(z)
    return wins, without, wins.minus(without)
