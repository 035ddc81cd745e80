from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Response

from signloom.core.errors import UsageError
from signloom.exports.registry import EXPORTS
from signloom.review import folders, sources, uploads
from signloom.review.jobs import BackgroundJob
from signloom.review.wording import for_the_page
from signloom.web import tasks
from signloom.web.context import Limit, OpenStore, ThisSite, Upload, Words, unless_review_only

router = APIRouter(
    prefix="/api",
    tags=["sources, builds, exports and takedowns"],
    dependencies=[Depends(unless_review_only)],
)


@router.get("/job")
def current_or_last_job(site: ThisSite) -> BackgroundJob | None:
    return site.jobs.current()


@router.post("/job/build")
def start_build(site: ThisSite, request: tasks.BuildRequest) -> BackgroundJob:
    return tasks.start_build(site.jobs, site.corpus, request)


@router.get("/formats")
def list_export_formats() -> dict[str, str]:
    """Each format's name, with a sentence about it."""
    return {name: for_the_page(one.summary) for name, one in EXPORTS.available().items()}


@router.post("/job/export")
def start_export(site: ThisSite, request: tasks.ExportRequest) -> BackgroundJob:
    return tasks.start_export(site.jobs, site.corpus, request)


@router.get("/removal")
def list_what_a_takedown_erases(
    store: OpenStore, target: Annotated[tasks.Target, Depends()]
) -> tasks.RemovalPlan:
    return tasks.plan_removal(store, target)


@router.post("/job/remove")
def start_takedown(site: ThisSite, store: OpenStore, target: tasks.Target) -> BackgroundJob:
    """Erase a video or a signer, and keep the footage out of every later build."""
    return tasks.start_removal(site.jobs, store, target)


@router.get("/deletion")
def list_what_a_deletion_erases(store: OpenStore, path: Words) -> tasks.RemovalPlan:
    return tasks.plan_deletion(store, path)


@router.post("/job/delete")
def start_deletion(site: ThisSite, store: OpenStore, target: tasks.SourcePath) -> BackgroundJob:
    """Delete a source or a file that was added by mistake. It can be added again."""
    return tasks.start_deletion(site.jobs, store, target.path)


@router.post("/job/stop")
def stop_job(site: ThisSite) -> BackgroundJob | None:
    return site.jobs.stop()


@router.get("/sources")
def list_sources(store: OpenStore) -> list[sources.SourceView]:
    return sources.list_sources(store)


@router.get("/sources/files")
def list_files(
    store: OpenStore, path: Words, name: Words = "", limit: Limit = 200
) -> sources.SourceFiles:
    return sources.list_files(store, path, name, limit)


@router.put("/sources", status_code=204)
def upload_source(site: ThisSite, name: Words, content: Upload, response: Response) -> None:
    """The body is a video, subtitles, a .pose or an .eaf file, which waits for the next batch.

    The header Stored-As gives the name that it waits under, percent-encoded.
    """
    response.headers["Stored-As"] = quote(uploads.keep_waiting(site.corpus, name, content).name)


@router.put("/sources/replacement", status_code=204)
def replace_upload(store: OpenStore, path: Words, name: Words, content: Upload) -> None:
    """The body takes the place of an uploaded file, or of an uploaded video's subtitles."""
    source, file = sources.find_source(store, path)
    if file is None or source.kind == "folder":
        raise UsageError(
            "Only uploaded files can be replaced here. Change your own where they are."
        )
    uploads.replace_upload(store, file, name, content)


@router.get("/sources/waiting")
def list_waiting_files(site: ThisSite) -> list[str]:
    return [file.name for file in uploads.files_in(uploads.waiting_folder(site.corpus))]


@router.delete("/sources/waiting", status_code=204)
def withdraw_a_waiting_file(site: ThisSite, name: Words) -> None:
    for file in uploads.files_in(uploads.waiting_folder(site.corpus)):
        if file.name == name:
            file.unlink(missing_ok=True)


@router.get("/folders")
def list_folder(path: Words = "") -> folders.Folder:
    """A folder of the server's machine, to choose where sources are."""
    return folders.list_folder(path)
