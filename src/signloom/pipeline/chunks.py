"""One look at a stretch of video: all that needs its pixels happens in this one decode."""

import io
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from signloom.core.arrays import Keypoints
from signloom.core.box import Box
from signloom.core.files import read_checked, write_checked
from signloom.core.records import Metadata
from signloom.core.skeleton import SIGNING
from signloom.core.time import FPS, Span, to_frame
from signloom.corpus.tables.array_files import keypoint_meta, pack_keypoints, unpack_keypoints
from signloom.corpus.tables.signers import FaceSample
from signloom.media.damage import Damage
from signloom.sources.discovery import read_people

if TYPE_CHECKING:
    from signloom.vision.tracker.segments import Observer

CHUNK_SECONDS = 20.0
CHUNK_LIMIT = 900.0
"""Seconds of work on one chunk after which its decoder counts as hung."""
NOBODY = "no signer was found in it (the tracker needs a face and shoulders in view)"


def chunk_spans(span: Span, duration: float) -> list[Span]:
    """Equal stretches that cover a span. They do not depend on the number of workers."""
    first, stop = to_frame(max(span.start, 0)), to_frame(min(span.end, duration))
    count = max(1, math.ceil((stop - first) / (CHUNK_SECONDS * FPS)))
    edges = [(first + (stop - first) * step // count) / FPS for step in range(count)]
    return [Span(*pair) for pair in pairwise([*edges, span.end])]


@dataclass(frozen=True)
class Piece:
    """An unbroken following of one person, in the compact form that is stored."""

    span: Span
    slot: int
    box: Box
    meta: Metadata
    rows: NDArray[Any]
    faces: Sequence[FaceSample] = ()

    @classmethod
    def of(cls, keypoints: Keypoints, slot: int, faces: Sequence[FaceSample] = ()) -> "Piece":
        kept = keypoints.to(SIGNING)
        return cls(kept.span, slot, kept.box(), keypoint_meta(kept), pack_keypoints(kept), faces)

    def keypoints(self) -> Keypoints:
        return unpack_keypoints(self.rows, self.span.start, self.meta)


@dataclass(frozen=True)
class ChunkResult:
    pieces: list[Piece]
    text: list[Metadata] = field(default_factory=list)
    damage: Damage = field(default_factory=Damage)
    signing: float = 0.0
    """Seconds in which a raised hand moves."""


@dataclass(frozen=True, kw_only=True)
class Chunk:
    path: Path
    span: Span
    people: int = 1
    region: Box | None = None
    faces: bool = False
    text: bool = False
    rate: float | None = None
    """Of an OpenPose folder."""

    def watch(self) -> ChunkResult:
        from signloom.vision.faces.embeddings import FaceSampler
        from signloom.vision.tracker.follow import follow_people

        sampler, damage = FaceSampler(), Damage()
        observers: list[Observer] = [sampler] if self.faces else []
        if self.text:
            from signloom.vision.ocr.reader import TextReader

            observers.append(reader := TextReader())
        segments = follow_people(
            self.path,
            self.span,
            people=self.people,
            region=self.region,
            observers=observers,
            damage=damage,
        )
        faces = sampler.faces()
        pieces = [Piece.of(s.keypoints, s.slot, faces.get(s.number, [])) for s in segments]
        signing = sum(segment.signing for segment in segments) / FPS
        return ChunkResult(pieces, reader.shown() if self.text else [], damage, signing)

    def read(self) -> ChunkResult:
        """The same from a source that is keypoints already."""
        everyone = read_people(self.path, self.rate)
        people = [person.during(self.span) for person in everyone[: self.people]]
        return ChunkResult(
            [Piece.of(person, slot) for slot, person in enumerate(people) if len(person)]
        )


def save_chunk_result(path: Path, seen: ChunkResult) -> None:
    """Keep a finished chunk, so that a build that is stopped need not look at it again."""
    facts = {
        "pieces": [
            [p.span, p.slot, p.box, p.meta, [(f.time, f.box) for f in p.faces]] for p in seen.pieces
        ],
        "text": seen.text,
        "signing": seen.signing,
        "damage": [seen.damage.spans, seen.damage.truncated_at],
    }
    arrays: dict[str, Any] = {"facts": np.array(json.dumps(facts, default=float).encode())}
    for index, piece in enumerate(seen.pieces):
        arrays[f"rows{index}"] = piece.rows
        arrays[f"faces{index}"] = np.array([face.vector for face in piece.faces], np.float32)
    np.savez(packed := io.BytesIO(), **arrays)
    write_checked(path, packed.getvalue())


def load_chunk_result(path: Path) -> ChunkResult | None:
    """None if the file is missing or damaged."""
    if (packed := read_checked(path)) is None:
        return None
    with np.load(io.BytesIO(packed), allow_pickle=False) as arrays:
        facts = json.loads(arrays["facts"].item())
        pieces = []
        for index, (span, slot, box, meta, places) in enumerate(facts["pieces"]):
            samples = zip(places, arrays[f"faces{index}"], strict=True)
            faces = [FaceSample(time, vector, Box(*place)) for (time, place), vector in samples]
            pieces.append(Piece(Span(*span), slot, Box(*box), meta, arrays[f"rows{index}"], faces))
    spans, truncated_at = facts["damage"]
    damage = Damage([Span(*span) for span in spans], truncated_at)
    return ChunkResult(pieces, facts["text"], damage, facts["signing"])


def add_damage(total: Damage, later: Damage) -> None:
    for span in later.spans:
        total.add(span)
    total.truncated_at = later.truncated_at or total.truncated_at
