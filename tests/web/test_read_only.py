"""A server for a class, on which nothing can be changed. The corpus is synthetic."""

import sqlite3
from contextlib import closing

from signloom.corpus.store.database import DATABASE
from tests.web.conftest import open_client
from tests.web.test_guard import routes

QUERY = {"start": 0, "end": 1, "track_id": 1, "video_id": 1, "label": "cat", "text": "cat"}


def contents(corpus):
    with closing(sqlite3.connect(corpus / DATABASE)) as db:
        return [line for line in db.iterdump() if line.startswith("INSERT")]


def test_no_route_changes_a_read_only_corpus(corpus):
    with open_client(corpus, read_only=True) as client:
        client.app.post("/api/added-later")(lambda: "changed")
        before, answers = contents(corpus), {}
        for method, path in routes(client):
            body = None if method == "get" else {"author": "a", "label": "color"}
            response = client.request(method, path, params=QUERY | {"name": "a.mp4"}, json=body)
            answers[method, path] = response.status_code
        assert contents(corpus) == before
    taken = {
        path for (method, path), status in answers.items() if method != "get" and status != 403
    }
    assert taken == {"/api/resume", "/api/search/clip", "/api/clips"}
    assert answers["post", "/api/added-later"] == answers["get", "/api/folders"] == 403
    assert answers["get", "/api/search/text"] == answers["get", "/media/videos/1/clip"] == 200
    assert max(answers.values()) < 500 and not (corpus / "sources").exists()
