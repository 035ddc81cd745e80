"""Finding the tracks that show the same take as another, without comparing all pairs.

A k-d tree of every track's motion marks proposes a few candidates, and their keypoints decide.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from signloom.core.array_files import ArrayFile
from signloom.core.errors import InputError
from signloom.core.near_copies import MotionMarks, NearCopy
from signloom.core.time import FPS
from signloom.curation.motion import mirrored_marks, same_take

_TREE_DIMENSIONS = 16
_MARKS_FOR_AXES = 20_000
_QUERIES, _NEIGHBOURS = 6, 32
_APPROXIMATION = 1.0
"""The tree may return neighbours up to this share farther off, which makes it much faster."""
_FARTHEST_MARK = 1.5
_MOST_FAILURES = 3


class CopyFinder:
    """An index of a corpus's tracks. All three mappings are by track id; `marks` is not empty."""

    def __init__(
        self,
        marks: Mapping[int, MotionMarks],
        arrays: Mapping[int, ArrayFile],
        video_ids: Mapping[int, int],
    ) -> None:
        from scipy.spatial import KDTree

        self._marks, self._arrays, self._video_ids = marks, arrays, video_ids
        self._owners = np.repeat(list(marks), [len(own.frames) for own in marks.values()])
        self._frames = np.concatenate([own.frames for own in marks.values()])
        self._vectors = np.concatenate([own.vectors for own in marks.values()])
        sample = self._vectors[:: 1 + len(self._vectors) // _MARKS_FOR_AXES].astype(np.float32)
        sample -= sample.mean(axis=0)
        self._axes = np.linalg.eigh(sample.T @ sample)[1][:, -_TREE_DIMENSIONS:]
        self._tree = KDTree(self._vectors @ self._axes, leafsize=32)

    def copies_of(self, track_id: int) -> list[NearCopy]:
        """The tracks of other videos that show the same take."""
        found: dict[int, NearCopy] = {}
        failures = 0
        for other, mirrored, rough in self._candidates(track_id):
            if other in found:
                continue
            shift = None
            with suppress(InputError):  # A damaged array is reported by `check`.
                pair = self._arrays[track_id], self._arrays[other]
                shift = same_take(*pair, rough, mirrored=mirrored)
            if shift is not None:
                found[other] = NearCopy(track_id, other, shift / FPS)
            elif (failures := failures + 1) == _MOST_FAILURES:
                break
        return list(found.values())

    def _candidates(self, track_id: int) -> Iterator[tuple[int, bool, int]]:
        """Other tracks, the likeliest first, with whether they are mirrored and by what shift."""
        if (own := self._marks.get(track_id)) is None:
            return
        chosen = np.unique(np.linspace(0, len(own.frames) - 1, _QUERIES).round().astype(int))
        plain = own.vectors[chosen].astype(np.float32)
        queries = np.concatenate([plain, mirrored_marks(plain)])
        hits = self._nearest(queries)
        distances = np.linalg.norm(self._vectors[hits] - queries[:, None], axis=-1)
        offered = set()
        for place in np.argsort(distances, axis=None)[: (distances < _FARTHEST_MARK).sum()]:
            query, hit = place // hits.shape[1], hits.flat[place]
            other, mirrored = int(self._owners[hit]), bool(query >= len(chosen))
            is_elsewhere = self._video_ids[other] != self._video_ids[track_id]
            if is_elsewhere and other in self._arrays and (other, mirrored) not in offered:
                offered.add((other, mirrored))
                frame = own.frames[chosen[query % len(chosen)]]
                yield other, mirrored, int(self._frames[hit] - frame)

    def _nearest(self, queries: NDArray[np.float32]) -> NDArray[np.intp]:
        count = min(_NEIGHBOURS, len(self._frames))
        hits = self._tree.query(queries @ self._axes, count, eps=_APPROXIMATION)[1]
        return np.reshape(hits, (len(queries), count))
