"""Exported video: cut from its source with bystanders blurred, or drawn from keypoints."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil, inf
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from signloom.core.array_files import ArrayFile
from signloom.core.arrays import Floats, Keypoints, Pixels, join_keypoints
from signloom.core.box import WHOLE_PICTURE, Box
from signloom.core.errors import InputError
from signloom.core.records import Track, Video
from signloom.core.time import FPS, Span, to_frame
from signloom.corpus.tables.arrays import get_array
from signloom.data.track_reader import without_masked
from signloom.exports.job import Export

if TYPE_CHECKING:
    from signloom.media.decode import Frame
    from signloom.media.spans import SpanReader

_SECONDS_AT_ONCE = 300.0
_SECONDS_AROUND = 1.0
"""The blur follows faces a little beyond a span, and must know the signer there too."""
_SKELETON_HEIGHT = 540


@dataclass(frozen=True, kw_only=True)
class SharpSigner:
    """A signer who is not to be blurred, and where to find them."""

    span: Span | None
    box: Box | None
    keypoints: ArrayFile | None
    person: str
    """Who it is, as far as is known: the signer, or else the track."""

    def during(self, path: Path, span: Span) -> list[Keypoints]:
        own = self.span or span
        shared = Span(max(own.start, span.start), min(own.end, span.end))
        if shared.duration <= 0:
            return []
        if self.keypoints:
            return [found] if len(found := self.keypoints.keypoints(shared)) else []
        from signloom.tracking.files import only_file, track_files
        from signloom.vision.tracker.segments import TrackingOptions

        options = TrackingOptions(region=self.box, people=1)
        with only_file(track_files([path], options, span=shared, workers=0)) as file:
            return list(file.signers.pieces(0))


@dataclass(frozen=True, kw_only=True)
class Footage:
    """A piece of a source, and how it is to look. It can be handed to a worker process."""

    source: Path
    span: Span
    signers: Sequence[SharpSigner]
    masks: Sequence[tuple[Span, Box]]
    blur: bool
    sound: bool
    crop: bool
    box: Box | None
    """The region to crop to; by default, the one in which the signer moves."""
    size: int | None
    """The side of a square picture; None keeps the pixels as they are."""

    @property
    def is_plain_cut(self) -> bool:
        """Whether it is only decoded and encoded, with nobody to find in it first."""
        return not (self.blur or self.masks or (self.crop and self.box is None))

    def write(self, path: Path, reader: "SpanReader") -> int:
        from signloom.media.encode import write_video

        sound = self.source if self.sound else None
        start, muted = to_frame(self.span.start) / FPS, [span for span, _ in self.masks]
        pictures = self._pictures(reader)
        return write_video(path, pictures, sound=sound, sound_start=start, muted=muted, steady=True)

    def _pictures(self, reader: "SpanReader") -> "Iterator[Pixels | Frame]":
        from signloom.media.framing import framed, square_crop
        from signloom.media.probe import probe

        info = probe(self.source)
        size = (self.size, self.size) if self.size else None
        must_blur = self.blur or bool(self.masks)
        crop = self.box if self.crop else WHOLE_PICTURE
        for span in self._pieces(info.duration):
            wanted = self.signers if must_blur or crop is None else ()
            people = [
                found
                for one in wanted
                for found in one.during(self.source, span.padded(_SECONDS_AROUND))
            ]
            crop = crop or (max(people, key=len).during(span).box() if people else WHOLE_PICTURE)
            box = square_crop(crop, info.width, info.height) if size else crop
            if must_blur:
                from signloom.vision.blur.pictures import blurred_pictures

                yield from blurred_pictures(
                    self.source, span, people, masks=self.masks, crop=box, size=size
                )
            elif size or box != WHOLE_PICTURE:
                yield from (framed(one.rgb(), box, size) for one in reader.read(self.source, span))
            else:
                yield from reader.read(self.source, span)

    def _pieces(self, length: float) -> Iterator[Span]:
        """The span in pieces, so that a long programme's keypoints are never all in memory."""
        end = min(self.span.end, length)
        for piece in range(ceil((end - self.span.start) / _SECONDS_AT_ONCE)):
            start = to_frame(self.span.start) / FPS + piece * _SECONDS_AT_ONCE
            yield Span(start, min(start + _SECONDS_AT_ONCE, end))


