"""Reading one signer's keypoints, features and pictures, from a corpus or a lone file alike."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from math import inf
from typing import TYPE_CHECKING, Protocol

from signloom.core.array_files import ArrayFile
from signloom.core.arrays import Clip, Features, Keypoints, Pixels
from signloom.core.box import WHOLE_PICTURE, Box
from signloom.core.errors import InputError
from signloom.core.records import Video
from signloom.core.time import Span, TimeAxis
from signloom.corpus.tables.links import LinkedArray

if TYPE_CHECKING:
    from signloom.data.encoders import Encoder


class KeypointArray(Protocol):
    """Keypoints on disk: a corpus's `ArrayFile`, or a person in a keypoint file."""

    @property
    def span(self) -> Span: ...

    @property
    def model(self) -> str: ...

    @property
    def content_hash(self) -> str: ...

    def keypoints(self, span: Span | None = None) -> Keypoints: ...


@dataclass(frozen=True, eq=False)
class TrackReader:
    """One person in one video. One from a corpus can be handed to a worker process.

    Arrays are read from disk a span at a time, so memory does not grow with the video's length.
    """

    video: Video
    id: int | None = None
    """The track's id, if it is in a corpus."""
    box: Box | None = None
    """Where the person is in the picture."""
    signer: str | None = None
    """The signer's key, if it is known."""
    keypoint_array: KeypointArray | None = None
    feature_array: ArrayFile | LinkedArray | Features | None = None
    masks: tuple[tuple[Span, Box], ...] = ()
    """When and where people who were taken down are in the video."""
    copies: tuple[tuple[str, float], ...] = ()
    """Other files that show the same take: each one's `content_of`, and how much later it runs."""

    @property
    def span(self) -> Span:
        """The time that the keypoints cover, or else the features, or else the whole video."""
        if self.keypoint_array:
            return self.keypoint_array.span
        return self.feature_span if self.feature_array else Span(0.0, self.video.duration or inf)

    @property
    def feature_span(self) -> Span:
        """The time that the features cover."""
        if isinstance(self.feature_array, LinkedArray):
            from signloom.datasets.features import feature_span

            return feature_span(self.feature_array)
        return self.features().span

    @property
    def keypoint_hash(self) -> str | None:
        """Changes whenever its stored keypoints do."""
        return self.keypoint_array.content_hash if self.keypoint_array else None

    @property
    def feature_hash(self) -> str | None:
        """Changes whenever its stored features do."""
        return (
            self.feature_array.content_hash if isinstance(self.feature_array, ArrayFile) else None
        )

    def keypoints(self, span: Span | None = None) -> Keypoints:
        """The frames that lie in a span. Without one it gives all, which is 190 MB an hour."""
        if self.keypoint_array is None:
            raise InputError(self.video.name, "has no keypoints; run `signloom build`")
        return self.keypoint_array.keypoints(span)

    def unmasked_keypoints(self, span: Span) -> Keypoints:
        """As `keypoints`, but a frame is empty while a mask lies over the middle of the person."""
        return without_masked(self.keypoints(span), self.masks)

    def features(self, span: Span | None = None) -> Features:
        """The rows of features whose middles lie in a span, or all of them."""
        stored = self.feature_array
        if stored is None:
            raise InputError(self.video.name, "has no features; run `signloom build`")
        if isinstance(stored, LinkedArray):
            from signloom.datasets.features import read_features

            return read_features(stored, span)
        whole = stored.features() if isinstance(stored, ArrayFile) else stored
        return whole.during(span) if span else whole

    def encoded(self, encoder: "Encoder") -> "TrackReader":
        """This track with an encoder's features, which are computed only if they are not stored."""
        if self.is_encoded_by(encoder):
            return self
        return replace(self, feature_array=encoder.encode(self))

    def is_encoded_by(self, encoder: "Encoder") -> bool:
        stored = self.feature_array
        return isinstance(stored, ArrayFile | Features) and stored.model == encoder.name

    def clip(self, span: Span, *, keypoints: bool = True) -> Clip:
        """A span as a model is shown it; with `keypoints`, these are read now if there are any."""
        points = self.keypoints(span) if keypoints and self.keypoint_array else None
        path = self.video.path if self.video.kind == "video" else None
        return Clip(path, span, self.box, points, self.masks)

    def frames(
        self,
        span: Span | None = None,
        *,
        crop: bool = False,
        size: int | None = None,
        only: Collection[int] | None = None,
    ) -> Iterator[Pixels]:
        """RGB pictures at 25 a second, in which people who were taken down are painted over.

        `crop` cuts them to the person's box, and `size` makes them squares of that many pixels.
        `only` picks frames by their number in the span. Bystanders are not blurred.
        """
        if self.video.path is None or not self.video.has_pixels:
            raise InputError(self.video.path or self.video.name, "is not here as a video file")
        clip = Clip(self.video.path, span, self.box if crop else None, masks=self.masks)
        yield from frames_of(clip, size, only)


def frames_of(
    clip: Clip, size: int | None = None, only: Collection[int] | None = None
) -> Iterator[Pixels]:
    """A clip's masked pictures, cut to its box. `TrackReader.frames` explains the options."""
    from signloom.media.framing import framed, masked_pictures, square_crop

    if clip.path is None:
        return
    box = clip.box or WHOLE_PICTURE
    with closing(masked_pictures(clip.path, clip.span, clip.masks, only)) as pictures:
        for picture in pictures:
            height, width = picture.shape[:2]
            cut = square_crop(box, width, height) if size else box
            yield framed(picture, cut, (size, size) if size else None)


def without_masked(keypoints: Keypoints, masks: Iterable[tuple[Span, Box]]) -> Keypoints:
    """The keypoints, with empty frames wherever a mask lies over the middle of the person."""
    confidence, axis = keypoints.confidence.copy(), TimeAxis(start=keypoints.start)
    for when, where in masks:
        frames = axis.rows(when, len(keypoints))
        x0, y0, x1, y1 = keypoints.frames(frames.start, frames.stop).box()
        if where.x0 <= (x0 + x1) / 2 <= where.x1 and where.y0 <= (y0 + y1) / 2 <= where.y1:
            confidence[frames] = 0
    return replace(keypoints, confidence=confidence)
