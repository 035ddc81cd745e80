"""The hands encoder: from keypoints to sign embeddings, without torch."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Protocol

import numpy as np

from signloom.core.arrays import Clip, Features, Floats, Keypoints, join_keypoints
from signloom.core.errors import InputError
from signloom.core.time import FPS, Span, TimeAxis, to_frame
from signloom.runtime.checkpoint import WEIGHTS_FILE, Checkpoint, Network, load_checkpoint
from signloom.signs.detail import SMOOTHING
from signloom.signs.dictionary import Dictionary
from signloom.signs.hands import LONGEST_GAP, Hands
from signloom.signs.hands import stroke as find_stroke
from signloom.signs.inputs import FRAMES_PER_STEP, GAP, INPUT_VERSION, REACH, encoder_inputs
from signloom.signs.memory import SignMemory, embeddings_in, outline_size, outlines_of
from signloom.signs.pooling import unit

KIND = "recognizer"
SHIPPED = Path(__file__).with_name("asl")
SPEEDS = (0.8, 1.0, 1.3)
LOOK_UP_SPEEDS = (*SPEEDS, 1.8)
CONTINUOUS_SPEEDS = (1.5, 2.0, 2.5)
"""How much faster than in a dictionary a sign is made in a sentence."""

_CHUNK = 1024
_MARGIN = REACH + math.ceil((SMOOTHING + LONGEST_GAP + 1) / FRAMES_PER_STEP)

Rows = Callable[[Floats, Floats, Floats], Floats]
"""The network: from what `encoder_inputs` gives, to (steps, size)."""


def step_axis(start: float) -> TimeAxis:
    """The time axis of the encoder's rows, for a track that begins at `start`."""
    return TimeAxis(FPS / FRAMES_PER_STEP, start, FRAMES_PER_STEP / FPS)


def outline_clips(rows: Rows, clips: Sequence[Hands], speeds: Sequence[float], size: int) -> Floats:
    """Each clip's outline, averaged over the speeds; zero for a clip with no raised hand."""
    totals = np.zeros((len(clips), outline_size(size)), np.float32)
    waiting: list[tuple[int, Hands]] = []

    def flush() -> None:
        joined = Hands.joined([steps for _, steps in waiting])
        inputs = encoder_inputs(joined)
        firsts = np.cumsum([0, *(len(steps) for _, steps in waiting[:-1])])
        outlines = outlines_of(joined, inputs[0][0], rows(*inputs), firsts)
        for (number, _), outline in zip(waiting, outlines, strict=True):
            totals[number] += outline / len(speeds)
        waiting.clear()

    held = 0
    for number, clip in enumerate(map(Hands.trimmed, clips)):
        for speed in speeds if len(clip) else ():
            waiting.append((number, _steps(clip, speed)))
            held += len(waiting[-1][1])
            if held >= _CHUNK:
                held = 0
                flush()
    if waiting:
        flush()
    return totals


def _steps(clip: Hands, speed: float) -> Hands:
    """A clip at another speed, followed by a gap that parts it from the next."""
    count = min(max(3, round(len(clip) / speed / FRAMES_PER_STEP)), _CHUNK)
    steps = clip.at(np.pad(np.linspace(0, len(clip) - 1, count), (0, GAP)))
    steps.seen[count:] = False
    return steps


class KeypointTrack(Protocol):
    """All that the hands encoder needs of a track."""

    @property
    def span(self) -> Span: ...

    def keypoints(self, span: Span) -> Keypoints: ...


