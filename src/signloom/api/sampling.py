"""Choosing the records that `Corpus.samples` gives, and making sure that their arrays exist."""

from typing import Literal

from signloom.core.errors import InputError, UsageError
from signloom.core.progress import Reporter
from signloom.core.records import (
    LayerKind,
    Part,
)
from signloom.core.splits import Split
from signloom.corpus.queries.statistics import labels_by_track
from signloom.corpus.store.database import Store
from signloom.corpus.tables.annotations import list_annotations
from signloom.corpus.tables.arrays import list_arrays, require_one_encoder
from signloom.corpus.tables.layers import list_layers, revisions
from signloom.corpus.tables.links import list_links
from signloom.corpus.tables.splits import load_split, require_split
from signloom.corpus.tables.stages import fingerprints
from signloom.corpus.tables.tracks import list_tracks
from signloom.corpus.tables.videos import list_videos
from signloom.data.corpus_reader import CorpusReader, imported_features
from signloom.data.labelled import with_held_out
from signloom.data.samples import SampleOptions, Samples
from signloom.data.selection import Selection
from signloom.datasets.linked_keypoints import OPENPOSE
from signloom.signs.sequences import OWN_FEATURES

Kind = Literal["clips", "sentences", "spottings", "boundaries"]
_LAYER_KINDS: dict[str, LayerKind] = {
    "clips": "clip",
    "sentences": "sentence",
    "spottings": "spotting",
    "boundaries": "boundary",
}


def choose_samples(
    store: Store,
    kind: Kind | None,
    part: Part | None,
    split: str | None,
    features: str | None,
    selection: Selection,
    options: SampleOptions,
    reporter: Reporter,
) -> Samples:
    """The records of one kind and part that a selection accepts. It names at most one layer."""
    layer_kind = layer_kind_of(kind or _first_kind(store))
    layer_id = _layer_id(store, layer_kind, next(iter(selection.layers), None))
    chosen = (require_split if part else load_split)(store, split)
    if chosen and split is None:
        chosen = with_held_out(store, chosen, layer_kind, reporter)
    if {"keypoints", "hands"} & set(options.load):
        track_if_needed(store, reporter)
    name = _feature_name(store, features) if "features" in options.load else OWN_FEATURES
    found = CorpusReader(store, name).samples(layer_kind, selection, chosen)
    labels = None if layer_kind == "sentence" else _labels(store, layer_kind, layer_id, chosen)
    return Samples((one for one in found if part in (None, one.part)), options, labels)


def layer_kind_of(kind: str) -> LayerKind:
    if kind not in _LAYER_KINDS:
        raise UsageError(f"The kind of record is one of {', '.join(_LAYER_KINDS)}.")
    return _LAYER_KINDS[kind]


def _first_kind(store: Store) -> str:
    return next(
        (
            name
            for name, kind in _LAYER_KINDS.items()
            if kind != "boundary" and revisions(store, kind)
        ),
        "clips",
    )


def _layer_id(store: Store, kind: LayerKind, name: str | None) -> int | None:
    layers = {layer.name: layer.id for layer in list_layers(store, kind)}
    if name is not None and name not in layers:
        known = ", ".join(layers) or "none"
        raise InputError(store.folder, f"has no {kind} layer named {name!r} (it has {known})")
    return None if name is None else layers[name]


def _labels(store: Store, kind: LayerKind, layer_id: int | None, split: Split | None) -> list[str]:
    """The labels of all parts in order of the alphabet; in a subset, only its own."""
    if split and split.clips and not split.tracks:
        found = {
            one.label
            for one in list_annotations(store, kind, layer_id=layer_id)
            if split.part_of(one)
        }
    else:
        tallies = labels_by_track(store, kind)
        found = {
            name for layer, _, _, names in tallies if layer_id in (None, layer) for name in names
        }
    return sorted(filter(None, found))


def track_if_needed(store: Store, reporter: Reporter) -> None:
    """Track the videos that lack keypoints. If none does, no lock is taken."""
    have, linked = list_arrays(store), list_links(store, OPENPOSE)
    here = {video.id for video in list_videos(store) if video.path} - fingerprints(
        store, "pixels"
    ).keys()
    if any(t.id not in have and (t.video_id in here or t.id in linked) for t in list_tracks(store)):
        from signloom.pipeline.build import ensure_keypoints

        ensure_keypoints(store, reporter=reporter)


def _feature_name(store: Store, name: str | None) -> str:
    """By default the imported features. Those of different encoders must never be mixed."""
    name = name or next(iter(imported_features(store)), OWN_FEATURES)
    if name == OWN_FEATURES:
        require_one_encoder(store, name)
    return name
