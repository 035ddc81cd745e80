import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from signloom.web.app import STATIC
from signloom.web.guard import LARGEST_BODY
from tests.web.conftest import TOKEN, open_client


def routes(client):
    for path, methods in client.get("/api/openapi.json").json()["paths"].items():
        yield from ((method, re.sub(r"\{\w+\}", "1", path)) for method in methods)


@pytest.mark.parametrize("authorization", ["", "Bearer wrong", f"Basic {TOKEN}", "Bearer "])
def test_every_route_needs_the_token(client, authorization):
    everything = [*routes(client), ("get", "/api/openapi.json")]
    # This one is for a tab whose token is out of date, and asks for a ticket instead.
    everything.remove(("post", "/api/resume"))
    assert len(everything) > 40
    for method, path in everything:
        response = client.request(method, path, headers={"Authorization": authorization})
        assert response.status_code == 401, path


def test_the_token_works_in_the_address_and_sets_no_cookie(client):
    del client.headers["Authorization"]
    assert client.get(f"/?token={TOKEN}").status_code == 200
    assert client.get(f"/api/stats?token={TOKEN}").json()["videos"] == 4
    assert client.get("/api/stats?token=é").status_code == 401
    assert not client.cookies


def test_the_shell_is_public_and_holds_nothing_of_the_corpus(client):
    del client.headers["Authorization"]
    shell = client.get("/")
    assert shell.text == (STATIC / "index.html").read_text()
    assert "default-src 'self'" in shell.headers["Content-Security-Policy"]
    assert client.get("/static/js/main.js").headers["Content-Type"].startswith("text/javascript")
    assert client.get("/static/%2e%2e/app.py").status_code == 404


def test_the_front_end_names_no_other_site_and_never_writes_markup():
    for file in (path for path in STATIC.rglob("*") if path.is_file()):
        text = file.read_text(encoding="utf-8").replace("http://www.w3.org/2000/svg", "")
        assert not re.search(r"https?://|innerHTML|outerHTML|insertAdjacentHTML", text), file


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:9000", 200),
        ("LOCALHOST", 200),
        ("[::1]:8765", 200),
        ("other.test", 403),
        ("127.0.0.1.other.test", 403),
        ("other.test@127.0.0.1", 403),
        ("", 403),
    ],
)
def test_only_loopback_names_are_served(client, host, status):
    for path in ("/", "/api/session"):
        assert client.get(path, headers={"Host": host}).status_code == status


def test_a_named_host_is_served(corpus):
    with open_client(corpus, hosts=["Lab.test"]) as client:
        assert client.get("/api/session", headers={"Host": "lab.test:8765"}).status_code == 200


@pytest.mark.parametrize(
    ("origin", "status"),
    [("http://127.0.0.1:8765", 200), ("http://127.0.0.1:1", 403), ("null", 403)],
)
def test_other_origins_are_refused(client, origin, status):
    assert client.post("/api/clips", json={}, headers={"Origin": origin}).status_code == status


def test_a_large_body_is_refused_with_or_without_a_length(client):
    body = b" " * (LARGEST_BODY + 1)
    for content in (body, iter([body])):
        response = client.post("/api/clips", content=content)
        assert (response.status_code, "4 MB" in response.json()["detail"]) == (413, True)


def test_review_only_allows_verdicts_but_no_upkeep(corpus):
    with open_client(corpus, review_only=True) as client:
        assert client.post("/api/proposals", json={"author": "a"}).status_code == 200
        assert client.get("/api/folders").status_code == 403
        assert client.post("/api/job/remove", json={"video_id": 1}).status_code == 403
        assert client.put("/api/sources?name=a.mp4", content=b"x").status_code == 403


ODD_NUMBERS = st.sampled_from([0, 1, 2, -1, 10**30, 2**63 - 1, 1e308, 0.001, "nan", "inf", "x"])


@given(number=ODD_NUMBERS, start=ODD_NUMBERS, end=ODD_NUMBERS, text=st.text(max_size=8))
def test_odd_parameters_never_crash_a_route(client, number, start, end, text):
    query = {"start": start, "end": end, "track_id": number, "offset": number}
    query |= dict.fromkeys(("name", "label", "prefix", "text"), text)
    for path in (
        *("/api/videos", "/api/videos/N", "/api/videos/N/sentences", "/api/videos/N/layers/N"),
        *("/api/tracks/N/motion", "/api/signers/N/tracks", "/api/signers/N/alike", "/api/labels"),
        *("/api/marks/N", "/api/examples", "/api/search/text", "/media/videos/N/pieces/N"),
        *("/media/videos/N/clip", "/media/tracks/N/poses", "/media/examples/N"),
    ):
        response = client.get(path.replace("N", str(number)), params=query)
        assert response.status_code in (200, 204, 400, 422), path


@pytest.mark.parametrize(
    "body",
    [
        b"[" * 100_000,
        b"\xff\xfe",
        b'{"author": "\\ud800"}',
        b'{"author": " "}',
        b'{"author": "a", "limit": NaN}',
        b'{"author": "a", "order": "word", "label": "\\ud800"}',
        b'{"author": "a", "ordre": "word"}',
    ],
    ids=range(7),
)
def test_a_bad_body_is_explained(client, body):
    headers = {"Content-Type": "application/json"}
    response = client.post("/api/proposals", content=body, headers=headers)
    assert response.status_code in (400, 422)
    assert response.json()["detail"]
