"""The tiers of an export that people made: an imported original's, and those that came back.

They go out as they came. Where one holds a layer's records, it also stands for that layer.
"""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from signloom.core.errors import InputError
from signloom.core.files import unique_name
from signloom.core.records import Layer, LayerKind, Video
from signloom.corpus.queries.imports import automatic_annotations, automatic_sentences, has_removals
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.sentences import list_sentences
from signloom.corpus.tables.stages import stage_result, storable
from signloom.corpus.takedown.removals import removals_of
from signloom.datasets.layer_writer import SOURCE_KEY
from signloom.datasets.records import ORIGINAL_KEY
from signloom.elan.baseline import (
    ExportedEntry,
    Signature,
    TierGroup,
    TierStamp,
    baseline_of,
    signature,
)
from signloom.elan.edits import Record, text_of
from signloom.elan.kept_tiers import KeptTier, kept_tiers
from signloom.elan.people import people_of
from signloom.elan.reading import NAME, layer_name
from signloom.elan.spans import entry_at
from signloom.elan.tiers import OTHER_HAND_KEY, TierItem, TierReading, items_of
from signloom.formats.eaf import Entry, Tier, document_of, parents_first, read_eaf_tree
from signloom.formats.eaf_grafting import Grafter
from signloom.formats.eaf_writer import EafWriter, is_own_type, remove_tiers
from signloom.formats.xml import Element


@dataclass(frozen=True)
class LinkedVideo:
    """A video of an ELAN file, and the imported file that it came with, if any."""

    video: Video
    original: Path | None = None
    origin: int = 0
    index: int | None = None
    """Which of the original's media it is."""
    videos: int = 1
    """How many videos the original gave the corpus."""

    @classmethod
    def of(cls, store: Store, video: Video) -> "LinkedVideo":
        facts = video.meta.get(ORIGINAL_KEY) or stage_result(store, NAME, video.id)
        if not facts:
            return cls(video)
        return cls(video, Path(facts["path"]), facts["origin"], facts["index"], facts["videos"])


class _VideoLayer(NamedTuple):
    """One layer in one video."""

    video_id: int
    kind: LayerKind
    layer: str


