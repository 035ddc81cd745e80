"""Decides which of the people in a video are its signers.

People are known here by their place in the picture. The one who signs most is a signer. So is
anyone who takes turns with a signer, or who signs about as much and is shown about as large.
A presenter's gestures are neither: they come while the interpreter signs, and are fewer.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from signloom.core.time import FPS
from signloom.signs.boundaries import moving_mean, runs_of
from signloom.vision.tracker.segments import Flags, plainly_signs

RIVAL_SHARE = 0.5
"""Whoever signs this share of the most is as good a main signer, if shown about as large."""
EQUAL_SHARE = 0.7
"""The share of the main signer's signing from which someone signs about as much."""
SHORTEST_TURN = 3 * FPS
"""Frames of signing below which someone signs only in passing, unless the video is very short."""
LEAST_TURNS, LEAST_TURNS_IF_INSET = 0.01, 0.2
"""The share of all signing that someone's turns must make up; more beside an inset picture."""
REGULAR_SHARE = 0.6
"""The share of a video for which its regular signer is in the picture."""
_SHORTEST_BOUT, _BOUT_DENSITY = 1.5 * FPS, 0.3
"""A bout lasts so many frames, with a hand moving in this share of each second."""
_SHORTEST_PIECE = 3


class Head(NamedTuple):
    """The centre and size of someone's head, in pixels."""

    x: float
    y: float
    size: float

    def is_as_large_as(self, other: "Head") -> bool:
        return max(self.size, other.size) < 1.5 * min(self.size, other.size)

    def is_at(self, other: "Head") -> bool:
        near = math.dist(self[:2], other[:2]) < 1.5 * min(self.size, other.size)
        return near and self.is_as_large_as(other)


class Candidate(NamedTuple):
    """Someone who was followed without a break, from the frame `first` on."""

    first: int
    signing: Flags
    head: Head
    last_head: Head
    """Where they are at the end, which differs from `head` if they walk about."""
    person: int | None = None
    """Their number throughout the video, if the source tells people apart."""

    @property
    def frames(self) -> range:
        return range(self.first, self.first + len(self.signing))


class Choice(NamedTuple):
    """Frames of a candidate that are kept."""

    candidate: int
    frames: range
    slot: int
    """Tells simultaneous signers apart, counted from the left of the picture."""


