"""The tracker: from a stretch of video to the keypoints of whoever signs in it."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from signloom.core.box import Box
from signloom.core.errors import UsageError
from signloom.core.time import Span
from signloom.media.decode import Damage, Frame, read_frames
from signloom.vision.assembly import assemble
from signloom.vision.choice import Candidate, choose_signers
from signloom.vision.follower import Follower
from signloom.vision.scene import Scene
from signloom.vision.segments import Observer, Segment
from signloom.vision.view import View

SMALLEST_REGION_PIXELS = 16


def follow_people(
    path: Path,
    span: Span | None = None,
    *,
    people: int = 1,
    region: Box | None = None,
    observers: Sequence[Observer] = (),
    damage: Damage | None = None,
) -> list[Segment]:
    """The `people` who sign most in a span, in order of time. Memory grows with the span."""
    frames = read_frames(path, span, damage)
    return follow_frames(frames, people=people, region=region, observers=observers)


def follow_frames(
    frames: Iterable[Frame],
    *,
    people: int = 1,
    region: Box | None = None,
    observers: Sequence[Observer] = (),
) -> list[Segment]:
    scene = Scene(people)
    for frame in frames:
        view = View(frame, region)
        if region and min(view.width, view.height) < SMALLEST_REGION_PIXELS:
            raise UsageError(
                f"The box covers under {SMALLEST_REGION_PIXELS} pixels of the picture."
            )
        scene.see(view)
        if observers:
            sightings = [follower.sighting(view) for follower in scene.active]
            for observer in observers:
                observer.see(frame, sightings)
    return _segments(scene) if scene.views else []


def _segments(scene: Scene) -> list[Segment]:
    view = scene.views[-1]
    real = {one.number: one for one in scene.finished + scene.active if _is_person(one)}
    candidates = [Candidate(n, one.first, one.signing, one.body.head) for n, one in real.items()]
    segments = []
    for number, frames, slot in choose_signers(candidates, scene.people, view.width):
        first = real[number].first
        keypoints = assemble(real[number], view).frames(frames.start - first, frames.stop - first)
        segments.append(Segment(keypoints, slot, number))
    return segments


def _is_person(follower: Follower) -> bool:
    """The body network will follow a coat on a hook; a face or signing hands are proof."""
    faces = sum(face is not None for face in follower.faces)
    return faces >= 0.1 * len(follower) or sum(follower.signing) >= max(5, 0.1 * len(follower))
