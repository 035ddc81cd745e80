"""Clips or sentences with their frames, keypoints or features, for people's own models."""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, overload

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Features, Pixels, join_keypoints
from signloom.core.box import WHOLE_PICTURE, Box
from signloom.core.errors import InputError
from signloom.core.time import Span, to_frame
from signloom.corpus.tables.array_files import ArrayFile
from signloom.corpus.tables.links import Link
from signloom.datasets.features import read_features

Content = Literal["frames", "keypoints", "features"]
Sample = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Source:
    """All that is needed to read one track, without the corpus's database."""

    video: str
    signer: str
    path: Path | None
    box: Box | None
    keypoints: ArrayFile | None
    features: ArrayFile | Link | None

    def has(self, content: Content) -> bool:
        if content == "frames":
            return self.path is not None
        return getattr(self, content) is not None


@dataclass(frozen=True)
class SampleOptions:
    load: tuple[Content, ...]
    length: int | None
    size: int | None
    crop: bool


class Samples(Sequence[Sample]):
    """A sequence of dicts that can be pickled, so it serves as a PyTorch data set as it is."""

    def __init__(
        self,
        records: Iterable[tuple[int, Source, Span, str, str]],
        reading: SampleOptions,
        labels: Sequence[str] | None,
    ) -> None:
        """Each record is its id, source, span, text and part. `labels` is None for sentences."""
        self._reading = reading
        self.labels = list(labels or ())
        """The names of the classes by number, the same for every part."""
        self._is_labelled = labels is not None
        texts = {label: number for number, label in enumerate(self.labels)}
        places: dict[tuple[int, str], int] = {}
        self._places: list[tuple[Source, str]] = []
        # Flat arrays: millions of objects would be slow to send to each worker.
        numbers, times = array("q"), array("d")
        self.missing = 0
        """How many records were left out because their video, keypoints or features are absent."""
        for record_id, source, span, text, part in records:
            if not all(map(source.has, reading.load)):
                self.missing += 1
                continue
            place = places.setdefault((id(source), part), len(places))
            if place == len(self._places):
                self._places.append((source, part))
            numbers.extend((record_id, place, texts.setdefault(text, len(texts))))
            times.extend(span)
        self._texts = list(texts)
        self._numbers, self._times = (
            np.array(numbers).reshape(-1, 3),
            np.array(times).reshape(-1, 2),
        )

    @property
    def coverage(self) -> float:
        """The percentage of the records asked for that are here."""
        return 100 * len(self) / (len(self) + self.missing) if len(self) else 0.0

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, index: int) -> Sample: ...
    @overload
    def __getitem__(self, index: slice) -> list[Sample]: ...
    def __getitem__(self, index: int | slice) -> Sample | list[Sample]:
        if isinstance(index, slice):
            return [self[one] for one in range(len(self))[index]]
        record_id, place, text = self._numbers[index].tolist()
        (source, part), span = self._places[place], Span(*self._times[index].tolist())
        sample: Sample = {
            "id": record_id,
            "video": source.video,
            "start": span.start,
            "end": span.end,
        }
        sample |= {"signer": source.signer, "split": part}
        if self._is_labelled:
            sample |= {"label": self._texts[text], "target": text}
        else:
            sample["text"] = self._texts[text]
        readers = {"frames": self._frames, "keypoints": self._keypoints, "features": self._features}
        return sample | {content: readers[content](source, span) for content in self._reading.load}

    def _steps(self, count: int) -> NDArray[np.intp]:
        """Which of `count` rows to give: all, or evenly spread ones, repeated if need be."""
        length = self._reading.length or count
        return ((np.arange(length) + 0.5) * count / length).astype(np.intp)

    def _keypoints(self, source: Source, span: Span) -> NDArray[np.float32]:
        assert source.keypoints is not None
        whole = _whole_frames(span)
        found = join_keypoints([source.keypoints.keypoints(whole)], whole)
        joined = np.concatenate([found.points, found.confidence[..., None]], axis=-1)
        return joined[self._steps(len(joined))]

    def _features(self, source: Source, span: Span) -> NDArray[np.float32]:
        stored = source.features
        assert stored is not None

        def read(during: Span) -> Features:
            if isinstance(stored, Link):
                return read_features(stored, during)
            return stored.features().during(during)

        found = read(span)
        if not len(found):
            # A sign may fall between the middles of two rows, or before the first.
            found = read(span.padded(found.axis.window / 2 + 1 / found.axis.rate))
            middles = [abs(found.axis.span(row).middle - span.middle) for row in range(len(found))]
            if not middles:
                raise InputError(stored.path, f"has no features at {span.start:.2f} s")
            return np.array(
                found.values[[int(np.argmin(middles))] * (self._reading.length or 1)], np.float32
            )
        return np.array(found.values[self._steps(len(found))], np.float32, order="C")

    def _frames(self, source: Source, span: Span) -> Pixels:
        from signloom.media.decode import read_frames
        from signloom.media.framing import framed, square_crop

        assert source.path is not None
        whole, size = _whole_frames(span), self._reading.size
        steps = self._steps(to_frame(whole.duration)) if self._reading.length else None
        pictures: list[Pixels] = []
        box = (source.box if self._reading.crop else None) or WHOLE_PICTURE
        for number, frame in enumerate(read_frames(source.path, whole)):
            if times := 1 if steps is None else int((steps == number).sum()):
                crop = square_crop(box, frame.width, frame.height) if size else box
                pictures += [framed(frame.rgb(), crop, (size, size) if size else None)] * times
        if not pictures:
            raise InputError(source.path, f"has no picture at {span.start:.2f} s")
        return np.stack(pictures + pictures[-1:] * ((self._reading.length or 0) - len(pictures)))


def _whole_frames(span: Span) -> Span:
    first = to_frame(span.start)
    return Span.from_frames(first, max(first + 1, to_frame(span.end)))
