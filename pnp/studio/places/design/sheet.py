"""The form and its file. The page holds the text, so a restart of the studio loses nothing."""

from typing import TYPE_CHECKING

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from pnp.jobs.drafting import saving
from pnp.jobs.drafting.edit import Edit
from pnp.jobs.drafting.saving import Sheet
from pnp.studio import web
from pnp.studio.places.design import cards
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message

if TYPE_CHECKING:
    from pnp.jobs.drafting.form import Form

_MOST_PICTURE_BYTES = 50 * web.MEGABYTE
# The parts of the page that an edit draws again, each by its template.
_PARTS = ("head", "status", "options", "rules", "looks", "mistakes", "cards")


def page(request: Request) -> Response:
    sheet = saving.opened(web.studio(request).library, web.ref(request))
    return web.page(request, "design/page.html", 200, state=_state(sheet), **_context(request, sheet))


async def edit(request: Request) -> Response:
    return JSONResponse(await run_in_threadpool(_edited, request, await web.fields(request)))


def _edited(request: Request, fields: web.Fields) -> dict[str, object]:
    from pnp.jobs.drafting.editing import edited

    library, ref, keep = web.studio(request).library, fields.text("variant"), fields.text("keep", "")
    draft = saving.draft_of(library, ref, fields.text("text"))
    if asked := fields.table("edit"):
        draft = edited(draft, [_edit_of(web.Fields(asked))], web.speaker(request))
    if keep == "theirs":
        sheet = saving.opened(library, ref)
    elif keep == "copy":
        sheet = saving.saved_as_copy(library, ref, draft)
    else:
        sheet = saving.saved(library, ref, fields.text("version"), draft, anyway=keep == "anyway")
    if fields.flag("isHurried"):
        return _state(sheet)
    context = _context(request, sheet)
    return {
        **_state(sheet),
        "parts": {name: web.fragment(request, f"design/{name}.html", **context) for name in _PARTS},
    }


def _edit_of(fields: web.Fields) -> Edit:
    values = web.Fields(fields.table("values"))
    texts = {name: values.texts(name) for name in values.raw}
    return Edit(fields.text("action"), fields.text("key", ""), texts, fields.number("row", 0))


def _state(sheet: Sheet) -> dict[str, object]:
    return {
        "variant": sheet.ref,
        "version": sheet.version,
        "text": sheet.draft.text,
        "isKept": sheet.is_kept,
        "isOwn": bool(sheet.version),
        "isSound": sheet.draft.variant is not None,
    }


def _context(request: Request, sheet: Sheet) -> dict[str, object]:
    faces, unshown = [], list[Message]()
    try:
        faces = cards.shown(sheet.draft.variant, web.language(request)) if sheet.draft.variant else []
    except BadInput as error:
        unshown = list(error.messages)
    is_gone = sheet.state == "conflict" and not web.studio(request).library.version(sheet.ref)
    return {"sheet": sheet, "form": _form(request, sheet), "faces": faces, "unshown": unshown, "is_gone": is_gone}


def _form(request: Request, sheet: Sheet) -> "Form | None":
    from pnp.jobs.drafting.form import Form

    return Form(sheet.draft, sheet.draft.outline, web.speaker(request)) if sheet.draft.outline else None


async def picture(request: Request) -> Response:
    data, name = await web.body(request, _MOST_PICTURE_BYTES), request.query_params.get("name", "")
    path = await run_in_threadpool(web.studio(request).library.add_picture, web.ref(request), name, data)
    return JSONResponse({"path": path})
