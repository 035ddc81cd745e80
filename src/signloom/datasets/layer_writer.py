"""Writing the imported records of one video, layer by layer."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from signloom.core.records import Annotation, Layer, Sentence, Track, Video
from signloom.core.time import Span
from signloom.corpus.queries.imports import (
    automatic_annotations,
    automatic_sentences,
    imported_layers,
)
from signloom.corpus.store.bulk import (
    annotation_columns,
    append_columns,
    replace_columns,
    sentence_columns,
)
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import replace_annotations
from signloom.corpus.tables.layers import ensure_layer, list_layers
from signloom.corpus.tables.sentences import replace_sentences
from signloom.corpus.tables.tracks import track_at
from signloom.datasets.identity import boxes_meet
from signloom.datasets.records import ImportCounts, ImportedTrack, SpottingColumns, impossibility

SOURCE_KEY = "from"
"""The key of a record's metadata that names the file which listed it."""
_OUR_TIMINGS = ("aligned", "synced")

Record = TypeVar("Record", Annotation, Sentence)


@dataclass(slots=True)
class Placed:
    """An imported track, and the stored track that its records go to, or those that they may."""

    imported: ImportedTrack
    stored: int | Sequence[Track]

    def track_id(self, span: Span | None) -> int | None:
        if isinstance(self.stored, int):
            return self.stored
        track = track_at(self.stored, span) if span else next(iter(self.stored), None)
        return track.id if track else None


def match_tracks(imported: ImportedTrack, stored: Sequence[Track]) -> Placed:
    """Let an imported track's records go to those of a video's tracks that may be that person."""
    person = imported.meta.get("participant")
    same = [track for track in stored if person and track.meta.get("participant") == person]
    near = [track for track in stored if boxes_meet(track.box, imported.box)]
    return Placed(imported, same or near or stored)


@dataclass
class _Batch(Generic[Record]):
    """One layer's records in one video, with what the import adds to each."""

    records: list[Record] = field(default_factory=list)
    spans: list[Span] = field(default_factory=list)
    tracks: list[int | None] = field(default_factory=list)
    flags: list[str | None] = field(default_factory=list)

    def add(self, record: Record, video: Video, place: Placed, source: str | None) -> None:
        span = record.span
        self.records.append(
            replace(record, meta={**record.meta, SOURCE_KEY: source}) if source else record
        )
        self.spans.append(span)
        self.tracks.append(place.track_id(span))
        self.flags.append(record.flag or impossibility(span, video.duration))

    def whole_records(self) -> list[Record]:
        rows = zip(self.records, self.tracks, self.flags, strict=True)
        return [replace(record, track_id=track, flag=flag) for record, track, flag in rows]


