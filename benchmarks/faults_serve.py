"""A reviewer who keeps deciding until the server is stopped under them."""

import re
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import httpx
import psutil


def reviewer_of(server: psutil.Popen, acknowledged: list[str]) -> Callable[[], None]:
    """A function that comments on a clip, and notes the comment if the server says it is saved."""
    origin, token = re.search(r"(http://[^/]+)/.*token=([\w-]+)", server.stdout.readline()).groups()
    client = httpx.Client(base_url=origin, headers={"Authorization": f"Bearer {token}"}, timeout=30)

    def comment() -> None:
        seen = client.get("/api/marks/1").json()
        edit = {"seen": seen}
        edit["comment"] = secrets.token_hex(4)
        answer = client.post("/api/marks/edit", json={"author": "reviewer", "edits": [edit]})
        answer.raise_for_status()
        acknowledged.append(edit["comment"])

    return comment


@contextmanager
def decide_until_stopped(server: psutil.Popen, acknowledged: list[str]) -> Iterator[None]:
    comment = reviewer_of(server, acknowledged)

    def go_on() -> None:
        with suppress(httpx.HTTPError):
            for _ in range(10_000):
                comment()

    comment()
    (reviewer := threading.Thread(target=go_on)).start()
    yield
    reviewer.join()
