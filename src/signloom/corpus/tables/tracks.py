"""Tracks: who is where in each video."""

from collections.abc import Mapping, Sequence
from typing import Any

from signloom.core.records import Track
from signloom.core.time import Span
from signloom.corpus.decisions.overlay import decisions_lifted
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import insert, matching, pack, span_columns, track_of, update

_SAME_TRACK = 0.5


def add_track(store: Store, track: Track) -> int:
    return insert(store, "tracks", {**_place(track), "signer_id": track.signer_id})


def list_tracks(store: Store, *, video_id: int | None = None) -> list[Track]:
    condition, values = matching(video_id=video_id)
    sql = f"SELECT * FROM tracks WHERE {condition} ORDER BY video_id, start, id"
    return [track_of(row) for row in store.db.execute(sql, values)]


def tracks_by_video(store: Store) -> dict[int, list[Track]]:
    found: dict[int, list[Track]] = {}
    for track in list_tracks(store):
        found.setdefault(track.video_id, []).append(track)
    return found


def track_at(tracks: Sequence[Track], span: Span) -> Track | None:
    """Of one video's tracks, the one that covers most of a span, or else the nearest in time."""

    def shared_or_minus_gap(track: Track) -> float:
        start, end = track.span or span
        return min(end, span.end) - max(start, span.start)

    return max(tracks, key=shared_or_minus_gap, default=None)


def replace_tracks(store: Store, video_id: int, tracks: Sequence[Track]) -> list[int]:
    """Replace a video's automatic tracks. One that is where an old one was keeps that id."""
    with decisions_lifted(store, video_id):
        old = [t for t in list_tracks(store, video_id=video_id) if t.origin == "model"]
        ids = []
        for track in tracks:
            fits = [likeness(track, other) for other in old]
            if fits and max(fits) >= _SAME_TRACK:
                ids.append(old.pop(fits.index(max(fits))).id)
                update(store, "tracks", ids[-1], _place(track))
            else:
                ids.append(add_track(store, track))
        for track in old:
            store.db.execute("DELETE FROM tracks WHERE id = ?", (track.id,))
        if old:
            _adopt_orphans(store, video_id)
    return ids


def set_signers(store: Store, video_id: int, signers: Mapping[int, int | None]) -> None:
    """Set the automatic signer of tracks by their ids; where a person has decided, that stands."""
    with decisions_lifted(store, video_id):
        for track_id, signer_id in signers.items():
            update(store, "tracks", track_id, {"signer_id": signer_id})


def tracks_assigned_by_people(store: Store) -> set[int]:
    return {row[0] for row in store.db.execute("SELECT id FROM tracks WHERE original IS NOT NULL")}


def likeness(one: Track, other: Track) -> float:
    """From 0 to 1, how nearly two tracks of a video cover the same time and region."""
    in_time = one.span.iou(other.span) if one.span and other.span else 1.0
    return min(in_time, one.box.iou(other.box) if one.box and other.box else 1.0)


def _adopt_orphans(store: Store, video_id: int) -> None:
    tracks = list_tracks(store, video_id=video_id)
    for table in ("sentences", "annotations"):
        for row_id, start, end in store.db.execute(
            f"""SELECT id, start, "end" FROM {table} WHERE video_id = :video
                AND track_id NOT IN (SELECT id FROM tracks WHERE video_id = :video)""",
            {"video": video_id},
        ).fetchall():
            track = track_at(tracks, Span(start, end))
            update(store, table, row_id, {"track_id": track and track.id})


def _place(track: Track) -> dict[str, Any]:
    return {
        "video_id": track.video_id,
        **span_columns(track.span),
        "box": pack(track.box and list(map(float, track.box))),
        "origin": track.origin,
        "meta": pack(track.meta),
    }
