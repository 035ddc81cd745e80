"""The builds, exports, deletions and takedowns that can be started from the browser."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from signloom.api.build import build
from signloom.api.exporting import export
from signloom.api.remove import remove
from signloom.core.errors import InputError, SignloomError, UsageError
from signloom.core.progress import Reporter
from signloom.corpus.queries.roster import get_signer
from signloom.corpus.store.database import Store
from signloom.corpus.tables.stages import storable
from signloom.corpus.tables.videos import get_video
from signloom.exports.registry import EXPORTS
from signloom.pipeline.settings import LabelSource, sign_language_code
from signloom.review.edits import Id, Request
from signloom.review.folders import typed_path
from signloom.review.jobs import BackgroundJob, BackgroundJobs
from signloom.review.uploads import gather_batch
from signloom.review.withdrawal import plan_withdrawal, withdraw
from signloom.vision.tracker.segments import MOST_PEOPLE

Typed = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4096)]
Language = Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)]
_NAMES_LISTED = 12


class BuildRequest(Request):
    """The settings belong to the folder and the uploads; with neither, to every source.

    What is left out keeps its earlier value, and an empty language takes the earlier one away.
    """

    folder: Typed | None = None
    """On the server's machine."""
    uploads: bool = False
    """Whether the waiting files become a batch."""
    sign_language: Language | None = None
    text_language: Language | None = None
    dictionary: Typed | None = None
    """There is one for the whole corpus."""
    labels: LabelSource | None = None
    people: Annotated[int, Field(ge=1, le=MOST_PEOPLE)] | Literal["auto"] | None = None


class ExportRequest(Request):
    format: Typed
    out: Annotated[str, Field(max_length=4096)]


class Target(Request):
    video_id: Id | None = None
    signer_id: Id | None = None


class SourcePath(Request):
    path: Annotated[str, Field(max_length=4096)]
    """A source or one of its files, as it was listed."""


@dataclass(frozen=True, slots=True)
class RemovalPlan:
    lines: list[str]
    cautions: list[str]


def start_build(jobs: BackgroundJobs, corpus: Path, request: BuildRequest) -> BackgroundJob:
    """Mistakes in the request are refused at once, and not by the job."""
    sources = [_existing(request.folder)] if request.folder else []
    sign_language_code(request.sign_language)
    settings = request.model_dump(exclude={"folder", "uploads"})
    if request.dictionary not in (None, "none"):
        settings["dictionary"] = _existing(settings["dictionary"])
    work = partial(_build_uploads if request.uploads else _build, corpus, sources, settings)
    return jobs.start("The build", work)


def start_export(jobs: BackgroundJobs, corpus: Path, request: ExportRequest) -> BackgroundJob:
    EXPORTS.find(request.format)
    # Nobody who sits at the page knows the server's working directory.
    if not (out := typed_path(request.out)).is_absolute():
        raise UsageError(f"Give the folder's whole path, such as {corpus}-{request.format}.")
    return jobs.start("The export", partial(_export, corpus, request.format, out))


def plan_removal(store: Store, target: Target) -> RemovalPlan:
    video, signer = _names(store, target)
    plan = remove(store.folder, video=video, signer=signer, dry_run=True)
    lines = [f"{kind.capitalize()}: {count:,}" for kind, count in plan.counts.items() if count]
    lines += _listed("Whole videos", plan.videos) + _listed("Parts of", plan.parts_of)
    lines += _listed("Files in the corpus folder", [file.name for file in plan.deleted_files])
    return RemovalPlan(lines, plan.cautions()[:_NAMES_LISTED])


def start_removal(jobs: BackgroundJobs, store: Store, target: Target) -> BackgroundJob:
    return jobs.start("The takedown", partial(_remove, store.folder, *_names(store, target)))


def plan_deletion(store: Store, path: str) -> RemovalPlan:
    plan = plan_withdrawal(store, path)
    lines = _listed("Videos, with all that was built from them", [v.name for v in plan.videos])
    if plan.source.kind == "folder":
        lines.append("Your own files stay where they are.")
    else:
        lines += _listed("Uploaded files", [file.name for file in plan.files])
    cautions = [f"People's work goes too. Decisions: {plan.decisions:,}."] * bool(plan.decisions)
    if plan.found_again_in:
        folder = storable(str(plan.found_again_in))
        cautions.append(f"The next build adds it again, unless you move it out of {folder}.")
    return RemovalPlan(lines, cautions)


def start_deletion(jobs: BackgroundJobs, store: Store, path: str) -> BackgroundJob:
    plan_withdrawal(store, path)
    return jobs.start("The deletion", partial(_delete, store.folder, path))


def _existing(typed: str) -> Path:
    if not (path := typed_path(typed)).exists():
        raise InputError(path, "no such file or folder")
    return path.absolute()


def _build(corpus: Path, sources: list[Path], settings: dict[str, Any], reporter: Reporter) -> str:
    summary = build(sources, corpus, reporter=reporter, **settings)
    if not summary.counts["videos"]:
        raise SignloomError("No usable video, .pose file or OpenPose folder was found.")
    for path in summary.missing:
        reporter.note(f"{path} is missing. What was built from it stays.")
    missing = f", {len(summary.missing):,} missing" if summary.missing else ""
    return f"Built: {summary.tracked:,} tracked now, {len(summary.skipped):,} skipped{missing}."


def _build_uploads(
    corpus: Path, folders: list[Path], settings: dict[str, Any], reporter: Reporter
) -> str:
    """Earlier batches that are given corrections keep their own settings."""
    with Store(corpus) as store, store.exclusive():
        batch, corrected = gather_batch(store, reporter.note)
    new = [*folders, batch] if batch else folders
    if not (new or corrected):
        raise SignloomError("No video was among the files.")
    builds = [(corrected, {"dictionary": settings["dictionary"]}), (new, settings)]
    return [_build(corpus, places, own, reporter) for places, own in builds if places][-1]


def _export(corpus: Path, format: str, out: Path, reporter: Reporter) -> str:
    result = export(format, corpus, out, reporter=reporter)
    for problem in result.problems:
        reporter.note(problem)
    left_out = f" Not written: {len(result.problems):,}." if result.problems else ""
    return f"Exported to {result.folder}.{left_out}"


def _remove(corpus: Path, video: str | None, signer: str | None, reporter: Reporter) -> str:
    remove(corpus, video=video, signer=signer, reporter=reporter)
    return "Taken down. Earlier exports, backups and trained models are not changed."


def _delete(corpus: Path, path: str, reporter: Reporter) -> str:
    with Store(corpus) as store:
        gone = withdraw(store, path)
    if gone.source.videos and not gone.videos and gone.source.kind == "uploads":
        # Subtitles take their sentences with them.
        build([gone.source.path], corpus, reporter=reporter)
    return f"Deleted {Path(path).name}. It can be added again."


def _names(store: Store, target: Target) -> tuple[str | None, str | None]:
    video = None if target.video_id is None else get_video(store, target.video_id).name
    signer = get_signer(store, target.signer_id)
    if target.signer_id is not None and signer is None:
        raise UsageError(f"The corpus has no signer with id {target.signer_id}.")
    return video, signer.key if signer else None


def _listed(title: str, names: list[str]) -> list[str]:
    more = f" and {len(names) - _NAMES_LISTED:,} more" * (len(names) > _NAMES_LISTED)
    return [storable(f"{title}: {', '.join(names[:_NAMES_LISTED])}{more}")] if names else []
