"""What routes are given: the open corpus, the server's settings, and checked parameters."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar

from anyio import from_thread
from fastapi import Depends, HTTPException, Query, Request, Response

from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.review.edits import Saved, Seconds
from signloom.review.jobs import BackgroundJobs
from signloom.review.suggestions import Suggester
from signloom.review.summaries import Summaries
from signloom.web.tickets import TicketOffice

Record = TypeVar("Record")
CONFLICTS: dict[int | str, dict[str, Any]] = {
    409: {"description": "The same answer, when `conflicts` is not empty."}
}


@dataclass(frozen=True)
class Site:
    corpus: Path
    jobs: BackgroundJobs
    summaries: Summaries
    dictionary: Path | None
    review_only: bool
    read_only: bool
    token: str
    tickets: TicketOffice
    suggester: Suggester


async def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


ThisSite = Annotated[Site, Depends(_site)]


def _store(site: ThisSite) -> Iterator[Store]:
    with Store(site.corpus) as store:
        yield store


async def _span(start: Seconds, end: Seconds) -> Span:
    # An imported record may end before it starts, and should be seen all the same.
    return Span(min(start, end), max(start, end))


def _body(request: Request) -> Iterator[bytes]:
    stream = request.stream()

    async def next_chunk() -> bytes:
        return await anext(stream, b"")

    while chunk := from_thread.run(next_chunk):
        yield chunk


async def _upload(request: Request) -> Iterator[bytes]:
    return _body(request)


async def unless_review_only(site: ThisSite) -> None:
    if site.review_only:
        raise HTTPException(403, "Sources, builds and exports are closed on this server.")


OpenStore = Annotated[Store, Depends(_store, scope="function")]
Stretch = Annotated[Span, Depends(_span)]
Upload = Annotated[Iterator[bytes], Depends(_upload)]
"""The request's body as it arrives, for a route that runs in a thread."""
Words = Annotated[str, Query(max_length=4096)]
Limit = Annotated[int, Query(ge=1, le=500)]


def answered(response: Response, saved: Saved[Record]) -> Saved[Record]:
    if saved.conflicts:
        response.status_code = 409
    return saved
