"""Clips, spottings and sign boundaries, as they stand after people's decisions."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from signloom.core.records import Annotation, LayerKind
from signloom.core.time import Span
from signloom.corpus.decisions.overlay import WorkedRecord, decisions_lifted, worked_records
from signloom.corpus.decisions.sign_matching import PeoplesSpans, ProposedRow, match_signs
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import annotation_of, matching, pack, unpack
from signloom.corpus.tables.layer_rows import Values, append_rows, rewrite_rows, source_rows

COLUMNS = ("track_id", "start", "end", "label", "peak", "score", "flag", "verdict", "meta")
_IDENTITY = ("start", "end", "label")


def add_annotations(
    store: Store, video_id: int, layer_id: int, annotations: Iterable[Annotation]
) -> range:
    """Add annotations to a layer in one video, and give their ids."""
    return add_annotation_rows(store, video_id, layer_id, map(_values, annotations))


def add_annotation_rows(
    store: Store, video_id: int, layer_id: int, rows: Iterable[Values]
) -> range:
    """Add annotations as plain rows of `COLUMNS`, which is much faster for millions of them."""
    return append_rows(store, "annotations", (video_id, layer_id), COLUMNS, rows)


def replace_annotations(
    store: Store, video_id: int, layer_id: int, annotations: Iterable[Annotation]
) -> list[int]:
    """Replace a layer in one video, and give the ids of the records that were stored.

    Unchanged records keep their ids, and so do those that people have worked on.
    """
    return replace_annotation_rows(store, (video_id, layer_id), COLUMNS, map(_values, annotations))


def replace_annotation_rows(
    store: Store, place: tuple[int, int], columns: Sequence[str], rows: Iterable[Values]
) -> list[int]:
    """`replace_annotations` for plain rows of a `(video_id, layer_id)`."""
    new = [dict(zip(columns, values, strict=True)) for values in rows]
    with store.transaction():
        worked = worked_records(store, "annotation", place)
        with decisions_lifted(store, place[0]):
            old = source_rows(store, "annotations", place)
            unchanged = defaultdict[tuple[Any, ...], deque[int]](deque)
            for row_id, row in old.items():
                # Two signers may make one sign at one time, and work must stay with its signer.
                track = row["track_id"] if row_id in worked else "any"
                unchanged[(track, *(row[name] for name in _IDENTITY))].append(row_id)
            pairs: list[tuple[int | None, ProposedRow]] = []
            for one in new:
                identity = [one.get(name) for name in _IDENTITY]
                same = unchanged.get((one["track_id"], *identity)) or unchanged.get(
                    ("any", *identity)
                )
                pairs.append((same.popleft() if same else None, one))
            if worked:
                pairs = _around_peoples_work(store, place[1], pairs, worked, set(old))
            return rewrite_rows(store, "annotations", place, old, pairs, worked)


def _around_peoples_work(
    store: Store,
    layer_id: int,
    pairs: list[tuple[int | None, ProposedRow]],
    worked: dict[int, WorkedRecord],
    from_source: set[int],
) -> list[tuple[int | None, ProposedRow]]:
    """Let changed proposals continue the records that people worked on, or else make way."""
    (kind,) = store.db.execute("SELECT kind FROM layers WHERE id = ?", (layer_id,)).fetchone()
    tracks = {one["track_id"] for _, one in pairs}
    left = (worked.keys() & from_source) - {row_id for row_id, _ in pairs}
    changed = {n: one for n, (row_id, one) in enumerate(pairs) if row_id is None}
    heirs = match_signs([worked[row_id] for row_id in left], changed, kind, tracks)
    # Signs follow one another, and a clip has one label; but spottings are rival guesses.
    in_the_way = {"boundary": set(worked), "clip": left - set(heirs.values())}.get(kind, set())
    taken = PeoplesSpans([worked[key] for key in in_the_way], tracks)
    found: list[tuple[int | None, ProposedRow]] = []
    for n, (row_id, one) in enumerate(pairs):
        if row_id := row_id or heirs.get(n):
            found.append((row_id, one))
        elif rest := taken.left_of(one):
            found.append((None, rest if kind == "boundary" else one))
    return found


def list_annotations(
    store: Store,
    kind: LayerKind,
    *,
    video_id: int | None = None,
    layer_id: int | None = None,
    label: str | None = None,
) -> Iterator[Annotation]:
    """The annotations of one kind that are not hidden, by video, layer and time."""
    for video, layer, rows in annotation_rows(store, kind, video_id, layer_id, label):
        for row_id, track, start, end, text, peak, score, flag, verdict, meta in rows:
            yield Annotation(
                id=row_id,
                video_id=video,
                layer_id=layer,
                track_id=track,
                span=Span(start, end),
                label=text,
                peak=peak,
                score=score,
                flag=flag,
                verdict=verdict,
                meta=unpack(meta),
            )


def annotation_rows(
    store: Store,
    kind: LayerKind,
    video_id: int | None = None,
    layer_id: int | None = None,
    label: str | None = None,
) -> Iterator[tuple[int, int, list[tuple[Any, ...]]]]:
    """Each video and layer with its annotations as plain tuples of an id and `COLUMNS`."""
    condition, values = matching(video_id=video_id, layer_id=layer_id)
    same_label, labels = matching(label=label)
    plain = store.db.cursor()
    plain.row_factory = None
    places = plain.execute(
        f"""SELECT video_id, layer_id FROM contents JOIN layers ON id = layer_id
            WHERE kind = ? AND count AND {condition} ORDER BY video_id, layer_id""",
        (kind, *values),
    ).fetchall()
    names = ", ".join(f'"{name}"' for name in COLUMNS)
    sql = f"""SELECT id, {names} FROM annotations WHERE video_id = ? AND layer_id = ?
              AND NOT hidden AND {same_label} ORDER BY start, id"""
    for video, layer in places:
        yield video, layer, plain.execute(sql, (video, layer, *labels)).fetchall()


def get_annotation(store: Store, annotation_id: int) -> Annotation | None:
    sql = "SELECT * FROM annotations WHERE id = ? AND NOT hidden"
    row = store.db.execute(sql, (annotation_id,)).fetchone()
    return annotation_of(row) if row else None


def _values(annotation: Annotation) -> tuple[Any, ...]:
    return (
        annotation.track_id,
        *map(float, annotation.span),
        annotation.label,
        None if annotation.peak is None else float(annotation.peak),
        None if annotation.score is None else float(annotation.score),
        annotation.flag,
        annotation.verdict,
        pack(annotation.meta),
    )
