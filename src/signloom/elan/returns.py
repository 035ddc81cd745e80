"""An exported ELAN file that comes back: what was changed in it becomes people's decisions."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from signloom.core.errors import InputError
from signloom.core.files import hash_of
from signloom.core.records import Annotation, LayerKind, Sentence, Video
from signloom.core.time import Span
from signloom.corpus.decisions.log import Subject, add_by_person, decide
from signloom.corpus.queries.imports import note_taken_file, returned_state, save_returned_state
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.layers import list_layers
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.stages import storable
from signloom.corpus.tables.tracks import list_tracks, track_at
from signloom.corpus.tables.videos import find_video, list_videos
from signloom.datasets.layer_writer import LayerWriter, match_tracks
from signloom.datasets.records import ImportCounts
from signloom.elan.baseline import (
    Baseline,
    ExportedEntry,
    TierGroup,
    VideoBaseline,
    checksum,
    signature,
    tier_checksum,
)
from signloom.elan.reading import Camera, tracks_by_camera
from signloom.elan.tiers import TierChoice, kinds_of, units_of
from signloom.formats.eaf import Document, Entry
from signloom.formats.eaf_writer import AUTHOR, xml_text

Record = Annotation | Sentence
Change = tuple[ExportedEntry | None, Entry | None]
_SAME_PLACE = 0.5


def text_of(record: Record) -> str:
    return record.text if isinstance(record, Sentence) else record.label or ""


def exported_videos(store: Store, baseline: Baseline) -> list[tuple[Video, VideoBaseline]]:
    """Those of the file's videos that this corpus has."""
    found = [(_video_of(store, part), part) for part in baseline.videos]
    return [(video, part) for video, part in found if video]


def _video_of(store: Store, part: VideoBaseline) -> Video | None:
    named = find_video(store, part.name)
    if named and len({named.content_hash, part.content_hash} - {None}) < 2:
        return named
    # It may have been renamed since.
    same = [v for v in list_videos(store) if v.content_hash and v.content_hash == part.content_hash]
    return same[0] if len(same) == 1 else None


def take_back(
    store: Store, document: Document, baseline: Baseline, author: str | None, tally: ImportCounts
) -> None:
    """Log each change once, however often the file comes back."""
    tally.returned += 1
    known, taken = set(baseline.tiers), set[str]()
    videos = exported_videos(store, baseline)
    for video, part in videos:
        earlier = returned_state(store, video.id, baseline.export)
        state = VideoBaseline.model_validate(earlier) if earlier else part
        kinds = _follow_renamed_tiers(document, state)
        known |= kinds.keys()
        units = units_of(document, kinds)
        for group in state.groups:
            # Deleting a whole tier tidies the file; it is no verdict on what the tier held.
            if units.keys() >= set(group.tiers):
                taken.update(group.tiers)
                entries = [unit.entry for tier in group.tiers for unit in units[tier]]
                editor = _Editor(
                    store, video, group, state.origin, _author(document, group, author)
                )
                tally.decisions += editor.apply(entries, document)
        save_returned_state(store, video.id, baseline.export, state.model_dump(mode="json"))
    new = {n: kind for n, kind in kinds_of(document, TierChoice()).items() if n not in known}
    _import_tiers(store, document, new, videos, tally)
    taken |= {tier.name for tier in document.tiers if tier.name in new and not tier.parent}
    others = (tier for tier in document.tiers if tier.entries and tier.name not in taken)
    if not document.problems and all(
        baseline.tiers.get(t.name) == tier_checksum(t) for t in others
    ):
        note_taken_file(store, videos[0][0].id, baseline.export, hash_of(document.path))


def _follow_renamed_tiers(document: Document, state: VideoBaseline) -> dict[str, LayerKind]:
    present = {tier.name for tier in document.tiers}
    ours = {tier for group in state.groups for tier in group.tiers}
    for group in state.groups:
        if not present >= set(group.tiers):
            marks = {(mark.entry, mark.signature) for mark in group.marks}
            renamed = [
                tier.name
                for tier in document.tiers
                if tier.name not in ours
                and any((e.id, signature(e)) in marks for e in tier.entries)
            ]
            kept = [tier for tier in group.tiers if tier in present]
            if len(kept) + len(renamed) == len(group.tiers):
                group.tiers = kept + renamed
    return {tier: group.kind for group in state.groups for tier in group.tiers if tier in present}


def _author(document: Document, group: TierGroup, given: str | None) -> str:
    annotators = (tier.annotator for tier in document.tiers if tier.name in group.tiers)
    return given or next(filter(None, annotators), None) or f"ELAN: {storable(document.path.name)}"


def _import_tiers(
    store: Store,
    document: Document,
    kinds: dict[str, LayerKind],
    videos: list[tuple[Video, VideoBaseline]],
    tally: ImportCounts,
) -> None:
    cameras = {Camera(video.name, part.origin): video for video, part in videos}
    for camera, tracks in tracks_by_camera(document, kinds, list(cameras), {}).items():
        video = cameras[camera]
        stored = list_tracks(store, video_id=video.id)
        source = f"{storable(document.path.name)}, as exported by {AUTHOR}"
        placed = [match_tracks(track, stored) for track in tracks]
        LayerWriter(store, tally).write(video, placed, source, is_new=False)


