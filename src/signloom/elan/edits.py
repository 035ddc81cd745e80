"""Turning what a person changed on the tiers of one layer into decisions."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from signloom.core.errors import InputError
from signloom.core.records import Annotation, Layer, Sentence, Video
from signloom.core.time import Span
from signloom.corpus.decisions.glosses import PEOPLES_CLIPS, add_gloss
from signloom.corpus.decisions.log import Subject, add_by_person, decide
from signloom.corpus.queries.imports import automatic_annotations
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.layers import ensure_layer, list_layers
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.tracks import list_tracks, track_at
from signloom.elan.baseline import (
    SAME_PLACE,
    ExportedEntry,
    TierGroup,
    changes,
    checksum,
    signature,
)
from signloom.formats.eaf import Document, Entry
from signloom.formats.eaf_writer import xml_text

Record = Annotation | Sentence


def text_of(record: Record) -> str:
    return record.text if isinstance(record, Sentence) else record.label or ""


def _reads_as(record: Record, mark: ExportedEntry) -> bool:
    return checksum(xml_text(text_of(record))) == mark.checksum


@dataclass
class GroupEditor:
    """Brings one layer of one video up to date with its tiers in a file that came back."""

    store: Store
    video: Video
    group: TierGroup
    origin: int
    """The time in the video, in milliseconds, at which the file's clock starts."""
    author: str
    decisions: int = 0
    """How many entries led to a decision."""
    glosses: int = 0
    """How many glosses were made from labels in proposed spans."""
    _records: dict[int, Record] = field(default_factory=dict)
    _labels: dict[Span, set[str]] = field(default_factory=dict)
    """The labels that the file has for each span. Two hands may give it two."""

    def find_layer(self) -> int | None:
        """The layer of the group's name, unless a build has moved its records to another."""
        group, layers = self.group, list_layers(self.store, self.group.kind)
        named = next((layer.id for layer in layers if layer.name == group.layer), None)
        if named and next(self._listed(named), None):
            return named
        rows = {(mark.row, mark.checksum) for mark in group.marks}
        for layer in layers:
            if any((r.id, checksum(text_of(r))) in rows for r in self._listed(layer.id)):
                return layer.id
        if named is None and not group.marks:
            # Every sign on this hand's tier was two-handed, and stands in the other hand's layer.
            layer = Layer(kind=group.kind, name=group.layer, origin="import", maker="ELAN")
            return ensure_layer(self.store, layer)
        return named

    def apply(self, entries: list[Entry], layer_id: int, document: Document) -> None:
        """Decide on each entry that differs from its mark, and bring the marks up to date."""
        self._records = {record.id: record for record in self._listed(layer_id)}
        if self.group.takes_glosses:
            self._move_old_labels(layer_id)
            for one in entries:
                text = unicodedata.normalize("NFC", one.text)
                self._labels.setdefault(self._span(one), set()).add(text)
        marks = []
        for mark, entry in list(changes(self.group.marks, entries)):
            if mark and entry and mark.signature == signature(entry):
                marks.append(ExportedEntry.of(entry, mark.row))
            elif entry and not 0 <= self._span(entry).start < self._span(entry).end:
                cause = f"the annotation {entry.id} has no length or lies before its video"
                document.problems.append(InputError(document.path, cause))
                marks += [mark] if mark else []
            else:
                row = self._take(mark, entry, layer_id)
                marks += [ExportedEntry.of(entry, row)] if entry else []
        self.group.marks = marks

    def _take(self, mark: ExportedEntry | None, entry: Entry | None, layer_id: int) -> int:
        """Make the decisions for one change, and give the id of its record."""
        record = self._find(mark) if mark else None
        value = self._changed(mark, entry)
        has_decided = False
        if self.group.takes_glosses:
            has_decided = self._gloss(record, mark, entry)
            # The label belongs to the gloss. Only new times say anything about the proposal.
            value.pop("label", None)
            entry = entry and entry._replace(text="")
        if record:
            if entry and entry.text == text_of(record):
                value = {name: new for name, new in value.items() if name == "span"}
            has_decided |= self._decide(record, value)
            row = record.id
        elif entry and value:
            row, is_new = self._add(entry, layer_id)
            has_decided |= is_new
        else:
            row = 0
        self.decisions += has_decided
        return row

    def _changed(self, mark: ExportedEntry | None, entry: Entry | None) -> dict[str, Any]:
        """What a person changed about an entry, as the values of a decision."""
        if entry is None:
            return {"deleted": True}
        value: dict[str, Any] = {}
        if mark is None or checksum(entry.text) != mark.checksum:
            text = unicodedata.normalize("NFC", entry.text)
            value = {"text": text} if self.group.kind == "sentence" else {"label": text or None}
        if mark is None or (entry.start, entry.end) != (mark.start, mark.end):
            value["span"] = self._span(entry)
        return value

    def _gloss(
        self, record: Record | None, mark: ExportedEntry | None, entry: Entry | None
    ) -> bool:
        """Add, change or delete the gloss of a proposed span. Tells whether there was any need."""
        value = self._changed(mark, entry)
        was_typed = mark is not None and mark.signature in self.group.typed
        if entry and entry.text and (was_typed or "label" in value):
            self.group.typed.add(signature(entry))
        if mark and was_typed and (earlier := self._typed_earlier(mark)):
            return self._decide(earlier, value if entry and entry.text else {"deleted": True})
        if not (entry and value.get("label")):
            return False
        span = self._span(entry)
        track_id = record.track_id if record else self._track_at(span)
        label, beside = value["label"], self._labels[span]
        decision, _ = add_gloss(
            self.store, self.author, self.video.id, track_id, span, label, beside=beside
        )
        self.glosses += decision is not None
        return decision is not None

    def _typed_earlier(self, mark: ExportedEntry) -> Annotation | None:
        """The gloss that was made from this entry when the file last came back."""
        layer_id, span = ensure_layer(self.store, PEOPLES_CLIPS), self._span(mark)
        clips = list_annotations(self.store, "clip", video_id=self.video.id, layer_id=layer_id)
        tracks = self.group.tracks
        near = [
            clip
            for clip in clips
            if clip.span.iou(span) > SAME_PLACE
            and (_reads_as(clip, mark) or clip.span == span)
            and (clip.track_id in tracks or not tracks)
        ]
        return max(near, key=lambda c: (c.span.iou(span), _reads_as(c, mark)), default=None)

    def _move_old_labels(self, layer_id: int) -> None:
        """The first release left typed labels on the proposals, where nothing looks for glosses."""
        labelled = [one for one in self._records.values() if text_of(one)]
        automatic = automatic_annotations(self.store, self.video.id, layer_id) if labelled else []
        proposed = {one.id for one in automatic if one.label}
        for one in labelled:
            if one.id not in proposed:
                add_gloss(
                    self.store, self.author, self.video.id, one.track_id, one.span, text_of(one)
                )
                self._decide(one, {"label": None})
                self.glosses += 1
                self.group.typed |= {m.signature for m in self.group.marks if m.row == one.id}

    def _decide(self, record: Record, value: dict[str, Any]) -> bool:
        subject: Subject = "sentence" if isinstance(record, Sentence) else "annotation"
        if value:
            decide(self.store, self.author, subject, record.id, **value)
        return bool(value)

    def _listed(self, layer_id: int) -> Iterator[Record]:
        kind = self.group.kind
        if kind == "sentence":
            return list_sentences(self.store, video_id=self.video.id, layer_id=layer_id)
        return list_annotations(self.store, kind, video_id=self.video.id, layer_id=layer_id)

    def _span(self, entry: Entry | ExportedEntry) -> Span:
        return Span((entry.start + self.origin) / 1000, (entry.end + self.origin) / 1000)

    def _find(self, mark: ExportedEntry) -> Record | None:
        """The record of a mark: by its id or, after a rebuild, by its text and place."""
        span = self._span(mark)
        record = self._records.get(mark.row)
        if record and (_reads_as(record, mark) or record.span.iou(span) > SAME_PLACE):
            return record
        alike = [
            one
            for one in self._records.values()
            if one.span.overlap(span)
            # An empty proposal has no text to tell it from the other signer's.
            and (one.track_id in self.group.tracks or text_of(one))
            and (_reads_as(one, mark) or (not mark.row and one.span.iou(span) > SAME_PLACE))
        ]
        return max(alike, key=lambda one: one.span.iou(span), default=None)

    def _track_at(self, span: Span) -> int | None:
        tracks = list_tracks(self.store, video_id=self.video.id)
        track = track_at([one for one in tracks if one.id in self.group.tracks] or tracks, span)
        return track.id if track else None

    def _add(self, entry: Entry, layer_id: int) -> tuple[int, bool]:
        """Add a record for an entry. Gives its id, and whether it was not there already."""
        span, text = self._span(entry), unicodedata.normalize("NFC", entry.text)
        for other in self._records.values():
            if other.span == span and text_of(other) == text:
                return other.id, False
        place: dict[str, Any] = {"video_id": self.video.id, "layer_id": layer_id}
        place["track_id"] = self._track_at(span)
        record: Record
        if self.group.kind == "sentence":
            before = [
                s for s in self._records.values() if isinstance(s, Sentence) and s.span <= span
            ]
            index = max((sentence.cue_index for sentence in before), default=0)
            record = Sentence(text=text, timings={"human": span}, cue_index=index, **place)
        else:
            record = Annotation(span=span, label=text or None, **place)
        return add_by_person(self.store, self.author, record)[1], True
