"""What follows from a variant at once: its rulebook, and first figures from a few games. Both need the engine."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.jobs.print_job import PrintJob
from pnp.paper.settings import PrintSettings
from pnp.rulebook.screen import html_fragment
from pnp.variant.model import Variant
from pnp_engine.core.match import is_match, most_games
from pnp_engine.judge.verdict import DEFAULT_SEED, Figures, Verdict

GLANCE_GAMES = 400
_FEWEST_MATCHES = 40
_BOT = "expert"
_SCREEN_DPI = 150


class Glance(NamedTuple):
    """One table, and the standard game's nearest one."""

    own: Figures
    standard: Figures


def rulebook_html(variant: Variant, language: str) -> str:
    """It does not wait for the check, so it gives no minutes."""
    chosen = {key: value for key, value in variant.printing.items() if key in ("font", "templates")}
    settings = PrintSettings.of({**chosen, "lang": [language], "dpi": _SCREEN_DPI})
    job = PrintJob(variant, replace(settings, templates_brought="templates" in chosen), False, None)
    return str(html_fragment(job.manuscript(replace(job.press, validated=True))))


def _middle(players: Sequence[int]) -> int:
    return players[len(players) // 2]


def first_glance(variant: Variant, on_played: Callable[[int], None] | None = None) -> Glance:
    """With bots that have not studied the rules. `on_played` may raise to stop it."""
    from pnp_engine.judge.selfplay import Arena
    from pnp_engine.judge.stats import z_for
    from pnp_engine.judge.trial import Trial

    players = _middle(variant.players)
    games = GLANCE_GAMES
    if is_match(variant.rules):
        games = max(_FEWEST_MATCHES, games // most_games(variant.rules, players))
    with Arena(on_played=on_played) as arena:
        trial = Trial.of(arena, variant.game, variant.rules, players, DEFAULT_SEED)
        return Glance(trial.figures(games, _BOT, z_for(1)), trial.standard.figures(GLANCE_GAMES, _BOT, z_for(1)))


def glances_of(verdict: Verdict) -> list[Glance]:
    """At each player count, with the bots of the first glance."""
    return [Glance(*pair) for pair in zip(verdict.figures, verdict.standard, strict=True) if pair[0].bot == _BOT]


def last_glance(variant: Variant, verdict: Verdict) -> Glance:
    return next(glance for glance in glances_of(verdict) if glance.own.players == _middle(variant.players))
