"""The first page: the four jobs, and every variant."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pnp.studio import web


def start(request: Request) -> Response:
    return web.page(request, "start.html")


ROUTES = [Route("/", start)]
