"""What the person is shown when a request cannot be met: a page for a visit, and JSON for a script."""

import logging

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from pnp.jobs.library import Conflict, Missing
from pnp.studio import web
from pnp.studio.worker import WorkerDied
from pnp_engine.core.errors import BadInput, Unmet
from pnp_engine.core.messages import Message

# The more exact kinds come first.
_STATUSES = {Missing: 404, Conflict: 409, web.TooLarge: 413, BadInput: 422, Unmet: 422, WorkerDied: 503}
FORESEEN = (*_STATUSES, HTTPException, ClientDisconnect)
_LOCKED = Message("This browser is not connected to the studio. Start Pressplay again, and use the page that it opens.")
_log = logging.getLogger(__package__)


def explain(error: Exception) -> tuple[int, tuple[Message, ...]]:
    for kind, status in _STATUSES.items():
        if isinstance(error, kind):
            return status, getattr(error, "messages", ())
    if isinstance(error, HTTPException):
        return error.status_code, (Message("There is no such page."),)
    return 500, (Message("That is a fault in Pressplay, and none of yours. Your files are safe."),)


def explain_and_log(error: Exception) -> tuple[int, tuple[Message, ...]]:
    """For an error that the server will not see."""
    if not isinstance(error, FORESEEN):
        _log.error("A job failed.", exc_info=error)
    return explain(error)


def reply(request: Request, error: Exception) -> Response:
    status, messages = explain(error)
    return _shown(request, "error.html", status, tuple(map(web.studio(request).library.from_here, messages)))


def refusal(request: Request, status: int) -> Response:
    return _shown(request, "locked.html", status, (_LOCKED,))


def _shown(request: Request, template: str, status: int, messages: tuple[Message, ...]) -> Response:
    if "text/html" not in request.headers.get("accept", ""):
        return JSONResponse({"errors": web.problems(request, messages)}, status)
    return web.page(request, template, status, messages=messages, code=status, is_lost=status == 404)
