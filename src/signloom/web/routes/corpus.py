from typing import Any

from fastapi import APIRouter

from signloom.corpus.queries.counts import count_records
from signloom.review import overview
from signloom.web.context import OpenStore, ThisSite

router = APIRouter(prefix="/api", tags=["corpus"])


@router.get("/session")
def describe_the_server(site: ThisSite) -> overview.Session:
    return overview.session(site.corpus, site.review_only, site.read_only)


@router.get("/stats")
def count(store: OpenStore, split: str | None = None) -> dict[str, Any]:
    """The same as signloom stats --json."""
    return count_records(store, split)


@router.get("/summary")
def tables_and_figures(store: OpenStore, site: ThisSite) -> overview.Statistics:
    latest = site.summaries.latest(store)
    shown = overview.as_shown(store, latest.summary) if latest.summary else None
    return overview.Statistics(shown, latest.current)


@router.get("/overview")
def builds_faults_and_backlog(store: OpenStore) -> overview.Overview:
    return overview.overview(store)
