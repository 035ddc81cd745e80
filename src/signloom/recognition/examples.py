"""A corpus's labelled clips or spottings, as examples to train and to score on."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from signloom.core.arrays import Keypoints
from signloom.core.box import Box
from signloom.core.errors import InputError
from signloom.core.records import Annotation, LayerKind, Part, Video
from signloom.core.time import Span
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.array_files import ArrayFile
from signloom.corpus.tables.arrays import list_arrays
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.signers import list_signers
from signloom.corpus.tables.splits import Split, load_split
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos

Source = Literal["auto", "clips", "spottings", "both"]
HELD_OUT = "held-out clips"
"""Stands for the split's name where the corpus has none to use."""

_HELD_SHARE = 0.15
_KINDS: dict[Source, tuple[LayerKind, ...]] = {
    "clips": ("clip",),
    "spottings": ("spotting",),
    "both": ("clip", "spotting"),
}


@dataclass(frozen=True, slots=True, eq=False)
class Example:
    label: str
    span: Span
    video: Video
    part: Part | None = None
    signer: str | None = None
    box: Box | None = None
    array: ArrayFile | None = None
    confirmed: bool = True
    """False for a spotting that no person has checked."""
    flagged: bool = False
    id: int = 0

    @property
    def content(self) -> str:
        """The same for identical files, whatever they are called."""
        return (self.video.content_hash or self.video.name)[:16]

    def keypoints(self) -> Keypoints | None:
        return self.array.keypoints(self.span) if self.array else None

    @property
    def has_pixels(self) -> bool:
        return self.video.has_pixels


@dataclass(frozen=True)
class Examples:
    split: str
    everything: Sequence[Example]

    def part(self, part: Part) -> list[Example]:
        """Training leaves out flagged records; a test keeps to checked ones, if there are any."""
        found = [example for example in self.everything if example.part == part]
        if part == "train":
            return [example for example in found if not example.flagged]
        found = [e for e in found if not e.flagged or e.video.origin == "import"]
        return [example for example in found if example.confirmed] or found


def load_examples(
    store: Store,
    split_name: str | None = None,
    source: Source = "auto",
    min_score: float = 0.8,
    layers: Sequence[str] = (),
) -> Examples:
    """`auto` takes clips, or spottings if no clip is for training. No `layers` means all."""
    split = load_split(store, split_name)
    records = _records(store, split, source, min_score, layers)
    videos = {video.id: video for video in list_videos(store)}
    tracks = {track.id: track for track in list_tracks(store)}
    signers = {signer.id: signer.key for signer in list_signers(store)}
    arrays = list_arrays(store)
    examples = []
    for kind, record in records:
        track = tracks.get(record.track_id or 0)
        examples.append(
            Example(
                label=record.label or "",
                span=record.span,
                video=videos[record.video_id],
                part=split.part_of(record) if split else None,
                signer=signers.get(track.signer_id or 0) if track else None,
                box=track.box if track else None,
                array=arrays.get(record.track_id or 0),
                confirmed=kind == "clip" or record.verdict == "correct",
                flagged=record.flag is not None and record.verdict != "correct",
                id=record.id,
            )
        )
    parts = {example.part for example in examples}
    if split is None or (split_name is None and not parts & {"val", "test"}):
        return Examples(HELD_OUT, _hold_out(examples, ("test", "val")))
    if "val" not in parts:
        training = _hold_out([e for e in examples if e.part == "train"], ("val",))
        examples = [*training, *(example for example in examples if example.part != "train")]
    return Examples(split.name, examples)


def shuffled(examples: Iterable[Example]) -> list[Example]:
    """In an order that looks random but depends only on the clips themselves."""

    def rank(example: Example) -> bytes:
        return hashlib.sha256(f"{example.content} {example.span.start:.2f}".encode()).digest()

    return sorted(examples, key=rank)


def _records(
    store: Store, split: Split | None, source: Source, min_score: float, layers: Sequence[str]
) -> list[tuple[LayerKind, Annotation]]:
    def is_usable(kind: LayerKind, record: Annotation) -> bool:
        is_sure = kind == "clip" or record.score is None or record.score >= min_score
        is_right = record.verdict == "correct" or (record.verdict is None and is_sure)
        return bool(record.label) and is_right

    def usable(choice: Source) -> list[tuple[LayerKind, Annotation]]:
        return [
            (layer.kind, record)
            for layer in known
            if layer.kind in _KINDS[choice] and (not layers or layer.name in layers)
            for record in list_annotations(store, layer.kind, layer_id=layer.id)
            if is_usable(layer.kind, record)
        ]

    known = list_layers(store)
    if unknown := set(layers) - {layer.name for layer in known}:
        names = ", ".join(layer.name for layer in known)
        raise InputError(store.folder, f"has no layer {min(unknown)!r} (it has {names})")
    records = usable("clips" if source == "auto" else source)
    if source == "auto" and not any(not split or split.part_of(r) == "train" for _, r in records):
        records = usable("spottings") or records
    if not records:
        wanted = {"clips": "labelled clips", "spottings": f"spottings of {min_score:g} or more"}
        raise InputError(
            store.folder, f"has no {wanted.get(source, ' and no '.join(wanted.values()))}"
        )
    return records


def _hold_out(examples: Sequence[Example], parts: Sequence[Part]) -> list[Example]:
    """Put a share of each word's clips in each part. Copies of a clip stay together."""
    by_label: dict[str, dict[tuple[str, Span], None]] = defaultdict(dict)
    for example in shuffled(examples):
        by_label[example.label][example.content, example.span] = None
    assigned: dict[tuple[str, Span], Part] = {}
    for clips in by_label.values():
        waiting, share = list(clips), max(1, round(_HELD_SHARE * len(clips)))
        for part in parts:
            # A word's last clip is needed for training, and a second one matters more than val.
            if len(waiting) > share + (part == "val"):
                assigned |= dict.fromkeys(waiting[:share], part)
                waiting = waiting[share:]
    return [replace(e, part=assigned.get((e.content, e.span), "train")) for e in examples]
