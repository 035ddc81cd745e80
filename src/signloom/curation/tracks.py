"""Which of the tracker's segments show the same person."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from signloom.core.arrays import Floats
from signloom.core.records import Track, Video
from signloom.core.time import Span

NEIGHBOURS_MATCH = 0.45
"""Mean faces nearer than this continue a track. It is strict, as clustering can join tracks again
but never part one."""
_ONE_FACE_DOUBT = 0.1
"""A single face may be blurred or covered, so it has to differ by this much more."""
_LONGEST_GAP = 60.0
"""Someone who returns after longer starts a new track, so that the pause is not stored."""
_LONGEST_BLIND_GAP = 2.0
_SLACK = 0.02


class Stretch(NamedTuple):
    """When and in which slot someone was followed without a break, and their faces."""

    span: Span
    slot: int
    faces: Floats
    """(faces, size), perhaps with no rows."""


@dataclass
class _GrowingTrack:
    """The stretches of one person so far, and the sum of their faces."""

    members: list[int] = field(default_factory=list)
    end: float = 0.0
    slot: int = 0
    total: Floats | float = 0.0
    faces: int = 0

    def add(self, index: int, stretch: Stretch) -> None:
        self.members.append(index)
        self.end, self.slot = stretch.span.end, stretch.slot
        if len(stretch.faces):
            self.total = self.total + stretch.faces.sum(0)
            self.faces += len(stretch.faces)

    def misfit(self, stretch: Stretch) -> float:
        """Below 1 if the stretch may continue this track; the lower, the surer."""
        gap = stretch.span.start - self.end
        if not -_SLACK <= gap <= _LONGEST_GAP:
            return np.inf
        if not self.faces or not len(stretch.faces):
            return 0.99 if stretch.slot == self.slot and gap <= _LONGEST_BLIND_GAP else np.inf
        distance = np.linalg.norm(self.total / self.faces - stretch.faces.mean(0))
        doubt = _ONE_FACE_DOUBT / min(self.faces, len(stretch.faces)) ** 2
        return float(distance / (NEIGHBOURS_MATCH + doubt))


def group_segments(stretches: Sequence[Stretch]) -> list[list[int]]:
    """The indices of the stretches that form each track, in order of time.

    A jump cut keeps the track, and so does a change of places in a dialogue. A track ends when
    another person takes its slot; if its signer returns, that is a new track.
    """
    tracks: list[_GrowingTrack] = []
    latest: dict[int, _GrowingTrack] = {}
    order = sorted(range(len(stretches)), key=lambda i: (stretches[i].span, stretches[i].slot))
    ousted: list[tuple[float, _GrowingTrack]] = []
    for index in order:
        stretch = stretches[index]
        # Where two people swap slots at a cut, the one displaced first is about to reappear.
        ousted = [(at, t) for at, t in ousted if stretch.span.start - at <= _LONGEST_BLIND_GAP]
        swapped = [track for _, track in ousted if track.slot != stretch.slot]
        track = min([*latest.values(), *swapped], key=lambda t: t.misfit(stretch), default=None)
        if track is None or track.misfit(stretch) >= 1:
            tracks.append(track := _GrowingTrack())
        latest = {slot: other for slot, other in latest.items() if other is not track}
        if stretch.slot in latest:
            ousted.append((stretch.span.start, latest[stretch.slot]))
        track.add(index, stretch)
        latest[stretch.slot] = track
    return [track.members for track in tracks]


def simultaneous(tracks: Sequence[Track]) -> Iterator[tuple[int, int]]:
    """Index pairs of one video's tracks that are known to be in the picture at the same time."""
    running: list[tuple[float, int]] = []
    for span, index in sorted((track.span, i) for i, track in enumerate(tracks) if track.span):
        running = [(end, other) for end, other in running if end > span.start + _SLACK]
        yield from ((other, index) for _, other in running)
        running.append((span.end, index))


def in_stable_order(tracks: Iterable[Track], videos: Iterable[Video]) -> list[Track]:
    """Tracks sorted by video name, time and place, as ids depend on which worker was first."""
    names = {video.id: video.name for video in videos}
    return sorted(tracks, key=lambda t: (names[t.video_id], t.span or (), t.box or (), t.id))
