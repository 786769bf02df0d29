"""Long work can be followed and cancelled, and its death costs only that work."""

import http.client
from contextlib import aclosing

import anyio.from_thread
import psutil
import pytest
from starlette.routing import Route

from pnp.studio import events, frame
from pnp.studio.app import create_app
from pnp.studio.guard import LOOPBACK
from pnp.studio.tasks import Progressed, Sent
from pnp.studio.web import Studio
from pnp.studio.worker import Worker
from tests.studio import worker_jobs
from tests.studio.helpers import events_of, eventually, serving


@pytest.fixture(scope="module")
def mortal():
    """Not the shared one, which would have to load its engines again."""
    worker = Worker(load_engines=False)
    yield worker
    worker.close()


@pytest.fixture
def wait():
    with anyio.from_thread.start_blocking_portal() as portal:
        yield portal.call


@pytest.fixture
def with_jobs(monkeypatch, library, mortal):
    """A studio that runs the job which its path names."""

    def endpoint(request):
        name = request.path_params["name"]
        arguments = {"talk": ["early"], "go_on": [library.folder / "ended"]}.get(name, [])
        return events.job(request, getattr(worker_jobs, name), *arguments, sent=str.upper)

    monkeypatch.setattr(frame, "ROUTES", [Route("/job/{name}", endpoint)])
    return Studio(library, mortal)


@pytest.fixture
def job(client, with_jobs):
    from starlette.testclient import TestClient

    own = TestClient(create_app(with_jobs, client.keys), client.keys.origin, cookies=dict(client.cookies))
    return lambda name: events_of(own.get(f"/job/{name}"))


def test_a_job_reports_in_order_from_another_process(job, mortal):
    notices = [{"text": "A notice.", "key": None, "line": None}]
    assert job("talk") == [("sent", "EARLY"), ("notices", notices), ("done", mortal.pid)]
    assert mortal.pid != psutil.Process().pid


def test_a_refusal_keeps_its_key(job):
    errors = [{"text": "No deck.values.", "key": "deck.values", "line": None}]
    assert job("refuse") == [("error", {"status": 422, "errors": errors})]


@pytest.mark.parametrize("name", ["crash", "give_a_function"])
def test_a_fault_is_logged_and_spares_the_worker(job, mortal, caplog, name):
    pid = job("talk")[-1][1]
    ((_, error),) = job(name)
    assert error["status"] == 500 and "Traceback" in caplog.text and mortal.pid == pid


def test_a_death_gives_a_message_and_a_new_worker(job):
    first = job("talk")[-1][1]
    ((_, error),) = job("die")
    assert error["status"] == 503 and "Nothing was lost" in error["errors"][0]["text"]
    assert job("talk")[-1][1] != first and not psutil.pid_exists(first)


def test_a_worker_that_is_killed_while_idle_is_replaced_unasked(job, mortal, monkeypatch):
    monkeypatch.setattr("pnp.studio.worker._YOUNG_SECONDS", 0)
    psutil.Process(first := job("talk")[-1][1]).kill()
    assert eventually(lambda: mortal.pid != first and mortal.pid) == job("talk")[-1][1]


def test_a_short_job_does_not_wait_for_a_long_one(wait, mortal, tmp_path):
    async def both():
        async with aclosing(mortal.run(worker_jobs.go_on, tmp_path / "ended")) as steps:
            assert await anext(steps) == Progressed(1, 2)
            assert Sent("quick") in [step async for step in mortal.run(worker_jobs.talk, "quick")]
            assert not (tmp_path / "ended").exists()

    wait(both)
    eventually((tmp_path / "ended").exists)


def test_a_cancelled_job_that_does_not_listen_is_ended_with_its_process(wait, mortal, monkeypatch):
    async def abandon():
        async with aclosing(mortal.run(worker_jobs.hang)) as steps:
            await anext(steps)
            return mortal.pid

    monkeypatch.setattr("pnp.studio.worker.GRACE_SECONDS", 0)
    pid = wait(abandon)
    eventually(lambda: not psutil.pid_exists(pid))


def test_a_browser_that_leaves_cancels_its_job(with_jobs, library):
    with serving(Studio(library, Worker(load_engines=False))) as keys:
        connection = http.client.HTTPConnection(LOOPBACK, keys.port)
        connection.request("GET", "/job/go_on", headers={"cookie": f"{keys.cookie}={keys.session}"})
        with connection.getresponse() as reply:
            assert reply.readline() == b"event: progress\n" and not (library.folder / "ended").exists()
        connection.close()
        eventually((library.folder / "ended").exists)
