"""A signer-independent split: what must stay together, where it goes, and what had to give."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from signloom.core.records import PARTS, Part, Signer, Track, Video
from signloom.curation.linkage import connected
from signloom.curation.partition import TARGET, SplitGroup, partition
from signloom.curation.tracks import in_stable_order, simultaneous

_FEWEST_GROUPS = 3
_TOLERANCE = 0.02
_NAMED = 5


@dataclass(frozen=True, kw_only=True)
class Material:
    """All that a split depends on. Mappings are by track id, unless they say otherwise."""

    videos: Sequence[Video]
    tracks: Sequence[Track]
    signers: Sequence[Signer]
    samples: Mapping[int, int] = field(default_factory=dict)
    """The number of clips and sentences."""
    classes: Mapping[int, set[str]] = field(default_factory=dict)
    lookalikes: Mapping[int, int] = field(default_factory=dict)
    """From a doubtful signer's id to that of the signer whom they resemble."""
    copies: Sequence[tuple[int, int]] = ()
    """Pairs of tracks that show the same take."""


@dataclass(frozen=True)
class Division:
    """A split, with its sizes and with notes on where it falls short."""

    parts: dict[int, Part]
    """Each track's part, by its id. A track that is safe in no part is left out."""
    shares: dict[Part, float]
    signers: dict[Part, int]
    classes: dict[Part, int]
    notes: list[str]
    """What had to be relaxed, and what has moved."""


def divide(material: Material, before: Mapping[int, Part]) -> Division:
    """Divide tracks into train, val and test by whole signers.

    A track that had a part `before` keeps its signer in that part.
    """
    return _Divider(material, before).divide()


