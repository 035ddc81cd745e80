"""Joining the chunks of a video into its tracks, one chunk in memory at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from signloom.core.box import Box
from signloom.core.records import Metadata, Track, Video
from signloom.core.time import Span, to_frame
from signloom.corpus.store.database import Store
from signloom.corpus.tables.arrays import save_keypoints
from signloom.corpus.tables.signers import FaceSample, replace_faces
from signloom.corpus.tables.tracks import replace_tracks
from signloom.corpus.takedown.removals import removals_of
from signloom.curation.tracks import Stretch, group_segments
from signloom.media.damage import Damage
from signloom.pipeline.chunks import ChunkResult, add_damage

_SHORTEST_TRACK = 0.5
"""Beside a longer one, a track shorter than this is a dissolve or someone walking past."""


@dataclass(frozen=True)
class _Outline:
    """A piece without its keypoints."""

    chunk: int
    index: int
    span: Span
    slot: int
    box: Box
    faces: Sequence[FaceSample]


@dataclass
class Assembly:
    """What was seen in the chunks of one video, or of one imported track."""

    load: Callable[[int], ChunkResult]
    outlines: list[_Outline] = field(default_factory=list)
    text: list[list[Metadata]] = field(default_factory=list)
    damage: Damage = field(default_factory=Damage)
    signing: float = 0.0

    def add(self, seen: ChunkResult) -> None:
        for index, p in enumerate(seen.pieces):
            self.outlines.append(_Outline(len(self.text), index, p.span, p.slot, p.box, p.faces))
        self.text.append(seen.text)
        self.signing += seen.signing
        add_damage(self.damage, seen.damage)

    def save_as_tracks(self, store: Store, video: Video) -> None:
        removals = removals_of(store, video)
        kept = [o for o in self.outlines if not any(r.covers(o.span, o.box) for r in removals)]
        stretches = [
            Stretch(o.span, o.slot, np.array([face.vector for face in o.faces], np.float32))
            for o in kept
        ]
        groups = [[kept[index] for index in group] for group in group_segments(stretches)]
        groups = [g for g in groups if _extent(g).duration >= _SHORTEST_TRACK] or groups
        tracks = [Track(video_id=video.id, span=_extent(g), box=_region(g)) for g in groups]
        for track_id, group in zip(replace_tracks(store, video.id, tracks), groups, strict=True):
            self._save(store, track_id, _extent(group), group)

    def save_into(self, store: Store, track: Track, duration: float) -> bool:
        """Give an imported track its keypoints, if anyone was there."""
        outlines = self.outlines
        if outlines:
            start, end = track.span or (0.0, duration)
            span = Span.from_frames(to_frame(max(start, 0)), to_frame(min(end, duration)))
            seen = _extent(outlines)
            self._save(store, track.id, Span(span.start, max(span.end, seen.end)), outlines)
        return bool(outlines)

    def _save(self, store: Store, track_id: int, span: Span, group: list[_Outline]) -> None:
        pieces = (self.load(outline.chunk).pieces[outline.index].keypoints() for outline in group)
        save_keypoints(store, track_id, span, pieces)
        replace_faces(store, track_id, (face for outline in group for face in outline.faces))


def _extent(group: list[_Outline]) -> Span:
    first, stop = min(o.span.start for o in group), max(o.span.end for o in group)
    return Span.from_frames(to_frame(first), to_frame(stop))


def _region(group: list[_Outline]) -> Box:
    """Where the signer is for all but a moment."""
    longest = max(outline.span.duration for outline in group)
    boxes = np.array([o.box for o in group if o.span.duration >= longest / 10])
    return Box(*np.round([*boxes[:, :2].min(0), *boxes[:, 2:].max(0)], 4).tolist())
