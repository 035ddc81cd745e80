"""A division of a corpus into train, val and test."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from signloom.core.records import Annotation, Metadata, Origin, Part, Sentence


@dataclass(frozen=True, kw_only=True)
class Split:
    """A named division that gives each track, by id, a part. A record has the part of its track."""

    name: str
    origin: Origin = "model"
    tracks: Mapping[int, Part] = field(default_factory=dict)
    clips: Mapping[int, Part] = field(default_factory=dict)
    """Parts of single annotations, which outrank those of their tracks."""
    meta: Metadata = field(default_factory=dict)

    def part_of(self, record: Annotation | Sentence) -> Part | None:
        return self.part_by_ids(record.id if isinstance(record, Annotation) else 0, record.track_id)

    def part_by_ids(self, annotation_id: int, track_id: int | None) -> Part | None:
        return self.clips.get(annotation_id) or self.tracks.get(track_id or 0)
