"""Tracks: who is where in each video."""

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from signloom.core.records import Track
from signloom.core.time import Span
from signloom.corpus.decisions.overlay import decisions_lifted
from signloom.corpus.store.database import Store
from signloom.corpus.store.rows import insert, matching, pack, span_columns, track_of, update

TURNS = "turns"
"""The key in a track's metadata of the spans in which it has the turn, in order of time."""
_SAME_TRACK, _SAME_PLACE = 0.5, 0.25


class TrackAssignment(NamedTuple):
    """People's decisions about who is in a track, and the signer that it had without them."""

    decision_ids: list[int]
    automatic_signer_id: int | None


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
    """Of one video's tracks, the one whose person signs in a span.

    That is the track which covers most of the span, or else the nearest in time. Where several
    people are there, it is the one whose turn it is, or whose turn is nearest.
    """

    def fit(track: Track) -> tuple[bool, float, float]:
        present = _shared_or_minus_gap(track.span or span, span)
        return present > 0, _turn_time(track, span) if present > 0 else 0.0, present

    return max(tracks, key=fit, default=None)


def set_turns(store: Store, video_id: int, turns: Mapping[int, Sequence[Span]]) -> None:
    """By track id, note when each person of a conversation signs. Other tracks get no turns."""
    for track in list_tracks(store, video_id=video_id):
        meta = {key: value for key, value in track.meta.items() if key != TURNS}
        if track.id in turns:
            meta[TURNS] = [list(turn) for turn in turns[track.id]]
        update(store, "tracks", track.id, {"meta": pack(meta)})


def replace_tracks(store: Store, video_id: int, tracks: Sequence[Track]) -> list[int]:
    """Replace a video's automatic tracks. One that is where an old one was keeps that id.

    The records of the other old tracks go to whoever is now in their part of the picture.
    """
    with decisions_lifted(store, video_id):
        old = {t.id: t for t in list_tracks(store, video_id=video_id) if t.origin == "model"}
        pairs = (
            (likeness(t, o), index, o.id) for index, t in enumerate(tracks) for o in old.values()
        )
        kept: dict[int, int] = {}
        for _, index, old_id in sorted((p for p in pairs if p[0] >= _SAME_TRACK), reverse=True):
            if index not in kept and old_id in old:
                kept[index] = old.pop(old_id).id
                update(store, "tracks", old_id, _place(tracks[index]))
        ids = [kept.get(index) or add_track(store, track) for index, track in enumerate(tracks)]
        store.db.executemany("DELETE FROM tracks WHERE id = ?", ((key,) for key in old))
        if old:
            _adopt_orphans(store, video_id, old)
    return ids


def set_signers(store: Store, video_id: int, signers: Mapping[int, int | None]) -> None:
    """Set the automatic signer of tracks by their ids; where a person has decided, that stands."""
    with decisions_lifted(store, video_id):
        for track_id, signer_id in signers.items():
            update(store, "tracks", track_id, {"signer_id": signer_id})


def tracks_assigned_by_people(store: Store) -> set[int]:
    """The ids of the tracks whose signer a person has decided."""
    return {row[0] for row in store.db.execute("SELECT id FROM tracks WHERE original IS NOT NULL")}


def track_assignments(store: Store, video_id: int) -> dict[int, TrackAssignment]:
    """What people have decided about a video's tracks, by the tracks' ids."""
    rows = store.db.execute(
        """SELECT tracks.id, group_concat(decisions.id), json_extract(original, '$.signer_id')
           FROM tracks JOIN decisions USING (video_id) WHERE video_id = ? AND subject = 'track'
           AND row_id = tracks.id AND original IS NOT NULL GROUP BY 1""",
        (video_id,),
    )
    return {
        track_id: TrackAssignment(list(map(int, ids.split(","))), automatic)
        for track_id, ids, automatic in rows
    }


def hand_on_assignments(store: Store, video_id: int, heirs: Mapping[int, TrackAssignment]) -> None:
    """Move people's decisions about who is in a track to the new tracks whose ids are given."""
    with decisions_lifted(store, video_id):
        for track_id, assignment in heirs.items():
            update(store, "tracks", track_id, {"signer_id": assignment.automatic_signer_id})
            for decision_id in assignment.decision_ids:
                update(store, "decisions", decision_id, {"row_id": track_id})


def likeness(one: Track, other: Track) -> float:
    """From 0 to 1, how nearly two tracks of a video cover the same time and region."""
    in_time = one.span.iou(other.span) if one.span and other.span else 1.0
    return min(in_time, one.box.iou(other.box) if one.box and other.box else 1.0)


def _shared_or_minus_gap(one: Sequence[float], other: Span) -> float:
    return min(one[1], other.end) - max(one[0], other.start)


def _turn_time(track: Track, span: Span) -> float:
    """The seconds of a span that lie in a track's turns, or minus the gap to the nearest turn."""
    turns = track.meta.get(TURNS, ())
    first, stop = (bisect_left(turns, [time]) for time in span)
    near = [_shared_or_minus_gap(turn, span) for turn in turns[max(first - 1, 0) : stop + 1]]
    return sum(seconds for seconds in near if seconds > 0) or max(near, default=-math.inf)


def _adopt_orphans(store: Store, video_id: int, gone: Mapping[int, Track]) -> None:
    tracks = list_tracks(store, video_id=video_id)
    for table in ("sentences", "annotations"):
        for row_id, track_id, start, end in store.db.execute(
            f"""SELECT id, track_id, start, "end" FROM {table} WHERE video_id = :video
                AND track_id NOT IN (SELECT id FROM tracks WHERE video_id = :video)""",
            {"video": video_id},
        ).fetchall():
            track = _successor(gone.get(track_id), tracks, Span(start, end))
            update(store, table, row_id, {"track_id": track and track.id})


def _successor(old: Track | None, tracks: Sequence[Track], span: Span) -> Track | None:
    """The track that takes over a record of one that is gone.

    In a conversation, that can only be a track in the same part of the picture.
    """
    there = [track for track in tracks if (track.span or span).overlap(span) > 0]
    if old and old.box and (len(there) > 1 or TURNS in old.meta):
        fits = [old.box.iou(track.box) if track.box else 0.0 for track in there]
        return there[fits.index(max(fits))] if max(fits, default=0) >= _SAME_PLACE else None
    return track_at(tracks, span)


def _place(track: Track) -> dict[str, Any]:
    return {
        "video_id": track.video_id,
        **span_columns(track.span),
        "box": pack(track.box and list(map(float, track.box))),
        "origin": track.origin,
        "meta": pack(track.meta),
    }
