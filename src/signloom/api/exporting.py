"""A corpus as files for other programs."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from signloom.core.collecting import seldom_collecting
from signloom.core.errors import UsageError
from signloom.core.files import PathLike
from signloom.core.progress import SILENT, Reporter
from signloom.core.records import TIMINGS, LayerKind
from signloom.corpus.store.database import Store
from signloom.corpus.store.export_lock import exporting
from signloom.corpus.tables.splits import load_split
from signloom.exports.folder import OutputFolder
from signloom.exports.job import Export, ExportOptions
from signloom.exports.registry import EXPORTS
from signloom.workers.pool import Workers

_KINDS: dict[str | None, LayerKind | None] = {
    None: None,
    "clips": "clip",
    "spottings": "spotting",
    "sentences": "sentence",
}
_SIZES = range(16, 4097)


@dataclass(frozen=True)
class ExportResult:
    """What an export wrote."""

    folder: Path
    files: list[Path]
    problems: list[str]
    """What could not be written, with the cause."""


@seldom_collecting()
def export(
    format: str,
    corpus: PathLike,
    out: PathLike,
    *,
    split: str | None = None,
    timing: str | None = None,
    records: Literal["clips", "spottings", "sentences"] | None = None,
    videos: bool = True,
    blur: bool = True,
    crop: bool = True,
    sound: bool = False,
    size: int | None = None,
    skeleton: bool = False,
    title: str | None = None,
    overwrite: bool = False,
    workers: int | None = None,
    reporter: Reporter = SILENT,
) -> ExportResult:
    """Write a corpus to a folder in another format. A source file is never replaced.

    Args:
        format: One of those that `signloom export --help` lists, such as `csv`, `elan` or `site`.
        corpus: The corpus, or its folder.
        out: The folder to write to.
        split: The split whose parts are given; "none" leaves them out.
        timing: Which timing of the sentences to give; by default the most trusted.
        records: What `clips`, `site` and `msasl` take: `clips`, `spottings` or `sentences`.
        videos: If false, `msasl` and `bobsl` write only their lists.
        blur: Whether bystanders' faces are blurred.
        crop: Whether video is cut to the signer.
        sound: Whether video keeps its sound.
        size: Make each video a square of so many pixels.
        skeleton: Draw the signer from keypoints, with no pixel of the source.
        title: The heading of a `site`.
        overwrite: Whether files that someone has changed may be replaced.
        workers: How many processes to use; by default one for each core.
        reporter: Receives progress and notes.

    Example:
        print(signloom.export("csv", "my-corpus", "tables").files)
    """
    write = EXPORTS.load(format)
    if timing is not None and timing not in TIMINGS:
        raise UsageError(f"The timing is one of {', '.join(TIMINGS)}.")
    if records not in _KINDS:
        raise UsageError("The records are clips, spottings or sentences.")
    if size is not None and size not in _SIZES:
        raise UsageError(f"The size is from {_SIZES[0]} to {_SIZES[-1]} pixels.")
    options = ExportOptions(
        timing=timing,
        records=_KINDS[records],
        videos=videos,
        blur=blur,
        crop=crop,
        sound=sound,
        size=size,
        skeleton=skeleton,
        title=title,
    )
    kind = f"{format} {split} {records} {videos}"
    return run_export(write, kind, corpus, out, split, options, overwrite, workers, reporter)


def run_export(
    write: Callable[[Export], None],
    kind: str,
    corpus: PathLike,
    out: PathLike,
    split: str | None,
    options: ExportOptions,
    overwrite: bool,
    workers: int | None,
    reporter: Reporter,
) -> ExportResult:
    """Let `write` fill a folder, under the rules of all exports. `kind` is as in `OutputFolder`."""
    with Store(corpus) as store, exporting(store), Workers(workers) as pool:
        chosen = None if split == "none" else load_split(store, split)
        with OutputFolder(store, Path(out), kind, overwrite=overwrite) as folder:
            job = Export(store, folder, chosen, pool, options, reporter)
            write(job)
    if withdrawn := len(set(folder.withdrawn) - set(folder.files)):
        reporter.note(
            f"Files of earlier exports that were deleted, as they may have held what has since been"
            f" taken down: {withdrawn:,}. Run those exports again if you need them."
        )
    for path in sorted(folder.left_behind):
        reporter.note(f"{path} stays, as it was edited, but may hold what the corpus has removed.")
    if options.skeleton and (others := set(folder.folder.rglob("*.mp4")) - set(folder.files)):
        reporter.note(f"The folder also holds video that may not be drawn, such as {min(others)}.")
    return ExportResult(folder.folder, folder.files, job.problems)
