"""Pages of videos, and counts of what awaits a person."""

import hashlib
from dataclasses import dataclass
from pathlib import PurePath

from signloom.core.records import LayerKind, Origin, Part
from signloom.corpus.queries.marks import UNSETTLED
from signloom.corpus.store.database import Store

DOUBTFUL_BELOW = 0.5
"""An aligned sentence with less confidence than this awaits review."""
_UNCHECKED = """confidence IS NOT NULL AND NOT hidden
    AND (original IS NULL OR instr(original, '"timings":') + instr(original, '"signed":') = 0)"""
"""The condition of the index `sentences_by_doubt`."""


@dataclass(frozen=True, slots=True)
class VideoRow:
    """A video in a list, with the numbers of its records."""

    id: int
    name: str
    duration: float | None
    present: bool
    """Whether the corpus knows a file for it."""
    folder: str | None
    """The name of the folder that holds the file."""
    label: str | None
    """The label of its one clip, if it shows a single sign."""
    sentences: int
    clips: int
    spottings: int


@dataclass(frozen=True, slots=True)
class LayerRow:
    """A layer in a list, with the number of its records."""

    id: int
    kind: LayerKind
    name: str
    origin: Origin
    count: int


@dataclass(frozen=True, slots=True)
class UncertainSentence:
    """A sentence that the aligner is unsure of and nobody has timed."""

    id: int
    video_id: int
    video: str
    start: float
    text: str
    confidence: float


def video_page(
    store: Store, containing: str, holding: LayerKind | None, offset: int, limit: int
) -> tuple[int, list[VideoRow]]:
    """How many videos match and have records of this kind, and a page of them.

    A video matches if its name, folder or label holds the text, in any letter case.
    """
    wanted = containing.casefold()

    def matches(name: str, path: bytes | None, label: str | None) -> bool:
        return any(wanted in text.casefold() for text in (name, _folder(path), label) if text)

    store.db.create_function("matches", 3, matches)
    of_kind = "FROM contents JOIN layers ON layers.id = layer_id WHERE video_id = page.id AND kind"
    label = f"""(SELECT label FROM annotations WHERE video_id = page.id AND NOT hidden
                 AND layer_id = (SELECT layer_id {of_kind} = 'clip' AND count = 1))"""
    chosen = f"""FROM videos AS page WHERE (:text = '' OR matches(name, path, {label}))
                 AND (:kind IS NULL OR EXISTS (SELECT 1 {of_kind} = :kind AND count))"""
    counts = ", ".join(
        f"(SELECT coalesce(sum(count), 0) {of_kind} = '{kind}')"
        for kind in ("sentence", "clip", "spotting")
    )
    values = {"text": containing, "kind": holding, "offset": offset, "limit": limit}
    (total,) = store.db.execute(f"SELECT count(*) {chosen}", values).fetchone()
    rows = store.db.execute(
        f"""SELECT id, name, duration, path, {label}, {counts}
            {chosen} ORDER BY name LIMIT :limit OFFSET :offset""",
        values,
    )
    return total, [
        VideoRow(key, name, duration, path is not None, _folder(path), *rest)
        for key, name, duration, path, *rest in rows
    ]


def _folder(path: bytes | None) -> str | None:
    return PurePath(path.decode(errors="replace")).parent.name if path else None


def layer_rows(store: Store, video_id: int | None = None) -> list[LayerRow]:
    """The layers that hold anything, in one video or in all."""
    rows = store.db.execute(
        f"""SELECT id, kind, name, origin, sum(count) FROM contents JOIN layers ON id = layer_id
            WHERE count AND {"? IS NULL" if video_id is None else "video_id = ?"} GROUP BY id""",
        (video_id,),
    )
    return [LayerRow(*row) for row in rows]


def last_end(store: Store, video_id: int) -> float:
    """Where a video's last record ends: its least length, where the file is not at hand."""
    (end,) = store.db.execute(
        """SELECT max((SELECT coalesce(max("end"), 0) FROM sentences WHERE video_id = :video),
                      (SELECT coalesce(max("end"), 0) FROM annotations WHERE video_id = :video))""",
        {"video": video_id},
    ).fetchone()
    return float(end)


def parts_of_videos(store: Store, split: str) -> dict[int, Part]:
    return dict(
        store.db.execute(
            """SELECT video_id, part FROM track_parts JOIN tracks ON tracks.id = track_id
               WHERE split_id = (SELECT id FROM splits WHERE name = ?)""",
            (split,),
        ).fetchall()
    )


def sign_languages(store: Store, video_id: int | None, of_imports: str | None) -> set[str | None]:
    """The sign languages of one video, or of all. Imports that name none get `of_imports`."""
    sql = """SELECT DISTINCT coalesce(sign_language, iif(origin = 'import', ?, NULL))
             FROM videos WHERE id = coalesce(?, id)"""
    return {language for (language,) in store.db.execute(sql, (of_imports, video_id))}


def least_certain(store: Store, limit: int) -> list[UncertainSentence]:
    """The unchecked sentences that the aligner is least sure of, the worst first."""
    rows = store.db.execute(
        f"""SELECT sentences.id, video_id, name, start, text, confidence
           FROM sentences INDEXED BY sentences_by_doubt JOIN videos ON videos.id = video_id
           WHERE {_UNCHECKED}
           ORDER BY confidence LIMIT ?""",
        (limit,),
    )
    return [UncertainSentence(*row) for row in rows]


def count_unsettled_clips(store: Store) -> int:
    return _count(store, f"annotations INDEXED BY annotations_unsettled WHERE {UNSETTLED}")


def count_doubtful_sentences(store: Store) -> int:
    chosen = f"confidence < {DOUBTFUL_BELOW} AND {_UNCHECKED}"
    return _count(store, f"sentences INDEXED BY sentences_by_doubt WHERE {chosen}")


def count_videos(store: Store) -> int:
    return _count(store, "videos")


def videos_done_by_stage(store: Store) -> dict[str, int | None]:
    """How many videos each stage has a result for; None if it works on the whole corpus."""
    sql = "SELECT name, nullif(sum(video_id != 0), 0) FROM stages GROUP BY name"
    return dict(store.db.execute(sql).fetchall())


def state_mark(store: Store) -> str:
    """Text that changes when records, their tracks or their parts do, but not with a verdict."""
    # Each decision adds one to a revision, so those that hold only a verdict can be taken off.
    row = store.db.execute(
        """SELECT (SELECT total(revision) FROM contents) - (
                      SELECT count(*) FROM decisions WHERE instr(value, '"verdict":')
                      AND json_remove(value, '$.fingerspelled', '$.comment', '$.verdict') = '{}'),
                  (SELECT total(count) || '/' || count(*) FROM contents),
                  (SELECT total(duration) || '/' || max(id) || '/' || count(*) FROM videos),
                  (SELECT group_concat(id || ':' || coalesce(signer_id, '')) FROM tracks),
                  (SELECT group_concat(split_id || part || track_id) FROM track_parts),
                  (SELECT group_concat(split_id || part || annotation_id) FROM clip_parts),
                  (SELECT count(*) FROM stages)"""
    ).fetchone()
    return hashlib.sha256(repr(tuple(row)).encode()).hexdigest()


def _count(store: Store, rows: str) -> int:
    return int(store.db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])
