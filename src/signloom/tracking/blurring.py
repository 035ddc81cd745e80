"""A tracked video's pictures, in which every face is blurred but the signers'."""

from collections.abc import Iterator, Sequence

import numpy as np

from signloom.core.arrays import Keypoints, Pixels
from signloom.core.box import Box
from signloom.core.time import to_frame
from signloom.media.decode import Frame, read_frames
from signloom.tracking.files import TrackedFile
from signloom.tracking.signers import SignerAppearance
from signloom.vision.blur.face_trails import unpack_trails
from signloom.vision.blur.pictures import blurred, bystanders
from signloom.vision.tracker.segments import plainly_signs
from signloom.vision.tracker.squares import Square

_AROUND = 1.0
"""Seconds beyond a chunk in which its faces were followed, and so the signers must be known."""


def sharp_appearances(appearances: Sequence[SignerAppearance]) -> list[SignerAppearance]:
    """Those in which someone signs at some time between the cuts before and after.

    Faces are not compared, so whoever takes a signer's place after a cut must sign to stay sharp.
    """
    shots: list[list[SignerAppearance]] = []
    running: dict[tuple[int, int], list[SignerAppearance]] = {}
    for appearance in appearances:
        first, stop = map(to_frame, appearance.span)
        if (shot := running.pop((appearance.slot, first), None)) is None:
            shots.append(shot := [])
        shot.append(appearance)
        if appearance.runs_on:
            running[appearance.slot, stop] = shot
    return [
        appearance
        for shot in shots
        if any(plainly_signs(int(one.signing.sum()), len(one.signing)) for one in shot)
        for appearance in shot
    ]


def box_around(appearances: Sequence[SignerAppearance]) -> Box | None:
    """What holds the signers, in all but the rare shots that put them elsewhere."""
    if not appearances:
        return None
    boxes = np.array([appearance.box for appearance in appearances])
    weights = [appearance.span.duration for appearance in appearances]
    low, high = np.quantile(boxes, [0.05, 0.95], axis=0, weights=weights, method="inverted_cdf")
    return Box(*low[:2].tolist(), *high[2:].tolist())


def blurred_video(file: TrackedFile, sharp: Sequence[SignerAppearance]) -> Iterator[Frame | Pixels]:
    """The pictures of a file that was tracked with `trails`."""
    chunks = {to_frame(chunk.span.start): chunk for chunk in file.results.chunks}
    faces: dict[int, list[Square]] = {}
    signers: list[Keypoints] = []
    for frame in read_frames(file.path):
        if chunk := chunks.get(frame.index):
            near = chunk.span.padded(_AROUND)
            signers = [one.keypoints() for one in sharp if one.span.overlap(near)]
            faces = bystanders(unpack_trails(file.results[chunk].trails), signers, frame.width)
        yield blurred(frame, faces.get(frame.index, ()), signers)
