"""Markers of what was taken down. They hold no face data."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from signloom.core.box import Box
from signloom.core.records import Video
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import box_of, insert, pack, span_columns, span_of

_MOSTLY = 0.5


@dataclass(frozen=True, slots=True)
class Removal:
    """A whole video if it has no span; otherwise one person's place in it."""

    span: Span | None = None
    box: Box | None = None

    def covers(self, span: Span, box: Box | None = None) -> bool:
        """Whether most of a span, and of a region if one is given, was taken down."""
        if self.span and self.span.overlap(span) <= _MOSTLY * span.duration:
            return False
        if not (self.box and box):
            return True
        return self.box.intersection(box).area > _MOSTLY * min(self.box.area, box.area)


def add_removal(store: Store, video: Video, removal: Removal) -> None:
    place = {**span_columns(removal.span), "box": pack(removal.box)}
    insert(
        store,
        "removals",
        {"name": digest(video.name), "content_hash": video.content_hash, **place},
    )


def removals_of(store: Store, video: Video) -> list[Removal]:
    """What must stay out of builds, imports and exports of a video.

    It is known by its content or, where either side has no file, by its name.
    """
    rows = store.db.execute(
        """SELECT * FROM removals WHERE content_hash = :hash
           OR (name = :name AND (content_hash IS NULL OR :hash IS NULL))""",
        {"hash": video.content_hash, "name": digest(video.name)},
    )
    return [Removal(span_of(row), box_of(row["box"])) for row in rows]


def count_removals(store: Store) -> int:
    """A number that grows with every takedown, and with nothing else."""
    return int(
        store.db.execute("SELECT count(*) FROM removals WHERE copy_of IS NULL").fetchone()[0]
    )


def is_removed(store: Store, video: Video) -> bool:
    return any(removal.span is None for removal in removals_of(store, video))


def by_place(folder: Path, stem: str) -> Video:
    """Stands for the keypoint files beside a video, whose content is not known in advance."""
    return Video(name=str(folder / stem))


def digest(name: str) -> str:
    """A file's name or a signer's key may be a person's name, so only its hash is kept."""
    return hashlib.sha256(name.encode(errors="replace")).hexdigest()
