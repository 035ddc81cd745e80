"""The builds, exports and removals that can be started from the browser."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import Field

from signloom.api.build import build
from signloom.api.exporting import export
from signloom.api.remove import Takedown, remove
from signloom.core.errors import InputError, SignloomError, UsageError
from signloom.core.notes import notes_to
from signloom.core.progress import Reporter
from signloom.corpus.queries.roster import get_signer
from signloom.corpus.store.database import Store
from signloom.corpus.tables.videos import get_video
from signloom.exports.registry import EXPORTS
from signloom.pipeline.settings import LabelSource, sign_language_code
from signloom.review.edits import Id, Request
from signloom.review.jobs import BackgroundJob, BackgroundJobs
from signloom.review.uploads import typed_path, uploads_folder
from signloom.vision.tracker.segments import MOST_PEOPLE

Typed = Annotated[str, Field(min_length=1, max_length=4096)]
_NAMES_LISTED = 12


class BuildRequest(Request):
    """What is left out keeps its earlier value."""

    folder: Typed | None = None
    """On the server's machine."""
    uploads: bool = False
    """With neither these nor a folder, the sources of earlier builds are looked through again."""
    sign_language: Typed | None = None
    text_language: Typed | None = None
    dictionary: Typed | None = None
    labels: LabelSource | None = None
    people: Annotated[int, Field(ge=1, le=MOST_PEOPLE)] | None = None


class ExportRequest(Request):
    format: Typed
    out: Typed


class Target(Request):
    video_id: Id | None = None
    signer_id: Id | None = None


@dataclass(frozen=True, slots=True)
class RemovalPlan:
    lines: list[str]


def start_build(jobs: BackgroundJobs, corpus: Path, request: BuildRequest) -> BackgroundJob:
    """Mistakes in the request are refused at once, and not by the job."""
    sources = [_existing(request.folder)] if request.folder else []
    if request.uploads and uploads_folder(corpus).is_dir():
        sources.append(uploads_folder(corpus))
    sign_language_code(request.sign_language)
    dictionary = request.dictionary
    if dictionary not in (None, "none"):
        dictionary = str(_existing(str(dictionary)))
    return jobs.start("The build", partial(_build, corpus, sources, dictionary, request))


def start_export(jobs: BackgroundJobs, corpus: Path, request: ExportRequest) -> BackgroundJob:
    EXPORTS.find(request.format)
    return jobs.start("The export", partial(_export, corpus, request))


def plan_removal(store: Store, target: Target) -> RemovalPlan:
    video, signer = _names(store, target)
    return RemovalPlan(_lines(remove(store.folder, video=video, signer=signer, dry_run=True)))


def start_removal(jobs: BackgroundJobs, store: Store, target: Target) -> BackgroundJob:
    return jobs.start("The removal", partial(_remove, store.folder, *_names(store, target)))


def _existing(typed: str) -> Path:
    if not (path := typed_path(typed)).exists():
        raise InputError(path, "no such file or folder")
    return path.absolute()


def _build(
    corpus: Path,
    sources: list[Path],
    dictionary: str | None,
    request: BuildRequest,
    reporter: Reporter,
) -> str:
    settings = request.model_dump(exclude={"folder", "uploads", "dictionary"})
    with notes_to(reporter.note):
        summary = build(sources, corpus, dictionary=dictionary, reporter=reporter, **settings)
    if not summary.counts["videos"]:
        raise SignloomError("No usable video, .pose file or OpenPose folder was found.")
    return f"Built: {summary.tracked:,} tracked now, {len(summary.skipped):,} skipped."


def _export(corpus: Path, request: ExportRequest, reporter: Reporter) -> str:
    result = export(request.format, corpus, typed_path(request.out), reporter=reporter)
    for problem in result.problems:
        reporter.note(problem)
    left_out = f" Not written: {len(result.problems):,}." if result.problems else ""
    return f"Exported to {result.folder}.{left_out}"


def _remove(corpus: Path, video: str | None, signer: str | None, _: Reporter) -> str:
    remove(corpus, video=video, signer=signer)
    return "Removed. Earlier exports, backups and trained models are not changed."


def _names(store: Store, target: Target) -> tuple[str | None, str | None]:
    video = None if target.video_id is None else get_video(store, target.video_id).name
    signer = get_signer(store, target.signer_id)
    if target.signer_id is not None and signer is None:
        raise UsageError(f"The corpus has no signer with id {target.signer_id}.")
    return video, signer.key if signer else None


def _lines(takedown: Takedown) -> list[str]:
    lines = [f"{kind.capitalize()}: {count:,}" for kind, count in takedown.counts.items() if count]
    for title, names in (("Whole videos", takedown.videos), ("Parts of", takedown.parts_of)):
        more = f" and {len(names) - _NAMES_LISTED:,} more" * (len(names) > _NAMES_LISTED)
        if names:
            lines.append(f"{title}: {', '.join(names[:_NAMES_LISTED])}{more}")
    return lines + takedown.cautions()[:_NAMES_LISTED]
