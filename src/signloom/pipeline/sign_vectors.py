"""The vectors of a corpus's labelled signs, kept in its cache so that each is computed once."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from safetensors.numpy import load, save

from signloom.core.array_files import ArrayFile
from signloom.core.arrays import Floats
from signloom.core.errors import SignloomError
from signloom.core.files import read_checked, write_checked
from signloom.core.progress import Reporter
from signloom.core.time import Span
from signloom.corpus.store.database import CACHE_FOLDER
from signloom.glossing.descriptors import (
    DESCRIPTOR_VERSION,
    SignerHabits,
    describe_signs,
    measure_habits,
)
from signloom.runtime.checkpoint import load_checkpoint
from signloom.signs.encoder import KIND, HandsEncoder, load_encoder
from signloom.workers.pool import Workers, WorkerTask

_WORTH_WORKERS = 500
"""Fewer tracks than this are described sooner than processes are started."""


@dataclass(frozen=True)
class GlossEncoder:
    """Names the encoder that describes signs, so that a worker can load it once."""

    folder: Path | None
    name: str

    @classmethod
    def of(cls, folder: Path | None) -> "GlossEncoder":
        """A corpus's own encoder if it reads keypoints; otherwise the built-in one."""
        if folder is not None and load_checkpoint(folder).description.kind != KIND:
            folder = None
        return cls(folder, f"{load_encoder(folder).name} {DESCRIPTOR_VERSION}")

    def load(self) -> HandsEncoder:
        return _load(self)


@lru_cache(maxsize=1)
def _load(encoder: GlossEncoder) -> HandsEncoder:
    return load_encoder(encoder.folder)


@dataclass(frozen=True)
class _DescribedTrack:
    habits: SignerHabits
    vectors: dict[Span, Floats]


class SignVectors:
    """A cache of the vectors of signs, by keypoints and span. Every takedown deletes its file."""

    def __init__(self, corpus: Path, encoder: GlossEncoder) -> None:
        self.encoder = encoder
        self._file = corpus / CACHE_FOLDER / "sign-vectors.bin"
        self._tracks: dict[str, _DescribedTrack] = {}
        self._is_saved = True
        stored = load(data) if (data := read_checked(self._file)) else {}
        for name, times in stored.items() if encoder.name in stored else ():
            if name.endswith(" times"):
                key = name.removesuffix(" times")
                centre, *vectors = stored[f"{key} vectors"]
                (leads_left, _), *spans = times.tolist()
                own = {Span(*span): vector for span, vector in zip(spans, vectors, strict=True)}
                habits = SignerHabits(bool(leads_left), centre.astype(np.float32))
                self._tracks[key] = _DescribedTrack(habits, own)

    def habits(self, array: ArrayFile) -> SignerHabits:
        if array.content_hash not in self._tracks:
            self._tracks[array.content_hash] = _describe(array, [], None, self.encoder)
        return self._tracks[array.content_hash].habits

    def get(self, array: ArrayFile, span: Span) -> Floats | None:
        """The vector of a span that `compute` has been given, unless its track was unreadable."""
        track = self._tracks.get(array.content_hash)
        return track.vectors.get(span) if track else None

    def compute(
        self,
        wanted: Iterable[tuple[ArrayFile, Sequence[Span]]],
        workers: Workers | None,
        reporter: Reporter,
    ) -> None:
        """Describe those of the spans that have no vector yet."""
        tasks = []
        for array, spans in wanted:
            known = self._tracks.get(array.content_hash)
            if missing := sorted(set(spans).difference(known.vectors if known else ())):
                habits = known.habits if known else None
                work = partial(_describe, array, missing, habits, self.encoder)
                tasks.append(WorkerTask(array.content_hash, work))
        if workers is None or len(tasks) < _WORTH_WORKERS:
            workers = Workers.in_this_process()
        with reporter.task("Learning from glosses", len(tasks)) as advance:
            for key, outcome in workers.run(tasks):
                advance(1)
                if isinstance(outcome, SignloomError):
                    reporter.note(f"Its glosses were not learnt from: {outcome}")
                else:
                    self._tracks.setdefault(key, outcome).vectors.update(outcome.vectors)
                    self._is_saved = False

    def save(self, kept: Mapping[str, Sequence[Span]]) -> None:
        """Write the vectors of these spans, by the hash of their keypoints, if any is new."""
        if self._is_saved:
            return
        stored: dict[str, np.ndarray] = {self.encoder.name: np.zeros(1)}
        for key in kept.keys() & self._tracks.keys():
            track = self._tracks[key]
            spans = [span for span in kept[key] if span in track.vectors]
            vectors = [track.habits.centre, *map(track.vectors.__getitem__, spans)]
            stored[f"{key} times"] = np.array([(track.habits.leads_left, 0), *spans], np.float64)
            stored[f"{key} vectors"] = np.array(vectors, np.float16)
        # A cache that cannot be written only costs time.
        with suppress(OSError):
            write_checked(self._file, save(stored))
        self._is_saved = True


def _describe(
    array: ArrayFile, spans: Sequence[Span], habits: SignerHabits | None, encoder: GlossEncoder
) -> _DescribedTrack:
    """The vectors of a track's spans, in half precision so that cached ones do not differ."""
    habits = habits or measure_habits(array, encoder.load())
    vectors = describe_signs(array, spans, habits, encoder.load()).astype(np.float16)
    return _DescribedTrack(habits, dict(zip(spans, vectors, strict=True)))