@dataclass(eq=False)
class _PlaceInPicture:
    """The candidates who follow one another in one spot of the picture, across chunks and cuts."""

    length: int
    """The frames of the whole video."""
    members: dict[int, Candidate] = field(default_factory=dict)

    def admits(self, candidate: Candidate) -> bool:
        last = next(reversed(self.members.values()))
        if candidate.person is not None:
            return candidate.person == last.person
        return last.frames.stop <= candidate.first and last.last_head.is_at(candidate.head)

    @cached_property
    def head(self) -> Head:
        return max(self.members.values(), key=lambda m: (m.signing.sum(), len(m.signing))).head

    @cached_property
    def frames(self) -> int:
        return sum(len(member.signing) for member in self.members.values())

    @cached_property
    def signing(self) -> int:
        return sum(int(member.signing.sum()) for member in self.members.values())

    @property
    def signs(self) -> bool:
        return plainly_signs(self.signing, self.frames)

    def presence(self) -> Flags:
        present = np.zeros(self.length, bool)
        for member in self.members.values():
            present[member.first : member.frames.stop] = True
        return present

    def bouts(self, shortest: float = _SHORTEST_BOUT) -> Flags:
        """Where signing is kept up for so many frames, short holds included."""
        signing = np.zeros(self.length, bool)
        for member in self.members.values():
            signing[member.first : member.frames.stop] = member.signing
        dense = moving_mean(signing, -FPS // 2, FPS // 2) >= _BOUT_DENSITY
        for first, stop in runs_of(dense):
            dense[first:stop] = stop - first >= min(shortest, self.length / 4)
        return dense


def choose_signers(candidates: Sequence[Candidate], people: int | None = None) -> list[Choice]:
    """The signers' frames in order of time: of all signers, or of at most `people` at once."""
    if not candidates:
        return []
    start = min(candidate.first for candidate in candidates)
    places = _places([one._replace(first=one.first - start) for one in candidates])
    ranked = _ranked(places)
    signers = ranked[:people] if people else _signers(ranked)
    seats = sorted(signers, key=lambda place: place.head.x)
    choices = [
        Choice(number, member.frames, slot)
        for slot, place in enumerate(seats)
        for number, member in place.members.items()
    ]
    free = ~np.array([place.presence() for place in seats])
    if not people:
        free = np.atleast_2d(free.all(axis=0))
    for place in ranked:
        if place not in signers and (people or not _is_passing(place, ranked[0])):
            choices += _stand_in(place, free, someone_signs=ranked[0].signs)
    choices.sort(key=lambda choice: (choice.frames.start, choice.slot))
    return [
        choice._replace(frames=range(choice.frames.start + start, choice.frames.stop + start))
        for choice in choices
    ]


def _places(candidates: Sequence[Candidate]) -> list[_PlaceInPicture]:
    length = max(candidate.frames.stop for candidate in candidates)
    places: list[_PlaceInPicture] = []
    for number, candidate in sorted(enumerate(candidates), key=lambda pair: pair[1].first):
        fitting = [place for place in places if place.admits(candidate)]
        if not fitting:
            places.append(_PlaceInPicture(length, {number: candidate}))
            continue

        def distance(place: _PlaceInPicture, head: Head = candidate.head) -> float:
            return math.dist(next(reversed(place.members.values())).last_head[:2], head[:2])

        min(fitting, key=distance).members[number] = candidate
    return places


def _ranked(places: list[_PlaceInPicture]) -> list[_PlaceInPicture]:
    """The main signer, then the others by how much they sign.

    The main signer keeps their place through the video, if anyone does. Between equals it is the
    clearly larger one, and then the one on the right, where interpreters stand.
    """
    regulars = [p for p in places if p.signs and p.frames >= REGULAR_SHARE * p.length] or places
    most = max(regulars, key=lambda place: place.signing)
    rivals = [
        place
        for place in regulars
        if place.signing
        >= (RIVAL_SHARE if place.head.is_as_large_as(most.head) else EQUAL_SHARE) * most.signing
    ]
    largest = max(place.head.size for place in rivals)
    main = max((p for p in rivals if p.head.size >= 0.7 * largest), key=lambda p: p.head.x)
    return sorted(places, key=lambda place: (place is not main, -place.signing, -place.head.size))


def _signers(ranked: list[_PlaceInPicture]) -> list[_PlaceInPicture]:
    """The main signer, and those who sign in a signer's company."""
    main, *others = ranked
    signers, company, busy = [main], main.presence(), main.bouts()
    for place in filter(lambda place: place.signs, others):
        bouts, alike = place.bouts(), place.head.is_as_large_as(main.head)
        share = LEAST_TURNS if alike else LEAST_TURNS_IF_INSET
        total = int((bouts | busy).sum())
        least = max(min(SHORTEST_TURN, total / 4), share * total, 1)
        # A quick exchange has short bouts. Counting only long ones leaves out any fidgeting.
        takes_turns = any(
            (own & ~busy).sum() >= max(least, (own & busy).sum())
            for own in (bouts & company, place.bouts(SHORTEST_TURN) & company)
        )
        signs_along = alike and (bouts & company).sum() >= max(EQUAL_SHARE * busy.sum(), 1)
        if takes_turns or signs_along:
            signers.append(place)
            company, busy = company | place.presence(), busy | bouts
    return signers


def _is_passing(place: _PlaceInPicture, main: _PlaceInPicture) -> bool:
    """Whether someone signs only briefly, in a video that has a regular signer."""
    is_regular = main.signs and main.frames >= REGULAR_SHARE * main.length
    return is_regular and place.signing < min(SHORTEST_TURN / 2, main.signing / 4)


def _stand_in(place: _PlaceInPicture, free: Flags, *, someone_signs: bool) -> list[Choice]:
    """Someone else is kept where they sign in a signer's absence. `free` is (slots, frames)."""
    choices = []
    for number, member in place.members.items():
        room = free[:, member.first : member.frames.stop]
        slot = int(room.sum(axis=1).argmax())
        for first, stop in runs_of(room[slot]):
            length = len(member.signing)
            signs = plainly_signs(int(member.signing[first:stop].sum()), length)
            alone = stop - first == length and not someone_signs
            if (signs or alone) and stop - first >= min(_SHORTEST_PIECE, length):
                choices.append(Choice(number, member.frames[first:stop], slot))
                room[slot, first:stop] = False
    return choices
