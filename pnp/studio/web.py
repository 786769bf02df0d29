"""What every route needs: the studio, the person's language, what was sent, and ways to reply."""

import hashlib
import json
import threading
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from pnp._paths import shown_path
from pnp.jobs import archives
from pnp.jobs.library import Library
from pnp.jobs.showcase import Showcase
from pnp.studio.worker import Worker
from pnp.text.pages import speaking, with_words
from pnp.text.speaker import Speaker, accepted_language, speaker_for
from pnp.text.tags import LANGUAGES
from pnp_engine.core.errors import BadInput
from pnp_engine.core.messages import Message
from pnp_engine.games.registry import GAMES

_Kind = TypeVar("_Kind")
LANGUAGE_COOKIE = "pressplay-language"
MEGABYTE = 2**20
_MOST_FIELDS = 2 * MEGABYTE
_NOT_UNDERSTOOD = Message("The studio did not understand that request. Reload the page and try again.")


class TooLarge(BadInput):
    """A request past its limit."""


@dataclass(frozen=True)
class Studio:
    library: Library
    worker: Worker
    stopping: threading.Event = field(default_factory=threading.Event)


def studio(request: Request) -> Studio:
    return cast(Studio, request.app.state.studio)


def language(request: Request) -> str:
    chosen = request.cookies.get(LANGUAGE_COOKIE, "")
    return chosen if chosen in LANGUAGES else accepted_language(request.headers.get("accept-language"))


def speaker(request: Request) -> Speaker:
    return speaker_for(language(request))


def say(request: Request, message: Message) -> str:
    return speaker(request).say(message)


def problems(request: Request, messages: Iterable[Message]) -> list[dict[str, Any]]:
    return [{"text": say(request, one), "key": one.key, "line": one.place and one.place.line} for one in messages]


def ref(request: Request) -> str:
    """The variant that the address names, or else the first game."""
    return request.query_params.get("variant") or next(iter(GAMES))


async def body(request: Request, limit: int) -> bytes:
    """Refuses one that is too large before reading it, if it says how large it is."""
    too_large = TooLarge(archives.too_large(limit))
    stated = request.headers.get("content-length", "")
    if stated.isdecimal() and int(stated) > limit:
        raise too_large
    data = bytearray()
    async for piece in request.stream():
        data += piece
        if len(data) > limit:
            raise too_large
    return bytes(data)


@dataclass(frozen=True)
class Fields:
    """A JSON object from a page. A field without a default must be there."""

    raw: dict[str, Any]

    def text(self, key: str, default: str | None = None) -> str:
        return self._of(str, key, default)

    def number(self, key: str, default: int | None = None) -> int:
        return self._of(int, key, default)

    def flag(self, key: str) -> bool:
        return self._of(bool, key, False)

    def texts(self, key: str) -> list[str]:
        texts: list[str] = self._of(list, key, [])
        if not all(isinstance(one, str) for one in texts):
            raise BadInput(_NOT_UNDERSTOOD.at(key=key))
        return texts

    def table(self, key: str) -> dict[str, Any]:
        return self._of(dict, key, {})

    def _of(self, kind: type[_Kind], key: str, default: _Kind | None) -> _Kind:
        value = default if self.raw.get(key) is None else self.raw[key]
        if type(value) is not kind:
            raise BadInput(_NOT_UNDERSTOOD.at(key=key))
        return value


async def fields(request: Request) -> Fields:
    data = await body(request, _MOST_FIELDS)
    try:
        raw = json.loads(data or b"{}")
        # Half of a surrogate pair is valid JSON, but no text.
        json.dumps(raw, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError):
        raw = None
    if not isinstance(raw, dict):
        raise BadInput(_NOT_UNDERSTOOD)
    return Fields(raw)


def address(path: str, **query: object) -> str:
    given = urlencode({key: value for key, value in query.items() if value is not None}, doseq=True)
    return f"{path}?{given}" if given else path


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(Path(__file__).parent / "templates")
    made = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    made.globals.update(address=address, languages=LANGUAGES, shown_path=shown_path)
    return with_words(made)


def fragment(request: Request, template: str, /, **context: object) -> str:
    showcase = partial(Showcase, studio(request).library, language(request))
    with speaking(speaker(request)):
        return _templates().get_template(template).render({"request": request, "showcase": showcase, **context})


def page(request: Request, template: str, /, status: int = 200, **context: object) -> HTMLResponse:
    return HTMLResponse(fragment(request, template, **context).encode(errors="replace"), status)


def download(data: bytes, name: str, media_type: str, inline: bool = False) -> Response:
    disposition = f"{'inline' if inline else 'attachment'}; filename*=UTF-8''{quote(name, safe='', errors='replace')}"
    return Response(data, media_type=media_type, headers={"content-disposition": disposition})


def svg(request: Request, text: str) -> Response:
    """The browser asks each time, and is sent it only if it has changed."""
    data = text.encode()
    headers = {"etag": f'"{hashlib.sha256(data).hexdigest()[:20]}"', "cache-control": "private, no-cache"}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    return Response(data, media_type="image/svg+xml", headers=headers)