class HandsEncoder:
    """signloom's own encoder, which reads the shape, place and motion of the hands."""

    def __init__(self, checkpoint: Checkpoint, _threads: int = 1) -> None:
        described = checkpoint.description.input
        if described.get("version") != INPUT_VERSION or not isinstance(described.get("size"), int):
            cause = "was trained for another version of signloom's encoder; train it again"
            raise InputError(checkpoint.folder, cause)
        self.checkpoint = checkpoint
        self.size: int = described["size"]
        self.name = f"signs-{checkpoint.identity}"

    def embed(
        self, keypoints: Keypoints, speeds: Sequence[float] = SPEEDS, stroke: bool = False
    ) -> Floats:
        """One sign as a unit vector, or zeros if no hand is raised."""
        return np.asarray(self.embed_hands([Hands.of(keypoints)], speeds, stroke)[0])

    def embed_sign(self, clip: Clip, continuous: bool) -> Floats:
        """One sign as a unit vector, or zeros if no hand is raised.

        With `continuous`, it is cut to its stroke and sped up, and compares with sums of rows.
        Otherwise it compares only with other whole clips, and goes to `word_scores`.
        """
        hands = [Hands.of(clip.keypoints)] if clip.keypoints else []
        if continuous:
            return unit(self.embed_hands(hands, CONTINUOUS_SPEEDS, stroke=True).sum(axis=0))
        return unit(self.look_up_vectors(hands).sum(axis=0))

    def look_up_vectors(self, clips: Sequence[Hands]) -> Floats:
        """For clips of one sign, unit vectors whose dot products say how alike the signs are."""
        if self._memory is None:
            return self.embed_hands(clips)
        return self._memory.vectors(outline_clips(self._rows, clips, LOOK_UP_SPEEDS, self.size))

    def word_scores(self, vectors: Floats) -> Floats:
        """How well `look_up_vectors` fit each word that the encoder was trained on."""
        if self._memory:
            return self._memory.word_scores(vectors, self._vocabulary.vectors)
        return self._vocabulary.similarities(vectors)

    def embed_hands(
        self, clips: Sequence[Hands], speeds: Sequence[float] = SPEEDS, stroke: bool = False
    ) -> Floats:
        """A unit vector for each clip. With `stroke`, the rise from rest and the fall are cut."""
        if stroke:
            clips = [clip[find_stroke(clip)] for clip in clips]
        return embeddings_in(outline_clips(self._rows, clips, speeds, self.size))

    def rows_of(self, steps: Hands) -> Floats:
        """One row for each step of the hands."""
        return self._rows(*encoder_inputs(steps))

    def _stream(self, read: Callable[[Span], Keypoints], span: Span) -> Iterator[Floats]:
        """The rows of a long track, a chunk at a time. `read` gives the keypoints of a span."""
        origin, stop = to_frame(span.start), to_frame(span.end)
        steps = math.ceil((stop - origin) / FRAMES_PER_STEP)
        for first in range(0, steps, _CHUNK):
            early = max(0, first - _MARGIN)
            late = origin + (first + _CHUNK + _MARGIN) * FRAMES_PER_STEP
            wanted = Span.from_frames(origin + early * FRAMES_PER_STEP, min(late, stop))
            count = min(_CHUNK, steps - first)
            if not len(keypoints := read(wanted)):
                yield np.zeros((count, self.size), np.float32)
                continue
            if len(keypoints) != to_frame(wanted.duration):
                keypoints = join_keypoints([keypoints], wanted)
            hands = Hands.of(keypoints)
            rows = self.rows_of(hands.at(np.arange(0.5, len(hands), FRAMES_PER_STEP)))
            yield rows[first - early :][:count]

    def encode(self, track: KeypointTrack) -> Features:
        """The rows of a whole track in half precision, which take 23 MB an hour."""
        span = track.span
        steps = math.ceil((to_frame(span.end) - to_frame(span.start)) / FRAMES_PER_STEP)
        rows = np.zeros((steps, self.size), np.float16)
        for number, chunk in enumerate(self._stream(track.keypoints, span)):
            rows[number * _CHUNK :][: len(chunk)] = chunk
        return Features(rows, step_axis(span.start), self.name)

    def features(self, keypoints: Keypoints) -> Features:
        """One row per step. The embedding of a window is the sum of its rows, made unit."""

        def read(span: Span) -> Keypoints:
            return keypoints.frames(to_frame(span.start), to_frame(span.end))

        chunks = self._stream(read, Span.from_frames(0, len(keypoints)))
        rows = np.concatenate([np.zeros((0, self.size), np.float32), *chunks])
        return Features(rows, step_axis(keypoints.start), self.name)

    def vocabulary(self) -> Dictionary:
        """The words that the encoder was trained on, as a dictionary."""
        return self._vocabulary

    @cached_property
    def _vocabulary(self) -> Dictionary:
        labels = self.checkpoint.description.labels
        prototypes = self.checkpoint.arrays(WEIGHTS_FILE).get("prototypes")
        if prototypes is None or prototypes.shape != (len(labels), self.size):
            raise InputError(self.checkpoint.folder, "is damaged: its labels and weights disagree")
        return Dictionary.of(labels, unit(prototypes), self.name)

    @cached_property
    def _memory(self) -> SignMemory | None:
        return SignMemory.of(self.checkpoint)

    @cached_property
    def _network(self) -> Network:
        # A user's own model is private, so no copy of it is left in the cache.
        return self.checkpoint.network(cached=self.checkpoint.folder == SHIPPED)

    def _rows(self, measures: Floats, detail: Floats, seen: Floats) -> Floats:
        return np.asarray(self._network(measures, detail, seen)[0][0])


def load_encoder(folder: Path | None = None) -> HandsEncoder:
    """Open a model of the recipe `recognizer`; by default the ASL one that comes with signloom."""
    return _shipped() if folder is None else HandsEncoder(load_checkpoint(folder, KIND))


@lru_cache(maxsize=1)
def _shipped() -> HandsEncoder:
    return HandsEncoder(load_checkpoint(SHIPPED, KIND))