class LayerWriter:
    """Stores imported clips, sentences and spottings, and counts them."""

    def __init__(self, store: Store, tally: ImportCounts, *, only_adds: bool = False) -> None:
        self.store, self.tally, self.only_adds = store, tally, only_adds
        self._ids: dict[Layer, int] = {}

    def write(
        self, video: Video, placed: Sequence[Placed], source: str | None, *, is_new: bool
    ) -> None:
        """Store one video's records. They replace those from `source`; other files' stay."""
        annotations: defaultdict[Layer, _Batch[Annotation]] = defaultdict(_Batch)
        sentences: defaultdict[Layer, _Batch[Sentence]] = defaultdict(_Batch)
        for place in placed:
            for layer, annotation in place.imported.annotations:
                annotations[layer].add(annotation, video, place, source)
            for layer, sentence in place.imported.sentences:
                sentences[layer].add(sentence, video, place, source)
            for layer, spottings in place.imported.spottings:
                self._write_spottings(video, layer, spottings, place, is_new)
        if source and not is_new:
            # A tier that was emptied, renamed or not chosen this time must not linger.
            present = {self._id(layer) for layer in (*annotations, *sentences)}
            stale = set(imported_layers(self.store, video.id)) - present
            for layer in list_layers(self.store) if stale else ():
                if layer.id in stale:
                    (sentences if layer.kind == "sentence" else annotations)[layer] = _Batch()
        for layer, clips in annotations.items():
            self._write_annotations(video, layer, clips, source, is_new)
        for layer, lines in sentences.items():
            self._write_sentences(video, layer, lines, source, is_new)

    def _write_annotations(
        self,
        video: Video,
        layer: Layer,
        batch: _Batch[Annotation],
        source: str | None,
        is_new: bool,
    ) -> None:
        place = (video.id, self._id(layer))
        self._count(video, layer, batch.flags)
        if is_new:
            columns = annotation_columns(batch.records)
            columns |= {"track_id": batch.tracks, "flag": batch.flags}
            append_columns(self.store, "annotations", place, columns)
            return
        listed = set(map(_gist, batch.records))
        old = automatic_annotations(self.store, *place)
        if self.only_adds:
            metas = [record.meta for record in batch.records]
            others = [other for other in old if other.meta not in metas]
        else:
            others = _from_other_files(old, source)
        kept = [other for other in others if _gist(other) not in listed]
        replace_annotations(self.store, *place, kept + batch.whole_records())

    def _write_sentences(
        self, video: Video, layer: Layer, batch: _Batch[Sentence], source: str | None, is_new: bool
    ) -> None:
        place = (video.id, self._id(layer))
        self._count(video, layer, batch.flags)
        if is_new:
            columns = sentence_columns(batch.records, batch.spans)
            columns |= {"track_id": batch.tracks, "flag": batch.flags}
            append_columns(self.store, "sentences", place, columns)
            return
        old = automatic_sentences(self.store, *place)
        listed = {(record.span, record.text) for record in batch.records}
        others = [s for s in _from_other_files(old, source) if (s.span, s.text) not in listed]
        before = {(sentence.cue_index, sentence.text): sentence for sentence in old}
        new = [
            _with_other_timings(s, before.get((s.cue_index, s.text))) for s in batch.whole_records()
        ]
        replace_sentences(self.store, *place, others + new)

    def _write_spottings(
        self, video: Video, layer: Layer, spottings: SpottingColumns, placed: Placed, is_new: bool
    ) -> None:
        place, columns = (video.id, self._id(layer)), spottings.columns(video.duration)
        columns["track_id"] = [placed.track_id(None)] * len(spottings)
        self._count(video, layer, columns["flag"])
        if is_new:
            append_columns(self.store, "annotations", place, columns)
        else:
            replace_columns(self.store, place, columns)

    def _id(self, layer: Layer) -> int:
        if layer not in self._ids:
            self._ids[layer] = layer.id or ensure_layer(self.store, layer)
        return self._ids[layer]

    def _count(self, video: Video, layer: Layer, flags: Sequence[str | None]) -> None:
        if layer.kind != "boundary":
            name = f"{layer.kind}s"
            setattr(self.tally, name, getattr(self.tally, name) + len(flags))
            self.tally.flagged += len(flags) - flags.count(None)
            self.tally.with_video += len(flags) if video.path else 0


def _gist(annotation: Annotation) -> tuple[Span, str]:
    return annotation.span, (annotation.label or "").casefold()


def _from_other_files(records: list[Record], source: str | None) -> list[Record]:
    return [record for record in records if record.meta.get(SOURCE_KEY) != source]


def _with_other_timings(sentence: Sentence, old: Sentence | None) -> Sentence:
    """Keep what our aligner has worked out, and what came from another part of the data set."""
    if old is None:
        return sentence
    has_moved = sentence.timing("subtitle") not in (None, old.timing("subtitle"))
    lapsed = (*sentence.timings, *(_OUR_TIMINGS if has_moved else ()))
    kept = {name: span for name, span in old.timings.items() if name not in lapsed}
    if not kept:
        return sentence
    return replace(
        sentence,
        timings=kept | sentence.timings,
        confidence=old.confidence if "aligned" in kept else None,
        signed=old.signed and sentence.signed,
        flag=sentence.flag or (old.flag if "manual" in kept else None),
        meta=old.meta | sentence.meta,
    )