def changes(marks: list[ExportedEntry], entries: list[Entry]) -> Iterator[Change]:
    """Pairs of before and after, with None for an entry that was added or deleted.

    Ids are only a hint: other programs number anew, or replace an entry to change it.
    """
    same: defaultdict[object, list[ExportedEntry]] = defaultdict(list)
    for mark in marks:
        same[mark.signature].append(mark)
    fresh = []
    for entry in entries:
        if twins := same[signature(entry)]:
            yield twins.pop(0), entry
        else:
            fresh.append(entry)
    left = {mark.entry: mark for twins in same.values() for mark in twins}
    strangers = []
    for entry in fresh:
        old = left.get(entry.id)
        if old and (_overlap(old, entry) or old.checksum == checksum(entry.text)):
            yield left.pop(entry.id), entry
        else:
            strangers.append(entry)
    for entry in strangers:
        best = max(left.values(), key=lambda mark: _overlap(mark, entry), default=None)
        least = 0 if best and best.checksum == checksum(entry.text) else _SAME_PLACE
        yield (left.pop(best.entry) if best and _overlap(best, entry) > least else None), entry
    yield from ((mark, None) for mark in left.values())


def _overlap(mark: ExportedEntry, entry: Entry) -> float:
    return Span(mark.start, mark.end).iou(Span(entry.start, entry.end))


@dataclass
class _Editor:
    store: Store
    video: Video
    group: TierGroup
    origin: int
    author: str

    def apply(self, entries: list[Entry], document: Document) -> int:
        group = self.group
        pairs = list(changes(group.marks, entries))
        if all(mark and entry and mark.signature == signature(entry) for mark, entry in pairs):
            return 0
        if (layer_id := self._layer_id()) is None:
            cause = f"has changes to {group.layer}, a layer that this corpus does not have"
            document.problems.append(InputError(document.path, cause))
            return 0
        records = {record.id: record for record in self._records(layer_id)}
        marks, decisions = [], 0
        for mark, entry in pairs:
            if mark and entry and mark.signature == signature(entry):
                marks.append(ExportedEntry.of(entry, mark.row))
            elif entry and not 0 <= self._span(entry).start < self._span(entry).end:
                cause = f"the annotation {entry.id} has no length or lies before its video"
                document.problems.append(InputError(document.path, cause))
                marks += [mark] if mark else []
            else:
                record = self._find(mark, records) if mark else None
                row, made = self._decide(record, mark, entry, layer_id, records)
                marks += [ExportedEntry.of(entry, row)] if entry else []
                decisions += made
        group.marks = marks
        return decisions

    def _layer_id(self) -> int | None:
        """The layer of that name, unless a build has moved the records to another."""
        group, layers = self.group, list_layers(self.store, self.group.kind)
        named = next((layer.id for layer in layers if layer.name == group.layer), None)
        if named and next(self._records(named), None):
            return named
        rows = {(mark.row, mark.checksum) for mark in group.marks}
        for layer in layers:
            if any((r.id, checksum(text_of(r))) in rows for r in self._records(layer.id)):
                return layer.id
        return named

    def _records(self, layer_id: int) -> Iterator[Record]:
        kind = self.group.kind
        if kind == "sentence":
            return list_sentences(self.store, video_id=self.video.id, layer_id=layer_id)
        return list_annotations(self.store, kind, video_id=self.video.id, layer_id=layer_id)

    def _span(self, entry: Entry | ExportedEntry) -> Span:
        return Span((entry.start + self.origin) / 1000, (entry.end + self.origin) / 1000)

    def _find(self, mark: ExportedEntry, records: dict[int, Record]) -> Record | None:
        """By its id; or, after a rebuild, the one with that text in that place."""
        span = self._span(mark)

        def reads_the_same(record: Record) -> bool:
            return checksum(xml_text(text_of(record))) == mark.checksum

        record = records.get(mark.row)
        if record and (reads_the_same(record) or record.span.iou(span) > _SAME_PLACE):
            return record
        alike = [r for r in records.values() if r.span.overlap(span) and reads_the_same(r)]
        return max(alike, key=lambda record: record.span.iou(span), default=None)

    def _decide(
        self,
        record: Record | None,
        mark: ExportedEntry | None,
        entry: Entry | None,
        layer_id: int,
        records: dict[int, Record],
    ) -> tuple[int, bool]:
        """Gives the id of the record, and whether a decision was needed."""
        subject: Subject = "sentence" if self.group.kind == "sentence" else "annotation"
        value: dict[str, Any] = {}
        if entry is None:
            value["deleted"] = True
        elif record is None or mark is None:
            return self._add(entry, layer_id, records)
        else:
            if checksum(entry.text) != mark.checksum and entry.text != text_of(record):
                value |= (
                    {"text": entry.text} if subject == "sentence" else {"label": entry.text or None}
                )
            if (entry.start, entry.end) != (mark.start, mark.end):
                value["span"] = self._span(entry)
        if record and value:
            decide(self.store, self.author, subject, record.id, **value)
        return (record.id, bool(value)) if record else (0, False)

    def _add(self, entry: Entry, layer_id: int, records: dict[int, Record]) -> tuple[int, bool]:
        span = self._span(entry)
        for other in records.values():
            if other.span == span and text_of(other) == entry.text:
                return other.id, False
        tracks = list_tracks(self.store, video_id=self.video.id)
        track = track_at([t for t in tracks if t.id in self.group.tracks] or tracks, span)
        place: dict[str, Any] = {"video_id": self.video.id, "layer_id": layer_id}
        place["track_id"] = track and track.id
        record: Record
        if self.group.kind == "sentence":
            before = [s for s in records.values() if isinstance(s, Sentence) and s.span <= span]
            index = max((sentence.cue_index for sentence in before), default=0)
            record = Sentence(text=entry.text, timings={"human": span}, cue_index=index, **place)
        else:
            record = Annotation(span=span, label=entry.text or None, **place)
        return add_by_person(self.store, self.author, record)[1], True
