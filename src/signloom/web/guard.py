"""Who may speak to the server, and how much they may send."""

import re
import secrets
from collections.abc import Collection, Mapping
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from signloom.core.files import MEGABYTE

LARGEST_BODY = 4 * MEGABYTE
_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::\d{1,5})?")
_PAGES = ("/", "/docs", "/favicon.ico")
_QUERIES = ("/api/resume", "/api/search/clip", "/api/clips")
"""The only paths at which a read-only server takes more than a GET. They change nothing."""
TOKEN_ADVICE = "Open the address that signloom serve printed: it carries the token."
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; media-src 'self' blob:; object-src 'none';"
        " base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Guard:
    """Refuses foreign hosts and origins, requests with no token, and oversized bodies.

    If it is `read_only` it refuses changes too, so that no route has to remember to.

    The token never goes in a cookie, which a browser would hand to every other port of the host.
    """

    def __init__(
        self,
        app: ASGIApp,
        token: str,
        hosts: Collection[str],
        limits: Mapping[str, int],
        read_only: bool,
    ) -> None:
        self._app, self._token, self._limits = app, token.encode(), limits
        self._hosts = {host.lower() for host in hosts}
        self._read_only = read_only

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        is_page = scope["path"] in _PAGES or scope["path"].startswith("/static/")
        public = is_page or scope["path"] == "/api/resume"

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Private video must not outlive a removal in the browser's own cache.
                caching = {"Cache-Control": "no-cache" if is_page else "no-store"}
                MutableHeaders(scope=message).update(_HEADERS | caching)
            await send(message)

        limit = self._limits.get(scope["path"], LARGEST_BODY)
        if refusal := self._refusal(scope, public, limit):
            response = JSONResponse({"detail": refusal.detail}, refusal.status_code)
            await response(scope, receive, send_with_headers)
        else:
            await self._app(scope, _limited(receive, limit), send_with_headers)

    def _refusal(self, scope: Scope, public: bool, limit: int) -> HTTPException | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        parts = _HOST.fullmatch(host)
        name = parts and (parts["v6"] or parts["name"])
        if not name or not (is_loopback(name) or name in self._hosts):
            return HTTPException(403, "This host name is not served; see --allow-host.")
        if headers.get("origin", f"http://{host}").lower() not in _origins(host):
            return HTTPException(403, "Requests from other sites are refused.")
        if not public and not secrets.compare_digest(_token_of(scope, headers), self._token):
            return HTTPException(401, TOKEN_ADVICE)
        is_query = scope["method"] in ("GET", "HEAD") or scope["path"] in _QUERIES
        if self._read_only and not is_query:
            return HTTPException(403, "This corpus is shown read-only, so nothing can be changed.")
        length = headers.get("content-length", "")
        return _too_large(limit) if length.isdecimal() and int(length[:20]) > limit else None


def _origins(host: str) -> tuple[str, str]:
    return f"http://{host}", f"https://{host}"


def _token_of(scope: Scope, headers: Headers) -> bytes:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    if scheme.lower() not in ("bearer", "token"):
        token = QueryParams(scope["query_string"]).get("token", "")
    return token.strip().encode(errors="replace")


def _too_large(limit: int) -> HTTPException:
    return HTTPException(413, f"This is larger than the limit of {limit // MEGABYTE:,} MB.")


def _limited(receive: Receive, limit: int) -> Receive:
    """A body that does not announce its length is counted as it comes."""
    received = 0

    async def counting() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise _too_large(limit)
        return message

    return counting
