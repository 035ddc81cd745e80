"""Decide which of the people who were followed are the signers."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from signloom.vision.tracker.segments import plainly_signs
from signloom.vision.tracker.squares import Square

RIVAL_SHARE = 0.5
"""Whoever signs at least this share of the most is as good a signer, and size then decides."""
SHORTEST_PIECE = 3

UsualPosition = Callable[[], Square | None]
"""Where the head of a video's regular signer is. Finding out is dear, so it is asked in doubt."""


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
    signing: int


@dataclass(eq=False)
class _Place:
    """Followings that took turns in one spot of the picture, as across jump cuts."""

    members: list[Candidate] = field(default_factory=list)

    @property
    def head(self) -> Square:
        return max(self.members, key=lambda member: len(member.signing)).head

    @property
    def signing(self) -> int:
        return sum(sum(member.signing) for member in self.members)

    @property
    def signs(self) -> bool:
        return plainly_signs(self.signing, sum(len(member.signing) for member in self.members))

    def admits(self, candidate: Candidate) -> bool:
        last = self.members[-1]
        return same_place(last.head, candidate.head) and last.frames.stop <= candidate.first


def same_place(head: Square, other: Square) -> bool:
    smaller, larger = sorted((head.size, other.size))
    return head.distance(other) < 1.5 * smaller and larger < 1.5 * smaller


def choose_signers(
    candidates: Sequence[Candidate], people: int, width: int, home: UsualPosition = lambda: None
) -> list[Choice]:
    """At most `people` in any frame, the best signers first; then in order of time."""
    ranked = _ranked(_places(candidates))
    leaders, strict = ranked[:people], any(place.signs for place in ranked)
    if ranked and (len(ranked) > 1 or not strict) and (usual := home()):
        leaders, strict = [place for place in ranked if same_place(place.head, usual)], True
    taken: list[set[int]] = [set() for _ in range(people)]
    choices = []
    for place in leaders + [place for place in ranked if place not in leaders]:
        preferred = _slot(place, leaders, people, width)
        for member in place.members:
            slot = min(
                range(people),
                key=lambda s: (len(taken[s].intersection(member.frames)), abs(s - preferred)),
            )
            for piece in _free_pieces(member.frames, taken[slot]):
                signs = sum(member.signing[piece.start - member.first : piece.stop - member.first])
                alone = piece == member.frames and not strict
                if place in leaders or alone or plainly_signs(signs, len(member.frames)):
                    choices.append(Choice(member.number, piece, slot, signs))
                    taken[slot].update(piece)
    return sorted(choices, key=lambda choice: (choice.frames.start, choice.slot))


def regular_signer(candidates: Sequence[Candidate], frames: int) -> Square | None:
    """The best signer among those who keep one place for most of that many frames."""
    regulars = [
        place
        for place in _places(candidates)
        if place.signs and sum(len(member.signing) for member in place.members) >= 0.6 * frames
    ]
    return _ranked(regulars)[0].head if regulars else None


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
    if len(leaders) == people and place in leaders:
        return sum(leader.head.x < place.head.x for leader in leaders)
    return min(max(int(place.head.x / width * people), 0), people - 1)


def _free_pieces(frames: range, taken: set[int]) -> Iterator[range]:
    start = frames.start
    for stop in [*sorted(taken.intersection(frames)), frames.stop]:
        if stop - start >= min(SHORTEST_PIECE, len(frames)):
            yield range(start, stop)
        start = stop + 1
