"""Plans the pixel pass: which videos must be decoded, in what chunks, and to find what."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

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
from signloom.pipeline.scan import DESCRIBED, TRACKING
from signloom.pipeline.stage import Build, fingerprint
from signloom.sources.discovery import keypoint_source
from signloom.sources.sidecars import Sidecars
from signloom.text.language import language_code
from signloom.tracking.chunks import Chunk
from signloom.vision.tracker.registry import TRACKERS
from signloom.vision.tracker.segments import TrackingOptions

NAME = "pixels"
FOUND_BOX = "found_box"
"""Set in the metadata of an imported track whose box came from tracking, not from the import."""
_WHOLE = Span(0.0, math.inf)


@dataclass(frozen=True)
class TrackingRegion:
    """A span and region of a video to track, in chunks, with any imported tracks that lie there."""

    chunks: list[Chunk]
    tracks: list[Track]
    """The imported tracks that lie there."""

    @property
    def has_participants(self) -> bool:
        """Whether its tracks are named people, of whom it is not known where they are."""
        return _are_participants(self.tracks)


@dataclass(frozen=True)
class TrackingPlan:
    """What is to be tracked of one video."""

    video: Video
    regions: list[TrackingRegion]
    mark: str
    """The fingerprint: one part for the keypoints, and one for each thing read beside them."""

    def seconds(self, chunk: Chunk) -> float:
        return max(0.0, min(chunk.span.end, self.video.duration or 0) - chunk.span.start)


class PixelPlanner:
    """Compares what each video needs with what earlier builds did."""

    def __init__(self, build: Build) -> None:
        self.build = build
        self.tracker = TRACKERS.load(build.settings.tracker)
        self.done = fingerprints(build.store, NAME)
        self.tracks = tracks_by_video(build.store)
        self.with_sentences = revisions(build.store, "sentence")
        self.sidecars = Sidecars(build.store)

    def due(self, readable: Collection[int]) -> Iterator[TrackingPlan]:
        """A plan for each readable video that has to be tracked or read again."""
        for video in list_videos(self.build.store):
            if video.id in readable and (plan := self._plan(video)):
                yield plan

    def _plan(self, video: Video) -> TrackingPlan | None:
        assert video.path is not None
        given, tracking = keypoint_source(video.path), video.meta.get(TRACKING, {})
        imported = [track for track in self.tracks.get(video.id, []) if track.origin != "model"]
        places, rate = _places(video, imported), tracking.get("rate")
        reading = [rate, video.meta[DESCRIBED]] if DESCRIBED in video.meta else rate
        maker = (
            self.tracker.version
            if not given
            else reading
            if given == video.path
            else stamp_of(given)
        )

        def keypoint_mark(places: list[_Place]) -> str:
            where = [(place[:3], [track.id for track in place.tracks]) for place in places]
            return fingerprint([video.content_hash, maker, where])

        base, done = keypoint_mark(places), self.done.get(video.id, "").split(" ")
        # Format 1 followed one person by default. That stands until the user names a number.
        single = keypoint_mark([place._replace(people=1) for place in places])
        is_current = base in done or (
            single in done and "people" not in tracking and not _are_several(imported)
        )
        if imported and given is None and video.id not in self.done:
            # A data set's own keypoints are kept.
            places = [p for p in places if any(t.id not in self._foreign for t in p.tracks)]
        if not places:
            return None
        faces = None if given else self._face_model
        text = None if given or video.origin != "model" else self._text_model(video, done)
        # Needing less than last time is no reason to look again.
        if is_current and {faces, text} <= {None, *done}:
            return None
        whole = Chunk(path=given or video.path, span=_WHOLE, faces=bool(faces), text=bool(text))
        whole = replace(whole, tracker=None if given else self.tracker, rate=rate)
        regions = []
        for span, box, people, tracks in places:
            chunk = replace(whole, span=span, options=TrackingOptions(region=box, people=people))
            regions.append(TrackingRegion(chunk.split(video.duration or 0), tracks))
        return TrackingPlan(video, regions, " ".join(filter(None, (base, faces, text))))

    @cached_property
    def _foreign(self) -> set[int]:
        """The tracks whose keypoints came with a data set."""
        arrays = list_arrays(self.build.store)
        return {track for track, array in arrays.items() if not array.model.startswith("signloom")}

    @cached_property
    def _face_model(self) -> str | None:
        from signloom.vision.faces.embeddings import FACE_MODEL, ensure_face_model

        try:
            ensure_face_model()
        except ModelUnavailableError as error:
            self.build.to_try_again.add(NAME)
            self.build.reporter.note(f"New videos get no signers and no split. {error}")
            return None
        return FACE_MODEL

    def _text_model(self, video: Video, done: list[str]) -> str | None:
        settings = self.build.settings.for_video(video)
        mode = settings.labels
        if mode not in ("auto", "ocr") or (mode == "auto" and video.id in self.with_sentences):
            return None
        from signloom.curation.captions import wants_ocr
        from signloom.vision.ocr.reader import TEXT_MODEL

        if TEXT_MODEL in done:
            return TEXT_MODEL
        from signloom.pipeline.subtitles import cues_for_planning

        assert video.path is not None
        files = self.sidecars.of(video.path, language_code(settings.text_language))
        wanted = wants_ocr(mode, cues_for_planning(self.build, video, files) or [])
        if mode == "ocr" and not self._has_text_models:
            raise ModelUnavailableError("The labels of clips cannot be read from their pictures.")
        return TEXT_MODEL if wanted and self._has_text_models else None

    @cached_property
    def _has_text_models(self) -> bool:
        from signloom.vision.ocr.reader import ensure_text_models

        try:
            ensure_text_models()
        except ModelUnavailableError as error:
            self.build.to_try_again.add(NAME)
            self.build.reporter.note(f"Burnt-in text is not read. {error}")
            return False
        return True


class _Place(NamedTuple):
    """Where and when to follow how many people, with the imported tracks that lie there."""

    span: Span
    box: Box | None
    people: int | None
    tracks: list[Track]


def _places(video: Video, imported: list[Track]) -> list[_Place]:
    if video.origin == "model" or not imported:
        tracking = video.meta.get(TRACKING, {})
        box = Box(*tracking["region"]) if tracking.get("region") else None
        people = tracking.get("people")
        return [_Place(_WHOLE, box, None if people == "auto" else people, [])]
    shared: dict[tuple[Span, Box | None], list[Track]] = {}
    for track in imported:
        span = track.span or _WHOLE
        if span.duration > 0 and span.start < (video.duration or 0):
            box = None if track.meta.get(FOUND_BOX) else track.box
            shared.setdefault((span, box), []).append(track)
    return [
        _Place(span, box, None if _are_participants(tracks) else 1, tracks)
        for (span, box), tracks in shared.items()
    ]


def _are_participants(tracks: list[Track]) -> bool:
    unplaced = [t for t in tracks if t.span is None and (t.box is None or t.meta.get(FOUND_BOX))]
    return _are_several(tracks) or any(track.meta.get("participant") for track in unplaced)


def _are_several(tracks: list[Track]) -> bool:
    return len({track.signer_id for track in tracks if track.span is None}) > 1
