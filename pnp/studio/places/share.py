"""Sending a variant as a zip, and taking one in."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pnp._notices import collecting
from pnp.jobs import archives
from pnp.studio import web


def share(request: Request) -> Response:
    library = web.studio(request).library
    # What a person wants to send is most often what they last worked on.
    ref = request.query_params.get("variant") or next(iter(library.own_refs()), web.ref(request))
    library.existing(ref)
    limit = archives.MAX_BYTES
    return web.page(request, "share.html", ref=ref, limit=limit, too_large=archives.too_large(limit))


def send(request: Request) -> Response:
    from pnp.jobs.sharing import pack

    name, data = pack(web.studio(request).library, web.ref(request))
    return web.download(data, name, "application/zip")


def _take_in(request: Request, data: bytes) -> Response:
    from pnp.jobs.sharing import receive

    with collecting() as notices:
        ref = receive(web.studio(request).library, request.query_params.get("name", ""), data)
    return JSONResponse({"variant": ref, "html": web.fragment(request, "received.html", ref=ref, notices=notices)})


async def take_in(request: Request) -> Response:
    return await run_in_threadpool(_take_in, request, await web.body(request, archives.MAX_BYTES))


ROUTES = [Route("/share", share), Route("/share/zip", send), Route("/share/receive", take_in, methods=["POST"])]
