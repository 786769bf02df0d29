"""Replies that arrive bit by bit, as server-sent events."""

import json
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import Any, TypeAlias

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from pnp.studio import failures, web
from pnp.studio.tasks import Progressed, Sent

# Each event has a name, and data that JSON can hold.
Events: TypeAlias = AsyncGenerator[tuple[str, object], None]


class _Stream(StreamingResponse):
    def __init__(self, lines: AsyncGenerator[str, None]) -> None:
        super().__init__(lines, media_type="text/event-stream")
        self._lines = lines

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Closing is what cancels the work, so it must not wait for the garbage collector.
        async with aclosing(self._lines):
            await super().__call__(scope, receive, send)


def stream(request: Request, events: Events) -> Response:
    """An error becomes the last event."""

    async def lines() -> AsyncGenerator[str, None]:
        try:
            async with aclosing(events):
                async for name, data in events:
                    yield _line(name, data)
        except Exception as error:
            status, messages = failures.explain_and_log(error)
            yield _line("error", {"status": status, "errors": web.problems(request, messages)})

    return _Stream(lines())


def _line(name: str, data: object) -> str:
    return f"event: {name}\ndata: {json.dumps(data)}\n\n"


def _as_it_is(value: object) -> object:
    return value


def job(
    request: Request,
    function: Callable[..., object],
    *arguments: object,
    done: Callable[[Any], object] = _as_it_is,
    sent: Callable[[Any], object] = _as_it_is,
) -> Response:
    """Runs `function(task, *arguments)` in the worker. `done` and `sent` turn its values into JSON."""

    async def events() -> Events:
        async with aclosing(web.studio(request).worker.run(function, *arguments)) as steps:
            async for step in steps:
                if isinstance(step, Progressed):
                    yield "progress", step._asdict()
                elif isinstance(step, Sent):
                    yield "sent", await run_in_threadpool(sent, step.value)
                else:
                    yield "notices", web.problems(request, step.notices)
                    yield "done", await run_in_threadpool(done, step.value)

    return stream(request, events())
