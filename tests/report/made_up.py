"""Checks with chosen figures, so that the wording can be tested without self-play."""

from pnp.results.check import CheckResult
from pnp.variant.loading import load_variant
from pnp_engine.judge.stats import Estimate
from pnp_engine.judge.verdict import JUDGES, Example, Figures, Finding, Verdict

USUAL = {"turns": 30, "minutes": 25, "clashes": 10, "spread": 20, "lead_changes": 2}
USUAL_SHARES = {"ties": 0.03, "comebacks": 0.2, "seat_edge": 0.05, "skill": 0.2}


def near(value, error):
    return Estimate(value, value - error, value + error)


def figures(players=2, bot="expert", unfinished=0.0, error=0.01, **measures):
    values = USUAL | USUAL_SHARES | measures
    estimates = {key: near(value, error if key in USUAL_SHARES else error * value) for key, value in values.items()}
    ends = {"hand": near(1 - unfinished, 0), "supply": near(0, 0), "unfinished": near(unfinished, 0)}
    return Figures(players, players, bot, (near(1 / players, error),) * players, ends, estimates)


def tables(counts=(2, 3), **measures):
    return tuple(figures(count, bot, **measures) for count in counts for bot in JUDGES)


def finding(check="ends", players=2, bot="expert", verdict="pass", share=0.0):
    """Of `ends` or `ties`, which each measure a share of games."""
    what = "ties" if check == "ties" else "endless" if share else "all-end"
    seen = {"players": players} | ({"games": 4000} if what == "all-end" else {"share": share})
    seen |= {"usual": None} if check == "ties" else {}
    judged = {"verdict": verdict, "value": share, "interval": (share, share), "standard": 0.0, "games": 4000}
    if verdict in ("warn", "fail"):
        judged |= {"cause": "setup.hand", "example": Example((bot,) * players, False, 0)}
    return Finding(what, seen, check=check, players=players, bot=bot, **judged)


def checked(*findings, ours=None, games=4000, **changes):
    variant = load_variant("linko", {"setup.hand": 9, **changes}, [2, 3])
    return CheckResult(variant, Verdict(findings or (finding(),), ours or tables(), tables(), (), 1, games))
