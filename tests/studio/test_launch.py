"""The studio as a person starts and stops it."""

import os
import re
import signal
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

import httpx2
import psutil
import pytest
from playwright.sync_api import expect

from pnp.cli import launcher
from pnp.studio.server import listen
from tests.studio.helpers import eventually, studio_command

ROOT = Path(__file__).parent.parent.parent


def visitor(address):
    client = httpx2.Client(base_url=address.partition("/?")[0], follow_redirects=True, trust_env=False, timeout=60)
    assert client.get(address).status_code == 200
    return client


def have_ended(processes):
    def has_ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    return processes and all(map(has_ended, processes))


@pytest.mark.parametrize("stop", ["page", pytest.param("ctrl-c", marks=pytest.mark.slow)])
def test_it_listens_on_loopback_and_stops_with_its_worker(tmp_path, stop):
    with studio_command(tmp_path / "new/folder") as (process, address):
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?token=[\w-]{32}", address)
        client, server = visitor(address), psutil.Process(process.pid)
        assert [one.laddr.ip for one in server.net_connections() if one.status == "LISTEN"] == ["127.0.0.1"]
        client.post("/variants/copy", json={"variant": "linko"})
        assert (tmp_path / "new/folder/my-linko.toml").is_file()
        children = server.children(recursive=True)
        client.post("/stop") if stop == "page" else process.send_signal(signal.SIGINT)
        assert process.wait(60) == 0
        eventually(lambda: have_ended(children))


def test_a_port_in_use_and_a_file_for_a_folder_are_refused(pnp, folder):
    with listen(0) as taken:
        assert "cannot be used" in pnp(f"studio . --no-browser --port {taken.getsockname()[1]}", 2).output
    (folder / "notes").touch()
    assert "is a file" in pnp("studio notes --no-browser", 2).output


def test_the_launcher_needs_no_console_and_reopens_a_running_studio(tmp_path, monkeypatch):
    opened = []

    def run(_server, _sockets):
        eventually(lambda: opened)
        launcher.main()

    monkeypatch.setenv("PNP_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path)
    monkeypatch.setattr("webbrowser.open", opened.append)
    monkeypatch.setattr("pnp.studio.worker.Worker.start", lambda _: None)
    monkeypatch.setattr("pnp.studio.server.Server.run", run)
    for name, value in {"argv": ["pressplay"], "stdout": None, "stderr": None}.items():
        monkeypatch.setattr(sys, name, value)
    with pytest.raises(SystemExit) as ended:
        launcher.main()
    monkeypatch.undo()
    assert ended.value.code == 0 and (tmp_path / "Pressplay").is_dir()
    assert len(opened) == 2 and opened[0] == opened[1]


@pytest.mark.slow
def test_an_open_page_outlives_a_kill_and_can_stop_the_next_studio(open_page, tmp_path):
    (tmp_path / "club.toml").write_text("extends = 'linko'")
    page = open_page()
    with studio_command(tmp_path) as (process, first):
        page.goto(first)
        assert "token" not in page.url
        children = psutil.Process(process.pid).children(recursive=True)
        process.kill()
    eventually(lambda: have_ended(children))
    expect(page.locator("#frame-offline")).to_be_visible()
    page.get_by_role("button", name="Make a copy").click()
    expect(page.locator(".toast")).to_contain_text("not running")

    with studio_command(tmp_path) as (process, second):
        assert second != first and urlsplit(second).port == urlsplit(first).port
        expect(page.locator("#frame-offline")).to_be_hidden()
        page.get_by_role("button", name="Make a copy").click()
        eventually((tmp_path / "club-2.toml").exists)
        page.get_by_role("button", name="Stop the studio").click()
        page.get_by_role("dialog").get_by_role("button", name="Stop the studio").click()
        expect(page.get_by_role("main")).to_contain_text("The studio has stopped")
        assert process.wait(60) == 0


@pytest.mark.slow
def test_from_a_wheel_on_an_empty_cache_it_serves_while_it_compiles(tmp_path, monkeypatch):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site := tmp_path / "site")
    ours = [path for path in (ROOT / "pnp/studio").rglob("*.*") if path.suffix != ".pyc"]
    assert not [path for path in ours if not (site / path.relative_to(ROOT)).is_file()]

    # Only the wheel has this, so it shows which copy runs.
    (site / "pnp/studio/static/mark.txt").touch()
    monkeypatch.chdir(tmp_path)
    env = os.environ | {"PYTHONPATH": str(site), "PNP_CACHE_DIR": str(tmp_path / "cache")}
    with studio_command("folder", env=env) as (_, address):
        client = visitor(address)
        eventually(lambda: 0 < (client.get("/news").json()["engines"] or 0) < 1)
        pages = ("/print", "/design", "/find", "/play", "/share", "/art/fan.svg", "/fonts/display.ttf")
        assert {client.get(path).status_code for path in ("/static/mark.txt", *pages)} == {200}
