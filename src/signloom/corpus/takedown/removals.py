"""Markers of what was taken down. They hold hashes, times and regions, but no face and no word."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from sqlite3 import Row
from typing import Any

from signloom.core.box import Box
from signloom.core.records import Metadata, Video
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import box_of, dump, insert, pack, span_columns, span_of, unpack

_MOSTLY = 0.5


@dataclass(frozen=True, slots=True)
class Removal:
    """A whole video if it has no span; otherwise one person's place in it."""

    span: Span | None = None
    box: Box | None = None
    sentences: Sequence[tuple[float, float, str]] | None = None
    """When each of the person's sentences was spoken, with its hash. Format 1 did not keep them."""
    tiers: Sequence[str] = ()
    """The `tier_marks` of the person's own ELAN tiers, and of their entries on shared ones."""
    signature: Any = field(default=None, compare=False)
    """The fields of a `PictureSignature`, if the file could be read at the time."""
    id: int = 0

    def covers(self, span: Span, box: Box | None = None) -> bool:
        """Whether most of a span, and of a region if one is given, was taken down."""
        if self.span and self.span.overlap(span) <= _MOSTLY * span.duration:
            return False
        if not (self.box and box):
            return True
        return self.box.intersection(box).area > _MOSTLY * min(self.box.area, box.area)


def add_removal(store: Store, video: Video, removal: Removal) -> None:
    """Mark all or part of a video as taken down."""
    _insert(store, video, removal, None)


def repeat_removal(store: Store, copy: Video, removal: Removal, shift: float) -> None:
    """Apply a stored marker to a copy of its video, in which all comes `shift` seconds later."""
    moved = replace(removal, span=removal.span and removal.span.shifted(shift), signature=None)
    if removal.sentences:
        sentences = [(start + shift, end + shift, text) for start, end, text in removal.sentences]
        moved = replace(moved, sentences=sentences)
    _insert(store, copy, moved, removal.id)


def removals_of(store: Store, video: Video) -> list[Removal]:
    """What must stay out of builds, imports and exports of a video.

    The video is known by its content or, where either side has no file, by its name.
    """
    rows = store.db.execute(
        """SELECT * FROM removals WHERE content_hash = :hash
           OR (name = :name AND (content_hash IS NULL OR :hash IS NULL))""",
        {"hash": video.content_hash, "name": digest(video.name)},
    )
    return list(map(_removal_of, rows))


def removals_at(store: Store, path: Path, earlier_hash: str | None = None) -> list[list[Removal]]:
    """The markers of each file that lay at a path, under any ending, or that had this hash."""
    # Format 1 kept the place in the column `name`, in a row of its own.
    condition = "place = :place OR name = :place OR content_hash = :hash"
    return _by_file(store, condition, {"place": _place_of(path), "hash": earlier_hash})


def removals_like(store: Store, video: Video, margin: float) -> list[list[Removal]]:
    """The markers of each video that had this one's name or, within a margin, its length."""
    condition = "signature IS NOT NULL AND (name = :name OR abs(duration - :duration) <= :margin)"
    values = {"name": digest(video.name), "duration": video.duration, "margin": margin}
    return _by_file(store, condition, values)


def count_removals(store: Store) -> int:
    """A number that grows with every takedown, and with nothing else."""
    sql = "SELECT count(*) FROM removals WHERE copy_of IS NULL"
    return int(store.db.execute(sql).fetchone()[0])


def is_removed(store: Store, video: Video) -> bool:
    """Whether the whole video was taken down."""
    return any(removal.span is None for removal in removals_of(store, video))


def digest(name: str) -> str:
    """A file's name or a signer's key may be a person's name, so only its hash is kept."""
    return hashlib.sha256(name.encode(errors="replace")).hexdigest()


def tier_marks(meta: Metadata) -> list[str]:
    """For a record that came from an ELAN file, short hashes of its tier and of its entry there."""
    names = (f"{meta['tier']}", f"{meta['tier']} {meta.get('id')}") if "tier" in meta else ()
    return [digest(name)[:16] for name in names]


def _place_of(path: Path) -> str:
    return digest(str(path.parent / path.stem.removesuffix(".keypoints")))


def _insert(store: Store, video: Video, removal: Removal, copy_of: int | None) -> None:
    file = {"name": digest(video.name), "content_hash": video.content_hash}
    columns = {
        "place": video.path and _place_of(video.path),
        "duration": video.duration,
        "box": pack(removal.box),
        "sentences": None if removal.sentences is None else dump(removal.sentences),
        "tiers": pack(removal.tiers),
        "signature": pack(removal.signature),
        "copy_of": copy_of,
    }
    insert(store, "removals", file | span_columns(removal.span) | columns)


def _by_file(store: Store, condition: str, values: dict[str, Any]) -> list[list[Removal]]:
    """All the markers of each file that a matching marker was first made for."""
    rows = store.db.execute(
        f"""WITH first AS (SELECT id, content_hash FROM removals WHERE id IN (
                SELECT coalesce(copy_of, id) FROM removals WHERE {condition}))
            SELECT * FROM removals WHERE id IN (SELECT id FROM first)
            OR (copy_of IS NULL AND content_hash IN (SELECT content_hash FROM first))""",
        values,
    )
    files: dict[str, list[Removal]] = {}
    for row in rows:
        files.setdefault(row["content_hash"] or row["name"], []).append(_removal_of(row))
    return list(files.values())


def _removal_of(row: Row) -> Removal:
    sentences, tiers, signature = (
        row[name] and unpack(row[name]) for name in ("sentences", "tiers", "signature")
    )
    return Removal(span_of(row), box_of(row["box"]), sentences, tiers or (), signature, row["id"])
