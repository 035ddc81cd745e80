"""ELAN files that link their video. One that was imported goes out as a copy with tiers added."""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from signloom.core.errors import InputError
from signloom.core.records import Cue, Layer, LayerKind, Sentence, Video
from signloom.core.time import Span
from signloom.corpus.queries.imports import automatic_annotations, automatic_sentences, has_removals
from signloom.corpus.tables.stages import stage_result, storable
from signloom.corpus.takedown.removals import removals_of
from signloom.datasets.layer_writer import SOURCE_KEY
from signloom.datasets.records import ORIGINAL_KEY
from signloom.elan.baseline import (
    PROPERTY,
    Baseline,
    ExportedEntry,
    TierGroup,
    VideoBaseline,
    baseline_of,
    signatures_checksum,
    tier_checksum,
)
from signloom.elan.reading import NAME, layer_name
from signloom.elan.returns import Record, text_of
from signloom.elan.tiers import RESULTS_PROPERTY, TierItem, units_of
from signloom.exports.job import Export, file_names
from signloom.formats.eaf import Document, Entry, document_of, eaf_stem, read_eaf_tree
from signloom.formats.eaf_writer import EafWriter, remove_own_tiers

_Layers = Mapping[LayerKind, Mapping[int, list[Layer]]]
_TITLES: dict[LayerKind, str] = {
    "sentence": "sentences",
    "clip": "clips",
    "spotting": "spottings",
    "boundary": "boundaries",
}


def write_spans(path: Path, video: Video, tiers: Mapping[str, Iterable[Cue]]) -> None:
    """Any spans of one video, such as the results of a search, by the name of their tier.

    They are marked, so that an import does not take their text for someone's labels.
    """
    writer = EafWriter()
    _link(writer, video, path)
    results: set[str] = set()
    for name, cues in tiers.items():
        entries = [_entry(cue.span, cue.text, 0) for cue in cues]
        if any(entry.text for entry in entries):
            results.update(tier for tier, _ in writer.add_tier(name, "result", entries))
        else:
            writer.add_tier(name, "boundary", entries)
    writer.set_property(RESULTS_PROPERTY, "\n".join(sorted(results)))
    writer.save(path)


@dataclass(frozen=True)
class _LinkedVideo:
    """A video of an ELAN file."""

    video: Video
    original: Path | None = None
    origin: int = 0
    index: int | None = None
    videos: int = 1
    """How many videos the original gave the corpus."""


def write_elan(export: Export) -> None:
    files: defaultdict[object, list[_LinkedVideo]] = defaultdict(list)
    for video in export.videos.values():
        member = _member(export, video)
        files[member.original or video.id].append(member)
    stems = file_names(
        {
            key: eaf_stem(m.original) if m.original else m.video.name
            for key, (m, *_) in files.items()
        }
    )
    paths = export.out.claim_all(f"{stem}.eaf" for stem in stems.values())
    layers = {kind: export.layers_by_video(kind) for kind in _TITLES}
    for members, path in export.each(
        "Writing ELAN files", list(zip(files.values(), paths, strict=True))
    ):
        _File(export, members, path).write(layers)


def _member(export: Export, video: Video) -> _LinkedVideo:
    facts = video.meta.get(ORIGINAL_KEY) or stage_result(export.store, NAME, video.id)
    if not facts:
        return _LinkedVideo(video)
    return _LinkedVideo(
        video, Path(facts["path"]), facts["origin"], facts["index"], facts["videos"]
    )


