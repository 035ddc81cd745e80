"""I3D features of a whole video, in BOBSL's layout: 16-frame windows, one every 4 frames."""

import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np

from signloom.core.arrays import Features, Floats
from signloom.core.box import Box
from signloom.core.errors import InputError
from signloom.core.time import FPS, Span, TimeAxis
from signloom.recognition.classifier import reading_of
from signloom.recognition.reading import Clip, read_clip, windows
from signloom.runtime.checkpoint import Checkpoint

WINDOW = 16
STRIDE = 4
NETWORK = "features"


class I3DFeatures:
    def __init__(self, checkpoint: Checkpoint, workers: int = 1) -> None:
        if not (checkpoint.folder / f"{NETWORK}.xml").is_file():
            cause = f"is a model of the recipe {checkpoint.description.recipe}, not an I3D"
            raise InputError(checkpoint.folder, cause)
        self.checkpoint, self.workers = checkpoint, workers
        self.reading, self.raft = reading_of(checkpoint)
        self._local = threading.local()
        self._pool = ThreadPoolExecutor(workers)

    def rows(
        self, path: Path, span: Span | None = None, box: Box | None = None
    ) -> Iterator[Floats]:
        """Row i covers frames 4i to 4i + 16, but the last ends with the video. Memory is flat."""
        frames = read_clip(Clip(path, span, box), self.reading, raft=self.raft)
        ahead: deque[Future[Floats]] = deque()
        for _, window in windows(frames, WINDOW, STRIDE):
            ahead.append(self._pool.submit(self.of_window, window))
            if len(ahead) > self.workers:
                yield ahead.popleft().result()
        while ahead:
            yield ahead.popleft().result()

    def features(self, path: Path, span: Span | None = None, box: Box | None = None) -> Features:
        axis = TimeAxis(FPS / STRIDE, span.start if span else 0.0, WINDOW / FPS)
        values = np.array(list(self.rows(path, span, box)), np.float32)
        return Features(values, axis, f"i3d-{self.checkpoint.identity}")

    def of_window(self, window: Floats) -> Floats:
        if not hasattr(self._local, "network"):
            self._local.network = self.checkpoint.network(NETWORK, exact=False)
        return np.asarray(self._local.network(window[None])[0][0], np.float32)
