"""Find: a variant for some goals, variants side by side, and one option over a range."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pnp.studio import events, web
from pnp_engine.core.messages import Message

_TOOLS = ("goals", "compare", "range")
_LIMITS = ("max_cards", "minutes", "poker_decks")


def page(request: Request) -> Response:
    from pnp.games import edition
    from pnp.jobs.checking import known_check
    from pnp.jobs.exploring import axes
    from pnp.jobs.option_labels import option_labels
    from pnp.studio.find_steps import GOAL_LABELS

    library, ref, tool = web.studio(request).library, web.ref(request), request.query_params.get("tool")
    variant = library.load(ref)
    levers = list(variant.game.levers(variant.rules))
    headings, on_offer = edition(variant.game).FORM.sections, axes(variant)
    sections: dict[Message, list[str]] = {heading: [] for heading in headings.values()}
    for key in on_offer:
        sections.setdefault(headings.get(key.partition(".")[0], Message("Special cards")), []).append(key)
    return web.page(
        request,
        "find/page.html",
        ref=ref,
        version=library.version(ref),
        variant=variant,
        fails=(check := known_check(variant)) and check.verdict == "fail",
        tool=tool if tool in _TOOLS else _TOOLS[0],
        goal_labels=GOAL_LABELS,
        labels=option_labels(variant, web.language(request)),
        levers=levers,
        axes=on_offer,
        sections={heading: keys for heading, keys in sections.items() if keys},
        mark=library.mark(),
        first_axis=next(key for key in (*levers, *on_offer) if key in on_offer and not on_offer[key].values),
        compared={ref, *request.query_params.getlist("with")},
    )


async def search(request: Request) -> Response:
    from pnp.studio import find_steps

    fields = await web.fields(request)
    ref, limits = fields.text("variant"), {key: fields.text(key, "").strip() or None for key in _LIMITS}
    wishes = {"players": fields.texts("players"), "lock": fields.texts("lock"), "fair": fields.flag("fair")}
    goals = {**limits, **wishes, "seed": fields.number("seed", 1)}
    arguments = web.studio(request).library, ref, goals, fields.flag("quick"), web.language(request)
    return events.job(request, find_steps.search, *arguments, done=find_steps.Showing(request, ref).search)


async def compare(request: Request) -> Response:
    from pnp.studio import find_steps
    from pnp_engine.games.registry import GAMES

    fields = await web.fields(request)
    # The others are told against the first, so a standard game leads, and a person's own come last.
    refs = sorted(fields.texts("with"), key=lambda ref: (ref not in GAMES, web.studio(request).library.is_own(ref)))
    arguments = web.studio(request).library, refs, fields.text("players", "") or None
    return events.job(request, find_steps.compare, *arguments, done=find_steps.Showing(request, *refs).comparison)


async def sweep(request: Request) -> Response:
    from pnp.studio import find_steps

    fields = await web.fields(request)
    ref, ends = fields.text("variant"), (fields.text("from", ""), fields.text("to", ""))
    arguments = web.studio(request).library, ref, fields.text("players"), fields.text("key"), ends
    return events.job(request, find_steps.sweep, *arguments, done=find_steps.Showing(request, ref).sweep)


async def keep(request: Request) -> Response:
    """Makes a find a variant of the person's own."""
    fields = await web.fields(request)
    ref = await run_in_threadpool(web.studio(request).library.create, fields.text("name"), fields.text("text"))
    return JSONResponse({"variant": ref})


ROUTES = [
    Route("/find", page),
    Route("/find/goals", search, methods=["POST"]),
    Route("/find/compare", compare, methods=["POST"]),
    Route("/find/range", sweep, methods=["POST"]),
    Route("/find/keep", keep, methods=["POST"]),
]
