"""The web application: the places, behind the guard."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from pnp.studio import failures, frame
from pnp.studio.guard import Guard, Keys
from pnp.studio.places import all_routes
from pnp.studio.web import Studio

# Windows takes these from its registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class _Static(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = "private, no-cache"
        return response


def create_app(studio: Studio, keys: Keys) -> ASGIApp:
    for ending, media_type in _TYPES.items():
        mimetypes.add_type(media_type, ending)
    static = Mount("/static", _Static(directory=Path(__file__).parent / "static"))
    handlers = dict.fromkeys((*failures.FORESEEN, Exception), failures.reply)
    places = Starlette(routes=[*frame.ROUTES, static, *all_routes()], exception_handlers=handlers)
    places.state.studio = studio
    guard = Guard(places, keys, failures.refusal)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        # The guard stands outside, so that even the page for a crash gets its headers.
        await guard({**scope, "app": places}, receive, send)

    return app
