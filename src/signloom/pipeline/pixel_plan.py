"""Which videos need a look at their pixels, and for what."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from signloom.core.box import Box
from signloom.core.errors import ModelUnavailableError
from signloom.core.files import stamp_of
from signloom.core.records import Track, Video
from signloom.core.time import Span
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.layers import revisions
from signloom.corpus.tables.stages import fingerprints
from signloom.corpus.tables.tracks import tracks_by_video
from signloom.corpus.tables.videos import list_videos
from signloom.pipeline.chunks import Chunk, chunk_spans
from signloom.pipeline.scan import TRACKING
from signloom.pipeline.stage import Build, fingerprint
from signloom.sources.discovery import keypoint_source
from signloom.sources.sidecars import Sidecars
from signloom.text.language import language_code
from signloom.vision.tracker.segments import TRACKER_VERSION

NAME = "pixels"
_WHOLE = Span(0.0, math.inf)


@dataclass(frozen=True)
class TrackingRegion:
    """Chunks that become a video's tracks, or else the keypoints of imported ones."""

    chunks: list[Chunk]
    tracks: list[Track]


@dataclass(frozen=True)
class TrackingPlan:
    video: Video
    looks: list[TrackingRegion]
    tracked: bool
    """False where the keypoints are only read from a file."""
    mark: str
    """The fingerprint: one part for the keypoints, and one for each thing read beside them."""

    def seconds(self, chunk: Chunk) -> float:
        return max(0.0, min(chunk.span.end, self.video.duration or 0) - chunk.span.start)


class PixelPlan:
    def __init__(self, build: Build) -> None:
        self.build = build
        self.done = fingerprints(build.store, NAME)
        self.tracks = tracks_by_video(build.store)
        self.with_sentences = revisions(build.store, "sentence")
        self.sidecars = Sidecars()

    def due(self, readable: Collection[int]) -> Iterator[TrackingPlan]:
        for video in list_videos(self.build.store):
            if video.id in readable and (viewing := self._viewing(video)):
                yield viewing

    def _viewing(self, video: Video) -> TrackingPlan | None:
        assert video.path is not None
        given = keypoint_source(video.path)
        imported = [track for track in self.tracks.get(video.id, []) if track.origin != "model"]
        places = _places(video, imported)
        rate = video.meta.get(TRACKING, {}).get("rate")
        maker = _maker(video.path, given, rate)
        base = fingerprint(
            [video.content_hash, maker, [(p, [t.id for t in ts]) for p, ts in places]]
        )
        done = self.done.get(video.id, "").split(" ")
        if imported and given is None and video.id not in self.done:
            # A data set's own keypoints are kept.
            places = [(p, ts) for p, ts in places if any(t.id not in self._foreign for t in ts)]
        if not places:
            return None
        faces = None if given else self._face_model
        text = None if given or video.origin != "model" else self._text_model(video, done)
        mark = [part for part in (base, faces, text) if part]
        # Needing less than last time is no reason to look again.
        if set(mark) <= set(done):
            return None
        looks = []
        for (span, region, people), tracks in places:
            spans = [span] if given else chunk_spans(span, video.duration or 0)
            chunks = [
                Chunk(
                    path=given or video.path,
                    span=part,
                    people=people,
                    region=region,
                    faces=bool(faces),
                    text=bool(text),
                    rate=rate,
                )
                for part in spans
            ]
            looks.append(TrackingRegion(chunks, tracks))
        return TrackingPlan(video, looks, given is None, " ".join(mark))

    @cached_property
    def _foreign(self) -> set[int]:
        arrays = list_arrays(self.build.store)
        return {track for track, array in arrays.items() if not array.model.startswith("signloom")}

    @cached_property
    def _face_model(self) -> str | None:
        from signloom.vision.faces.embeddings import FACE_MODEL, ensure_face_model

        try:
            ensure_face_model()
        except ModelUnavailableError as error:
            self.build.reporter.note(f"New videos get no signers and no split. {error}")
            return None
        return FACE_MODEL

    def _text_model(self, video: Video, done: list[str]) -> str | None:
        mode = self.build.settings.labels
        if mode not in ("auto", "ocr") or (mode == "auto" and video.id in self.with_sentences):
            return None
        from signloom.curation.captions import wants_ocr
        from signloom.vision.ocr.reader import TEXT_MODEL

        if TEXT_MODEL in done:
            return TEXT_MODEL
        from signloom.pipeline.subtitles import cues_for_planning

        assert video.path is not None
        files = self.sidecars.of(video.path, language_code(self.build.settings.text_language))
        wanted = wants_ocr(mode, cues_for_planning(self.build, video, files) or [])
        return TEXT_MODEL if wanted and self._has_text_models else None

    @cached_property
    def _has_text_models(self) -> bool:
        from signloom.vision.ocr.reader import ensure_text_models

        try:
            ensure_text_models()
        except ModelUnavailableError as error:
            if self.build.settings.labels == "ocr":
                raise
            self.build.reporter.note(f"Burnt-in text is not read. {error}")
            return False
        return True


_Place = tuple[Span, Box | None, int]


def _maker(source: Path, given: Path | None, rate: float | None) -> object:
    """What, besides the source's content, decides its keypoints."""
    if given is None:
        return TRACKER_VERSION
    return rate if given == source else stamp_of(given)


def _places(video: Video, imported: list[Track]) -> list[tuple[_Place, list[Track]]]:
    """Each span, region and number of people to follow, with the imported tracks that lie there."""
    if video.origin == "model" or not imported:
        tracking = video.meta.get(TRACKING, {})
        region = Box(*tracking["region"]) if tracking.get("region") else None
        return [((_WHOLE, region, tracking.get("people", 1)), [])]
    shared: dict[tuple[Span, Box | None], list[Track]] = {}
    for track in imported:
        span = track.span or _WHOLE
        if span.duration > 0 and span.start < (video.duration or 0):
            shared.setdefault((span, track.box), []).append(track)
    return [((span, box, 1), tracks) for (span, box), tracks in shared.items()]
