"""I3D features of a whole video, in BOBSL's layout: 16-frame windows, one every 4 frames."""

import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

from signloom.core.arrays import Clip, Features, Floats
from signloom.core.errors import InputError
from signloom.core.time import FPS, Span, TimeAxis
from signloom.data.track_reader import TrackReader
from signloom.recognition.classifier import input_spec_of
from signloom.recognition.reading import read_clip, windows
from signloom.recognition.signing_space import signing_space
from signloom.runtime.checkpoint import Checkpoint
from signloom.signs.pooling import unit

WINDOW = 16
STRIDE = 4
NETWORK = "features"
_SPEEDS = (1, 2, 3)
_SECONDS_FOR_BOX = 600.0


class I3DEncoder:
    """The papers' encoder, which reads pictures. It has no words of its own to spot."""

    def __init__(self, checkpoint: Checkpoint, workers: int = 1) -> None:
        if not (checkpoint.folder / f"{NETWORK}.xml").is_file():
            cause = f"is a model of the recipe {checkpoint.description.recipe}, not an I3D"
            raise InputError(checkpoint.folder, cause)
        self.checkpoint, self.workers = checkpoint, workers
        self.name = f"i3d-{checkpoint.identity}"
        self.reading, self.raft = input_spec_of(checkpoint)
        self._local = threading.local()
        self._pool = ThreadPoolExecutor(workers)

    def encode(self, track: TrackReader) -> Features:
        """The rows of a whole track in half precision, which take 46 MB an hour."""
        start, end = span = track.span
        clip = track.clip(span, keypoints=False)
        if track.keypoint_array and self.reading.crop in ("sign", "signer"):
            opening = track.keypoints(Span(start, min(end, start + _SECONDS_FOR_BOX)))
            space = signing_space(opening) if self.reading.crop == "sign" else None
            clip = clip._replace(box=space or clip.box or opening.box())
        if not track.video.has_pixels:
            raise InputError(
                track.video.path or track.video.name,
                "has no pictures here, and an I3D reads pictures",
            )
        values = np.array([row.astype(np.float16) for row in self.rows(clip)])
        return Features(values, TimeAxis(FPS / STRIDE, start, WINDOW / FPS), self.name)

    def embed_sign(self, clip: Clip, continuous: bool) -> Floats:
        """One sign as a unit vector.

        With `continuous`, it is the mean over several speeds, since dictionaries sign slowly.
        """
        if clip.path is None:
            raise InputError(self.checkpoint.folder, "is an I3D, so its dictionary must be video")
        frames = list(read_clip(clip, self.reading, raft=self.raft))
        means = [
            np.mean([self.of_window(w) for _, w in windows(frames[::speed], WINDOW, WINDOW)], 0)
            for speed in (_SPEEDS if continuous else _SPEEDS[:1])
        ]
        return unit(np.mean(means, axis=0))

    def vocabulary(self) -> None:
        return None

    def rows(self, clip: Clip) -> Iterator[Floats]:
        """Stream a clip's features.

        Row i covers frames 4i to 4i + 16; the last ends with the video.
        """
        frames = read_clip(clip, self.reading, raft=self.raft)
        ahead: deque[Future[Floats]] = deque()
        for _, window in windows(frames, WINDOW, STRIDE):
            ahead.append(self._pool.submit(self.of_window, window))
            if len(ahead) > self.workers:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()

    def of_window(self, window: Floats) -> Floats:
        if not hasattr(self._local, "network"):
            self._local.network = self.checkpoint.network(NETWORK, exact=False)
        return np.asarray(self._local.network(window[None])[0][0], np.float32)
