"""The routes that all places share: art, fonts, the language, news, the folder's variants, and stopping."""

from functools import lru_cache

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from pnp.jobs.library import Library
from pnp.studio import web
from pnp.text.tags import bundled_tag

_YEAR_SECONDS = 365 * 24 * 3600


def _art(library: Library, ref: str, face: str | None, language: str) -> str:
    from pnp.jobs import card_art
    from pnp.paper.svg_file import svg_file

    variant = library.load(ref)
    return svg_file(card_art.fan(variant, language) if face is None else card_art.card(variant, face, language))


_unchanging_art = lru_cache(maxsize=128)(_art)


def art(request: Request) -> Response:
    library, ref = web.studio(request).library, web.ref(request)
    face = None if request.url.path == "/art/fan.svg" else request.query_params.get("face", "back")
    draw = _art if library.is_own(ref) else _unchanging_art
    return web.svg(request, draw(library, ref, face, web.language(request)))


def font(request: Request) -> Response:
    from pnp.text.fonts import REGULAR, bundled

    try:
        path = bundled(request.path_params["family"], REGULAR).path
    except KeyError:
        raise HTTPException(404) from None
    return FileResponse(path, media_type="font/ttf", headers={"cache-control": f"private, max-age={_YEAR_SECONDS}"})


async def choose_language(request: Request) -> Response:
    response, tag = JSONResponse({}), bundled_tag((await web.fields(request)).text("language"))
    response.set_cookie(web.LANGUAGE_COOKIE, tag, max_age=_YEAR_SECONDS, httponly=True, samesite="strict")
    return response


def news(request: Request) -> Response:
    """How far the engines are, and a mark that changes with any variant's file."""
    studio = web.studio(request)
    return JSONResponse({"engines": studio.worker.compiling, "folder": studio.library.mark()})


async def copy(request: Request) -> Response:
    ref = (await web.fields(request)).text("variant")
    return JSONResponse({"variant": await run_in_threadpool(web.studio(request).library.copy, ref)})


async def trash(request: Request) -> Response:
    ref = (await web.fields(request)).text("variant")
    return JSONResponse({"ticket": await run_in_threadpool(web.studio(request).library.trash, ref)})


async def restore(request: Request) -> Response:
    ticket = (await web.fields(request)).text("ticket")
    return JSONResponse({"variant": await run_in_threadpool(web.studio(request).library.restore, ticket)})


def choices(request: Request) -> Response:
    """What the picker's dialog holds. It waits until that is opened, since it reads every variant."""
    return JSONResponse({"html": web.fragment(request, "picker.html", current=web.ref(request))})


def version(request: Request) -> Response:
    return JSONResponse({"version": web.studio(request).library.version(web.ref(request))})


async def stop(request: Request) -> Response:
    web.studio(request).stopping.set()
    return JSONResponse({})


ROUTES = [
    Route("/art/card.svg", art),
    Route("/art/fan.svg", art),
    Route("/fonts/{family}.ttf", font),
    Route("/language", choose_language, methods=["POST"]),
    Route("/news", news),
    Route("/variants", choices),
    Route("/variants/version", version),
    Route("/variants/copy", copy, methods=["POST"]),
    Route("/variants/trash", trash, methods=["POST"]),
    Route("/variants/restore", restore, methods=["POST"]),
    Route("/stop", stop, methods=["POST"]),
]
