"""Print: a few choices in, and the real kit out, page by page."""

from typing import TYPE_CHECKING

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pnp.studio import events, web
from pnp.text.tags import LANGUAGES
from pnp_engine.core.errors import BadInput

if TYPE_CHECKING:
    from pnp.jobs.print_tray import Tray

# The longer side of a page's picture, in pixels.
_PICTURE_SIZES = {"small": 220, "large": 1400}
# A ticket is made from the files' bytes.
_UNCHANGING = {"Cache-Control": "private, max-age=86400, immutable"}


def page(request: Request) -> Response:
    from pnp.jobs import print_choices

    library, ref = web.studio(request).library, web.ref(request)
    variant = library.load(ref)
    region = request.headers.get("accept-language", "").partition(",")[0].partition(";")[0]
    settings = print_choices.starting_settings(variant, web.language(request), region, library)
    job = request.query_params.get("job", "")
    means = request.query_params.get("have", job)
    fields = print_choices.fields(settings)
    return web.page(
        request,
        "print/page.html",
        ref=ref,
        version=library.version(ref),
        settings=settings,
        fields=fields,
        more=[field for key, field in fields.items() if key not in (*print_choices.FIRST_CHOICES, "ink")],
        kit_languages=LANGUAGES | {one: one.rpartition("/")[2] for one in settings.lang if one not in LANGUAGES},
        means=print_choices.MEANS,
        chosen=means if means in print_choices.MEANS else print_choices.means_of(settings),
        rulebook=job == "rulebook",
        measured="scale" in print_choices.remembered_printer(library),
    )


async def kit(request: Request) -> Response:
    from pnp.jobs.print_order import Order
    from pnp.studio.print_steps import fulfil, shown

    fields = await web.fields(request)
    order = Order(
        ref=fields.text("variant"),
        means=fields.text("have"),
        typed=fields.table("options"),
        language=web.language(request),
        rulebook=fields.flag("rulebook"),
        checked=not fields.flag("anyway"),
        remedied=fields.flag("remedied"),
    )

    def show(step: object) -> dict[str, object]:
        return shown(request, order, step)

    library = web.studio(request).library
    return events.job(request, fulfil, library, order, fields.flag("first_look"), done=show, sent=show)


def _tray(request: Request) -> "Tray":
    from pnp.jobs.print_tray import Tray

    return Tray.usual(web.studio(request).library.folder)


def file(request: Request) -> Response:
    """Only a PDF opens in the browser: any other file may hold a stranger's markup."""
    name = request.path_params["name"]
    data, is_pdf = _tray(request).read(request.path_params["ticket"], name), name.endswith(".pdf")
    kind = "application/pdf" if is_pdf else "application/octet-stream"
    return web.download(data, name.rpartition("/")[2], kind, inline=is_pdf)


def picture(request: Request) -> Response:
    from pnp.paper.pdf_pages import page_picture

    at = request.path_params
    data = _tray(request).read(at["ticket"], at["name"])
    side = _PICTURE_SIZES.get(at["size"], _PICTURE_SIZES["large"])
    return Response(page_picture(data, at["number"], side), media_type="image/png", headers=_UNCHANGING)


def archive(request: Request) -> Response:
    at = request.path_params
    return web.download(_tray(request).zipped(at["ticket"]), f"{at['name']}.zip", "application/zip")


def calibration(request: Request) -> Response:
    """The sheet, or a picture of one side of it."""
    from pnp.jobs.print_preview import guided_calibration
    from pnp.paper.pdf_pages import page_picture

    asked = request.query_params
    data = guided_calibration(web.language(request), asked.get("paper", "a4"), asked.get("flip", "long"))
    if "number" in request.path_params:
        return Response(page_picture(data, request.path_params["number"], 500), media_type="image/png")
    return web.download(data, "calibration.pdf", "application/pdf", inline=True)


async def remember(request: Request) -> Response:
    from pnp.jobs.print_choices import remember_printer
    from pnp.studio.print_steps import at_fields

    fields = await web.fields(request)
    try:
        known = await run_in_threadpool(remember_printer, web.studio(request).library, fields.raw)
    except BadInput as error:
        return JSONResponse({"errors": at_fields(request, error.messages)}, 422)
    return JSONResponse(known)


ROUTES = [
    Route("/print", page),
    Route("/print/kit", kit, methods=["POST"]),
    Route("/print/printer", remember, methods=["POST"]),
    Route("/print/calibration.pdf", calibration),
    Route("/print/calibration/{number:int}.png", calibration),
    Route("/print/file/{ticket}/{name:path}", file),
    Route("/print/page/{ticket}/{name}/{size}/{number:int}.png", picture),
    Route("/print/zip/{ticket}/{name}.zip", archive),
]
