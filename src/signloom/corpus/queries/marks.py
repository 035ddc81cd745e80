"""Clips and spottings as reviewers need them: with their verdicts, and chosen among millions."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from sqlite3 import Row
from typing import NamedTuple

from signloom.core.records import LayerKind, Verdict
from signloom.core.time import Span
from signloom.corpus.decisions.consensus import is_disputed, settler
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import dump, unpack
from signloom.corpus.tables.lexicon import LEXICON_CLIPS

_OF_KIND = "layer_id IN (SELECT id FROM layers WHERE kind = :kind)"
_NOT_SKIPPED = "annotations.id NOT IN (SELECT value FROM json_each(:skip))"
_PENDING = f"verdict IS NULL AND label IS NOT NULL AND NOT hidden AND {_NOT_SKIPPED}"
_IN_PLACE = "video_id = :video AND layer_id = :layer"
# The first test lets SQLite use the index by label, and the second makes it exact.
_LABELLED = "label = :label COLLATE NOCASE AND label = :label"
_DERIVED = ("proposed", "reviews", "disputed", "settled_by")
UNSETTLED = """(flag IS NOT NULL OR label IS NULL) AND hidden = 0 AND verdict IS NULL
               AND layer_id IN (SELECT id FROM layers WHERE kind = 'clip')"""


@dataclass(frozen=True, slots=True)
class Review:
    """One reviewer's latest verdict on a mark, with their comment."""

    verdict: Verdict | None = None
    label: str | None = None
    """The label that the verdict is about."""
    fingerspelled: bool = False
    comment: str = ""


@dataclass(frozen=True, slots=True)
class Mark:
    """A clip or a spotting with its reviews, as a reviewer is shown it."""

    id: int
    video_id: int
    video: str
    sign_language: str | None
    track_id: int | None
    layer_id: int
    layer: str
    start: float
    end: float
    label: str | None
    proposed: str | None
    """The label before anyone corrected it."""
    score: float | None
    flag: str | None
    verdict: Verdict | None
    reviews: dict[str, Review]
    disputed: bool
    """Whether reviewers contradict each other, and nobody has settled it."""
    settled_by: str | None


class SpottingLayer(NamedTuple):
    """One layer of spottings in one video, and how many it holds."""

    video_id: int
    layer_id: int
    size: int


class Proposal(NamedTuple):
    """A spotting that awaits a verdict."""

    id: int
    layer_id: int
    label: str
    score: float | None


def index_labels(store: Store) -> None:
    """Make the index by label. It waits for first use, since it would make imports crawl."""
    sql = "SELECT 1 FROM sqlite_master WHERE name = 'annotations_by_label'"
    if store.db.execute(sql).fetchone() is None:
        with store.transaction():
            store.db.execute(
                """CREATE INDEX IF NOT EXISTS annotations_by_label
                   ON annotations (label COLLATE NOCASE, layer_id, score) WHERE label IS NOT NULL"""
            )


def get_marks(store: Store, ids: Sequence[int]) -> list[Mark]:
    """The marks with these ids, in the order given, without those that are gone."""
    rows = store.db.execute(
        """SELECT annotations.*, videos.name AS video, sign_language, layers.name AS layer
           FROM json_each(?) AS wanted CROSS JOIN annotations ON annotations.id = wanted.value
           JOIN videos ON videos.id = video_id JOIN layers ON layers.id = layer_id
           WHERE NOT hidden ORDER BY wanted.key""",
        (dump(list(ids)),),
    )
    return [mark_of(row) for row in rows]


def mark_of(row: Row) -> Mark:
    reviews, label = unpack(row["reviews"]), row["label"]
    return Mark(
        **{name: row[name] for name in Mark.__slots__ if name not in _DERIVED},
        proposed=unpack(row["original"]).get("label", label),
        reviews={
            author: Review(**{name: review[name] for name in Review.__slots__ if name in review})
            for author, review in reviews.items()
        },
        disputed=is_disputed(reviews, label),
        settled_by=settler(reviews, label),
    )


def overlapping(
    store: Store, video_id: int, layer_id: int, label: str | None, span: Span
) -> dict[int, Span]:
    """By id, the spans of a layer's marks with this label that touch a span."""
    rows = store.db.execute(
        """SELECT id, start, "end" FROM annotations INDEXED BY annotations_by_video
           WHERE video_id = ? AND layer_id = ? AND label IS ? AND "end" > ? AND start < ?
           AND NOT hidden""",
        (video_id, layer_id, label, *span),
    )
    return {mark_id: Span(start, end) for mark_id, start, end in rows}


def spotting_places(store: Store, layer_id: int | None) -> list[SpottingLayer]:
    """Each layer of spottings in each video; of videos that are on this machine, if any is."""
    rows = store.db.execute(
        """SELECT video_id, layer_id, count, path IS NOT NULL FROM contents
           JOIN layers ON layers.id = layer_id JOIN videos ON videos.id = video_id
           WHERE layers.kind = 'spotting' AND count AND layer_id = coalesce(?, layer_id)""",
        (layer_id,),
    ).fetchall()
    return [SpottingLayer(*row[:3]) for row in [row for row in rows if row[3]] or rows]


def pending_above(
    store: Store, place: SpottingLayer, least: float, limit: int, skip: Collection[int]
) -> list[int]:
    """Unjudged spottings with at least this score, in order of time."""
    return _ids(
        store,
        f"""INDEXED BY annotations_by_video WHERE {_IN_PLACE} AND coalesce(score, 1) >= :least
            AND {_PENDING} ORDER BY start""",
        limit,
        skip,
        video=place.video_id,
        layer=place.layer_id,
        least=least,
    )


