"""What an exported ELAN file held when it was written, so that changes to it can be told."""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from signloom.core.errors import InputError
from signloom.core.records import LayerKind
from signloom.formats.eaf import Document, Entry, Tier

PROPERTY = "signloom"


class ExportedEntry(NamedTuple):
    """An entry as it stood, and the record that it stands for."""

    entry: str
    row: int
    start: int
    end: int
    checksum: int

    @classmethod
    def of(cls, entry: Entry, row: int) -> "ExportedEntry":
        return cls(entry.id, row, entry.start, entry.end, checksum(entry.text))

    @property
    def signature(self) -> tuple[int, int, int]:
        return self.start, self.end, self.checksum


def signature(entry: Entry) -> tuple[int, int, int]:
    return entry.start, entry.end, checksum(entry.text)


def checksum(text: str) -> int:
    # ELAN reflows white space when it saves.
    return zlib.crc32(" ".join(text.split()).encode(errors="replace"))


def tier_checksum(tier: Tier) -> int:
    return signatures_checksum(map(signature, tier.entries))


def signatures_checksum(signatures: Iterable[tuple[int, int, int]]) -> int:
    return checksum(str(sorted(signatures)))


class TierGroup(BaseModel):
    """The tiers that hold one layer of one person."""

    kind: LayerKind
    layer: str
    tracks: list[int]
    tiers: list[str]
    marks: list[ExportedEntry]


class VideoBaseline(BaseModel):
    name: str
    content_hash: str | None
    origin: int
    groups: list[TierGroup]


class Baseline(BaseModel):
    export: str
    """A random name for this one export."""
    tiers: dict[str, int]
    """Every tier of the file, with its `tier_checksum`."""
    videos: list[VideoBaseline]


def baseline_of(document: Document) -> Baseline | None:
    if PROPERTY not in document.properties:
        return None
    try:
        return Baseline.model_validate_json(document.properties[PROPERTY])
    except ValidationError:
        cause = f"has a damaged property named {PROPERTY}, so changes to it cannot be told"
        raise InputError(document.path, cause) from None
