"""What an exported ELAN file held when it was written, so that changes to it can be told.

It travels in the file itself, as a property, and holds checksums in place of text.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

from pydantic import BaseModel, BeforeValidator, ValidationError

from signloom.core.errors import InputError
from signloom.core.records import LayerKind, Origin
from signloom.core.time import Span
from signloom.corpus.tables.proposals import is_non_manual
from signloom.formats.eaf import Document, Entry, Tier

PROPERTY = "signloom"
SAME_PLACE = 0.5
"""The overlap above which two spans stand for the same thing, whatever their text."""
Signature = tuple[int, int, int]


def checksum(text: str) -> int:
    # ELAN reflows white space when it saves.
    return zlib.crc32(" ".join(text.split()).encode(errors="replace"))


def signature(entry: Entry) -> Signature:
    """All of an entry but its id."""
    return entry.start, entry.end, checksum(entry.text)


class ExportedEntry(NamedTuple):
    """An entry as it was exported, and the id of the record that it stands for."""

    entry: str
    row: int
    start: int
    end: int
    checksum: int

    @classmethod
    def of(cls, entry: Entry, row: int) -> "ExportedEntry":
        return cls(entry.id, row, *signature(entry))

    @property
    def signature(self) -> Signature:
        return self.start, self.end, self.checksum


class TierStamp(NamedTuple):
    """Checksums of a tier as it was exported."""

    entries: int
    facts: int | None = None
    """Of its participant, annotator, type and parent."""
    kept: str = ""
    """The key under which the corpus keeps it, if it does."""

    @classmethod
    def of(cls, tier: Tier, kept: str = "") -> "TierStamp":
        entries = checksum(str(sorted(map(signature, tier.entries))))
        facts = checksum(str((tier.participant, tier.annotator, tier.type, tier.parent)))
        return cls(entries, facts, kept)

    def fits(self, tier: Tier) -> bool:
        """Whether the tier still stands as it did."""
        now = TierStamp.of(tier)
        return self.entries == now.entries and self.facts in (None, now.facts)


# Files of the first release have only the checksum of the entries.
TierStamps = dict[
    str, Annotated[TierStamp, BeforeValidator(lambda v: [v] if type(v) is int else v)]
]


class TierGroup(BaseModel):
    """The tiers that hold one layer of one person."""

    kind: LayerKind
    layer: str
    tracks: list[int]
    tiers: list[str]
    marks: list[ExportedEntry]
    origin: Origin = "model"
    person: str | None = None
    """Only for a tier that people made: a name that it shares with their other hand's tier."""
    typed: set[Signature] = set()
    """The marks whose text is no model's, but a gloss that came back earlier."""

    @property
    def takes_glosses(self) -> bool:
        """Whether it holds proposed signs, so that a label typed into one is a person's gloss."""
        return self.kind == "boundary" and not is_non_manual(self.kind, self.layer)


class VideoBaseline(BaseModel):
    """One video's part of an export."""

    name: str
    content_hash: str | None
    origin: int
    groups: list[TierGroup]
    removals: int = 0
    """How many takedowns the video had seen."""


class Baseline(BaseModel):
    export: str
    """A random name for this one export."""
    tiers: TierStamps
    """Every tier of the file."""
    videos: list[VideoBaseline]

    @property
    def groups(self) -> dict[str, TierGroup]:
        """By the name of each of their tiers."""
        return {t: group for video in self.videos for group in video.groups for t in group.tiers}


def baseline_of(document: Document) -> Baseline | None:
    """The baseline in a file, or None if the file is no export of ours."""
    if PROPERTY not in document.properties:
        return None
    try:
        return Baseline.model_validate_json(document.properties[PROPERTY])
    except ValidationError:
        cause = f"has a damaged property named {PROPERTY}, so changes to it cannot be told"
        raise InputError(document.path, cause) from None


def changes(
    marks: Sequence[ExportedEntry], entries: Sequence[Entry]
) -> Iterator[tuple[ExportedEntry | None, Entry | None]]:
    """Pairs of before and after, with None for an entry that was added or deleted.

    Ids are only a hint: other programs number anew, or replace an entry to change it.
    """
    same: defaultdict[Signature, list[ExportedEntry]] = defaultdict(list)
    for mark in marks:
        same[mark.signature].append(mark)
    fresh = []
    for entry in entries:
        if twins := same[signature(entry)]:
            yield twins.pop(0), entry
        else:
            fresh.append(entry)
    left = {mark.entry: mark for twins in same.values() for mark in twins}
    in_place = {(mark.start, mark.end): mark for mark in left.values()}
    strangers = []
    for entry in fresh:
        old = in_place.get((entry.start, entry.end)) or left.get(entry.id)
        is_free = old and old.entry in left
        if old and is_free and (_overlap(old, entry) or _has_its_text(old, entry)):
            yield left.pop(old.entry), entry
        else:
            strangers.append(entry)
    for entry in strangers:
        best = max(left.values(), key=lambda mark: _overlap(mark, entry), default=None)
        least = 0 if best and _has_its_text(best, entry) else SAME_PLACE
        yield (left.pop(best.entry) if best and _overlap(best, entry) > least else None), entry
    yield from ((mark, None) for mark in left.values())


def _has_its_text(mark: ExportedEntry, entry: Entry) -> bool:
    return mark.checksum == checksum(entry.text)


def _overlap(mark: ExportedEntry, entry: Entry) -> float:
    return Span(mark.start, mark.end).iou(Span(entry.start, entry.end))
