"""The web app as an ASGI application."""

import mimetypes
import threading
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

import signloom
from signloom.core.errors import InputError, SignloomError
from signloom.corpus.queries.marks import index_labels
from signloom.corpus.store.database import DATABASE, Store
from signloom.corpus.tables.stages import storable
from signloom.review.jobs import BackgroundJobs
from signloom.review.suggestions import Suggester
from signloom.review.summaries import Summaries
from signloom.review.uploads import LARGEST_QUERY, LARGEST_SOURCE
from signloom.review.wording import explain_error, explain_refusal
from signloom.web.context import Site
from signloom.web.guard import Guard
from signloom.web.routes import (
    access,
    corpus,
    history,
    marks,
    media,
    search,
    sentences,
    signers,
    signs,
    upkeep,
    videos,
)
from signloom.web.tickets import TicketOffice

STATIC = Path(__file__).with_name("static")
_DESCRIPTION = (
    "Send the token from the address that signloom serve prints, as ?token= or as"
    " Authorization: Bearer. Times are seconds. An error is {detail: a message}."
)


def create_app(
    folder: Path,
    token: str,
    *,
    hosts: Collection[str] = (),
    dictionary: Path | None = None,
    review_only: bool = False,
    read_only: bool = False,
    tickets: TicketOffice | None = None,
) -> FastAPI:
    """`hosts` are the names, other than loopback's, under which it may be reached."""

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        # While one connection stays open, the others need not fold the log back in as they close.
        with Store(folder) as store:
            site = Site(
                store.folder,
                BackgroundJobs(),
                Summaries(),
                dictionary,
                review_only or read_only,
                read_only,
                token,
                tickets or TicketOffice(),
                Suggester(dictionary),
            )
            app.state.site = site
            threading.Thread(target=_prepare, args=(store.folder,), daemon=True).start()
            try:
                yield
            finally:
                site.jobs.close()
                site.summaries.close()

    app = FastAPI(
        title="signloom",
        version=signloom.__version__,
        description=_DESCRIPTION,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        # Whatever the environment says, no trace of a request goes to a collector.
        telemetry={"auto_configure": False, "tracing": False, "metrics": False, "logs": False},
    )
    for module in (
        corpus,
        videos,
        search,
        marks,
        signs,
        sentences,
        signers,
        history,
        upkeep,
        media,
        access,
    ):
        app.include_router(module.router)
    _add_pages(app)
    for kind in (SignloomError, OSError, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _explain)
    limits = {"/api/sources": LARGEST_SOURCE, "/api/search/clip": LARGEST_QUERY}
    limits["/api/sources/replacement"] = LARGEST_SOURCE
    app.add_middleware(Guard, token=token, hosts=hosts, limits=limits, read_only=read_only)
    return app


def _prepare(folder: Path) -> None:
    # A read-only corpus works without the index, only more slowly.
    with suppress(SignloomError), Store(folder) as store:
        index_labels(store)


def _add_pages(app: FastAPI) -> None:
    # Windows may have been told otherwise, and browsers refuse a module of the wrong type.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount("/static", StaticFiles(directory=STATIC))
    app.add_route("/", lambda _: FileResponse(STATIC / "index.html"))
    app.add_route("/favicon.ico", lambda _: FileResponse(STATIC / "icon.svg"))
    app.add_route("/docs", lambda _: RedirectResponse("/#/api"))


async def _explain(_: Request, error: Exception) -> Response:
    """503 tells the browser to keep an edit and send it again; 400 and 422 that it is wrong."""
    if isinstance(error, RequestValidationError):
        faults = dict.fromkeys(map(explain_refusal, error.errors()[:5]))
        return JSONResponse({"detail": storable(" ".join(faults))}, 422)
    of_the_store = isinstance(error, InputError) and Path(error.path).name == DATABASE
    passing = of_the_store or isinstance(error, OSError)
    return JSONResponse({"detail": storable(explain_error(error))}, 503 if passing else 400)
