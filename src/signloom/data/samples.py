"""A record with the means to read its arrays, and a sequence of them for people's own models."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, overload

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Floats, Keypoints, Pixels, join_keypoints
from signloom.core.errors import InputError
from signloom.core.records import Part, Video
from signloom.core.time import Span, to_frame
from signloom.data.contents import even_steps, hand_values, keypoint_values
from signloom.data.track_reader import TrackReader

Content = Literal["frames", "keypoints", "hands", "features"]


@dataclass(frozen=True, slots=True, eq=False)
class Sample:
    """A clip, spotting or sentence, with the reader of the track that it lies in."""

    label: str
    """A sign's label, or a sentence's text."""
    span: Span
    track: TrackReader
    part: Part | None = None
    confirmed: bool = True
    """False for a model's suggestion that no person has checked."""
    id: int = 0
    """The id of its annotation or sentence."""
    language: str | None = None
    """The code of the language that a sentence is written in, if that is known."""

    @property
    def video(self) -> Video:
        return self.track.video

    @property
    def signer(self) -> str | None:
        return self.track.signer

    @property
    def content(self) -> str:
        return content_of(self.video)

    def keypoints(self) -> Keypoints | None:
        """The keypoints in its span, or None if its track has none."""
        return self.track.keypoints(self.span) if self.track.keypoint_array else None


def content_of(video: Video) -> str:
    """A key that is the same for identical files, whatever they are called."""
    return (video.content_hash or video.name)[:16]


@dataclass(frozen=True)
class SampleOptions:
    """What to load for each sample, and in which shape; `Corpus.samples` explains them."""

    load: tuple[Content, ...]
    length: int | None
    size: int | None
    crop: bool
    normalize: bool


class Samples(Sequence[dict[str, Any]]):
    """A sequence of dicts that can be pickled, so it serves as a PyTorch data set as it is."""

    def __init__(
        self, samples: Iterable[Sample], options: SampleOptions, labels: Sequence[str] | None
    ) -> None:
        """`labels` are the names of the classes, or None for sentences."""
        self._options = options
        self.labels = list(labels or ())
        """The names of the classes by number, the same for every part."""
        self.missing = 0
        """How many records were left out because their video, keypoints or features are absent."""
        self._is_labelled = labels is not None
        texts = {label: number for number, label in enumerate(self.labels)}
        places: dict[tuple[TrackReader, Part | None, str | None], int] = {}
        has_content: dict[TrackReader, bool] = {}
        # Flat arrays: millions of objects would be slow to send to each worker.
        numbers, times = array("q"), array("d")
        for sample in samples:
            if sample.track not in has_content:
                has_content[sample.track] = all(_has(sample.track, one) for one in options.load)
            if not has_content[sample.track] or sample.span.duration <= 0 or sample.span.start < 0:
                self.missing += 1
                continue
            place = places.setdefault((sample.track, sample.part, sample.language), len(places))
            numbers.extend((sample.id, place, texts.setdefault(sample.label, len(texts))))
            times.extend(sample.span)
        self._places, self._texts = list(places), list(texts)
        self._numbers = np.array(numbers).reshape(-1, 3)
        self._times = np.array(times).reshape(-1, 2)

    @property
    def coverage(self) -> float:
        """The percentage of the records asked for that are here."""
        return 100 * len(self) / (len(self) + self.missing) if len(self) else 0.0

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, index: int) -> dict[str, Any]: ...
    @overload
    def __getitem__(self, index: slice) -> list[dict[str, Any]]: ...
    def __getitem__(self, index: int | slice) -> dict[str, Any] | list[dict[str, Any]]:
        if isinstance(index, slice):
            return [self[one] for one in range(len(self))[index]]
        record_id, place, text = self._numbers[index].tolist()
        (track, part, language), span = self._places[place], Span(*self._times[index].tolist())
        sample = {"id": record_id, "video": track.video.name, "start": span.start, "end": span.end}
        sample |= {"signer": track.signer or "", "split": part or ""}
        if self._is_labelled:
            sample |= {"label": self._texts[text], "target": text}
        else:
            sample |= {"text": self._texts[text], "language": language or ""}
        readers = {
            "frames": self._frames,
            "keypoints": self._keypoints,
            "hands": self._hands,
            "features": self._features,
        }
        return sample | {content: readers[content](track, span) for content in self._options.load}

    def _steps(self, count: int) -> NDArray[np.intp]:
        return even_steps(count, self._options.length)

    def _keypoints(self, track: TrackReader, span: Span) -> Floats:
        values = keypoint_values(_every_frame(track, span), self._options.normalize)
        return values[self._steps(len(values))]

    def _hands(self, track: TrackReader, span: Span) -> Floats:
        values = hand_values(_every_frame(track, span))
        return values[self._steps(len(values))]

    def _features(self, track: TrackReader, span: Span) -> Floats:
        if len(found := track.features(span)):
            return np.array(found.values[self._steps(len(found))], np.float32, order="C")
        # A sign may fall between the middles of two rows, or before the first.
        found = track.features(span.padded(found.axis.window / 2 + 1 / found.axis.rate))
        middles = [abs(found.axis.span(row).middle - span.middle) for row in range(len(found))]
        if not middles:
            raise InputError(track.video.name, f"has no features at {span.start:.2f} s")
        nearest = [int(np.argmin(middles))] * (self._options.length or 1)
        return np.array(found.values[nearest], np.float32)

    def _frames(self, track: TrackReader, span: Span) -> Pixels:
        whole, options = _whole_frames(span), self._options
        steps = self._steps(to_frame(whole.duration))
        wanted = np.unique(steps).tolist()
        pictures = list(track.frames(whole, crop=options.crop, size=options.size, only={*wanted}))
        if not pictures:
            raise InputError(track.video.name, f"has no picture at {span.start:.2f} s")
        # A record may reach past the end of its video.
        places = np.minimum(np.searchsorted(wanted, steps), len(pictures) - 1)
        return np.stack([pictures[place] for place in places] if options.length else pictures)


def _has(track: TrackReader, content: Content) -> bool:
    if content == "frames":
        return track.video.has_pixels
    return (track.feature_array if content == "features" else track.keypoint_array) is not None


def _every_frame(track: TrackReader, span: Span) -> Keypoints:
    """The keypoints of a span, with empty frames where it reaches past the track."""
    whole = _whole_frames(span)
    return join_keypoints([track.keypoints(whole)], whole)


def _whole_frames(span: Span) -> Span:
    first = to_frame(span.start)
    return Span.from_frames(first, max(first + 1, to_frame(span.end)))