@dataclass(frozen=True, kw_only=True)
class SkeletonFootage(Footage):
    """Footage in which the signers are drawn from their keypoints, and nothing else is shown."""

    length: float | None
    """The length of the source; None if it has to be read from the file."""

    def _pictures(self, reader: "SpanReader") -> Iterator[Pixels]:  # noqa: ARG002
        from signloom.media.figure import drawn_pictures
        from signloom.media.probe import probe

        region = None
        for span in self._pieces(self.length or probe(self.source).duration):
            people = [
                join_keypoints([without_masked(found, self.masks)], span)
                for one in self.signers
                for found in one.during(self.source, span)
            ]
            region = self._region(people) if region is None else region
            width, height = region[1] - region[0]
            wide = round(_SKELETON_HEIGHT * np.clip(width / height, 1 if self.crop else 1 / 3, 3))
            size = (self.size, self.size) if self.size else (wide, _SKELETON_HEIGHT)
            frames = to_frame(span.end) - to_frame(span.start)
            yield from drawn_pictures(people, frames, region, size)

    def _region(self, people: Sequence[Keypoints]) -> Floats:
        """The corners, in the source's pixels, of what the pictures show."""
        people = people or [
            one.keypoints.keypoints(Span(0, 0))
            for one in self.signers
            if one.keypoints and self.span.end == inf
        ]
        if not people:
            raise InputError(self.source, "shows no signer to draw at that time")
        box = self.box if self.crop else WHOLE_PICTURE
        box = box or box_around([one.box(margin=0.1) for one in people]) or WHOLE_PICTURE
        return np.reshape(box, (2, 2)).astype(np.float32) * (people[0].width, people[0].height)


def footage_of(
    export: Export,
    video: Video,
    tracks: Sequence[Track],
    span: Span | None = None,
    *,
    crop: bool,
    box: Box | None = None,
    size: int | None = None,
    or_skeleton: bool = False,
) -> Footage | None:
    """Plan a piece of video in which only `tracks` stay sharp; None if there is nothing to show.

    With `or_skeleton`, a source that has keypoints but no pixels is drawn, even if the user did
    not ask for skeletons.
    """
    has_pixels = video.path is not None and video.kind == "video"
    signers = [
        SharpSigner(
            span=track.span,
            box=track.box,
            keypoints=get_array(export.store, track.id),
            person=f"signer {track.signer_id}" if track.signer_id else f"track {track.id}",
        )
        for track in tracks
    ]
    ends = [one.keypoints.span.end for one in signers if one.keypoints]
    plan: Callable[..., Footage] = Footage
    if export.options.skeleton or (or_skeleton and not has_pixels):
        if not (ends or (has_pixels and signers)):
            return None
        plan = partial(SkeletonFootage, length=video.duration or max(ends, default=None))
        signers = [one for one in signers if has_pixels or one.keypoints]
        # A clip's own keypoints frame it more closely than its track's box does.
        box = None if span else box
    elif not has_pixels:
        return None
    return plan(
        source=video.path or Path(video.name),
        span=span or Span(0.0, inf),
        signers=signers,
        masks=export.masks(video),
        blur=export.options.blur,
        sound=export.options.sound and has_pixels,
        crop=crop,
        box=box,
        size=size,
    )


def programme_footage(
    export: Export, video: Video, side: int | None = None, *, or_skeleton: bool = False
) -> Footage | None:
    """Plan a whole video, cropped to all its signers; if it is cropped, as a square of `side`."""
    tracks = export.video_tracks.get(video.id, [])
    is_cropped = video.origin == "import" and video.width == video.height
    crop = export.options.crop and not is_cropped
    box = box_around([track.box for track in tracks if track.box])
    size = export.options.size or (side if crop else None)
    return footage_of(export, video, tracks, crop=crop, box=box, size=size, or_skeleton=or_skeleton)


def box_around(boxes: Sequence[Box]) -> Box | None:
    if not boxes:
        return None
    left, top, right, bottom = zip(*boxes, strict=True)
    return Box(min(left), min(top), max(right), max(bottom))