class PeoplesTiers:
    """Opens the `writer` of one exported file. Add our tiers to that, and then call `write`."""

    def __init__(
        self, store: Store, videos: Sequence[LinkedVideo], layers: Mapping[int, list[Layer]]
    ) -> None:
        self.store, self.videos = store, videos
        self._layers = {
            _VideoLayer(linked.video.id, layer.kind, layer.name): layer
            for linked in videos
            for layer in layers[linked.video.id]
        }
        self.problem: InputError | None = None
        """Why the original could not be copied."""
        self._tiers: dict[str, Tier] = {}
        self._places: dict[str, _VideoLayer] = {}
        self._grafts: list[tuple[str, KeptTier]] = []
        stored = [(v, *pair) for v in videos for pair in kept_tiers(store, v.video.id).items()]
        root = None
        if source := videos[0].original:
            try:
                root = self._open(source, [kept for _, _, kept in stored])
            except InputError as error:
                self.problem = error
        self.has_original = root is not None
        self.writer = EafWriter(root)
        for linked, key, kept in stored:
            self._add(kept, key, linked)
        for _, kept in self._grafts:
            self.writer.names.update([] if kept.is_ours else [kept.tier.name.casefold()])
        self._tiers_at: dict[_VideoLayer, list[str]] = {}
        for name, place in self._places.items():
            self._tiers_at.setdefault(place, []).append(name)
        self._people = people_of(list(self._tiers.values()), self._kinds())
        self._items = self._read(self._tiers.values())

    def has_layer(self, linked: LinkedVideo, layer: Layer) -> bool:
        return _VideoLayer(linked.video.id, layer.kind, layer.name) in self._tiers_at

    def shows(self, linked: LinkedVideo, layer: Layer, records: Sequence[Record]) -> bool:
        """Whether people's tiers have just these records for a layer."""
        tiers = self._tiers_at[_VideoLayer(linked.video.id, layer.kind, layer.name)]
        shown = [_gist(item.entry) for tier in tiers for item in self._items[tier]]
        return sorted(shown) == sorted(_gist_of(record, linked) for record in records)

    def write(self, path: Path) -> dict[str, TierStamp]:
        """Add the kept tiers, which may hang on ours, and give the stamps of people's tiers."""
        keys = dict.fromkeys(self._tiers, "")
        if self._grafts:
            grafter = Grafter(self.writer, path)
            grafts = {id(kept.tier): (key, kept) for key, kept in self._grafts}
            for tier in parents_first(kept.tier for _, kept in self._grafts):
                key, kept = grafts[id(tier)]
                names = (
                    grafter.label(tier) if kept.is_ours else grafter.graft(tier, kept.definitions)
                )
                keys |= dict.fromkeys(names, key)
            self.writer.write_slots()
            self._tiers = {
                t.name: t for t in document_of(self.writer.root, path).tiers if t.name in keys
            }
            self._items = self._read(self._tiers.values())
        return {name: TierStamp.of(tier, keys[name]) for name, tier in self._tiers.items()}

    def groups(self, linked: LinkedVideo) -> list[TierGroup]:
        """A group for each tier that holds records, so that changes to it become decisions too."""
        groups = []
        for name, place in self._places.items():
            if place.video_id == linked.video.id:
                records = self._records(place, automatic=True) + self._records(place)
                rows = {_gist_of(record, linked): record.id for record in records}
                entries = (item.entry for item in self._items[name])
                group = TierGroup.model_construct(
                    kind=place.kind,
                    layer=place.layer,
                    origin="import",
                    person=self._people[name] or "",
                    tracks=sorted({record.track_id for record in records if record.track_id}),
                    tiers=[name],
                    marks=[ExportedEntry.of(entry, rows.get(_gist(entry), 0)) for entry in entries],
                )
                groups.append(group)
        # A tier whose signs are all two-handed has no records, and so no track, of its own.
        tracks = {group.person: group.tracks for group in groups if group.tracks}
        for group in groups:
            group.tracks = group.tracks or tracks.get(group.person, [])
        return groups

    def _open(self, source: Path, stored: list[KeptTier]) -> Element:
        """The original's tree, less the tiers that are written anew."""
        store, videos = self.store, self.videos
        lost_video = len(videos) < videos[0].videos and has_removals(store)
        if lost_video or any(removals_of(store, linked.video) for linked in videos):
            raise InputError(source, "still holds someone who was removed")
        root = read_eaf_tree(source)
        original = document_of(root, source)
        groups = earlier.groups if (earlier := baseline_of(original)) else {}
        replaced = {
            (kept.tier.name, entries)
            for kept in stored
            if not kept.is_ours
            for entries in (kept.replaces, TierStamp.of(kept.tier).entries)
        }
        dropped: set[str] = set()
        for tier in parents_first(original.tiers):
            group = groups.get(tier.name)
            is_ours = group and group.person is None and is_own_type(tier.type)
            if is_ours or (tier.name, TierStamp.of(tier).entries) in replaced:
                dropped.add(tier.name)
                continue
            self._tiers[tier.name] = tier
            if tier.parent in dropped:
                dropped.add(tier.name)
                self._grafts.append(
                    ("", KeptTier(tier=tier, definitions=original.definitions_of(tier)))
                )
        remove_tiers(root, dropped)
        self._find_layers(storable(source.name))
        return root

    def _find_layers(self, source: str) -> None:
        """Note the layer that each of the original's tiers was imported into."""
        for place, layer in self._layers.items():
            for one in self._records(place, automatic=True) if layer.origin == "import" else ():
                if one.meta.get(SOURCE_KEY, "").startswith(source):
                    for tier in (one.meta.get("tier"), one.meta.get(OTHER_HAND_KEY)):
                        if tier in self._tiers:
                            self._places[tier] = place._replace(layer=layer_name(tier))

    def _add(self, kept: KeptTier, key: str, linked: LinkedVideo) -> None:
        if not kept.is_ours:
            if kept.tier.name in self._tiers:
                # Two people changed the same tier, each in a copy of their own.
                name = unique_name(kept.tier.name, {name.casefold() for name in self._tiers})
                kept.tier = replace(kept.tier, name=name)
            self._tiers[kept.tier.name] = kept.tier
            if kept.layer:
                self._places[kept.tier.name] = _VideoLayer(linked.video.id, *kept.layer)
        self._grafts.append((key, kept))

    def _kinds(self) -> dict[str, LayerKind]:
        return {name: place.kind for name, place in self._places.items()}

    def _read(self, tiers: Iterable[Tier]) -> dict[str, list[TierItem]]:
        readings = {n: TierReading(kind, self._people[n]) for n, kind in self._kinds().items()}
        return items_of(list(tiers), readings)

    def _records(self, place: _VideoLayer, *, automatic: bool = False) -> list[Record]:
        """A layer's records as they stand, or as they were imported."""
        store, video_id, layer = self.store, place.video_id, self._layers.get(place)
        if layer is None:
            return []
        if automatic:
            read = automatic_sentences if layer.kind == "sentence" else automatic_annotations
            return list(read(store, video_id, layer.id))
        if layer.kind == "sentence":
            return list(list_sentences(store, video_id=video_id, layer_id=layer.id))
        return list(list_annotations(store, layer.kind, video_id=video_id, layer_id=layer.id))


def _gist(entry: Entry) -> Signature:
    return signature(entry._replace(text=unicodedata.normalize("NFC", entry.text)))


def _gist_of(record: Record, linked: LinkedVideo) -> Signature:
    return _gist(entry_at(record.span, text_of(record), linked.origin))
