"""Lets in only the browser that was given the address, and only from the studio's own pages."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import quote

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Packet

from pnp._notices import collecting

LOOPBACK = "127.0.0.1"
_POLICY = (
    "default-src 'self'",
    "img-src 'self' blob: data:",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'self'",
)
_HEADERS = {
    "content-security-policy": "; ".join(_POLICY),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "cache-control": "no-store",
}


def new_secret() -> str:
    return secrets.token_urlsafe(24)


@dataclass(frozen=True)
class Keys:
    port: int
    # In the address, and new at each start.
    token: str = field(default_factory=new_secret)
    # In the cookie. It may outlive a restart, so that an open page goes on.
    session: str = field(default_factory=new_secret)

    @property
    def origin(self) -> str:
        return f"http://{LOOPBACK}:{self.port}"

    @property
    def address(self) -> str:
        return f"{self.origin}/?token={self.token}"

    @property
    def cookie(self) -> str:
        """Browsers share cookies between ports, so each studio has a name of its own."""
        return f"pressplay-{self.port}"

    def is_host(self, host: str) -> bool:
        return host.lower() in [f"{name}:{self.port}".removesuffix(":80") for name in (LOOPBACK, "localhost")]


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


class Guard:
    def __init__(self, app: ASGIApp, keys: Keys, refusal: Callable[[Request, int], Response]) -> None:
        self._app, self._keys, self._refusal = app, keys, refusal

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(packet: Packet) -> None:
            if packet["type"] == "http.response.start":
                headers = MutableHeaders(scope=packet)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(packet)

        if scope["type"] == "http":
            # A notice that no route asks for is not worth a warning on the console.
            with collecting():
                await (self._answer(Request(scope)) or self._app)(scope, receive, with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    def _answer(self, request: Request) -> Response | None:
        """None lets the request in."""
        keys, host = self._keys, request.headers.get("host", "")
        own = f"http://{host}"
        if not keys.is_host(host) or request.headers.get("origin", own) != own:
            return self._refusal(request, 403)
        is_known = _same(request.cookies.get(keys.cookie, ""), keys.session)
        token = request.query_params.get("token")
        if token is not None and request.method in ("GET", "HEAD") and (is_known or _same(token, keys.token)):
            return self._exchange(request)
        if not is_known:
            return self._refusal(request, 401)
        # A page on another port of this computer counts as the same site, and so is sent the cookie.
        if request.headers.get("sec-fetch-site", "none") not in ("none", "same-origin") and not _is_visit(request):
            return self._refusal(request, 403)
        return None

    def _exchange(self, request: Request) -> Response:
        query = request.url.remove_query_params("token").query
        path = "/" + quote(request.scope["path"].lstrip("/"))
        response = RedirectResponse(f"{path}?{query}" if query else path, 303)
        response.set_cookie(self._keys.cookie, self._keys.session, httponly=True, samesite="strict")
        return response


def _is_visit(request: Request) -> bool:
    return request.method == "GET" and request.headers.get("sec-fetch-dest") == "document"
