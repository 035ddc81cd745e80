"""Finding what is wrong with a corpus, without changing it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.files import PathLike, stamp_of
from signloom.core.records import PARTS, Video
from signloom.corpus.decisions.log import list_decisions
from signloom.corpus.queries import audit
from signloom.corpus.store.database import Store
from signloom.corpus.store.settings import BUILD_UNFINISHED
from signloom.corpus.tables.arrays import damaged_arrays
from signloom.corpus.tables.signers import list_signers
from signloom.corpus.tables.splits import split_origins
from signloom.corpus.tables.stages import list_problems, list_skipped, storable
from signloom.corpus.tables.videos import duplicate_groups, list_videos, video_stamps
from signloom.corpus.takedown.erasure import unfinished_erasure
from signloom.pipeline.stages.signers import mixed_signers
from signloom.sources.discovery import content_hash


@dataclass(frozen=True)
class Finding:
    """One thing that is wrong with a corpus."""

    kind: str
    message: str
    serious: bool = False
    """Data is lost or out of date, or a score would mislead."""


def check(corpus: PathLike) -> list[Finding]:
    """Find what is wrong with a corpus, such as missing files or a signer in two parts.

    Args:
        corpus: The corpus, or its folder.

    Example:
        for finding in signloom.check("my-corpus"):
            print(finding.serious, finding.message)
    """
    with Store(corpus) as store:
        if faults := audit.database_faults(store):
            return [Finding("damaged database", fault, serious=True) for fault in faults]
        videos = {video.id: video for video in list_videos(store)}
        return [
            *_unfinished(store),
            *_media(store, videos),
            *_leaks(store),
            *_records(store, videos),
        ]


def _unfinished(store: Store) -> Iterator[Finding]:
    if request := unfinished_erasure(store):
        yield Finding("unfinished", f"the removal of {request} was cut short; repeat it", True)
    if store.setting(BUILD_UNFINISHED):
        yield Finding("unfinished", "a build is running or was stopped; run it again", True)
    for problem in list_skipped(store):
        yield Finding("skipped source", f"{problem.file}: {problem.cause}")
    for problem in list_problems(store):
        yield Finding("problem", f"{problem.file}: {problem.cause}")


def _media(store: Store, videos: dict[int, Video]) -> Iterator[Finding]:
    stamps = video_stamps(store)
    for video in videos.values():
        place = storable(str(video.path))
        if video.path is None:
            yield Finding("missing media", f"{video.name}: has no video on this machine")
        elif not video.path.exists():
            yield Finding("missing media", f"{video.name}: {place} is gone", serious=True)
        elif video.content_hash and (change := _change(video.path, video, stamps[video.id])):
            yield Finding("changed media", f"{video.name}: {place} {change}", serious=True)
    for video_id, _, array in damaged_arrays(store, thorough=True):
        yield Finding("damaged array", f"{videos[video_id].name}: {array.path}; build again", True)
    for group in duplicate_groups(store):
        yield Finding("duplicate videos", " = ".join(videos[member].name for member in group))


def _change(path: Path, video: Video, stamp: str | None) -> str | None:
    try:
        same = stamp_of(path) == stamp or content_hash(path) == video.content_hash
    except InputError as error:
        return f"cannot be read: {error.cause}"
    return None if same else "changed after the build"


def _leaks(store: Store) -> Iterator[Finding]:
    for column, kind in (("signer", "signer in two splits"), ("content", "video in two splits")):
        for row in audit.parts_by(store, column):
            parts = " and ".join(part for part in PARTS if part in row["parts"].split(","))
            message = f"{row['names']} is in {parts} of {row['split']!r}"
            # The two signers of one video may rightly be in different parts.
            yield Finding(kind, message, serious=column == "signer" or row["videos"] > 1)
    for split in split_origins(store):
        for pair in audit.copies_across_parts(store, split, identical=False):
            message = f"{pair} show the same take, in different parts of {split!r}"
            yield Finding("near-copy in two splits", message, serious=True)


def _records(store: Store, videos: dict[int, Video]) -> Iterator[Finding]:
    def place(name: str, start: float, end: float) -> str:
        return f"{name}, {start:.2f} to {end:.2f} s"

    for row in audit.overlapping(store):
        where = place(row["video"], row["start"], row["end"])
        yield Finding("overlap", f"{where}: this {row['kind']} begins inside another")
    for row in audit.doubtful_records(store):
        where = place(row["video"], row["start"], row["end"])
        yield Finding("flagged record", f"{where}: {row['cause']}")
    mixed = mixed_signers(store)
    for signer in list_signers(store):
        if signer.doubtful and signer.id in mixed:
            yield Finding("doubtful signer", f"{signer.key} may be two people, and awaits review")
        elif signer.doubtful:
            yield Finding("doubtful signer", f"{signer.key} awaits review, and stays in train")
    for decision in list_decisions(store):
        if decision.row_id is None and decision.video_id is not None:
            where = place(videos[decision.video_id].name, *decision.span or (0, 0))
            yield Finding("decision that no longer fits", f"{where}: {decision.value}")
