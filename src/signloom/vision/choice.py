"""Decide which of the people who were followed are the signers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from signloom.vision.squares import Square

PLAINLY_SIGNING = 12
"""Frames with a raised, moving hand; fewer may be a scratch of the nose."""
RIVAL_SHARE = 0.5
"""Whoever signs at least this share of the most is as good a signer, and size then decides."""
SHORTEST_PIECE = 3


class Candidate(NamedTuple):
    """One unbroken following."""

    number: int
    first: int
    signing: Sequence[bool]
    """For each frame."""
    head: Square

    @property
    def frames(self) -> range:
        return range(self.first, self.first + len(self.signing))


class Choice(NamedTuple):
    number: int
    frames: range
    slot: int


@dataclass
class _Place:
    """Followings that took turns in one spot of the picture, as across jump cuts."""

    members: list[Candidate] = field(default_factory=list)

    @property
    def head(self) -> Square:
        return max(self.members, key=lambda member: len(member.signing)).head

    @property
    def signing(self) -> int:
        return sum(sum(member.signing) for member in self.members)

    def admits(self, candidate: Candidate) -> bool:
        last = self.members[-1]
        smaller, larger = sorted((last.head.size, candidate.head.size))
        near = last.head.distance(candidate.head) < 1.5 * smaller and larger < 1.5 * smaller
        return near and last.frames.stop <= candidate.first


def choose_signers(candidates: Sequence[Candidate], people: int, width: int) -> list[Choice]:
    """At most `people` in any frame, the best signers first; then in order of time."""
    ranked = _ranked(_places(candidates))
    someone_signs = any(place.signing >= PLAINLY_SIGNING for place in ranked)
    taken: list[set[int]] = [set() for _ in range(people)]
    choices = []
    for rank, place in enumerate(ranked):
        leading = rank < people
        preferred = _slot(place, ranked[:people], people, width)
        for member in place.members:
            slot = min(
                range(people),
                key=lambda s: (len(taken[s].intersection(member.frames)), abs(s - preferred)),
            )
            for piece in _free_pieces(member.frames, taken[slot]):
                signs = sum(member.signing[piece.start - member.first : piece.stop - member.first])
                alone = piece == member.frames and not someone_signs
                if leading or alone or signs >= PLAINLY_SIGNING:
                    choices.append(Choice(member.number, piece, slot))
                    taken[slot].update(piece)
    return sorted(choices, key=lambda choice: (choice.frames.start, choice.slot))


def _places(candidates: Sequence[Candidate]) -> list[_Place]:
    places: list[_Place] = []
    for candidate in sorted(candidates, key=lambda candidate: candidate.first):
        if home := next((place for place in places if place.admits(candidate)), None):
            home.members.append(candidate)
        else:
            places.append(_Place([candidate]))
    return places


def _ranked(places: list[_Place]) -> list[_Place]:
    """Between equals, what decides is the same in every chunk, so the choice does not waver."""
    ranked = []
    while places:
        most = max(place.signing for place in places)
        rivals = [place for place in places if place.signing >= RIVAL_SHARE * most]
        largest = max(place.head.size for place in rivals)
        equals = [place for place in rivals if place.head.size >= 0.7 * largest]
        ranked.append(max(equals, key=lambda place: place.head.x))
        places = [place for place in places if place is not ranked[-1]]
    return ranked


def _slot(place: _Place, leaders: list[_Place], people: int, width: int) -> int:
    """By order from the left if everyone is there, and else by the part of the picture."""
    if len(leaders) == people and any(place is leader for leader in leaders):
        return sum(leader.head.x < place.head.x for leader in leaders)
    return min(max(int(place.head.x / width * people), 0), people - 1)


def _free_pieces(frames: range, taken: set[int]) -> Iterator[range]:
    start = frames.start
    for stop in [*sorted(taken.intersection(frames)), frames.stop]:
        if stop - start >= min(SHORTEST_PIECE, len(frames)):
            yield range(start, stop)
        start = stop + 1
