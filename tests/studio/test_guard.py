"""Who is let in. All requests go to the application directly."""

import re
from pathlib import Path

import pytest
from starlette.routing import Route

import pnp.studio
from pnp.studio import frame, web
from pnp.studio.places import all_routes

HTML = {"accept": "text/html"}
EVERY_ROUTE = [
    ("GET", "/static/logo.svg"),
    ("GET", "/no-such-page"),
    *(
        (method, re.sub(r"\{.*?\}", "1", route.path))
        for route in (*frame.ROUTES, *all_routes())
        if isinstance(route, Route)
        for method in sorted(route.methods)
    ),
]


def test_the_token_is_exchanged_for_a_cookie_and_leaves_the_address(client):
    client.cookies.clear()
    reply = client.get(f"/share?variant=linko&token={client.keys.token}", follow_redirects=False)
    assert (reply.status_code, reply.headers["location"]) == (303, "/share?variant=linko")
    cookie = reply.headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=strict" in cookie and client.keys.token not in cookie
    assert client.get("/").status_code == 200


def test_the_exchange_leads_to_no_other_host(client):
    reply = client.get(f"{client.keys.origin}//elsewhere.test/?token={client.keys.token}", follow_redirects=False)
    assert reply.headers["location"] == "/elsewhere.test/"


def test_every_route_needs_the_cookie(client, library):
    for cookie in ("", "wrong", client.keys.token):
        client.cookies.set(client.keys.cookie, cookie)
        assert {client.request(method, path).status_code for method, path in EVERY_ROUTE} == {401}
    assert len(EVERY_ROUTE) > 15 and not list(library.folder.iterdir())


@pytest.mark.parametrize("token", ["", "wrong", "é"])
def test_a_wrong_token_gets_a_page_that_says_what_to_do(client, token):
    client.cookies.clear()
    reply = client.get("/", params={"token": token}, headers=HTML)
    assert reply.status_code == 401 and "Start Pressplay again" in reply.text and "set-cookie" not in reply.headers


def test_the_token_alone_changes_nothing(client, library):
    client.cookies.clear()
    assert client.post(f"/variants/copy?token={client.keys.token}", json={"variant": "linko"}).status_code == 401
    assert not library.own_refs()


@pytest.mark.parametrize("host", ["elsewhere.test:8000", "127.0.0.1:8001", "127.0.0.1", "localhost.test:8000", ""])
def test_a_foreign_host_is_refused_even_with_the_token(client, host):
    for path in ("/", f"/?token={client.keys.token}"):
        for accept in ({}, HTML):
            assert client.get(path, headers={"host": host, **accept}, follow_redirects=False).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://elsewhere.test"},
        {"origin": "http://127.0.0.1:8001"},
        {"origin": "null"},
        {"sec-fetch-site": "same-site"},
        {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"},
    ],
)
def test_another_page_can_change_nothing(client, library, headers):
    assert {client.post(path, headers=headers).status_code for _, path in EVERY_ROUTE} == {403}
    own = {"origin": client.keys.origin, "sec-fetch-site": "same-origin"}
    assert client.post("/variants/copy", json={"variant": "linko"}, headers=own).status_code == 200
    assert library.own_refs() == ["my-linko.toml"]


def test_every_reply_has_the_policy(client):
    replies = [client.get(path, headers=HTML) for path in ("/", "/static/logo.svg", "/art/card.svg", "/nothing")]
    replies.append(client.get("/", headers={"host": "elsewhere.test"}))
    for reply in replies:
        policy = reply.headers["content-security-policy"]
        assert policy.startswith("default-src 'self'") and not re.search(r"unsafe|\*|http", policy)
        assert reply.headers["x-content-type-options"] == "nosniff"


def test_no_page_has_anything_inline_or_from_another_host():
    home = Path(pnp.studio.__file__).parent
    inline = re.compile(r"<style|\sstyle=|\son[a-z]+=|<script(?![^>]*(src=|application/json))|https?://(?!www.w3.org)")
    files = [path for ending in ("html", "css", "js") for path in home.rglob(f"*.{ending}")]
    assert len(files) > 20 and not [path.name for path in files if inline.search(path.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("path", ["/static/%2e%2e/web.py", "/static/..%2fweb.py", "/fonts/nothing.ttf", "/static/%00"])
def test_only_static_files_and_fonts_are_served(client, path):
    assert client.get(path).status_code == 404


@pytest.mark.parametrize(
    "body", [b"[]", b"{", b"\xff", b'{"variant": 1}', b'{"variant": "\\ud800"}', b"[" * 10**5, b""]
)
def test_a_malformed_request_is_refused_in_words(client, body):
    reply = client.post("/variants/copy", content=body)
    assert reply.status_code == 422 and "did not understand" in reply.json()["errors"][0]["text"]


def test_a_request_past_its_limit_is_refused_whether_or_not_it_says_so(client):
    for body in (b" " * 3 * web.MEGABYTE, iter([b" " * web.MEGABYTE] * 3)):
        reply = client.post("/variants/copy", content=body)
        assert (reply.status_code, reply.json()["errors"][0]["text"]) == (413, "That is over the limit of 2 MB.")


def test_a_crash_gives_a_page_with_the_policy_and_no_details(client, monkeypatch):
    from starlette.testclient import TestClient

    monkeypatch.setattr("pnp.studio.web.svg", lambda *_: 1 / 0)
    lenient = TestClient(client.app, client.keys.origin, raise_server_exceptions=False, cookies=dict(client.cookies))
    reply = lenient.get("/art/card.svg", headers=HTML)
    assert reply.status_code == 500 and "content-security-policy" in reply.headers
    assert "Your files are safe" in reply.text and "ZeroDivision" not in reply.text
