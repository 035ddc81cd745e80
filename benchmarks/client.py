"""Calling the web API of a server on this machine, with each call's time kept."""

import json
import time
import uuid
from collections import defaultdict
from http.client import HTTPConnection
from typing import Any
from urllib.parse import parse_qs, urlencode, urlsplit


class Client:
    def __init__(self, address: str) -> None:
        parts = urlsplit(address)
        self.connection = HTTPConnection(parts.netloc)
        token = parse_qs(parts.query)["token"][0]
        self.headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self.times: defaultdict[str, list[tuple[float, float]]] = defaultdict(list)

    def call(self, name: str, path: str, body: dict[str, Any] | None = None, **query: Any) -> Any:
        sent = None if body is None else json.dumps(body)
        wall, cpu = time.perf_counter(), time.process_time()
        url = f"{path}?{urlencode(query)}" if query else path
        self.connection.request("POST" if sent else "GET", url, sent, self.headers)
        response = self.connection.getresponse()
        content = response.read()
        self.times[name].append((time.perf_counter() - wall, time.process_time() - cpu))
        assert response.status == 200, (path, content)
        return json.loads(content) if path.startswith("/api") else content

    def decide(self, name: str, path: str, **body: Any) -> None:
        saved = self.call(name, f"/api{path}", _sent(body))
        for turn in ("undo", "redo", "undo") if saved["action"] else ():
            self.call(f"{turn}: {name}", f"/api/{turn}", _sent({}))


def _sent(body: dict[str, Any]) -> dict[str, Any]:
    return {"author": "timed", "id": uuid.uuid4().hex, **body}
