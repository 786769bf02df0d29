"""The `expert` that has studied a variant, for all who play it."""

from collections.abc import Sequence
from dataclasses import replace

from pnp.jobs.remembering import remembered
from pnp.variant.model import Variant
from pnp_engine.core.style import Style


def studied_bots(variant: Variant, bots: Sequence[str], jobs: int | None = None) -> tuple[str, ...]:
    """One for each seat, with `expert` and `planner` as the check has them at this table."""
    if not {"expert", "planner"}.intersection(bots):
        return tuple(bots)
    expert = studied_expert(variant, len(bots), jobs)
    # It weighs moves as `expert` does, and has no habits, since it tries the moves out.
    planner = replace(Style.of(expert), kind="planner", habits=()).name
    return tuple({"expert": expert, "planner": planner}.get(bot, bot) for bot in bots)


def studied_expert(variant: Variant, players: int, jobs: int | None = None) -> str:
    from pnp_engine.judge.selfplay import Arena
    from pnp_engine.judge.study import UNSTUDIED, is_known, study

    def work() -> str:
        with Arena(jobs) as arena:
            return study(arena, variant.game, variant.rules, players).expert

    if is_known(variant.game, variant.rules, players):
        return UNSTUDIED.name
    return str(remembered("study", variant.game, variant.rules, players, work))
