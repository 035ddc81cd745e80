"""The tracker: from a stretch of video to the keypoints of whoever signs in it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from signloom.core.box import Box
from signloom.core.errors import UsageError
from signloom.core.time import Span
from signloom.media.decode import Damage, Frame, read_frames
from signloom.media.probe import probe
from signloom.vision.tracker.assembly import assemble, stretched
from signloom.vision.tracker.choice import UsualPosition, choose_signers, regular_signer
from signloom.vision.tracker.scene import Scene
from signloom.vision.tracker.segments import Observer, Segment
from signloom.vision.tracker.squares import Square
from signloom.vision.tracker.view import FrameView

SMALLEST_REGION_PIXELS = 16
SHORTEST_CHUNK = 10.0
"""Seconds. A shorter span is a clip, which need not agree with the rest of its video."""
SAMPLE_SECONDS = 1.6
MOST_SAMPLES = 12


def follow_people(
    path: Path,
    span: Span | None = None,
    *,
    people: int = 1,
    region: Box | None = None,
    observers: Sequence[Observer] = (),
    damage: Damage | None = None,
    stride: int = 1,
) -> list[Segment]:
    """The `people` who sign most in a span, in order of time. Memory grows with the span.

    Only one frame in `stride` is looked at, and the others are interpolated.
    """
    scene = Scene(people, home_for(path, span, people, region))
    frames = (frame for frame in read_frames(path, span, damage) if frame.index % stride == 0)
    watch(scene, frames, region, observers, stride)
    return [
        replace(one, keypoints=stretched(one.keypoints, stride), signing=one.signing * stride)
        for one in signers_of(scene)
    ]


def watch(
    scene: Scene,
    frames: Iterable[Frame],
    region: Box | None = None,
    observers: Sequence[Observer] = (),
    stride: int = 1,
) -> None:
    for frame in frames:
        view = FrameView(frame, region, stride)
        if region and min(view.width, view.height) < SMALLEST_REGION_PIXELS:
            raise UsageError(f"The box is under {SMALLEST_REGION_PIXELS} pixels wide or high.")
        scene.see(view)
        if observers:
            sightings = [follower.sighting(view) for follower in scene.active]
            for observer in observers:
                observer.see(frame, sightings)


def signers_of(scene: Scene) -> list[Segment]:
    if not scene.views:
        return []
    view = scene.views[-1]
    followers = {one.number: one for one in scene.finished + scene.active}
    segments = []
    for choice in choose_signers(scene.candidates(), scene.people, view.width, scene.home):
        follower, frames = followers[choice.number], choice.frames
        whole = assemble(follower, view)
        keypoints = whole.frames(frames.start - follower.first, frames.stop - follower.first)
        segments.append(Segment(keypoints, choice.slot, choice.number, choice.signing))
    return segments


def home_for(path: Path, span: Span | None, people: int, region: Box | None) -> UsualPosition:
    """Makes every chunk of a video prefer the same person, also while that person rests."""

    @cache
    def home() -> Square | None:
        if people > 1 or span is None:
            return None
        duration = probe(path).duration
        length = span.overlap(Span(0, duration))
        if not SHORTEST_CHUNK - 0.1 <= length < duration - 1:
            return None
        return _regular_signer(path, path.stat().st_mtime_ns, duration, region)

    return home


@lru_cache(maxsize=64)
def _regular_signer(
    path: Path, _changed: int, duration: float, region: Box | None
) -> Square | None:
    """Follow everyone in short samples from all over the video."""
    count = min(MOST_SAMPLES, max(4, math.ceil(duration / 10)))
    candidates, frames = [], 0
    for sample in range(count):
        start = (sample + 0.5) / count * (duration - SAMPLE_SECONDS)
        scene = Scene(1)
        watch(scene, read_frames(path, Span(start, start + SAMPLE_SECONDS)), region)
        candidates += scene.candidates()
        frames += scene.frames
    return regular_signer(candidates, frames)
