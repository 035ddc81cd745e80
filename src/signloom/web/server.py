"""Running the web app: its socket, its token, and the browser."""

import errno
import gc
import html
import os
import secrets
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable, Collection
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn

from signloom.core.errors import SignloomError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.corpus.store.database import Store, is_corpus
from signloom.review.examples import check_dictionary
from signloom.web.app import create_app
from signloom.web.guard import is_loopback
from signloom.web.tickets import TicketOffice, stored_key

USUAL_PORT = 8765
_PORTS_TRIED = 20


def serve(
    corpus: PathLike,
    *,
    port: int | None = None,
    host: str = "127.0.0.1",
    allow_hosts: Collection[str] = (),
    dictionary: PathLike | None = None,
    review_only: bool = False,
    read_only: bool = False,
    sign_out: bool = False,
    open_browser: bool = True,
    announce: Callable[[str], None] = print,
    reporter: Reporter = SILENT,
) -> None:
    """Run the web app on a corpus until it is interrupted.

    Args:
        corpus: The corpus, or a new or empty folder for one.
        port: The port to listen on; by default the usual one or the next that is free.
        host: The address to listen on; by default only this machine can connect.
        allow_hosts: Further host names under which the server may be reached.
        dictionary: A folder of clips or a corpus, to show examples from.
        review_only: Whether builds, exports and removals are refused. Decisions are still saved.
        read_only: Whether every change is refused.
        sign_out: Whether tabs that are open from an earlier run must sign in again.
        open_browser: Whether the address is opened in a browser.
        announce: A function that is given the address, with its token, once the server is up.
        reporter: Receives progress and notes.

    Example:
        signloom.serve("my-corpus", open_browser=False)
    """
    examples = Path(dictionary).resolve() if dictionary else None
    if examples:
        check_dictionary(examples)
    with _listening(host, port) as listener, TemporaryDirectory(prefix="signloom-") as private:
        is_new = not is_corpus(Path(corpus))
        with Store(corpus, create=not (review_only or read_only)) as store:
            folder = store.folder
        if is_new:
            reporter.note(f"Started an empty corpus in {folder}.")
        if not is_loopback(host):
            reporter.note("Other machines can connect, and the connection is not encrypted.")
        token = secrets.token_urlsafe(24)
        hosts = {*allow_hosts, *_own_names(host)}
        # A tab must not gain rights by a restart with other options.
        scope = (listener.getsockname()[:2], review_only, read_only)
        tickets = TicketOffice(stored_key(folder, renew=sign_out), scope)
        app = create_app(
            folder,
            token,
            hosts=hosts,
            dictionary=examples,
            review_only=review_only,
            read_only=read_only,
            tickets=tickets,
        )
        address = f"http://{_in_address(host)}:{listener.getsockname()[1]}/?token={token}"
        # No access log, which would hold the token.
        config = uvicorn.Config(
            app, log_level="error", access_log=False, ws="none", timeout_graceful_shutdown=1
        )
        announce(address)
        rights = "see" if read_only else "see and change"
        reporter.note(f"Anyone with this address can {rights} the corpus. Ctrl-C stops it.")
        if open_browser and _has_desktop():
            _open(address, Path(private))
        # Spares answers the pauses in which the collector would walk every imported module.
        gc.freeze()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listening(host: str, port: int | None) -> socket.socket:
    """Without a port, the usual one or the next that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if port is None else [port]
    for number in ports:
        try:
            listener = socket.create_server((host, number), family=family)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise SignloomError(f"Cannot listen on {host}: {error.strerror}") from error
        else:
            # Accepted connections inherit this; without it each answer waits 40 ms for an ACK.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise SignloomError(f"Port {ports[0]} is in use; choose another with --port.")


def _is_everywhere(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_unspecified
    return not host


def _own_names(host: str) -> set[str]:
    if not _is_everywhere(host):
        return {host}
    import psutil

    cards = psutil.net_if_addrs().values()
    families = (socket.AF_INET, socket.AF_INET6)
    return {socket.gethostname(), *(a.address for c in cards for a in c if a.family in families)}


def _in_address(host: str) -> str:
    if _is_everywhere(host):
        return socket.gethostname()
    return f"[{host}]" if ":" in host else host


def _has_desktop() -> bool:
    """Elsewhere `webbrowser` would start a text browser in the terminal."""
    shown = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, shown))


def _open(address: str, private: Path) -> None:
    """Go through a private file, since other users can read a browser's command line."""
    page = private / "signloom.html"
    refresh = f'<meta http-equiv="refresh" content="0; url={html.escape(address)}">'
    page.write_text(f"<!doctype html>{refresh}<title>signloom</title>", encoding="utf-8")
    threading.Thread(target=webbrowser.open, args=(page.as_uri(),), daemon=True).start()