class _File:
    def __init__(self, export: Export, members: Sequence[_LinkedVideo], path: Path) -> None:
        self.export, self.members, self.path = export, members, path
        self.original: Document | None = None
        self.writer = EafWriter()
        self.signatures: defaultdict[str, list[tuple[int, int, int]]] = defaultdict(list)
        """Of the entries on each tier that is added."""
        if source := members[0].original:
            try:
                self._open(source)
            except InputError as error:
                export.problems.append(f"{error}, so {path.name} holds only the corpus's records")

    def _open(self, source: Path) -> None:
        store, members = self.export.store, self.members
        lost_video = len(members) < members[0].videos and has_removals(store)
        if lost_video or any(removals_of(store, member.video) for member in members):
            raise InputError(source, "still holds someone who was removed")
        root = read_eaf_tree(source)
        original = document_of(root, source)
        if earlier := baseline_of(original):
            groups = (group for video in earlier.videos for group in video.groups)
            remove_own_tiers(root, {tier for group in groups for tier in group.tiers})
            original = document_of(root, source)
        self.original, self.writer = original, EafWriter(root)

    def write(self, layers: _Layers) -> None:
        copies = {
            (member.video.id, layer.id): copied
            for member in self.members
            for layer in _present(layers, member)
            if (copied := self._copied(member, layer))
        }
        kinds = {
            c[0].meta["tier"]: self.export.layers[layer].kind for (_, layer), c in copies.items()
        }
        units = units_of(self.original, kinds) if self.original else {}
        parts = []
        for member in self.members:
            video = member.video
            index = member.index if self.original else None
            _link(self.writer, video, self.path, index, member.origin)
            groups = []
            for layer in _present(layers, member):
                if copied := copies.get((video.id, layer.id), []):
                    groups.append(_original_group(layer, copied, units))
                groups += self._add_tiers(member, layer, copied)
            facts = {
                "name": video.name,
                "content_hash": video.content_hash,
                "origin": member.origin,
            }
            parts.append(VideoBaseline.model_validate({**facts, "groups": groups}))
        tiers = {t.name: tier_checksum(t) for t in (self.original.tiers if self.original else ())}
        tiers |= {name: signatures_checksum(own) for name, own in self.signatures.items()}
        baseline = Baseline(export=secrets.token_hex(8), tiers=tiers, videos=parts)
        self.writer.set_property(PROPERTY, baseline.model_dump_json())
        self.writer.save(self.path)

    def _add_tiers(
        self, member: _LinkedVideo, layer: Layer, copied: list[Record]
    ) -> Iterator[TierGroup]:
        video_id = member.video.id
        records: list[Record] = [
            *(self.export.sentences(video_id, layer) if layer.kind == "sentence" else ()),
            *(
                self.export.accepted(layer.kind, video_id, layer)
                if layer.kind != "sentence"
                else ()
            ),
        ]
        title = layer.name.removeprefix(layer_name(""))
        if layer.name == title:
            title = f"{_TITLES[layer.kind]}: {title}"
        if copied:
            if sorted(map(_gist, copied)) == sorted(map(_gist, records)):
                return
            title = f"{title}, corrected"
        by_person: defaultdict[str | None, list[Record]] = defaultdict(list)
        for record in records:
            by_person[self._person(record.track_id)].append(record)
        for person, own in by_person.items():
            is_shared = len(by_person) > 1 or len(self.members) > 1
            name = f"{title} ({person or member.video.name})" if is_shared else title
            entries = [_entry(self._span(one), text_of(one), member.origin) for one in own]
            signer = self.export.signer_key(own[0].track_id)
            written = self.writer.add_tier(name, layer.kind, entries, signer)
            marks = [
                ExportedEntry.of(entry, one.id)
                for (_, entry), one in zip(written, own, strict=True)
            ]
            for (tier, _), mark in zip(written, marks, strict=True):
                self.signatures[tier].append(mark[2:])
            yield _group(layer, own, list(dict.fromkeys(tier for tier, _ in written)), marks)

    def _copied(self, member: _LinkedVideo, layer: Layer) -> list[Record]:
        """The layer's records, as they were imported, that the copy has on a tier already."""
        if self.original is None or layer.origin != "import":
            return []
        read = automatic_sentences if layer.kind == "sentence" else automatic_annotations
        source = storable(self.original.path.name)
        tiers = {tier.name for tier in self.original.tiers}
        found: Sequence[Record] = read(self.export.store, member.video.id, layer.id)
        return [
            r
            for r in found
            if r.meta.get(SOURCE_KEY, "").startswith(source) and r.meta.get("tier") in tiers
        ]

    def _person(self, track_id: int | None) -> str | None:
        track = self.export.tracks.get(track_id)
        return self.export.signer_key(track_id) or (
            track.meta.get("participant") if track else None
        )

    def _span(self, record: Record) -> Span:
        return self.export.span_of(record) if isinstance(record, Sentence) else record.span


def _present(layers: _Layers, member: _LinkedVideo) -> list[Layer]:
    return [layer for kind in layers for layer in layers[kind].get(member.video.id, ())]


def _original_group(
    layer: Layer, copied: list[Record], units: dict[str, list[TierItem]]
) -> TierGroup:
    """Changes to the original's own tiers come back as decisions too."""
    tier = copied[0].meta["tier"]
    rows = {record.meta["id"]: record.id for record in copied}
    marks = [ExportedEntry.of(unit.entry, rows.get(unit.entry.id, 0)) for unit in units[tier]]
    return _group(layer, copied, [tier], marks)


def _group(
    layer: Layer, records: list[Record], tiers: list[str], marks: list[ExportedEntry]
) -> TierGroup:
    tracks = sorted({record.track_id for record in records if record.track_id})
    # Checking thousands of marks that we made ourselves would be slow.
    return TierGroup.model_construct(
        kind=layer.kind, layer=layer.name, tracks=tracks, tiers=tiers, marks=marks
    )


def _gist(record: Record) -> tuple[Span, str]:
    return record.span, text_of(record)


def _entry(span: Span, text: str, origin: int) -> Entry:
    return Entry("", round(span.start * 1000) - origin, round(span.end * 1000) - origin, text)


def _link(
    writer: EafWriter, video: Video, path: Path, index: int | None = None, origin: int = 0
) -> None:
    if video.path and video.kind == "video":
        writer.link_media(video.path, path.parent, index, origin)
    elif index is None and video.kind == "video":
        writer.link_media(video.url or f"{video.name}.mp4", path.parent, None, origin)
