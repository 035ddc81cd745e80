"""The signers of one source, picked from everyone in its chunks."""

import cmath
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from signloom.core.arrays import Keypoints
from signloom.core.box import Box
from signloom.core.records import Metadata
from signloom.core.skeleton import BODY
from signloom.core.time import FPS, Span, to_frame
from signloom.corpus.tables.signers import FaceSample
from signloom.media.damage import Damage
from signloom.tracking.choice import Candidate, Head, choose_signers
from signloom.tracking.chunks import Chunk
from signloom.tracking.results import ChunkResults
from signloom.vision.tracker.segments import Flags

NOBODY = "no signer was found in it (the tracker needs a face and shoulders in view)"
_WORTH_NAMING = FPS
"""Frames of signing in one chunk from which someone who is left out is named."""
_HEAD_POINTS = ("NOSE", "LEFT_EAR", "RIGHT_EAR", "LEFT_SHOULDER", "RIGHT_SHOULDER")


@dataclass(frozen=True, eq=False)
class SignerAppearance:
    """A signer, followed without a break within one chunk. The keypoints are read on request."""

    span: Span
    slot: int
    """Tells simultaneous signers apart, counted from the left of the picture."""
    box: Box
    signing: Flags
    faces: Sequence[FaceSample]
    runs_on: bool
    keypoints: Callable[[], Keypoints]


@dataclass(frozen=True, eq=False)
class Signers:
    """Who signs in a source, and what else its chunks showed."""

    appearances: list[SignerAppearance]
    """In order of time."""
    left_out: list[Span]
    """When someone who was not taken for a signer seems to sign."""
    text: list[list[Metadata]]
    """The burnt-in text of each chunk."""
    damage: Damage

    def slots(self) -> list[int]:
        """The slots that are in use, beginning with the one in which most is signed."""
        signing: Counter[int] = Counter()
        for appearance in self.appearances:
            signing[appearance.slot] += int(appearance.signing.sum())
        return [slot for slot, _ in signing.most_common()]

    def pieces(self, slot: int) -> Iterator[Keypoints]:
        return (one.keypoints() for one in self.appearances if one.slot == slot)

    def describe_left_out(self) -> str | None:
        """A phrase to follow the file's name."""
        if not self.left_out:
            return None
        seconds = sum(span.duration for span in self.left_out)
        return (
            f"someone else signs or gestures in {seconds:.0f} s of it, first at"
            f" {self.left_out[0].start:.1f} s, and was not taken for a signer"
        )


def find_signers(results: ChunkResults, chunks: Sequence[Chunk] | None = None) -> Signers:
    """The signers in some chunks of a source, by default in all. Each is read once, in turn."""
    chunks = results.chunks if chunks is None else chunks
    candidates, origins, text, damage = [], [], [], Damage()
    for chunk in chunks:
        result = results[chunk]
        text.append(result.text)
        damage.extend(result.damage)
        for number, piece in enumerate(result.pieces):
            keypoints = piece.keypoints
            # In a file of keypoints, a person may be missing for most of a chunk.
            ends = FPS if piece.person is None else len(keypoints)
            first = last = _head(keypoints.frames(0, ends))
            if ends < len(keypoints):
                last = _head(keypoints.frames(-ends, len(keypoints)))
            candidates.append(
                Candidate(to_frame(keypoints.start), piece.signing, first, last, piece.person)
            )
            origins.append((chunk, number, keypoints.box(), piece.faces, piece.runs_on))
    appearances, unused = [], [candidate.signing.copy() for candidate in candidates]
    for index, frames, slot in choose_signers(candidates, chunks[0].options.people):
        (chunk, number, box, faces, runs_on), candidate = origins[index], candidates[index]
        span = Span.from_frames(frames.start, frames.stop)
        rows = slice(frames.start - candidate.first, frames.stop - candidate.first)
        runs_on &= frames.stop == candidate.frames.stop
        read = partial(_read, results, chunk, number, span)
        appearances.append(
            SignerAppearance(span, slot, box, candidate.signing[rows], faces, runs_on, read)
        )
        unused[index][rows] = False
    left_out = [
        Span.from_frames(*(candidate.first + np.flatnonzero(signing)[[0, -1]]).tolist())
        for candidate, signing in zip(candidates, unused, strict=True)
        if signing.sum() >= _WORTH_NAMING
    ]
    return Signers(appearances, sorted(left_out), text, damage)


def _read(results: ChunkResults, chunk: Chunk, number: int, span: Span) -> Keypoints:
    return results[chunk].pieces[number].keypoints.during(span)


def _head(keypoints: Keypoints) -> Head:
    """Where the head is on average. Its size holds up in profile, and if points are missing."""
    places = np.array([keypoints.skeleton.positions.get((BODY, name), -1) for name in _HEAD_POINTS])
    weights = keypoints.confidence[:, places] * (places >= 0)
    sums = (keypoints.points[:, places] * weights[..., None]).sum(axis=0)
    nose, left_ear, right_ear, left, right = (
        complex(*total) / weight if weight else complex(math.nan)
        for total, weight in zip(sums.tolist(), weights.sum(axis=0).tolist(), strict=True)
    )
    neck = (left + right) / 2
    sizes = [1.1 * abs(left_ear - right_ear), 0.4 * abs(left - right), 0.6 * abs(nose - neck)]
    centre = next((point for point in (nose, neck) if cmath.isfinite(point)), 0j)
    return Head(centre.real, centre.imag, max([1.0, *filter(math.isfinite, sizes)]))
