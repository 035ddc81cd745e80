"""ELAN files that link their video, with a tier for each layer and person.

Every layer of every kind goes out, so a new one needs nothing here. The tiers that people made
themselves go out as they came: see `elan.peoples_tiers`.
"""

import secrets
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import get_args

from signloom.core.records import Layer, LayerKind, Sentence
from signloom.corpus.tables.proposals import is_non_manual
from signloom.corpus.takedown.removals import removals_of
from signloom.elan.baseline import (
    PROPERTY,
    Baseline,
    ExportedEntry,
    TierGroup,
    TierStamp,
    VideoBaseline,
)
from signloom.elan.edits import Record, text_of
from signloom.elan.peoples_tiers import LinkedVideo, PeoplesTiers
from signloom.elan.reading import layer_name
from signloom.elan.spans import entry_at, link_video
from signloom.elan.vocabulary import add_vocabulary, lexicon_vocabulary
from signloom.exports.face_series import link_faces
from signloom.exports.job import Export, file_names
from signloom.formats.eaf import Tier, eaf_stem
from signloom.formats.eaf_writer import own_type, xml_text

_KINDS: list[LayerKind] = sorted(get_args(LayerKind), key=lambda kind: kind != "sentence")
_LARGEST_REPEATED_VOCABULARY = 100_000
"""Characters. A lexicon may have a video for each entry, and their files would each hold it all."""


def write_elan(export: Export) -> None:
    """Write a file for each video, or one for all the cameras of an imported file."""
    files: defaultdict[object, list[LinkedVideo]] = defaultdict(list)
    for video in export.videos.values():
        linked = LinkedVideo.of(export.store, video)
        files[linked.original or video.id].append(linked)
    stems = file_names(
        {
            key: eaf_stem(first.original) if first.original else first.video.name
            for key, (first, *_) in files.items()
        }
    )
    paths = export.out.claim_all(f"{stem}.eaf" for stem in stems.values())
    layers: defaultdict[int, list[Layer]] = defaultdict(list)
    for kind in _KINDS:
        for video_id, own in export.layers_by_video(kind).items():
            layers[video_id] += own
    vocabulary = lexicon_vocabulary(export.store)
    for videos, path in export.each(
        "Writing ELAN files", list(zip(files.values(), paths, strict=True))
    ):
        is_entry = videos[0].video.meta.get("dataset") == "lexicon"
        is_too_large = is_entry and len(vocabulary or "") > _LARGEST_REPEATED_VOCABULARY
        _ElanFile(export, videos, layers, path).write(None if is_too_large else vocabulary)


class _ElanFile:
    def __init__(
        self,
        export: Export,
        videos: Sequence[LinkedVideo],
        layers: Mapping[int, list[Layer]],
        path: Path,
    ) -> None:
        self.export, self.videos, self.layers, self.path = export, videos, layers, path
        self.peoples = PeoplesTiers(export.store, videos, layers)
        if error := self.peoples.problem:
            export.problems.append(f"{error}, so {path.name} holds only the corpus's records")
        self.writer = self.peoples.writer
        self.stamps: dict[str, TierStamp] = {}

    def write(self, vocabulary: str | None) -> None:
        groups: defaultdict[int, list[TierGroup]] = defaultdict(list)
        for linked in self.videos:
            index = linked.index if self.peoples.has_original else None
            link_video(self.writer, linked.video, self.path, index, linked.origin)
            for layer in self.layers[linked.video.id]:
                groups[linked.video.id] += self._add_layer(linked, layer)
        self.stamps |= self.peoples.write(self.path)
        parts = [
            VideoBaseline.model_construct(
                name=linked.video.name,
                content_hash=linked.video.content_hash,
                origin=linked.origin,
                groups=self.peoples.groups(linked) + groups[linked.video.id],
                removals=len(removals_of(self.export.store, linked.video)),
            )
            for linked in self.videos
        ]
        # Checking thousands of marks that we made ourselves would be slow.
        baseline = Baseline.model_construct(
            export=secrets.token_hex(8), tiers=self.stamps, videos=parts
        )
        self.writer.set_property(PROPERTY, baseline.model_dump_json())
        if vocabulary:
            add_vocabulary(self.writer, vocabulary)
        link_faces(self.export, self.videos, self.writer, self.path)
        self.writer.save(self.path)

    def _add_layer(self, linked: LinkedVideo, layer: Layer) -> Iterator[TierGroup]:
        """Add a tier for each person's records, unless people's own tiers show just those."""
        export, video = self.export, linked.video
        records: Sequence[Record]
        if layer.kind == "sentence":
            records = export.sentences(video.id, layer)
        else:
            records = list(export.accepted(layer.kind, video.id, layer, disputed=True))
        title = layer.name.removeprefix(layer_name(""))
        if is_non_manual(layer.kind, layer.name):
            title = f"face: {title}"
        elif layer.name == title:
            title = f"{'boundaries' if layer.kind == 'boundary' else f'{layer.kind}s'}: {title}"
        if self.peoples.has_layer(linked, layer):
            if self.peoples.shows(linked, layer, records):
                return
            title = f"{title}, corrected"
        by_person: defaultdict[str | None, list[Record]] = defaultdict(list)
        for record in records:
            by_person[self._person(record.track_id)].append(record)
        for person, own in by_person.items():
            is_shared = len(by_person) > 1 or len(self.videos) > 1
            name = f"{title} ({person or video.name})" if is_shared else title
            yield self._add_tier(name, layer, own, linked.origin)

    def _add_tier(self, name: str, layer: Layer, records: list[Record], origin: int) -> TierGroup:
        export = self.export
        spans = [export.span_of(r) if isinstance(r, Sentence) else r.span for r in records]
        entries = [
            entry_at(span, text_of(r), origin) for span, r in zip(spans, records, strict=True)
        ]
        signer = export.signer_key(records[0].track_id)
        written = self.writer.add_tier(name, layer.kind, entries, signer)
        tiers: dict[str, Tier] = {}
        for lane, entry in written:
            if lane not in tiers:
                participant = xml_text(signer) if signer else None
                tiers[lane] = Tier(name=lane, type=own_type(layer.kind), participant=participant)
            tiers[lane].entries.append(entry)
        self.stamps |= {lane: TierStamp.of(tier) for lane, tier in tiers.items()}
        return TierGroup.model_construct(
            kind=layer.kind,
            layer=layer.name,
            origin=layer.origin,
            tracks=sorted({record.track_id for record in records if record.track_id}),
            tiers=list(tiers),
            marks=[ExportedEntry.of(e, r.id) for (_, e), r in zip(written, records, strict=True)],
        )

    def _person(self, track_id: int | None) -> str | None:
        track = self.export.tracks.get(track_id)
        participant = track.meta.get("participant") if track else None
        return self.export.signer_key(track_id) or participant