def pending_sample(
    store: Store, place: SpottingLayer, limit: int, skip: Collection[int]
) -> list[Proposal]:
    """Unjudged spottings from all over a video, scattered by a multiplicative hash."""
    rows = store.db.execute(
        f"""SELECT id, layer_id, label, score FROM annotations INDEXED BY annotations_by_video
            WHERE {_IN_PLACE} AND {_PENDING} ORDER BY id * 40503 % 65521 LIMIT :limit""",
        {"video": place.video_id, "layer": place.layer_id, "limit": limit, "skip": dump([*skip])},
    )
    return [Proposal(*row) for row in rows]


def pending_with_label(
    store: Store, layer_id: int, label: str, limit: int, skip: Collection[int]
) -> list[int]:
    """The unjudged marks of a label, best scores first, whatever the case of its ASCII letters."""
    clause = f"""WHERE label = :label COLLATE NOCASE AND layer_id = :layer AND {_PENDING}
                 ORDER BY score DESC"""
    return _ids(store, clause, limit, skip, label=label, layer=layer_id)


def judged_by_others(
    store: Store, author: str, layer_id: int | None, limit: int, skip: Collection[int]
) -> list[int]:
    """Spottings with a verdict, none of it from this author."""
    return _ids(
        store,
        f"""INDEXED BY annotations_judged WHERE verdict IS NOT NULL AND NOT hidden AND {_OF_KIND}
            AND layer_id = coalesce(:layer, layer_id) AND {_NOT_SKIPPED}
            AND NOT EXISTS (SELECT 1 FROM json_each(reviews) WHERE key = :author
                            AND json_extract(value, '$.verdict') IS NOT NULL)""",
        limit,
        skip,
        kind="spotting",
        layer=layer_id,
        author=author,
    )


def unsettled_clips(store: Store, limit: int, skip: Collection[int]) -> list[int]:
    """Clips that are flagged or have no label."""
    clause = f"INDEXED BY annotations_unsettled WHERE {UNSETTLED} AND {_NOT_SKIPPED}"
    return _ids(store, clause, limit, skip)


def clips_with_label(store: Store, label: str, limit: int, skip: Collection[int] = ()) -> list[int]:
    """The ids of a label's clips, with those that nobody doubts first."""
    clause = f"""WHERE {_LABELLED} AND {_OF_KIND} AND NOT hidden AND {_NOT_SKIPPED}
                 ORDER BY flag IS NOT NULL OR coalesce(verdict, 'correct') != 'correct', id"""
    return _ids(store, clause, limit, skip, label=label, kind="clip")


def likely_examples(
    store: Store, kind: LayerKind, label: str, sign_language: str | None, limit: int
) -> list[int]:
    """Clips or verified spottings of a label that can be played, the most trustworthy first.

    Those of videos that are known to be in another sign language are left out.
    """
    chosen = "INDEXED BY annotations_judged WHERE verdict = 'correct' AND"
    clause = f"""{"WHERE" if kind == "clip" else chosen} label = :label COLLATE NOCASE
        AND {_OF_KIND} AND NOT hidden AND EXISTS (
            SELECT 1 FROM videos WHERE id = video_id AND coalesce(sign_language = :language, 1)
            AND (path NOT NULL OR annotations.track_id IN (SELECT track_id FROM arrays)))
        ORDER BY flag NOT NULL OR coalesce(verdict, 'correct') != 'correct',
                 layer_id NOT IN (SELECT id FROM layers WHERE name = :lexicon),
                 verdict IS NULL, score DESC, id"""
    values = {"label": label, "kind": kind, "language": sign_language}
    return _ids(store, clause, limit, (), **values, lexicon=LEXICON_CLIPS.name)


def clips_by_label(store: Store) -> dict[str, int]:
    """How many clips each label has."""
    return dict(
        store.db.execute(
            """SELECT label, count(*) FROM layers CROSS JOIN contents ON layer_id = layers.id
               CROSS JOIN annotations INDEXED BY annotations_by_video USING (video_id, layer_id)
               WHERE kind = 'clip' AND label IS NOT NULL AND NOT hidden GROUP BY label"""
        ).fetchall()
    )


def labels_from(store: Store, prefix: str, limit: int) -> list[str]:
    """Labels that begin with a prefix. Each is one seek, however many marks carry it."""
    found: list[str] = []
    while len(found) < limit:
        row = store.db.execute(
            f"""SELECT label FROM annotations WHERE label COLLATE NOCASE {">" if found else ">="} ?
                AND label COLLATE NOCASE < ? AND NOT hidden ORDER BY label COLLATE NOCASE""",
            (found[-1] if found else prefix, prefix + "\U0010ffff"),
        ).fetchone()
        if row is None:
            break
        found.append(row[0])
    return found


Bar = tuple[int, float, float, str | None, float | None, Verdict | None]
"""A mark on a timeline: its id, start, end, label, score and verdict."""


def layer_bars(store: Store, video_id: int, layer_id: int) -> list[Bar]:
    """A layer's marks in one video, in order of time, as a timeline draws them."""
    rows = store.db.execute(
        """SELECT id, start, "end", label, score, verdict FROM annotations
           WHERE video_id = ? AND layer_id = ? AND NOT hidden ORDER BY start""",
        (video_id, layer_id),
    )
    return list(map(tuple, rows))


def _ids(
    store: Store, clause: str, limit: int, skip: Collection[int], **values: object
) -> list[int]:
    sql = f"SELECT id FROM annotations {clause} LIMIT :limit"
    rows = store.db.execute(sql, {**values, "limit": limit, "skip": dump([*skip])})
    return [row[0] for row in rows]