class _Divider:
    """Groups the tracks that must share a part, deals the groups, and describes the outcome."""

    def __init__(self, material: Material, before: Mapping[int, Part]) -> None:
        self.material, self.before = material, before
        self.videos = {video.id: video for video in material.videos}
        self.signers = {signer.id: signer for signer in material.signers}
        self.tracks = in_stable_order(material.tracks, material.videos)
        self.counted = any(material.samples.get(track.id) for track in self.tracks)
        self.notes: list[str] = []

    def divide(self) -> Division:
        sets: dict[int, list[Track]] = defaultdict(list)
        places = {track.id: index for index, track in enumerate(self.tracks)}
        copies = [(places[one], places[other]) for one, other in self.material.copies]
        numbers = connected(len(self.tracks), [*self._shared(), *self._within_videos(), *copies])
        for number, track in zip(numbers.tolist(), self.tracks, strict=True):
            sets[number].append(track)
        usable = sum(self._could_be_tested(tracks) for tracks in sets.values())
        known = sum(any(t.signer_id and self._size(t) for t in ts) for ts in sets.values())
        enough = known >= _FEWEST_GROUPS and usable > 0
        groups = [self._group(tracks, enough) for tracks in sets.values()]
        parts = {
            track.id: part
            for tracks, part in zip(sets.values(), partition(groups), strict=True)
            for track in tracks
            if part == "train" or self._is_sure(track)
        }
        division = self._described(parts)
        if enough or set(parts.values()) != {"train"}:
            self.notes += self._relaxations(division, groups)
        else:
            self.notes.append(
                f"Too few signers for a split: val and test need {_FEWEST_GROUPS} who share no"
                f" video and are not in doubt, and there are {usable}. Everything is in train."
            )
        return division

    def _shared(self) -> Iterator[tuple[int, int]]:
        """Index pairs of tracks of one signer, two lookalikes, identical files or one recording."""
        copies = Counter(video.content_hash for video in self.videos.values())
        first: dict[Hashable, int] = {}
        for index, track in enumerate(self.tracks):
            video = self.videos[track.video_id]
            bonds = [
                ("signer", track.signer_id),
                ("signer", self.material.lookalikes.get(track.signer_id or 0)),
                ("file", copies[video.content_hash] > 1 and video.content_hash),
                ("recording", video.recording),
            ]
            yield from ((first.setdefault(bond, index), index) for bond in bonds if bond[1])

    def _within_videos(self) -> Iterator[tuple[int, int]]:
        """Index pairs of tracks that one video ties together.

        These are the two sides of a dialogue, and an unknown person with the signer next to them,
        whom they probably are.
        """
        for _, group in groupby(enumerate(self.tracks), lambda entry: entry[1].video_id):
            indices, tracks = zip(*group, strict=True)
            yield from ((indices[one], indices[other]) for one, other in simultaneous(tracks))
            neighbour = next((i for i in indices if self.tracks[i].signer_id), indices[0])
            for index in indices:
                neighbour = index if self.tracks[index].signer_id else neighbour
                yield neighbour, index

    def _is_sure(self, track: Track) -> bool:
        return track.signer_id is not None and not self.signers[track.signer_id].doubtful

    def _size(self, track: Track) -> float:
        """A track's number of clips and sentences, or its seconds in a corpus that has neither."""
        if self.counted:
            return self.material.samples.get(track.id, 0)
        return track.span.duration if track.span else self.videos[track.video_id].duration or 1.0

    def _could_be_tested(self, tracks: Sequence[Track]) -> bool:
        known = [track for track in tracks if track.signer_id]
        return all(map(self._is_sure, known)) and any(map(self._size, known))

    def _group(self, tracks: Sequence[Track], enough: bool) -> SplitGroup:
        """Tracks that must stay together, with the part that they are bound to, if any."""
        earlier = {self.before[track.id] for track in tracks if track.id in self.before}
        part: Part | None = None if enough and self._could_be_tested(tracks) else "train"
        if len(earlier) == 1:
            (part,) = earlier
        elif earlier:
            part = "train"
            moved = [t for t in tracks if self.before.get(t.id, "train") != "train"]
            self.notes.append(
                f"Moved to train: {self._names(moved)}. Tracks that were in"
                f" {' and '.join(p for p in PARTS if p in earlier)} turn out to share a person or a"
                " recording, so scores from before may be too high."
            )
        sure = [track for track in tracks if part == "train" or self._is_sure(track)]
        classes = frozenset().union(*(self.material.classes.get(track.id, ()) for track in sure))
        return SplitGroup(sum(map(self._size, sure)), classes, part)

    def _names(self, tracks: Sequence[Track]) -> str:
        names = (
            self.signers[t.signer_id].key if t.signer_id else self.videos[t.video_id].name
            for t in tracks
        )
        return _some(list(dict.fromkeys(names)))

    def _described(self, parts: dict[int, Part]) -> Division:
        inside = {part: [t for t in self.tracks if parts.get(t.id) == part] for part in PARTS}
        total = sum(self._size(track) for track in self.tracks if track.id in parts) or 1
        return Division(
            parts,
            shares={part: sum(map(self._size, inside[part])) / total for part in PARTS},
            signers={part: len({t.signer_id for t in inside[part]} - {None}) for part in PARTS},
            classes={part: len(self._classes(inside[part])) for part in PARTS},
            notes=self.notes,
        )

    def _classes(self, tracks: Sequence[Track]) -> set[str]:
        return set().union(*(self.material.classes.get(track.id, ()) for track in tracks))

    def _relaxations(self, division: Division, groups: Sequence[SplitGroup]) -> Iterator[str]:
        """A sentence on each way in which the split falls short of its aims."""
        shares = [division.shares[part] for part in PARTS]
        if abs(shares - TARGET).max() > _TOLERANCE:
            causes = ["signers stay whole"]
            spread = Counter(name for group in groups for name in group.classes)
            widespread = max(spread.values(), default=0) >= _FEWEST_GROUPS
            causes += ["classes are kept in every part"] * widespread
            causes += ["signers keep the part that they had"] * bool(self.before)
            sizes = "/".join(f"{100 * share:.0f}" for share in shares)
            yield f"The split is {sizes}, not 80/10/10, because {' and '.join(causes)}."
        everywhere = self._classes(self.tracks)
        for part in PARTS:
            tracks = [track for track in self.tracks if division.parts.get(track.id) == part]
            if not tracks:
                yield f"Too few signers are free to fill {part}, so it is empty."
            elif lacking := sorted(everywhere - self._classes(tracks)):
                yield (
                    f"Too few signers to give {part} {len(lacking)} of the {len(everywhere)}"
                    f" classes: {_some(lacking)}."
                )
        unsure = [track for track in self.tracks if not self._is_sure(track)]
        if kept := [track for track in unsure if track.id in division.parts]:
            yield f"Kept out of val and test, as the signer is in doubt: {self._names(kept)}."
        if held := [track for track in unsure if track.id not in division.parts]:
            yield (
                "In no part until a person says who they are, as they may be someone in val or"
                f" test: {self._names(held)}."
            )


def _some(names: Sequence[str]) -> str:
    more = len(names) - _NAMED
    return ", ".join(names[:_NAMED]) + (f" and {more} more" if more > 0 else "")
