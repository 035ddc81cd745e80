from typing import Annotated

from fastapi import APIRouter, Depends

from signloom.review import uploads
from signloom.review.jobs import BackgroundJob
from signloom.web import tasks
from signloom.web.context import OpenStore, ThisSite, Upload, Words, unless_review_only

router = APIRouter(
    prefix="/api",
    tags=["building, exporting and removing"],
    dependencies=[Depends(unless_review_only)],
)


@router.get("/job")
def current_or_last_job(site: ThisSite) -> BackgroundJob | None:
    return site.jobs.current()


@router.post("/job/build")
def start_build(site: ThisSite, request: tasks.BuildRequest) -> BackgroundJob:
    return tasks.start_build(site.jobs, site.corpus, request)


@router.post("/job/export")
def start_export(site: ThisSite, request: tasks.ExportRequest) -> BackgroundJob:
    return tasks.start_export(site.jobs, site.corpus, request)


@router.get("/removal")
def list_what_would_go(
    store: OpenStore, target: Annotated[tasks.Target, Depends()]
) -> tasks.RemovalPlan:
    return tasks.plan_removal(store, target)


@router.post("/job/remove")
def start_removal(site: ThisSite, store: OpenStore, target: tasks.Target) -> BackgroundJob:
    return tasks.start_removal(site.jobs, store, target)


@router.post("/job/stop")
def stop_job(site: ThisSite) -> BackgroundJob | None:
    return site.jobs.stop()


@router.put("/sources", status_code=204)
def upload_source(site: ThisSite, name: Words, content: Upload) -> None:
    """The body is a video, subtitles, a .pose or an .eaf file, kept for the next build."""
    uploads.keep_source(site.corpus, name, content)


@router.get("/folders")
def list_folder(path: Words = "") -> uploads.Folder:
    """A folder of the server's machine, to choose where sources are."""
    return uploads.list_folder(path)
