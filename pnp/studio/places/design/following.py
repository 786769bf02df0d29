"""What follows from a draft, soonest first: its rulebook, first figures, the verdict, and a remedy."""

import json
import time
from typing import TYPE_CHECKING, NamedTuple

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response

from pnp.jobs.drafting import saving
from pnp.studio import events, web
from pnp.studio.tasks import Task
from pnp.variant.model import Variant
from pnp_engine.core.errors import BadInput
from pnp_engine.core.house.reading import is_house_key
from pnp_engine.core.messages import Message
from pnp_engine.judge.verdict import DEFAULT_GAMES, DEFAULT_SEED, Remedy, Verdict

if TYPE_CHECKING:
    from pnp.jobs.drafting.preview import Glance
    from pnp.report.sentences import Point
    from pnp.results.check import CheckResult

# Someone who is still typing would only cancel the check.
_PAUSE_SECONDS = 0.2


class _Rulebook(NamedTuple):
    html: str
    trouble: tuple[Message, ...] = ()


class _Judged(NamedTuple):
    verdict: Verdict
    is_final: bool
    remedy: Remedy | None = None
    is_meant: bool = False


def _work(task: Task, variant: Variant, language: str) -> _Judged:
    from pnp.jobs.checking import known_check, warns_only_of_what_is_meant, watched_check
    from pnp.jobs.drafting.preview import first_glance, rulebook_html

    def heed(_games: int) -> None:
        task.end_if_cancelled()

    # All that was asked for while the engine compiled has waited here.
    variant.game.engine()
    task.end_if_cancelled()
    try:
        task.send(_Rulebook(rulebook_html(variant, language)))
    except BadInput as error:
        task.send(_Rulebook("", error.messages))
    if (result := known_check(variant)) is None:
        task.send(first_glance(variant, heed))
        time.sleep(_PAUSE_SECONDS)
        task.end_if_cancelled()
        result = watched_check(variant, DEFAULT_GAMES, DEFAULT_SEED, task.progress, heed)
    if warns_only_of_what_is_meant(result):
        return _Judged(result.detail, is_final=True, is_meant=True)
    if result.verdict != "pass":
        task.send(_Judged(result.detail, is_final=False))
    return _Judged(result.detail, is_final=True, remedy=result.find_remedy(task.progress, heed))


async def follow(request: Request) -> Response:
    fields = await web.fields(request)
    draft = saving.draft_of(web.studio(request).library, ref := fields.text("variant"), fields.text("text"))
    variant = await run_in_threadpool(lambda: draft.variant)
    if variant is None:
        raise BadInput(*draft.mistakes)
    # An example game is dealt from the file.
    watched = ref if fields.flag("isKept") else None

    def parts(value: "_Rulebook | Glance | _Judged") -> dict[str, str]:
        if isinstance(value, _Rulebook):
            return {"rulebook": web.fragment(request, "design/rulebook.html", book=value)}
        if isinstance(value, _Judged):
            return _judged_parts(request, variant, value, watched)
        return {"figures": _figures(request, value, is_provisional=True)}

    return events.job(request, _work, variant, web.language(request), sent=parts, done=parts)


def _figures(request: Request, glance: "Glance", is_provisional: bool) -> str:
    from pnp.report.metrics import MAIN

    return web.fragment(request, "design/figures.html", glance=glance, metrics=MAIN, is_provisional=is_provisional)


def _judged_parts(request: Request, variant: Variant, judged: _Judged, watched: str | None) -> dict[str, str]:
    from pnp.jobs.drafting.naming import Naming
    from pnp.jobs.drafting.preview import glances_of, last_glance
    from pnp.jobs.drafting.remedy_lines import remedy_lines
    from pnp.report.check_summary import CheckSummary
    from pnp.report.metrics import MAIN
    from pnp.results.check import CheckResult

    speaker, check, remedy = web.speaker(request), CheckResult(variant, judged.verdict), judged.remedy
    summary, naming = CheckSummary(check), Naming.of(speaker, variant)
    further = [
        *(summary.alarms if judged.is_meant else []),
        *summary.differences,
        *summary.good_to_know,
        *summary.certainty,
    ]
    # Its first screen has the rules and cards in short.
    further[:0] = [
        point for point in summary.first_screen if not (point in summary.alarms or is_house_key(point.about))
    ]
    verdict = web.fragment(
        request,
        "design/verdict.html",
        summary=summary,
        further_points=[point for at, point in enumerate(further) if point not in further[:at]],
        judged=judged,
        naming=naming,
        example_of=lambda point: watched and _example(check, point, watched, naming.told(point.full)),
        remedy_lines=remedy and remedy_lines(variant, remedy, speaker.language),
        changes=remedy and json.dumps(remedy.changes),
        glances=glances_of(judged.verdict),
        metrics=MAIN,
    )
    return {
        "verdict": verdict,
        "figures": _figures(request, last_glance(variant, judged.verdict), is_provisional=False),
    }


def _example(check: "CheckResult", point: "Point", ref: str, caption: str) -> str | None:
    """Where the game can be watched that the point's commands would replay."""
    shown = (found.example for found in check.findings if tuple(check.commands(found)) == point.commands)
    if not (example := next(shown, None)):
        return None
    return web.address(
        "/play/example",
        variant=ref,
        bots=",".join(example.bots),
        rotate=int(example.rotate),
        seed=check.detail.seed,
        game=example.number + 1,
        caption=caption,
    )
